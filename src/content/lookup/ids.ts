// Lists the files that an id can name: the user's own first, and then the shipped ones.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  type FileIndex,
  filesBesideBoss,
  generalPolicies,
  isInstallation,
  isShippedFile,
  shippedBosses,
  shippedGames,
  shippedHeroes,
  shippedScenarios,
} from './shipped.js';

const PROJECT_FOLDERS = ['bosses', 'heroes', 'scenarios'];
/** How many levels a project's folders are looked for above a file, and its files below those folders. */
const DEEPEST = 3;

/** A kind of thing that a reference can name, such as a boss or a hero. */
export interface ReferenceKind {
  readonly noun: string;
  /** Lists the shipped files of this kind. */
  index(): FileIndex;
  /** The folders in which a project keeps its own files of this kind. */
  readonly folders: readonly string[];
  /** A prefix that an id may leave out. */
  readonly prefix?: string;
}

export const GAME: ReferenceKind = { noun: 'game', index: shippedGames, folders: ['games'] };
export const BOSS: ReferenceKind = { noun: 'boss', index: shippedBosses, folders: ['bosses'] };
export const HERO: ReferenceKind = { noun: 'hero', index: shippedHeroes, folders: ['heroes'] };
export const POLICY: ReferenceKind = { noun: 'policy', index: generalPolicies, folders: ['heroes/policies'] };
export const SCENARIO: ReferenceKind = { noun: 'scenario', index: shippedScenarios, folders: ['scenarios'] };

/** Combines several kinds. If two have the same id, the later kind wins. */
export function anyOf(noun: string, ...kinds: ReferenceKind[]): ReferenceKind {
  return {
    noun,
    index: () => new Map(kinds.flatMap(({ index }) => [...index()])),
    folders: kinds.flatMap(({ folders }) => folders),
  };
}

/** Returns the kind for the general policies, together with those beside a boss's files. */
export function policiesBeside(bossFolders: readonly string[]): ReferenceKind {
  return { ...POLICY, index: () => new Map([...generalPolicies(), ...filesBesideBoss(bossFolders, 'policies')]) };
}

/**
 * Finds the nearest folder, from this one up, that has `bosses/`, `heroes/` or `scenarios/`. Shipped files are in no
 * project.
 */
export function projectOf(folder: string): string | undefined {
  if (isShippedFile(join(folder, 'file'))) return undefined;
  for (let at = folder, height = 0; height <= DEEPEST && !isInstallation(at); at = dirname(at), height++)
    if (PROJECT_FOLDERS.some((name) => existsSync(join(at, name)))) return at;
  return undefined;
}

/** Lists the files of one kind in the project that a folder belongs to. */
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
