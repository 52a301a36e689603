// Loads the data of a project, which is only ever read.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../../model/errors.js';
import type { Origin } from '../../../model/origin.js';
import { capitalize } from '../../../model/result-names.js';
import type { RpgRow } from '../../../model/rpgmaker.js';
import { shownPath } from '../../read/files.js';
import type { Node } from '../../read/node.js';
import { textOf } from '../../read/scalars.js';
import { type DataShape, readDataFile, readRows } from './data-file.js';
import { defaultRulesNote } from './default-rules-note.js';
import { dataFolderOf } from './folder.js';
import { RowIndex } from './row-index.js';
import { COMMON_EVENT, type DataRow, ROW_SHAPES, SYSTEM, type TableName } from './shapes.js';

const NOUNS: Readonly<Record<TableName, string>> = {
  actors: 'actor',
  classes: 'class',
  weapons: 'weapon',
  armors: 'armor',
  skills: 'skill',
  items: 'item',
  states: 'state',
  enemies: 'enemy',
  troops: 'troop',
};
const TABLES = Object.keys(NOUNS) as TableName[];
const PLUGINS = '../js/plugins.js';

type ProjectTables = { readonly [Name in TableName]: RowIndex<DataRow<Name>> };

export interface RpgProject extends ProjectTables {
  readonly folder: string;
  readonly title: string;
  readonly engine: 'MV' | 'MZ';
  readonly system: ReturnType<typeof SYSTEM>;
  /** Undefined if the project lacks the file, which matters only once a battle calls an event. */
  readonly commonEvents: RowIndex<ReturnType<typeof COMMON_EVENT> & RpgRow> | undefined;
  readonly elements: RowIndex<RpgRow>;
  readonly switches: RowIndex<RpgRow>;
  readonly variables: RowIndex<RpgRow>;
  /** Says that results are of the default rules, and names the plugins and note tags that they leave out. */
  readonly note: string;
}

/** The project that was read last, since a sweep asks for it again for each of its cells. */
let latest: { readonly stamp: string; readonly project: RpgProject } | undefined;

export function readProject(reference: Node): RpgProject {
  const path = resolve(reference.folder, textOf(reference, 'rpgmaker', "the project's folder"));
  const folder = dataFolderOf(path);
  if (folder === undefined) {
    const cause = existsSync(path) ? 'has no data/System.json or www/data/System.json' : 'does not exist';
    throw new InputError(reference.origin, `${shownPath(path)} ${cause}. Name the folder of an MV or MZ project.`);
  }
  const stamps = [...TABLES.map(fileOfTable), 'System.json', 'CommonEvents.json', PLUGINS].map((file) => {
    const stats = statSync(join(folder, file), { throwIfNoEntry: false });
    return [stats?.size, stats?.mtimeMs, stats?.ctimeMs];
  });
  const stamp = JSON.stringify([folder, stamps]);
  if (latest?.stamp !== stamp) latest = { stamp, project: readFolder(folder, reference.origin) };
  return latest.project;
}

export function originOfTable({ folder }: RpgProject, table: TableName | 'system'): Origin {
  return { source: shownPath(join(folder, fileOfTable(table))) };
}

function fileOfTable(table: string): string {
  return `${capitalize(table)}.json`;
}

function readFolder(folder: string, namedAt: Origin): RpgProject {
  const system = readDataFile(join(folder, 'System.json'), SYSTEM, namedAt);
  const indexOf = <T extends { name: string }>(noun: string, file: string, shape: DataShape<T>) =>
    new RowIndex(noun, readRows(join(folder, file), shape, namedAt));
  const tables = TABLES.map(
    (table) =>
      [table, indexOf<{ name: string; note: string }>(NOUNS[table], fileOfTable(table), ROW_SHAPES[table])] as const,
  );
  const listed = (noun: string, names: readonly string[]): RowIndex<RpgRow> =>
    new RowIndex(noun, names.map((name, id) => ({ id, name })).slice(1));
  const engine = system.battleSystem === undefined ? 'MV' : 'MZ';
  const notes = tables.flatMap(([, { rows }]) => rows.map(({ note }) => note));
  return {
    ...(Object.fromEntries(tables) as unknown as ProjectTables),
    folder,
    title: system.gameTitle || basename(dirname(folder)),
    engine,
    system,
    commonEvents: existsSync(join(folder, 'CommonEvents.json'))
      ? indexOf('common event', 'CommonEvents.json', COMMON_EVENT)
      : undefined,
    elements: listed('element', system.elements),
    switches: listed('switch', system.switches),
    variables: listed('variable', system.variables),
    note: defaultRulesNote(engine, join(folder, PLUGINS), notes),
  };
}
