// Reads a CSV, xlsx or JSON file in place, as a list of bosses or heroes. The readers of each format are in formats/.

import { statSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { levelField } from '../../games/plain/fields.js';
import { distinct } from '../../model/collections.js';
import { InputError, readOrStandIn, reportError, rewordingErrors } from '../../model/errors.js';
import { type Field, text } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { foldName } from '../../model/suggest.js';
import { type GameSource, gameById, gameNamedIn, readGame } from '../definitions/game.js';
import type { ReferenceKind } from '../lookup/ids.js';
import { resolveSource, type Source } from '../lookup/source.js';
import { readLatestBytes, shownPath } from '../read/files.js';
import { refuseUnknownKeys } from '../read/keys.js';
import { entriesOf, type Node, nestAtPath, nodeFrom, valuesUnder, withoutKeys } from '../read/node.js';
import { Reader } from '../read/reader.js';
import { readText, textOf } from '../read/scalars.js';
import { parseYamlValue } from '../read/yaml.js';
import { type KeySpecs, keys, reference, type ValueSpec } from '../schemas/specs.js';
import { withAdvice } from './advice.js';
import type { CellReader } from './cells.js';
import { decodeSheet } from './encoding.js';
import { nodeOfValue, parseJson } from './formats/json.js';
import { openTable } from './formats/open.js';
import { holdsRows } from './formats/records.js';
import { hasKind, isEmpty, lacksValue, type SheetRow, type SheetValue } from './grid.js';
import type { ColumnBinding } from './mappings.js';
import { type EmptyCell, notesOn, unusedColumns } from './notes.js';
import { SheetPaths } from './paths.js';
import { PLAN_KEYS, readPlan } from './plan.js';

function sheetKeys(part: 'boss' | 'hero'): KeySpecs {
  return {
    sheet: text(`a CSV, xlsx or JSON file with a row for each ${part}`),
    ...PLAN_KEYS,
    defaults: reference(part, 'values for what a row lacks'),
  };
}

export function sheetSpec(part: 'boss' | 'hero'): ValueSpec {
  return keys('', sheetKeys(part));
}

export function sheetKeysOf({ noun }: ReferenceKind): string[] {
  return Object.keys(sheetKeys(noun === 'hero' ? 'hero' : 'boss'));
}

export interface SheetContext {
  readonly scenario: readonly Node[];
  /** The boss's game, when the sheet holds heroes. */
  readonly game?: GameSource;
  readonly isRoster?: boolean;
  readonly levels: LevelColumns;
}

/** A column named `level` is read only if a formula needs it, which is known only once the fight has been read. */
export interface LevelColumns {
  readonly areRead: boolean;
  /** Set once a sheet has such a column. */
  areFound: boolean;
}

export function namesSheet(node: Node): boolean {
  if (node.kind !== 'scalar') return valuesUnder([node], 'sheet').length > 0;
  const file = resolve(node.folder, node.text.trim());
  if (/\.(csv|tsv|xls[xmb]?|ods)$/i.test(file)) return true;
  const size = /\.jsonc?$/i.test(file) ? statSync(file, { throwIfNoEntry: false })?.size : undefined;
  if (size === undefined) return false;
  // Only a sheet can be this large.
  if (size > LIMITS.fileBytes) return true;
  const content = decodeSheet(readLatestBytes(file, node.origin));
  try {
    return holdsRows(parseJson(content, shownPath(file)));
  } catch {
    // A definition is read as YAML, which allows more than JSON does. Either reader will report a real fault.
    return !/^\s*\{/.test(content);
  }
}

export async function sourcesInSheet(node: Node, kind: ReferenceKind, context: SheetContext): Promise<Source[]> {
  const given = node.kind === 'map' ? node : nestAtPath(['sheet'], node);
  refuseUnknownKeys([given], sheetKeysOf(kind), kind.noun);
  const [[sheet], [defaults]] = ['sheet', 'defaults'].map((key) => valuesUnder([given], key));
  const written = textOf(sheet, 'sheet', 'a path');
  const file = resolve(sheet.folder, written);
  const base = defaults && resolveSource(defaults, kind);
  const named = context.game ?? gameNamedIn(context.scenario) ?? gameNamedIn(base?.layers ?? []);
  const layers = [...(named ? [] : [nodeFrom({ game: 'plain' }, sheet)]), ...(base?.layers ?? [])];
  const { game, spec } = await readGame(new Reader(), [...layers, ...context.scenario], named ?? gameById('plain'));
  const skipsLevel = !context.levels.areRead && spec.rulebook !== undefined && 'level' in levelField(spec.rulebook);
  const use = { isRoster: context.isRoster === true, unnamed: skipsLevel ? ['level'] : [] };
  const paths = new SheetPaths(kind.noun, game, layers, use);
  const plan = readPlan(given, paths);
  const planKey = JSON.stringify([withoutKeys(given, ['defaults']), kind.noun, paths.keys, use, spec]);
  const table = await openTable({ file, written, namedAt: sheet.origin }, plan, planKey);
  const { cells, bindings, rows } = table;
  const { header } = cells;
  if (header.headings.some((heading) => paths.pathOf(heading)?.[0] === 'level')) context.levels.areFound = true;
  table.faults.forEach(reportError);
  refuseEmptyPaths(bindings, rows, cells);

  const unused = unusedColumns(table);
  const gaps: EmptyCell[] = [];
  const sourceOf = (row: SheetRow): Source | undefined => {
    const nodes = bindings.map((binding) =>
      readOrStandIn((): Node[] | undefined => {
        const field = paths.fieldAt(binding.path);
        const value = binding.read(row, cells, field);
        if (isEmpty(value)) gaps.push({ description: binding.description, line: row.line });
        return lacksValue(value)
          ? []
          : [nestAtPath(binding.path, nodeOf(value, field, binding, row, cells, dirname(file)))];
      }, undefined),
    );
    // A row with a bad cell is left out, or `validate` would also report that value as missing.
    if (nodes.includes(undefined)) return undefined;
    const values = nodes.flatMap((own) => own ?? []);
    const name = valuesUnder(values, 'name').at(-1);
    const label = name ? readText(name, 'name') : `${basename(file, extname(file))}, row ${row.line}`;
    const origin = { ...header.origin, line: row.line };
    return { label, layers: [...layers, ...joinIntoOneLayer(values)], folders: base?.folders ?? [], origin };
  };
  const sources: Source[] = [];
  for (const row of rows) {
    const explain = (error: InputError): InputError =>
      withAdvice(error, { header, plan, written }, row, bindings, unused);
    const source = await rewordingErrors(async () => sourceOf(row), explain).catch(reportError);
    if (source !== undefined) sources.push({ ...source, explain });
  }
  const notes = notesOn(table, gaps);
  return sources.map((source) => ({ ...source, notes }));
}

/** Refuses a path into a list that no row has. A typing error there would otherwise give every row its default. */
function refuseEmptyPaths(bindings: readonly ColumnBinding[], rows: readonly SheetRow[], { header }: CellReader): void {
  for (const column of bindings.flatMap(({ columns }) => columns)) {
    const filled = column.steps.length === 0 ? [] : rows.filter((row) => !lacksValue(row.cells[column.at]));
    if (filled.length === 0 || filled.some((row) => header.valueAt(row, column) !== undefined)) continue;
    throw new InputError(
      header.cellOrigin(filled[0], column),
      `no row has anything at ${column.name}. The items of a list count from 0, as in "attacks.0.damage".`,
    );
  }
}

function nodeOf(
  value: SheetValue,
  field: Field | undefined,
  { columns }: ColumnBinding,
  row: SheetRow,
  cells: CellReader,
  folder: string,
): Node {
  const [column] = columns;
  const origin = column ? cells.header.cellOrigin(row, column) : { ...cells.header.origin, line: row.line };
  const place = { origin, folder };
  if (Array.isArray(value) || hasKind(value, 'object')) return nodeOfValue(value, place);
  if (field?.kind !== 'text' && typeof value === 'string' && /^\s*[[{]/.test(value))
    return parseYamlValue(value, place);
  return nodeFrom(cells.text(value, field, row, column), place);
}

/** Joins a row's values into one layer, since the two ends of a roll must come together. */
function joinIntoOneLayer(cells: readonly Node[]): Node[] {
  const entries = entriesOf(cells);
  if (entries.length === 0) return [];
  const joined = distinct(entries.map(({ key }) => foldName(key))).map((key) => {
    const own = entries.filter((entry) => foldName(entry.key) === key);
    const values = own.map(({ value }) => value);
    return values.every(({ kind }) => kind === 'map')
      ? [{ ...own[0], value: joinIntoOneLayer(values)[0] ?? values[0] }]
      : own;
  });
  return [{ ...cells[0], kind: 'map', entries: joined.flat() }];
}
