// The grid that the readers of CSV, xlsx and JSON files all return: rows of values.
import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';
import { findName, suggest } from '../../model/suggest.js';
import type { Node } from '../read/node.js';

/** The number of rows that are searched for a header. */
export const HEADER_ROWS = 30;
/** The number of rows that a grid keeps in `head`, to find its header and the way that it writes numbers. */
export const HEAD_ROWS = 200;

export interface JsonObject {
  readonly kind: 'object';
  readonly line: number;
  readonly keys: readonly string[];
  readonly values: readonly SheetValue[];
}

export interface NumberFormat {
  readonly isDate: boolean;
  /** True if the format shows 0.25 as 25%. */
  readonly isPercent: boolean;
  /** True if the format shows 114.6 as 115. */
  readonly roundsToWhole: boolean;
  show(value: number): string;
}

export interface FormattedNumber {
  readonly kind: 'formatted';
  readonly value: number;
  readonly format: NumberFormat;
  /** The number as the file has it, where a float loses some of that: a long id, or the last zero of JSON's `1.10`. */
  readonly written?: string;
}

/** The format of a number that has none of its own. */
export const GENERAL: NumberFormat = { isDate: false, isPercent: false, roundsToWhole: false, show: String };

/** A cell with no value to give, such as a formula that was never worked out. The fault matters only if the cell is read. */
export interface FaultyCell {
  readonly kind: 'fault';
  readonly reason: string;
}

/** `null` says that there is no value, and `undefined` is a cell that was left empty. */
export type SheetValue = string | number | null | undefined | SheetValue[] | JsonObject | FormattedNumber | FaultyCell;

export interface SheetRow {
  readonly line: number;
  readonly cells: readonly SheetValue[];
  readonly isHidden?: boolean;
  /** The cells that are merged with the cell to their left, and so repeat its value. */
  readonly continued?: readonly number[];
  /** The columns of each workbook table that marks this row as its totals. */
  readonly totals?: readonly ColumnSpan[];
}

/** Some columns side by side. Both ends are included. */
export interface ColumnSpan {
  readonly left: number;
  readonly right: number;
}

export interface SheetGrid {
  /** The name of a workbook's tab, or the key of a JSON file that holds the rows. */
  readonly tab?: string;
  /** What stands between the cells of a CSV file. */
  readonly separator?: string;
  /** The encoding that a CSV or JSON file was decoded with. */
  readonly encoding?: string;
  /** True if each row is a JSON object, so that no row is a title or a comment. */
  readonly isRecords?: boolean;
  readonly hiddenColumns?: ReadonlySet<number>;
  readonly head: readonly SheetRow[];
  /** Visits each row from a line on. Rows are not kept, so a large file needs little memory. */
  scan(fromLine: number, visit: (row: SheetRow) => void): Promise<void>;
}

/** What a reader is asked for. */
export interface GridRequest {
  readonly file: string;
  readonly bytes: Buffer;
  /** Where the user named the file. */
  readonly namedAt: Origin;
  readonly tab: Node | undefined;
  /** The encoding that the scenario states. */
  readonly encoding: string | undefined;
  /** Rates how well a row serves as the header. */
  score(row: SheetRow): number;
}

export function hasKind<Kind extends 'object' | 'formatted' | 'fault'>(
  value: SheetValue,
  kind: Kind,
): value is Extract<SheetValue, { kind: Kind }> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && value.kind === kind;
}

/** Returns a value as a person sees it. Objects and faults get a placeholder. */
export function shownText(value: SheetValue): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number') return String(value);
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) return `[${value.map(shownText).join(', ')}]`;
  if (value.kind === 'formatted') return value.written ?? value.format.show(value.value).trim();
  return value.kind === 'object' ? '{…}' : '?';
}

export function isEmpty(value: SheetValue): boolean {
  return value === undefined || (typeof value === 'string' && value.trim() === '');
}

/** Returns true if a cell is empty, or says with a dash or a null that it has no value. */
export function lacksValue(value: SheetValue): boolean {
  return value === null || value === undefined || (typeof value === 'string' && /^\s*[-–—]?\s*$/.test(value));
}

/** Rounds to the 15 digits that spreadsheets keep, which removes binary errors such as 0.30000000000000004. */
export function withoutFloatError(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15));
}

export function bestScore(rows: readonly SheetRow[], score: GridRequest['score']): number {
  return Math.max(0, ...rows.slice(0, HEADER_ROWS).map(score));
}

/** Returns the grid whose header names at least two known columns, if there is one. Throws if there are several. */
export function fittingGrid(
  grids: readonly SheetGrid[],
  { score, namedAt }: GridRequest,
  noun: string,
): SheetGrid | undefined {
  const fitting = grids.filter(({ head }) => bestScore(head, score) > 1);
  if (fitting.length <= 1) return fitting[0];
  throw new InputError(
    namedAt,
    `several ${noun} could hold the rows: ${formatList(fitting.map(({ tab }) => tab))}. Name one, as in { sheet: …, tab: ${fitting[0].tab} }.`,
  );
}

/** Finds a tab by name. The tabs in `others` can be named, but an error does not suggest them. */
export function tabNamed(tab: Node, offered: readonly string[], others: readonly string[] = []): string {
  const written = tab.kind === 'scalar' ? tab.text : '';
  const names = [...offered, ...others];
  const name = names.includes(written) ? written : findName(written, names);
  if (name === undefined)
    throw new InputError(tab.origin, `there is no tab "${written}". ${suggest(written, offered)}`);
  return name;
}

export function formatList(items: readonly unknown[], most = 8, total = items.length): string {
  return items.slice(0, most).join(', ') + (total > most ? ` and ${total - most} more` : '');
}
