// A game's own data as a list of bosses or heroes, read in place.
import { existsSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { distinct } from '../model/collections.js';
import { complain, InputError } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { findName, foldName } from '../model/suggest.js';
import { BOSS_KEYS } from './boss.js';
import { type Column, readColumns, type Table, tableIn } from './columns.js';
import { HEALTH_KEYS } from './creature.js';
import { shownPath } from './files.js';
import { type GameSource, gameById, gameNamedIn, readGame } from './game-settings.js';
import { type GridRow, holdsRecords, readGrid } from './grids.js';
import { refuseUnknownKeys } from './keys.js';
import { entriesOf, itemsOf, type Node, nest, nodeFrom, under } from './node.js';
import { Reader } from './reader.js';
import { readText, textOf } from './scalars.js';
import type { Kind } from './shelves.js';
import { resolveSource, type Source } from './source.js';
import { parseYamlValue, readYamlValueFile } from './yaml.js';

const SHEET_KEYS = ['sheet', 'tab', 'columns', 'ignore', 'defaults', 'where'];
const NO_VALUE = /^[-–—]?$/;
const MOST_LISTED = 5;

export interface SheetContext {
  readonly scenario: readonly Node[];
  /** For heroes, the boss's. */
  readonly game?: GameSource;
}

export function namesSheet(node: Node): boolean {
  if (node.kind !== 'scalar') return under([node], 'sheet').length > 0;
  const file = resolve(node.folder, node.text.trim());
  return (
    /\.(csv|tsv|xlsx?|ods)$/i.test(file) ||
    (/\.json$/i.test(file) && existsSync(file) && holdsRecords(readYamlValueFile(file, node.origin)))
  );
}

export async function sourcesInSheet(reference: Node, kind: Kind, context: SheetContext): Promise<Source[]> {
  const given = reference.kind === 'map' ? reference : nest(['sheet'], reference);
  refuseUnknownKeys([given], SHEET_KEYS, kind.noun);
  const [sheet, tab, columns, ignore, defaults, where] = SHEET_KEYS.map((key) => under([given], key).at(0));
  const { folder, origin: namedAt } = sheet as Node;
  const file = resolve(folder, textOf(sheet as Node, 'sheet', 'a path'));
  const base = defaults && resolveSource(defaults, kind);
  const named = context.game ?? gameNamedIn(context.scenario) ?? gameNamedIn(base?.layers ?? []);
  const layers = [...(named ? [] : [nodeFrom({ game: 'plain' }, sheet as Node)]), ...(base?.layers ?? [])];
  const keys = await keysOf(kind.noun, named ?? gameById('plain'), [...layers, ...context.scenario], layers);
  const plan = readColumns({ noun: kind.noun, keys, columns, ignore, where });
  const table = tableIn(await readGrid(file, namedAt, tab, plan.score), shownPath(file), plan);
  const rows = table.rows.filter((row) => passes(row, table, where));
  if (rows.length === 0) throw new InputError(where?.origin ?? table.origin, noRowsIn(table, where));
  if (rows.length > LIMITS.cells)
    throw new InputError(
      table.origin,
      `${rows.length} rows are past the limit of ${LIMITS.cells}. Keep fewer with "where".`,
    );
  const notes = notesOn(table, rows);
  return rows.map((row) => {
    const origin = { ...table.origin, line: row.line };
    const cells = table.used.flatMap((column) => cellOf(row, column, table, resolve(file, '..')));
    const name = under(cells, 'name').at(-1);
    const label = name ? readText(name, 'name') : `${basename(file, extname(file))}, row ${row.line}`;
    return { label, layers: [...layers, ...joinEnds(cells)], folders: base?.folders ?? [], origin, notes };
  });
}

/** The keys that a column can be named for. A sheet is data, so it never names a script. */
async function keysOf(
  noun: string,
  source: GameSource,
  patches: readonly Node[],
  defaults: readonly Node[],
): Promise<string[]> {
  const { fields, loadout } = (await readGame(new Reader(), patches, source)).game;
  const own =
    noun === 'boss'
      ? [...Object.keys(fields.monster), ...BOSS_KEYS, 'exp', 'abilities', 'rules', 'cycle', 'pick']
      : Object.keys({ ...fields.hero, ...loadout?.fields });
  const declared = entriesOf([...defaults, ...under(defaults, 'params')]).map(({ key }) => key);
  const offered = Object.entries({ ...fields.stats, ...fields.hero, ...fields.monster });
  const barred = [
    'script',
    'defaults',
    'game',
    ...offered.filter(([, field]) => field.kind === 'refused').map(([key]) => key),
  ];
  return distinct(['name', 'about', ...HEALTH_KEYS, ...Object.keys(fields.stats), ...own, ...declared]).filter(
    (key) => !findName(key, barred),
  );
}

function textAt({ cells }: GridRow, at: number): string {
  return String(cells[at] ?? '').trim();
}

/** A row must match one of the values in each column that `where` names. */
function passes(row: GridRow, { filters }: Table, where: Node | undefined): boolean {
  return entriesOf(where ? [where] : []).every(({ value }, at) =>
    itemsOf(value).some(
      (wanted) => wanted.kind === 'scalar' && foldName(wanted.text) === foldName(textAt(row, filters[at])),
    ),
  );
}

function noRowsIn({ rows, filters, origin }: Table, where: Node | undefined): string {
  if (where === undefined || rows.length === 0) return 'there are no rows under the header.';
  const seen = distinct(rows.map((row) => textAt(row, filters[0])));
  return `no row of ${origin.source} passes "where". That column holds: ${listed(seen)}.`;
}

function cellOf(row: GridRow, { at, heading, path }: Column, table: Table, folder: string): Node[] {
  const place = { origin: { ...table.origin, line: row.line, column: at + 1, heading }, folder };
  if (row.cells[at] instanceof Date)
    return (
      complain(
        new InputError(
          place.origin,
          'this is a date. The spreadsheet may have made it from a range such as 3-9: format the column as text.',
        ),
      ) ?? []
    );
  const text = textAt(row, at);
  if (NO_VALUE.test(text)) return [];
  const isLabel = /^(name|about)$/i.test(path[path.length - 1]);
  if (!isLabel && table.hasDecimalCommas && /^[1-9]\d{0,2}\.000$/.test(text))
    return (
      complain(
        new InputError(place.origin, `the point in "${text}" could mark thousands or decimals. Leave it out.`),
      ) ?? []
    );
  if (!isLabel && /^[[{]/.test(text)) return [nest(path, parseYamlValue(text, place))];
  return [nest(path, nodeFrom(isLabel ? text : plainNumber(text, table), place))];
}

/** As a sheet may dress a number: `'5`, `+3` for a bonus, `1 200`, or `0,25`. `1,200` is left for its field to refuse. */
function plainNumber(text: string, { hasDecimalCommas }: Table): string {
  const bare = text.replace(/^'|^\+(?=[\d.,]+$)|(?<=^-?\d{1,3}|\s\d{3})\s(?=\d{3}\b)|\s(?=%$)/g, '');
  return hasDecimalCommas && /^-?(0,\d+|\d+,(\d{1,2}|\d{4,}))%?$/.test(bare) ? bare.replace(',', '.') : bare;
}

/** The two ends of a roll must come as one layer. */
function joinEnds(cells: readonly Node[]): Node[] {
  const entries = entriesOf(cells);
  if (entries.length === 0) return [];
  const joined = distinct(entries.map(({ key }) => foldName(key))).map((key) => {
    const own = entries.filter((entry) => foldName(entry.key) === key);
    const values = own.map(({ value }) => value);
    return values.every(({ kind }) => kind === 'map') ? [{ ...own[0], value: joinEnds(values)[0] ?? values[0] }] : own;
  });
  return [{ ...cells[0], kind: 'map', entries: joined.flat() }];
}

function notesOn({ origin, used, ignored, skipped }: Table, rows: readonly GridRow[]): string[] {
  const empty = rows.flatMap((row) =>
    used.filter(({ at }) => textAt(row, at) === '').map(({ heading }) => `${heading} in row ${row.line}`),
  );
  return [
    ...(ignored.length > 0 ? [`${origin.source}: ignored the columns ${ignored.join(', ')}.`] : []),
    ...(skipped.length > 0
      ? [`${origin.source}: skipped rows that hold only a title, a comment or a total: ${listed(skipped)}.`]
      : []),
    ...(empty.length > 0 ? [`${origin.source}: empty cells took their defaults: ${listed(empty)}.`] : []),
  ];
}

function listed(items: readonly unknown[]): string {
  return (
    items.slice(0, MOST_LISTED).join(', ') +
    (items.length > MOST_LISTED ? ` and ${items.length - MOST_LISTED} more` : '')
  );
}
