// Locates the games, bosses, heroes, policies and scenarios that ship with bossrush.
import { existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { CODED_GAMES } from '../../games/registry.js';

const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));
const BOSSES = join(ROOT, 'bosses');
const HEROES = join(ROOT, 'heroes');

const GAME_IDS = [...CODED_GAMES, 'plain', 'd20', 'percent', '5e'];

/** Files by id. */
export type FileIndex = ReadonlyMap<string, string>;

function filesIn(folder: string, suffix: string, prefix: string, recursive: boolean): [id: string, file: string][] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive, encoding: 'utf8' }) : [];
  return names
    .filter((name) => name.endsWith(suffix))
    .map((name): [string, string] => [prefix + name.slice(0, -suffix.length).replaceAll(sep, '/'), join(folder, name)])
    .sort(([left], [right]) => (left < right ? -1 : 1));
}

/** Caches a listing, since the shipped files do not change while a program runs. */
function cachedIndex(list: () => [id: string, file: string][]): () => FileIndex {
  let index: FileIndex | undefined;
  return () => {
    index ??= new Map(list());
    return index;
  };
}

export const shippedGames = cachedIndex(() => GAME_IDS.map((game) => [game, join(gameFolder(game), 'game.yaml')]));

export const shippedBosses = cachedIndex(() =>
  GAME_IDS.flatMap((game) => filesIn(join(BOSSES, game), `${sep}boss.yaml`, `${game}/`, true)),
);

export const shippedHeroes = cachedIndex(() =>
  GAME_IDS.flatMap((game) => filesIn(join(HEROES, game), '.yaml', `${game}/`, false)),
);

export const shippedScenarios = cachedIndex(() => filesIn(join(ROOT, 'scenarios'), '.yaml', '', true));

export const generalPolicies = cachedIndex(() => filesIn(join(HEROES, 'policies'), '.yaml', '', true));

/**
 * Lists the files in a boss's `policies/` or `arenas/`. A file in a later folder hides an earlier one of the same name.
 */
export function filesBesideBoss(folders: readonly string[], part: 'policies' | 'arenas'): FileIndex {
  return new Map(folders.flatMap((folder) => filesIn(join(folder, part), '.yaml', '', false)));
}

export function gameFolder(game: string): string {
  return join(BOSSES, game);
}

export function catalogueFile(game: string, catalogue: string): string {
  return join(HEROES, game, 'gear', `${catalogue}.yaml`);
}

/** Returns the URL of a shipped boss script's built form, or undefined for any other path. */
export function builtScriptUrl(path: string): string | undefined {
  const built = join(ROOT, 'dist', relative(ROOT, path)).replace(/\.ts$/, '.js');
  return path.startsWith(BOSSES + sep) && existsSync(built) ? pathToFileURL(built).href : undefined;
}

export function packageFile(): string {
  return join(ROOT, 'package.json');
}

export function isShippedFile(path: string): boolean {
  return [BOSSES, HEROES, join(ROOT, 'scenarios')].some((folder) => path.startsWith(folder + sep));
}

export function isInstallation(folder: string): boolean {
  return folder + sep === ROOT;
}

export function templateFolder(): string {
  return join(ROOT, 'templates');
}
