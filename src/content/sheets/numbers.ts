// Numbers as sheets write them: `1,200`, `1.200`, `1 200`, `0,25`. A point or a comma can mark thousands or decimals.
import type { SheetValue } from './grid.js';

export type DecimalMark = '.' | ',';

/** What is known of how a sheet writes numbers. */
export interface NumberStyle {
  /** The mark that the scenario states, or that the sheet's other numbers show. */
  readonly mark: DecimalMark | undefined;
  /** JSON and files with commas between cells nearly always have decimal points. Semicolons suggest decimal commas. */
  readonly usualMark: DecimalMark | undefined;
}

/** The limits of the field that a number is read for, which can settle an ambiguous mark. */
export interface NumberConstraints {
  readonly isWhole?: boolean;
  readonly most?: number;
}

/** A number that could be read in two ways. The caller knows its cell, and turns this into an error there. */
export class AmbiguousNumber extends Error {}

const DIGITS = /\d+(?:[.,]\d+|[\s'’]\d{3}(?!\d))*/g;
/** Matches one mark before three digits, which could be a thousands mark or a decimal one. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const FORMS: Readonly<Record<DecimalMark, RegExp>> = {
  '.': /^(\d+|[1-9]\d{0,2}((,\d\d)*(,\d{3})+|([\s'’]\d{3})+))(\.\d+)?$/,
  ',': /^(\d+|[1-9]\d{0,2}((\.\d{3})+|([\s'’]\d{3})+))(,\d+)?$/,
};
const MARKS = ['.', ','] as const;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Returns true for a formula that calls a function. Its commas part values, as in `min(level,1,200)`. */
export function hasCall(text: string): boolean {
  return /[a-z]\(/i.test(text);
}

/** Lists the decimal marks under which some digits make a valid number. */
function marksFitting(digits: string): DecimalMark[] {
  return MARKS.filter((mark) => FORMS[mark].test(digits));
}

/** Returns the decimal mark that some cells show beyond doubt, as `1,5` and `1,200.5` do, unless they disagree. */
export function markShownBy(cells: readonly SheetValue[]): DecimalMark | undefined {
  const numbers = cells.flatMap(
    (cell) => (typeof cell === 'string' && /^[^[{]/.test(cell) && !hasCall(cell) && cell.match(DIGITS)) || [],
  );
  const shown = new Set(numbers.map(marksFitting).flatMap((marks) => (marks.length === 1 ? marks : [])));
  return shown.size === 1 ? [...shown][0] : undefined;
}

function markIn(
  digits: string,
  { mark, usualMark }: NumberStyle,
  { isWhole, most }: NumberConstraints,
): DecimalMark | undefined {
  if (!AMBIGUOUS.test(digits)) return marksFitting(digits)[0];
  const written = digits.includes('.') ? '.' : ',';
  const other = written === '.' ? ',' : '.';
  if (mark !== undefined) return mark;
  if (written === '.' && (usualMark === '.' || Number(digits.replace('.', '')) > (most ?? Number.POSITIVE_INFINITY)))
    return '.';
  // Read as decimals, `2.000` is whole too, so wholeness settles it only for a comma where points are usual.
  if (isWhole && (!digits.endsWith('000') || (written === ',' && usualMark !== ','))) return other;
  if (isWhole === undefined && usualMark === '.') return '.';
  throw new AmbiguousNumber(
    `the ${written === '.' ? 'point' : 'comma'} in "${digits}" could mark thousands or decimals. Say which mark is the decimal one: add "decimal: point" or "decimal: comma" beside "sheet".`,
  );
}

/** Rewrites each number in a text as plain digits with a decimal point, and drops what a sheet puts around a number. */
export function withPlainNumbers(text: string, style: NumberStyle, needs: NumberConstraints): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^'|\s+(?=%$)/g, '')
    .replace(DIGITS, (digits) => {
      const mark = /\D/.test(digits) ? markIn(digits, style, needs) : undefined;
      if (mark === undefined) return digits;
      // The mark is settled here. The reader of rolls cannot know that, and would refuse 3.000 as ambiguous.
      return digits.replace(/\D/g, (sign) => (sign === mark ? '.' : '')).replace(/\.0{3,}$/, '');
    })
    .replace(/^\+(?=[\d.]+$)/, '');
}

/** Returns the value of a plain number, a percentage or a fraction such as `1/4`. */
export function numberIn(plain: string): number | undefined {
  const parts = plain.replace(/^[−–]/, '-').replace(/%$/, '/100').split('/');
  if (parts.length > 2 || !parts.every((part) => NUMBER.test(part))) return undefined;
  const value = Number(parts[0]) / Number(parts[1] ?? 1);
  return Number.isFinite(value) ? value : undefined;
}
