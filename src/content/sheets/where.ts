// Filters a sheet's rows by its `where`. Numbers are compared as numbers, and words whatever their letter case.

import { InputError } from '../../model/errors.js';
import { list, text } from '../../model/fields.js';
import { itemsOf, type MapEntry, type Node, valuesUnder } from '../read/node.js';
import { either, keys } from '../schemas/specs.js';
import type { CellReader } from './cells.js';
import type { SheetColumn } from './columns.js';
import { formatList, hasKind, lacksValue, type SheetRow, type SheetValue, shownText } from './grid.js';
import { numberIn } from './numbers.js';

const MOST_SEEN = 9;
const FORMS = 'Write a value, a list of values, a range such as 2..5, or "{ not: boss }".';
const RANGE = /^([^.]*(?:\.\d[^.]*)?)\.\.(.*)$/;
/** Spaces, underscores and hyphens that only part words. The hyphens of `-1`, `1-12` and `A-` mean something. */
const WORD_BREAK = /(?<=\p{L})(?:[\s_-]+(?=\p{L})|[\s_]+|-(?=\d))|(?<=\d)[\s_-]+(?=\p{L})|(?<!\d)\s+|\s+(?!\d)/gu;
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['yes', 'true'],
  ['no', 'false'],
  ['null', ''],
]);

export const FILTER = either(
  'a value, a list of values, or a range such as 2..5',
  list('', text('a value')),
  keys('', { not: list('the values to leave out', text('a value')) }),
);

/** One value or range that `where` lists. */
interface WantedValue {
  readonly written: string;
  readonly word?: string;
  readonly least?: number;
  readonly most?: number;
  isFound: boolean;
}

function wordOf(value: SheetValue): string {
  if (lacksValue(value)) return '';
  const word = shownText(value)
    .normalize()
    .toLowerCase()
    .replace(/[–—−]/g, '-')
    .replaceAll('’', "'")
    .replace(WORD_BREAK, '');
  return SYNONYMS.get(word) ?? word;
}

function readWanted(node: Node): WantedValue {
  if (node.kind !== 'scalar') throw new InputError(node.origin, `"where" cannot compare with this. ${FORMS}`);
  const written = node.text.trim();
  const ends =
    RANGE.exec(written)
      ?.slice(1)
      .map((end) => end.trim()) ?? [];
  const [least, most] = ends.map(numberIn);
  const isRange = (least ?? most) !== undefined && ends.every((end) => end === '' || numberIn(end) !== undefined);
  if (!isRange) {
    const number = numberIn(written);
    return { written, word: wordOf(written), least: number, most: number, isFound: false };
  }
  if (least !== undefined && most !== undefined && least > most)
    throw new InputError(node.origin, `the range ${written} runs backwards. Did you mean ${ends[1]}..${ends[0]}?`);
  return { written, least: least ?? Number.NEGATIVE_INFINITY, most: most ?? Number.POSITIVE_INFINITY, isFound: false };
}

/** The test of one column. A filter remembers the values that it has met, to explain a surprising result. */
export class Filter {
  readonly column: SheetColumn;
  private readonly wanted: readonly WantedValue[];
  private readonly isNegated: boolean;
  private readonly comparesNumbers: boolean;
  private readonly comparesWords: boolean;
  private readonly hasRange: boolean;
  private readonly seen = new Set<string>();
  private readonly notNumbers = new Set<string>();

  constructor({ value }: MapEntry, column: SheetColumn) {
    const [negated] = value.kind === 'map' && value.entries.length === 1 ? valuesUnder([value], 'not') : [];
    this.column = column;
    this.isNegated = negated !== undefined;
    this.wanted = itemsOf(negated ?? value).map(readWanted);
    this.comparesNumbers = this.wanted.some(({ least }) => least !== undefined);
    this.comparesWords = this.wanted.some(({ least }) => least === undefined);
    this.hasRange = this.wanted.some(({ word }) => word === undefined);
  }

  /** A cell that holds a list matches if any item does. */
  passes(row: SheetRow, cells: CellReader): boolean {
    const value = cells.value(row, this.column);
    const items = Array.isArray(value) ? (value.length === 0 ? [null] : value) : [value];
    return items.map((item) => this.matches(item, row, cells)).includes(true) !== this.isNegated;
  }

  /** Describes what the column holds, for the error when no row passes. */
  describe(): string {
    const values = [...this.seen];
    const more = values.length === MOST_SEEN ? ' and others' : '';
    return `holds: ${values.slice(0, MOST_SEEN - 1).join(', ')}${more}.`;
  }

  get unfound(): string[] {
    return this.wanted.filter(({ isFound }) => !isFound).map(({ written }) => written);
  }

  /** Returns notes on a value that no row has, and on cells that no range can hold. Either could pick the wrong rows unnoticed. */
  notes(): string[] {
    const { name } = this.column;
    return [
      ...(this.unfound.length > 0 ? [`"where" names ${formatList(this.unfound)}, which no row has in ${name}.`] : []),
      ...(this.notNumbers.size > 0
        ? [`these values of ${name} are no numbers, and so lie in no range: ${[...this.notNumbers].join(', ')}.`]
        : []),
    ];
  }

  private matches(value: SheetValue, row: SheetRow, cells: CellReader): boolean {
    if (this.seen.size < MOST_SEEN) this.seen.add(shownText(value) || '(empty)');
    const number = this.comparesNumbers ? cells.number(value, row, this.column) : undefined;
    // A workbook's number also matches as it is shown.
    const word = this.comparesWords || hasKind(value, 'formatted') ? wordOf(value) : undefined;
    let isMatch = false;
    for (const wanted of this.wanted) {
      const { least = Number.NaN, most = Number.NaN } = wanted;
      if ((number !== undefined && number >= least && number <= most) || (word !== undefined && word === wanted.word)) {
        wanted.isFound = true;
        isMatch = true;
      }
    }
    if (this.hasRange && !isMatch && number === undefined && !lacksValue(value) && this.notNumbers.size < MOST_SEEN)
      this.notNumbers.add(shownText(value));
    return isMatch;
  }
}

export function noRowPasses(filters: readonly Filter[], source: string): string {
  const unmet = filters.filter(({ unfound }) => unfound.length > 0);
  const held = (unmet.length > 0 ? unmet : filters).map(
    (filter) => `${filters.length === 1 ? 'That column' : filter.column.name} ${filter.describe()}`,
  );
  return `no row of ${source} passes "where". ${held.join(' ')} ${FORMS}`;
}
