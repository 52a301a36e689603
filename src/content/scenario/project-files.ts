// Works out what kind of definition a user's file holds, and puts it in a fight so that it can be checked.
import { statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { InputError } from '../../model/errors.js';
import { gameAt, gameById, gameNamedIn, readGame } from '../definitions/game.js';
import { anyOf, BOSS, filesUnder, GAME, HERO, POLICY, SCENARIO } from '../lookup/ids.js';
import { resolveSource } from '../lookup/source.js';
import { type Node, valuesUnder } from '../read/node.js';
import { Reader } from '../read/reader.js';
import { dataFolderOf, namesProject } from '../rpgmaker/data/folder.js';
import { namesSheet } from '../sheets/sheet.js';
import { flagNode, type ScenarioOptions } from './scenario.js';

const DEEPEST = 6;

export type FileKind = 'scenario' | 'boss' | 'hero' | 'policy' | 'game';

/** Replaces each folder with the YAML files under it, and keeps every other reference. */
export function expandFolders(references: readonly string[]): string[] {
  return references.flatMap((reference) => {
    if (!statSync(reference, { throwIfNoEntry: false })?.isDirectory()) return [reference];
    const files = filesUnder(resolve(reference), '', DEEPEST).map(([, file]) => file);
    if (files.length === 0 && dataFolderOf(reference) !== undefined) return [reference];
    if (files.length === 0) throw new InputError({ source: reference }, 'this folder holds no YAML files.');
    return files;
  });
}

export function fileKindAt(reference: string): { part: FileKind; layers: readonly Node[] } {
  const node = flagNode(reference, reference);
  if (namesProject(node)) return { part: 'scenario', layers: [] };
  if (namesSheet(node)) return { part: isUnder(reference, 'heroes') ? 'hero' : 'boss', layers: [] };
  const { layers } = resolveSource(node, anyOf('id', BOSS, HERO, POLICY, GAME, SCENARIO));
  const has = (...keys: string[]): boolean => keys.some((key) => valuesUnder(layers, key).length > 0);
  const signs: [FileKind, boolean][] = [
    ['scenario', has('boss', 'rpgmaker') || (has('party', 'enemies', 'stages') && !has('hp'))],
    ['game', has('attack', 'stats', 'title')],
    ['policy', has('rules') && !has('hp', 'damage')],
    ['hero', has('class', 'potions') || isUnder(reference, 'heroes')],
    ['boss', has('hp', 'damage') || isUnder(reference, 'bosses')],
  ];
  return { part: signs.find(([, holds]) => holds)?.[0] ?? 'scenario', layers };
}

function isUnder(file: string, folder: string): boolean {
  return resolve(file).split(sep).slice(-3, -1).includes(folder);
}

/** Returns a fight around one file. A missing boss or hero is a stand-in, with 1 for each required stat. */
export async function fightFor(
  reference: string,
  part: Exclude<FileKind, 'policy'>,
  layers: readonly Node[],
): Promise<ScenarioOptions> {
  if (part === 'scenario') return { scenario: reference };
  const game = part === 'game' ? gameAt(flagNode(reference, reference)) : gameNamedIn(layers);
  if (
    part === 'boss' &&
    (game === undefined || valuesUnder(valuesUnder([...game.layers, ...layers], 'defaults'), 'hero').length > 0)
  )
    return game === undefined && layers.length > 0
      ? { scenario: { game: 'plain' }, boss: reference }
      : { boss: reference };
  const source = game ?? gameById('plain');
  const { fields: gameFields, placeholderBoss: standInBoss } = (
    await readGame(
      new Reader(),
      layers.filter(() => part !== 'game'),
      source,
    )
  ).game;
  const { stats, hero, monster } = gameFields;
  const standIn = (fields: typeof stats): object => ({
    hp: 1,
    ...Object.fromEntries(
      Object.entries(fields).flatMap(([key, field]) =>
        field.fallback === undefined && !field.optional && field.kind !== 'group' ? [[key, 1]] : [],
      ),
    ),
  });
  const file = resolve(source.origin.source);
  const boss = standInBoss ?? standIn({ ...stats, ...monster });
  return {
    scenario: {
      game: file,
      boss,
      hero: standIn({ ...stats, ...hero }),
      policy: 'brawler',
      ...(part !== 'game' && { [part]: reference }),
    },
  };
}
