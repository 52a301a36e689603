// Reads a JSON or YAML file as a grid: finds where its rows are, and makes a column of each key.
import { InputError } from '../../../model/errors.js';
import { findName, foldName } from '../../../model/suggest.js';
import { shownPath } from '../../read/files.js';
import { readYamlValueFile } from '../../read/yaml.js';
import { decodeSheet, garbledError, isGarbled } from '../encoding.js';
import {
  fittingGrid,
  type GridRequest,
  HEAD_ROWS,
  hasKind,
  type JsonObject,
  type SheetGrid,
  type SheetRow,
  type SheetValue,
  tabNamed,
} from '../grid.js';
import { parseJson, valueOfNode } from './json.js';

/** How many keys down the rows are looked for. */
const DEEPEST = 3;
/** An object with more keys than this holds rows by name. Trying it as one row would make a column of every value in it. */
const WIDEST_ROW = 2000;
const REPEATED: SheetValue = { kind: 'fault', reason: 'this key is given twice. Keep one.' };

/** A value that may hold the rows, and the keys that lead to it. */
interface RowContainer {
  readonly path: readonly string[];
  readonly value: SheetValue;
}

const isObject = (value: SheetValue): value is JsonObject => hasKind(value, 'object');
const isRecordList = (value: SheetValue): boolean =>
  Array.isArray(value) && value.some(isObject) && value.every((item) => item === null || isObject(item));
const isTable = (value: SheetValue): value is SheetValue[][] =>
  Array.isArray(value) && value.length > 1 && value.every((item) => Array.isArray(item));
const isTooWideForRow = (value: SheetValue): boolean => isObject(value) && value.keys.length > WIDEST_ROW;
const isRecordsByName = (value: SheetValue): boolean =>
  isObject(value) &&
  value.values.some(isObject) &&
  !value.values.some((inner) => isRecordList(inner) || isTooWideForRow(inner));

/** Returns true if a file holds rows, and not one definition. */
export function holdsRows(file: SheetValue): boolean {
  if (!isObject(file)) return Array.isArray(file);
  if (['hp', 'extends', 'class', 'boss'].some((key) => findName(key, file.keys))) return false;
  const entries = file.values.filter((value, at) => value !== null && !/^[$_/]|^version$/i.test(file.keys[at]));
  return entries.some(isRecordList) || entries.every(isObject);
}

export function readRecords(request: GridRequest): SheetGrid {
  const { file, bytes, namedAt, encoding = 'utf-8' } = request;
  if (/\.ya?ml$/i.test(file)) return findRows(valueOfNode(readYamlValueFile(file, namedAt)), request);
  return { ...findRows(parseJson(decodeSheet(bytes, encoding), shownPath(file), encoding), request), encoding };
}

function findRows(value: SheetValue, request: GridRequest): SheetGrid {
  const { file, tab, encoding } = request;
  const source = shownPath(file);
  const root: RowContainer = { path: [], value };
  if (tab !== undefined) {
    const written = tab.kind === 'scalar' ? tab.text : '';
    const steps = isObject(value) && findName(written, value.keys) ? [written] : written.split('.');
    const container = steps.reduce((parent, text) => {
      const children = childrenOf(parent);
      const keys = children.map(({ path }) => path[path.length - 1]);
      if (isObject(parent.value) && !findName(text, keys) && keys.some(isGarbled))
        throw garbledError({ source, line: parent.value.line }, 'a key of this object', encoding);
      return children[keys.indexOf(tabNamed({ ...tab, kind: 'scalar', text }, keys))];
    }, root);
    return gridOf(container, source);
  }
  let first: SheetGrid | undefined;
  for (let level = [root], depth = 0; depth <= DEEPEST; level = level.flatMap(childrenOf), depth++) {
    const grids = level
      .filter(({ value: held }) => isRecordList(held) || isTable(held) || isRecordsByName(held))
      .map((container) => gridOf(container, source));
    const fitting = fittingGrid(grids, request, 'keys');
    if (fitting !== undefined) return fitting;
    first ??= grids[0];
  }
  return first ?? gridOf(root, source);
}

function childrenOf({ path, value }: RowContainer): RowContainer[] {
  return isObject(value) ? value.keys.map((key, at) => ({ path: [...path, key], value: value.values[at] })) : [];
}

function gridOf({ path, value }: RowContainer, source: string): SheetGrid {
  const tab = path.length === 0 ? undefined : path.join('.');
  if (isTable(value)) {
    const rows = value.map((cells, at) => ({ line: at + 1, cells }));
    const scan: SheetGrid['scan'] = async (fromLine, visit) => rows.slice(fromLine - 1).forEach(visit);
    return { tab, head: rows.slice(0, HEAD_ROWS), scan };
  }
  const [items, names] = isObject(value) ? [value.values, value.keys] : [Array.isArray(value) ? value : [], undefined];
  // A list may have a null where an id is unused. Objects by name may have a version or a comment among them.
  const stray = names === undefined ? items.findIndex((item) => item !== null && !isObject(item)) : -1;
  if (stray >= 0)
    throw new InputError(
      { source, line: (items[stray - 1] as JsonObject | undefined)?.line ?? 1 },
      `item ${stray + 1} of the list is no row. Each row must be an object, with a key for each column.`,
    );
  const columns = new Map<string, number>();
  const columnOf = (heading: string): number => columns.get(heading) ?? columns.set(heading, columns.size).size - 1;
  const eachRow = (visit: (row: SheetRow) => void): void =>
    items.forEach((record, at) => {
      if (!isObject(record)) return;
      const cells: SheetValue[] = [];
      if (names !== undefined && !record.keys.some((key) => foldName(key) === 'name'))
        cells[columnOf('name')] = names[at];
      flatten(record, '', (heading, cell) => {
        const column = columnOf(heading);
        cells[column] = cells[column] === undefined ? cell : REPEATED;
      });
      visit({ line: record.line, cells });
    });
  const head: SheetRow[] = [];
  // Any row can bring a new key, so all are seen before the header is made.
  eachRow((row) => head.length < HEAD_ROWS && head.push(row));
  const header = { line: 1, cells: [...columns.keys()] };
  return { tab, isRecords: true, head: [header, ...head], scan: async (_fromLine, visit) => eachRow(visit) };
}

/** Nested objects become columns with dots in their names. A list stays in one cell. */
function flatten({ keys, values }: JsonObject, prefix: string, put: (heading: string, cell: SheetValue) => void): void {
  keys.forEach((key, at) => {
    const value = values[at];
    if (isObject(value)) flatten(value, `${prefix}${key}.`, put);
    else put(prefix + key, value);
  });
}
