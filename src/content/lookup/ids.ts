// What an id can name: the user's own files first, and then those that ship.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  beside,
  type FileIndex,
  generalPolicies,
  isInstallation,
  isInstalled,
  shippedBosses,
  shippedGames,
  shippedHeroes,
  shippedScenarios,
} from './shipped.js';

const PROJECT_FOLDERS = ['bosses', 'heroes', 'scenarios'];
/** How far a project's folders are looked for above a file, and its files below those. */
const DEEPEST = 3;

/** What a reference can name. */
export interface ReferenceKind {
  readonly noun: string;
  index(): FileIndex;
  /** Where a project keeps its own. */
  readonly folders: readonly string[];
  /** An id may leave this out. */
  readonly prefix?: string;
}

export const GAME: ReferenceKind = { noun: 'game', index: shippedGames, folders: ['games'] };
export const BOSS: ReferenceKind = { noun: 'boss', index: shippedBosses, folders: ['bosses'] };
export const HERO: ReferenceKind = { noun: 'hero', index: shippedHeroes, folders: ['heroes'] };
export const POLICY: ReferenceKind = { noun: 'policy', index: generalPolicies, folders: ['heroes/policies'] };
export const SCENARIO: ReferenceKind = { noun: 'scenario', index: shippedScenarios, folders: ['scenarios'] };

/** Of two with one id, the later kind wins. */
export function anyOf(noun: string, ...kinds: ReferenceKind[]): ReferenceKind {
  return {
    noun,
    index: () => new Map(kinds.flatMap(({ index }) => [...index()])),
    folders: kinds.flatMap(({ folders }) => folders),
  };
}

/** The general policies, and those beside a boss's files. */
export function policiesBeside(bossFolders: readonly string[]): ReferenceKind {
  return { ...POLICY, index: () => new Map([...generalPolicies(), ...beside(bossFolders, 'policies')]) };
}

/** The nearest folder, from this one up, that has `bosses/`, `heroes/` or `scenarios/`. What ships belongs to none. */
export function projectOf(folder: string): string | undefined {
  if (isInstalled(join(folder, 'file'))) return undefined;
  for (let at = folder, height = 0; height <= DEEPEST && !isInstallation(at); at = dirname(at), height++)
    if (PROJECT_FOLDERS.some((name) => existsSync(join(at, name)))) return at;
  return undefined;
}

/** The project's own files of a kind, as seen from a folder. */
export function projectIndex({ folders }: ReferenceKind, from: string): FileIndex {
  const project = projectOf(from);
  return new Map(
    project === undefined ? [] : folders.flatMap((folder) => filesUnder(join(project, folder), '', DEEPEST)),
  );
}

export function filesUnder(folder: string, prefix: string, depth: number): [id: string, file: string][] {
  if (depth === 0 || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const entries = readdirSync(folder, { withFileTypes: true }).sort((left, right) => (left.name < right.name ? -1 : 1));
  return entries.flatMap((entry): [string, string][] => {
    const [id, path] = [prefix + entry.name, join(folder, entry.name)];
    if (!entry.isDirectory()) return /\.ya?ml$/i.test(id) ? [[id.replace(/\.ya?ml$/i, ''), path]] : [];
    if (existsSync(join(path, 'boss.yaml'))) return [[id, join(path, 'boss.yaml')]];
    return ['policies', 'arenas', 'gear', 'node_modules'].includes(entry.name) || entry.name.startsWith('.')
      ? []
      : filesUnder(path, `${id}/`, depth - 1);
  });
}
