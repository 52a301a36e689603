// Filters a sheet's rows by its `where`. Numbers are compared by their exact values, and words whatever their letter case.

import { InputError } from '../../model/errors.js';
import { list, text } from '../../model/fields.js';
import { itemsOf, type MapEntry, type Node, valuesUnder } from '../read/node.js';
import { either, keys, oneOrMore } from '../schemas/specs.js';
import type { CellReader } from './cells.js';
import type { SheetColumn } from './columns.js';
import { type ExactNumber, exactNumberIn, isAtMost } from './exact.js';
import { formatList, hasKind, lacksValue, type SheetRow, type SheetValue, shownText } from './grid.js';

const MOST_SEEN = 9;
const FORMS = `Write a value, a list of values, a range such as 2..5, "{ not: boss }" or "{ text: '1.10' }".`;
const RANGE = /^([^.]*(?:\.\d[^.]*)?)\.\.(.*)$/;
/** Spaces, underscores and hyphens that only part words. The hyphens of `-1`, `1-12` and `A-` mean something. */
const WORD_BREAK = /(?<=\p{L})(?:[\s_-]+(?=\p{L})|[\s_]+|-(?=\d))|(?<=\d)[\s_-]+(?=\p{L})|(?<!\d)\s+|\s+(?!\d)/gu;
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['yes', 'true'],
  ['no', 'false'],
  ['null', ''],
]);

const EXACT_TEXT = keys('', { text: list('texts to match letter for letter, such as a version', text('a text')) });
const VALUE = either('', text('a value'), EXACT_TEXT);

export const FILTER = either(
  'a value, a list of values, or a range such as 2..5',
  oneOrMore('', VALUE),
  keys('', { not: oneOrMore('the values to leave out', VALUE) }),
);

/** Both ends are included, and a missing end is open. A single number is both ends. */
interface NumberRange {
  readonly least: ExactNumber | undefined;
  readonly most: ExactNumber | undefined;
}

/** One value, range or exact text that `where` lists. */
interface WantedValue {
  readonly written: string;
  readonly word?: string;
  readonly range?: NumberRange;
  readonly exactText?: string;
  /** The first few ways in which the matching cells are written. */
  readonly found: Set<string>;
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

/** Returns the value under a key, if a node is a map with that key alone. */
function soleValue(node: Node, key: string): Node | undefined {
  return node.kind === 'map' && node.entries.length === 1 ? valuesUnder([node], key)[0] : undefined;
}

function writtenIn(node: Node): string {
  if (node.kind !== 'scalar') throw new InputError(node.origin, `"where" cannot compare with this. ${FORMS}`);
  return node.text.trim();
}

function readWanted(node: Node): WantedValue[] {
  const texts = soleValue(node, 'text');
  if (texts === undefined) return [readValueOrRange(node)];
  return itemsOf(texts)
    .map(writtenIn)
    .map((written) => ({ written, exactText: written.normalize(), found: new Set() }));
}

function readValueOrRange(node: Node): WantedValue {
  const written = writtenIn(node);
  const ends =
    RANGE.exec(written)
      ?.slice(1)
      .map((end) => end.trim()) ?? [];
  const [least, most] = ends.map(exactNumberIn);
  const isRange = (least ?? most) !== undefined && ends.every((end) => end === '' || exactNumberIn(end) !== undefined);
  if (!isRange) {
    const number = exactNumberIn(written);
    return { written, word: wordOf(written), range: number && { least: number, most: number }, found: new Set() };
  }
  if (least !== undefined && most !== undefined && !isAtMost(least, most))
    throw new InputError(node.origin, `the range ${written} runs backwards. Did you mean ${ends[1]}..${ends[0]}?`);
  return { written, range: { least, most }, found: new Set() };
}

function isWithin(number: ExactNumber, { least, most }: NumberRange): boolean {
  return (least === undefined || isAtMost(least, number)) && (most === undefined || isAtMost(number, most));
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
    const negated = soleValue(value, 'not');
    this.column = column;
    this.isNegated = negated !== undefined;
    this.wanted = itemsOf(negated ?? value).flatMap(readWanted);
    this.comparesNumbers = this.wanted.some(({ range }) => range !== undefined);
    this.comparesWords = this.wanted.some(({ word, range }) => word !== undefined && range === undefined);
    this.hasRange = this.wanted.some(({ word, range }) => word === undefined && range !== undefined);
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
    return this.wanted.filter(({ found }) => found.size === 0).map(({ written }) => written);
  }

  /**
   * Returns notes on a value that no row has, a number that is written in several ways, and cells that no range can
   * hold. Each could pick the wrong rows unnoticed.
   */
  notes(): string[] {
    const { name } = this.column;
    return [
      ...(this.unfound.length > 0 ? [`"where" names ${formatList(this.unfound)}, which no row has in ${name}.`] : []),
      ...this.wanted
        .filter(({ word, range, found }) => word !== undefined && range !== undefined && found.size > 1)
        .map(
          ({ written, found }) =>
            `"where" takes ${[...found].join(' and ')} in ${name} for the same number. To tell them apart, write "{ text: '${written}' }".`,
        ),
      ...(this.notNumbers.size > 0
        ? [`these values of ${name} are no numbers, and so lie in no range: ${[...this.notNumbers].join(', ')}.`]
        : []),
    ];
  }

  private matches(value: SheetValue, row: SheetRow, cells: CellReader): boolean {
    if (this.seen.size < MOST_SEEN) this.seen.add(shownText(value) || '(empty)');
    const number = this.comparesNumbers ? cells.exactNumber(value, row, this.column) : undefined;
    // A workbook's number also matches as it is shown.
    const word = this.comparesWords || hasKind(value, 'formatted') ? wordOf(value) : undefined;
    let isMatch = false;
    for (const { range, word: wantedWord, exactText, found } of this.wanted) {
      if (
        (number !== undefined && range !== undefined && isWithin(number, range)) ||
        (word !== undefined && word === wantedWord) ||
        (exactText !== undefined && exactText === shownText(value).normalize())
      ) {
        if (found.size < MOST_SEEN) found.add(shownText(value));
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
