// A CSV, xlsx or JSON file as rows of text.
import { distinct, mapValues } from '../model/collections.js';
import { InputError } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import type { Origin } from '../model/origin.js';
import { findName, suggest } from '../model/suggest.js';
import { readBytes, readTextFile, shownPath, unreadable } from './files.js';
import { type Node, under } from './node.js';
import { readYamlValueFile } from './yaml.js';

const MOST_UNPACKED_BYTES = 100_000_000;
const SEPARATORS = [',', ';', '\t', '|'];
/** How far down a header is looked for. */
const HEADER_ROWS = 30;

export interface GridRow {
  readonly line: number;
  /** A date is kept as one, since it is nearly always a range that the spreadsheet has mangled. */
  readonly cells: readonly (string | Date)[];
}

export interface Grid {
  readonly rows: readonly GridRow[];
  /** Its numbers may have decimal commas. */
  readonly hasDecimalCommas?: boolean;
  readonly tab?: string;
}

/** Tells how well a row serves as the header. */
export type HeaderScore = (row: GridRow) => number;

export function bestScore(rows: readonly GridRow[], score: HeaderScore): number {
  return Math.max(0, ...rows.slice(0, HEADER_ROWS).map(score));
}

/** `tab` names a workbook's sheet, or the key of a JSON file that holds the rows. */
export async function readGrid(
  file: string,
  namedAt: Origin,
  tab: Node | undefined,
  score: HeaderScore,
): Promise<Grid> {
  if (/\.xlsx$/i.test(file)) return pickTab(await readWorkbook(file, namedAt), tab, score, namedAt);
  if (/\.(json|ya?ml)$/i.test(file)) return readRecords(readYamlValueFile(file, namedAt), tab);
  if (/\.(xls|ods|numbers)$/i.test(file))
    throw unreadable(file, namedAt, 'this format is not read. Save it as .xlsx or .csv.');
  if (tab !== undefined) throw new InputError(tab.origin, 'a CSV file has no tabs. Remove "tab".');
  return readCsv(file, readTextFile(file, namedAt, LIMITS.sheetBytes), score);
}

async function readCsv(file: string, text: string, score: HeaderScore): Promise<Grid> {
  const { parse } = await import('csv-parse/sync');
  const rowsWith = (delimiter: string, isTrial: boolean): GridRow[] => {
    const options = { delimiter, info: true, relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
    const records = parse(
      text.replace(/\r\n?/g, '\n'),
      isTrial ? { ...options, to: HEADER_ROWS, skip_records_with_error: true } : options,
    );
    return (records as unknown as { record: string[]; info: { lines: number } }[]).map(({ record, info }) => ({
      line: info.lines - (record.join('').split('\n').length - 1),
      cells: record,
    }));
  };
  try {
    const scores = SEPARATORS.map((separator) => bestScore(rowsWith(separator, true), score));
    const separator = SEPARATORS[scores.indexOf(Math.max(...scores))];
    return { rows: rowsWith(separator, false), hasDecimalCommas: separator !== ',' };
  } catch (error) {
    const { lines, message } = error as Error & { lines?: number };
    throw new InputError(
      { source: shownPath(file), line: lines },
      `this is not valid CSV. ${message}. Check the quotes.`,
    );
  }
}

/** Unpacking a workbook is slow, and a sweep reads it for each cell. */
let latest: { readonly bytes: Buffer; readonly grids: Grid[] } | undefined;

async function readWorkbook(file: string, namedAt: Origin): Promise<Grid[]> {
  const bytes = readBytes(file, namedAt, LIMITS.sheetBytes);
  if (latest?.bytes.equals(bytes)) return latest.grids;
  const { default: readExcelFile } = await import('read-excel-file/node');
  const sheets = await withErrorsAsText(bytes)
    .then((book) => readExcelFile(book))
    .catch((error: Error) => {
      throw unreadable(file, namedAt, `it is not a sound .xlsx workbook (${error.message}).`);
    });
  const grids = sheets.map(({ sheet, data }) => ({
    tab: sheet,
    rows: data.map((cells, at) => ({
      line: at + 1,
      cells: cells.map((cell) =>
        cell instanceof Date ? cell : String(typeof cell === 'number' ? Number(cell.toPrecision(15)) : (cell ?? '')),
      ),
    })),
  }));
  latest = { bytes, grids };
  return grids;
}

/** The reader gives a formula error such as #DIV/0! as an empty cell, which would then take its default in silence. */
async function withErrorsAsText(workbook: Buffer): Promise<Buffer> {
  const { strFromU8, strToU8, unzipSync, zipSync } = await import('fflate');
  const parts = unzipSync(workbook, {
    filter({ name, originalSize }) {
      if (originalSize > MOST_UNPACKED_BYTES) throw new Error(`${name} unpacks to over ${MOST_UNPACKED_BYTES} bytes`);
      return /\.(xml|rels)$/.test(name);
    },
  });
  const marked = mapValues(parts, (part) => strToU8(strFromU8(part).replaceAll(' t="e"', ' t="str"')));
  return Buffer.from(zipSync(marked, { level: 0 }));
}

function pickTab(grids: readonly Grid[], tab: Node | undefined, score: HeaderScore, namedAt: Origin): Grid {
  const names = grids.map((grid) => grid.tab ?? '');
  if (tab !== undefined) return grids[names.indexOf(nameIn(tab, names))];
  const fitting = grids.filter(({ rows }) => bestScore(rows, score) > 1);
  if (fitting.length <= 1) return fitting[0] ?? grids[0];
  throw new InputError(
    namedAt,
    `several tabs could hold the rows: ${fitting.map((grid) => grid.tab).join(', ')}. Name one, as in { sheet: …, tab: ${fitting[0].tab} }.`,
  );
}

function nameIn(tab: Node, names: readonly string[]): string {
  const written = tab.kind === 'scalar' ? tab.text : '';
  const name = findName(written, names);
  if (name === undefined) throw new InputError(tab.origin, `there is no tab "${written}". ${suggest(written, names)}`);
  return name;
}

const isRecordList = (node: Node): boolean =>
  node.kind === 'list' && node.items.length > 0 && node.items.every(({ kind }) => kind === 'map');

/** Whether a file holds rows, and not one definition: a list of objects, such a list under a key, or objects by their names. */
export function holdsRecords(node: Node): boolean {
  if (node.kind !== 'map') return node.kind === 'list';
  const isDefinition = ['hp', 'extends', 'class', 'boss'].some((key) => under([node], key).length > 0);
  return (
    !isDefinition &&
    (node.entries.some(({ value }) => isRecordList(value)) || node.entries.every(({ value }) => value.kind === 'map'))
  );
}

function readRecords(file: Node, tab: Node | undefined): Grid {
  const entries = file.kind === 'map' ? file.entries : [];
  const lists = entries.filter(({ value }) => isRecordList(value));
  if (tab === undefined && lists.length > 1)
    throw new InputError(
      file.origin,
      `several keys hold rows: ${lists.map(({ key }) => key).join(', ')}. Name one, as in { sheet: …, tab: ${lists[0].key} }.`,
    );
  const holder = tab
    ? under(
        [file],
        nameIn(
          tab,
          entries.map(({ key }) => key),
        ),
      )[0]
    : (lists[0]?.value ?? file);
  const records =
    holder.kind === 'map'
      ? holder.entries.map(({ key, value }) => ({ key, value }))
      : holder.kind === 'list'
        ? holder.items.map((value) => ({ key: undefined, value }))
        : [];
  const flat = records.map(({ key, value }) => {
    if (value.kind !== 'map')
      throw new InputError(value.origin, 'each row must be an object, with a key for each column.');
    const cells = flatten(value, '');
    return {
      line: value.origin.line ?? 1,
      cells: new Map(key === undefined || under([value], 'name').length > 0 ? cells : [['name', key], ...cells]),
    };
  });
  const headings = distinct(flat.flatMap(({ cells }) => [...cells.keys()]));
  return {
    rows: [
      { line: 1, cells: headings },
      ...flat.map(({ line, cells }) => ({ line, cells: headings.map((heading) => cells.get(heading) ?? '-') })),
    ],
  };
}

/** Nested objects become columns with dots in their names. */
function flatten(node: Node, path: string): [string, string][] {
  if (node.kind === 'map')
    return node.entries.flatMap(({ key, value }) => flatten(value, path === '' ? key : `${path}.${key}`));
  return [[path, asText(node)]];
}

function asText(node: Node): string {
  if (node.kind === 'scalar') return node.text === 'null' ? '-' : node.text;
  const inner = (part: Node): string => (part.kind === 'scalar' ? JSON.stringify(part.text) : asText(part));
  return node.kind === 'list'
    ? `[${node.items.map(inner).join(', ')}]`
    : `{${node.entries.map(({ key, value }) => `${JSON.stringify(key)}: ${inner(value)}`).join(', ')}}`;
}
