// Reads what a scenario says about a sheet, and decides which column gives which path.

import { InputError } from '../../model/errors.js';
import { choice, flag, list, text } from '../../model/fields.js';
import { foldName, suggest } from '../../model/suggest.js';
import { entriesOf, itemsOf, type MapEntry, type Node, valuesUnder } from '../read/node.js';
import { readChoice, readFlag } from '../read/scalars.js';
import { type KeySpecs, named } from '../schemas/specs.js';
import { type ColumnName, type Header, headingsOf, type SheetColumn, splitsOf } from './columns.js';
import { canBeGarbled, readEncoding, withoutGarble } from './encoding.js';
import { isSrd, srdBindings } from './formats/srd.js';
import type { SheetRow } from './grid.js';
import { type ColumnBinding, columnName, MAPPING, type Mapping, mappingsOf, wholeCell } from './mappings.js';
import type { DecimalMark } from './numbers.js';
import type { SheetPaths } from './paths.js';
import { FILTER } from './where.js';

const DECIMAL_MARKS = ['point', 'comma'];

export const PLAN_KEYS = {
  tab: text("a workbook's tab, or the key of a JSON file that holds the rows"),
  columns: named('where each path comes from, as in { hp: Hits }', MAPPING),
  ignore: list('columns to leave out, though they are named as paths', text('a column')),
  where: named('the rows to keep, as in { Kind: boss }', FILTER),
  decimal: choice('the decimal mark, where the numbers leave it open', DECIMAL_MARKS),
  encoding: text('the encoding of a CSV or JSON file that is not UTF-8, such as windows-1252'),
  hidden: flag("read a workbook's hidden rows and columns too"),
} satisfies KeySpecs;

export interface SheetPlan {
  readonly paths: SheetPaths;
  readonly tab: Node | undefined;
  readonly mappings: readonly Mapping[];
  readonly where: readonly MapEntry[];
  readonly ignore: readonly ColumnName[];
  readonly decimalMark: DecimalMark | undefined;
  readonly encoding: string | undefined;
  readonly readsHidden: boolean;
  /** Scores a row as a possible header, by the number of known columns that it names. */
  score(row: SheetRow): number;
}

export function readPlan(reference: Node, paths: SheetPaths): SheetPlan {
  const [tab, columns, where, ignore, decimal, encoding, hidden] = [
    'tab',
    'columns',
    'where',
    'ignore',
    'decimal',
    'encoding',
    'hidden',
  ].map((key) => valuesUnder([reference], key).at(0));
  const stray = [columns, where].find((node) => node !== undefined && node.kind !== 'map');
  if (stray)
    throw new InputError(
      stray.origin,
      'this must be a set of keys, as in "columns: { hp: Hits }" or "where: { Kind: boss }".',
    );
  const mappings = entriesOf(columns ? [columns] : []).flatMap((entry) => {
    const path = paths.pathOf(entry.key);
    if (path !== undefined) return mappingsOf(entry, path);
    if (entry.key.includes(')'))
      throw new InputError(
        entry.origin,
        `YAML has cut a formula at its comma. Put the formula in quotes, as in "hp: 'max(a, b)'".`,
      );
    throw new InputError(
      entry.origin,
      `"${entry.key}" is no path of a ${paths.noun}. ${suggest(entry.key, paths.keys)} The path comes first, as in "hp: Hits".`,
    );
  });
  const filters = entriesOf(where ? [where] : []);
  const names = [...mappings.flatMap((mapping) => mapping.names), ...filters.map(({ key }) => key)];
  const wanted = new Set(names.flatMap(splitsOf).map(({ heading }) => foldName(heading)));
  const isKnown = (heading: string): boolean =>
    heading !== '' && (wanted.has(foldName(heading)) || !!paths.pathByName(heading));
  return {
    paths,
    tab,
    mappings,
    where: filters,
    ignore: (ignore ? itemsOf(ignore) : []).map(columnName),
    decimalMark: decimal && (readChoice(decimal, 'decimal', DECIMAL_MARKS) === 'point' ? '.' : ','),
    encoding: encoding && readEncoding(encoding),
    readsHidden: hidden !== undefined && readFlag(hidden, 'hidden'),
    score: (row) => new Set(headingsOf(row).filter(isKnown)).size,
  };
}

/** Binds the mapped columns, and then the columns whose headings are paths. A hidden column is read only if it is mapped. */
export function bindColumns(plan: SheetPlan, header: Header, hidden: ReadonlySet<number>): ColumnBinding[] {
  const mapped: ColumnBinding[] = plan.mappings.map(({ path, bind }) => ({ ...bind(header), path, isByName: false }));
  // One end of a range may be a plain number, if the other names a column.
  for (const { entry } of plan.mappings) {
    const parts = mapped.filter((_binding, at) => plan.mappings[at].entry === entry);
    if (parts.every(({ columns }) => columns.length === 0))
      throw new InputError(
        entry.value.origin,
        'this names no column. For the same value in every row, use "defaults".',
      );
  }
  // A boss's sheet that maps its own HP has said all that it wants to read.
  const takesSrd =
    isSrd(header) &&
    plan.paths.noun !== 'hero' &&
    (plan.paths.isRoster || !mapped.some(({ path }) => path[0] === 'hp'));
  const ignored = plan.ignore.flatMap((name) => header.indicesUnder(name));
  const isFree = ({ path, columns }: ColumnBinding): boolean =>
    !ignored.includes(columns[0].at) && !mapped.some((binding) => overlaps(binding.path, path));
  if (takesSrd) mapped.push(...srdBindings(header, plan.paths).filter(isFree));
  const isTaken = (column: SheetColumn, { isFormula }: ColumnBinding): boolean => !isFormula || column.steps.length > 0;
  const taken = new Set([
    ...mapped.flatMap((binding) => binding.columns.filter((column) => isTaken(column, binding)).map(({ at }) => at)),
    ...ignored,
    ...hidden,
  ]);
  const byName = new Map<string, ColumnBinding>();
  for (const [at, name] of header.headings.entries()) {
    if (taken.has(at)) continue;
    if (header.isGarbled(name) && mayBePath(name, plan.paths)) throw header.garbledHeadingError(at);
    const path = plan.paths.pathByName(name);
    // The SRD's speed is in feet, and not in actions.
    if (takesSrd && path?.[0] === 'speed') continue;
    if (path === undefined || mapped.some((binding) => overlaps(binding.path, path))) continue;
    const key = foldName(path.join('.'));
    if (byName.has(key)) throw header.repeatedHeadingError(at);
    byName.set(key, { ...wholeCell({ name, at, steps: [] }), path, isByName: true });
  }
  return [...mapped, ...byName.values()];
}

/** Returns true if a garbled heading could be a path in the file's true encoding. */
function mayBePath(heading: string, paths: SheetPaths): boolean {
  return [heading, withoutGarble(heading)].some((text) => paths.pathOf(text)) || paths.keys.some(canBeGarbled);
}

export function overlaps(one: readonly string[], other: readonly string[]): boolean {
  return one.every((key, at) => at >= other.length || foldName(key) === foldName(other[at]));
}
