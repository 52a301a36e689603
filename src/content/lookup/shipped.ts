import { existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { CODED_GAMES } from '../../games/registry.js';

const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));
const BOSSES = join(ROOT, 'bosses');
const HEROES = join(ROOT, 'heroes');

const GAME_IDS = [...CODED_GAMES, 'plain', 'd20', 'percent'];

/** Files by id. */
export type FileIndex = ReadonlyMap<string, string>;

function filesIn(folder: string, suffix: string, prefix: string, recursive: boolean): [id: string, file: string][] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive, encoding: 'utf8' }) : [];
  return names
    .filter((name) => name.endsWith(suffix))
    .map((name): [string, string] => [prefix + name.slice(0, -suffix.length).replaceAll(sep, '/'), join(folder, name)])
    .sort(([left], [right]) => (left < right ? -1 : 1));
}

/** What ships does not change while a program runs. */
function shipped(list: () => [id: string, file: string][]): () => FileIndex {
  let index: FileIndex | undefined;
  return () => {
    index ??= new Map(list());
    return index;
  };
}

export const shippedGames = shipped(() => GAME_IDS.map((game) => [game, join(gameFolder(game), 'game.yaml')]));

export const shippedBosses = shipped(() =>
  GAME_IDS.flatMap((game) => filesIn(join(BOSSES, game), `${sep}boss.yaml`, `${game}/`, true)),
);

export const shippedHeroes = shipped(() =>
  GAME_IDS.flatMap((game) => filesIn(join(HEROES, game), '.yaml', `${game}/`, false)),
);

export const shippedScenarios = shipped(() => filesIn(join(ROOT, 'scenarios'), '.yaml', '', true));

export const generalPolicies = shipped(() => filesIn(join(HEROES, 'policies'), '.yaml', '', true));

/** What lies beside a boss's files, in `policies/` or `arenas/`. A later folder hides an earlier one's namesake. */
export function beside(folders: readonly string[], part: 'policies' | 'arenas'): FileIndex {
  return new Map(folders.flatMap((folder) => filesIn(join(folder, part), '.yaml', '', false)));
}

export function gameFolder(game: string): string {
  return join(BOSSES, game);
}

export function catalogueFile(game: string, catalogue: string): string {
  return join(HEROES, game, 'gear', `${catalogue}.yaml`);
}

/** The built form of a shipped boss's script. Undefined for any other path. */
export function builtScriptUrl(path: string): string | undefined {
  const built = join(ROOT, 'dist', relative(ROOT, path)).replace(/\.ts$/, '.js');
  return path.startsWith(BOSSES + sep) && existsSync(built) ? pathToFileURL(built).href : undefined;
}

export function packageFile(): string {
  return join(ROOT, 'package.json');
}

export function isInstalled(path: string): boolean {
  return [BOSSES, HEROES, join(ROOT, 'scenarios')].some((folder) => path.startsWith(folder + sep));
}

export function isInstallation(folder: string): boolean {
  return folder + sep === ROOT;
}

export function templateFolder(): string {
  return join(ROOT, 'templates');
}
