// Finds a sheet's header, and the columns that a scenario names. A column is never guessed from a similar name.
import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';
import { foldName, suggest } from '../../model/suggest.js';
import { parseYamlValue } from '../read/yaml.js';
import { canBeGarbled, garbledError, isGarbled, withoutGarble } from './encoding.js';
import { valueOfNode } from './formats/json.js';
import {
  bestScore,
  formatList,
  type GridRequest,
  HEADER_ROWS,
  hasKind,
  lacksValue,
  type SheetGrid,
  type SheetRow,
  type SheetValue,
  shownText,
} from './grid.js';

/** A column as the scenario names it. */
export interface ColumnName {
  readonly name: string;
  readonly origin: Origin;
}

export interface SheetColumn {
  /** The heading, and the steps into a list if there are any. */
  readonly name: string;
  readonly at: number;
  /** The way into a list that the cell holds: an index, a key, or `*` for the first item that has the rest. */
  readonly steps: readonly string[];
}

export function headingsOf({ cells }: SheetRow): string[] {
  return Array.from(cells, (cell, at) =>
    shownText(cell)
      .replace(at === 0 ? /^#+\s*(?=\S)/ : /^/, '')
      .replace(/\s+/g, ' ')
      .normalize(),
  );
}

/** Lists the ways to split a name such as `params.0` into a heading and steps, with the longest heading first. */
export function splitsOf(name: string): { heading: string; steps: string[] }[] {
  const keys = name
    .normalize()
    .replace(/\[(\d+|\*)\]/g, '.$1')
    .split('.');
  const cuts = keys.map((_key, at) => ({ heading: keys.slice(0, at + 1).join('.'), steps: keys.slice(at + 1) }));
  return [{ heading: name.normalize(), steps: [] }, ...cuts.reverse()];
}

export class Header {
  readonly origin: Origin;
  readonly headings: readonly string[];
  /** The header's own row, and the row below it if that divides merged headings. */
  readonly rows: readonly SheetRow[];
  private readonly encoding: string | undefined;

  constructor({ head, isRecords, encoding }: SheetGrid, source: string, score: GridRequest['score']) {
    this.encoding = encoding;
    const candidates = head.slice(0, isRecords ? 1 : HEADER_ROWS);
    const best = bestScore(candidates, score);
    const at = candidates.findIndex((row) => score(row) === best);
    this.origin = { source, line: head[at]?.line ?? 1, isSheet: true };
    if (best === 0) throw this.noHeaderError(candidates);
    const [row, ...below] = head.slice(at);
    const isDivided = isSubheader(below[0], row);
    this.rows = isDivided ? [row, below[0]] : [row];
    this.headings = isDivided ? joinHeadings(row, below[0]) : withoutWideCells(row, below);
  }

  find(name: string): SheetColumn | undefined {
    for (const { heading, steps } of splitsOf(name)) {
      const places = this.indicesOf(heading);
      if (places.length > 1) throw this.repeatedHeadingError(places[1]);
      if (places.length === 1) return { name: [this.headings[places[0]], ...steps].join('.'), at: places[0], steps };
    }
    return undefined;
  }

  column({ name, origin }: ColumnName): SheetColumn {
    const column = this.find(name);
    if (column !== undefined) return column;
    // A garbled heading may be the one that is meant.
    const garbled = this.headings.findIndex((heading) => this.isGarbled(heading));
    if (garbled >= 0) throw this.garbledHeadingError(garbled);
    const advice = suggest(name, this.headings.filter(Boolean));
    throw new InputError(origin, `${this.origin.source} has no column "${name}". ${advice}`);
  }

  /** Returns the indices of the named column and of the columns nested under it. */
  indicesUnder(named: ColumnName): number[] {
    const prefix = `${foldName(named.name.normalize())}.`;
    const places = [...this.headings.keys()].filter((at) => `${foldName(this.headings[at])}.`.startsWith(prefix));
    return places.length > 0 ? places : [this.column(named).at];
  }

  repeatedHeadingError(at: number): InputError {
    return new InputError(
      { ...this.origin, column: at + 1 },
      `two columns are named "${this.headings[at]}". Rename one.`,
    );
  }

  /** Returns true if a value had bytes that are not valid in the encoding of a CSV or JSON file. */
  isGarbled(value: SheetValue): boolean {
    return this.encoding !== undefined && isGarbled(value);
  }

  garbledError(origin: Origin, what: string): InputError {
    return garbledError(origin, what, this.encoding);
  }

  garbledHeadingError(at: number): InputError {
    return this.garbledError({ ...this.origin, column: at + 1 }, 'this heading');
  }

  /** Returns a heading for a report. A garbled heading is shown as its place. */
  shownHeading(at: number): string {
    return this.isGarbled(this.headings[at]) ? `(column ${at + 1})` : this.headings[at];
  }

  cellOrigin(row: SheetRow, { at, name }: SheetColumn): Origin {
    return { ...this.origin, line: row.line, column: at + 1, heading: name };
  }

  valueAt(row: SheetRow, column: SheetColumn): SheetValue {
    const cell = row.cells[column.at];
    if (column.steps.length === 0 || hasKind(cell, 'fault')) return cell;
    const isListAsText = typeof cell === 'string' && /^\s*[[{]/.test(cell);
    const place = { origin: this.cellOrigin(row, column), folder: '' };
    return follow(isListAsText ? valueOfNode(parseYamlValue(cell, place)) : cell, column.steps);
  }

  /**
   * Returns the indices of the headings that match a name, preferring exact matches. `level - 1` is a formula, and
   * never `Level 1`.
   */
  private indicesOf(name: string): number[] {
    const placesBy = (fold: (text: string) => string): number[] =>
      [...this.headings.keys()].filter((at) => this.headings[at] !== '' && fold(this.headings[at]) === fold(name));
    const exact = placesBy((text) => text);
    return exact.length > 0 ? exact : placesBy(name.includes(' - ') ? (text) => text.toLowerCase() : foldName);
  }

  private noHeaderError(rows: readonly SheetRow[]): InputError {
    const [widest] = rows
      .map((row) => ({ line: row.line, headings: headingsOf(row).filter(Boolean) }))
      .sort((one, other) => other.headings.length - one.headings.length);
    if (!widest?.headings.length) return new InputError(this.origin, 'there are no rows.');
    // Headings with zero bytes in them cannot be listed either.
    if (this.isGarbled(widest.headings) || widest.headings.join().includes('\0'))
      return this.garbledError({ ...this.origin, line: widest.line }, 'this row');
    return new InputError(
      this.origin,
      `no column is named as a path, such as hp, or in "columns". Map them in the scenario, as in "{ sheet: …, columns: { hp: <column> } }". The columns are ${formatList(widest.headings, 40)}.`,
    );
  }
}

/** Returns true if a row names the parts of the merged headings above it, as `min` and `max` do under `DamageAmount`. */
function isSubheader(row: SheetRow | undefined, { continued = [] }: SheetRow): boolean {
  if (row === undefined || continued.length === 0) return false;
  const texts = headingsOf(row);
  return !texts.some((text) => /\d/.test(text)) && continued.some((at) => texts[at] && texts[at] !== texts[at - 1]);
}

function joinHeadings(upper: SheetRow, lower: SheetRow): string[] {
  const parts = headingsOf(lower);
  return headingsOf(upper).map((heading, at) => [...new Set([heading, parts[at]])].filter(Boolean).join('.'));
}

/** Returns the headings, treating columns that are merged in every row as one wide column. */
function withoutWideCells(header: SheetRow, below: readonly SheetRow[]): string[] {
  const repeatsLeft = (at: number, { cells, continued }: SheetRow): boolean =>
    continued?.includes(at) || lacksValue(cells[at]);
  return headingsOf(header).map((heading, at) =>
    header.continued?.includes(at) && below.every((row) => repeatsLeft(at, row)) ? '' : heading,
  );
}

/** Returns what lies at some steps inside a cell. */
export function follow(value: SheetValue, [step, ...rest]: readonly string[]): SheetValue {
  if (step === undefined) return value;
  if (hasKind(value, 'object')) {
    const at = value.keys.findIndex((key) => foldName(key) === foldName(step));
    if (at >= 0) return follow(value.values[at], rest);
    // A garbled key may be the one that is meant. Returning that key has the cell refused, and not taken for empty.
    return value.keys.find(
      (key) => isGarbled(key) && (canBeGarbled(step) || foldName(withoutGarble(key)) === foldName(step)),
    );
  }
  if (!Array.isArray(value)) return undefined;
  if (step === '*') return value.map((item) => follow(item, rest)).find((found) => !lacksValue(found));
  return /^\d+$/.test(step) ? follow(value[Number(step)], rest) : undefined;
}
