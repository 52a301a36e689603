// Reads a cell's value: as a number for a formula or a filter, or as the text that a path takes.
import { InputError } from '../../model/errors.js';
import type { Field } from '../../model/fields.js';
import type { Header, SheetColumn } from './columns.js';
import { type ExactNumber, exactNumberIn } from './exact.js';
import {
  type FormattedNumber,
  hasKind,
  lacksValue,
  type SheetRow,
  type SheetValue,
  shownText,
  withoutFloatError,
} from './grid.js';
import {
  AmbiguousNumber,
  hasCall,
  type NumberConstraints,
  type NumberStyle,
  numberIn,
  withPlainNumbers,
} from './numbers.js';

const FORMULA_ERROR = /^#(DIV\/0!|N\/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)$/;
const DATE = 'this is a date. The spreadsheet may have made it from a range such as 3-9: format the column as text.';

export function takesNumbers(field: Field | undefined): boolean {
  return field === undefined || ['number', 'roll', 'chance'].includes(field.kind);
}

export function constraintsOf(field: Field | undefined): NumberConstraints {
  if (field?.kind === 'number') return { isWhole: field.whole, most: field.max };
  if (field?.kind === 'chance') return { isWhole: false, most: 100 };
  return field?.kind === 'roll' ? { isWhole: true } : {};
}

export class CellReader {
  constructor(
    readonly header: Header,
    private readonly style: NumberStyle,
  ) {}

  error(row: SheetRow, column: SheetColumn, reason: string): InputError {
    return new InputError(this.header.cellOrigin(row, column), reason);
  }

  /** Returns a cell's value. Refuses a faulty cell, for which the default would otherwise apply in silence. */
  value(row: SheetRow, column: SheetColumn): SheetValue {
    const value = this.header.valueAt(row, column);
    if (hasKind(value, 'fault')) throw this.error(row, column, value.reason);
    if (this.header.isGarbled(value)) throw this.header.garbledError(this.header.cellOrigin(row, column), 'this cell');
    if (typeof value === 'string' && value.startsWith('#') && FORMULA_ERROR.test(value))
      throw this.error(row, column, `the cell must hold a value, but is "${value}". Mend its formula.`);
    return value;
  }

  /** Returns the number that a cell's value stands for, if there is one. */
  number(value: SheetValue, row: SheetRow, column: SheetColumn, needs: NumberConstraints = {}): number | undefined {
    if (typeof value === 'number') return value;
    const text = this.numberText(value, row, column, needs);
    return text === undefined ? undefined : numberIn(text);
  }

  /** Returns the same number as `number`, with all of its digits. */
  exactNumber(value: SheetValue, row: SheetRow, column: SheetColumn): ExactNumber | undefined {
    const text = this.numberText(value, row, column, {});
    return text === undefined ? undefined : exactNumberIn(text);
  }

  /** Reads a cell as an operand of a formula. True is 1 and false is 0. */
  operand(row: SheetRow, column: SheetColumn): number | undefined {
    const value = this.value(row, column);
    if (lacksValue(value)) return undefined;
    const text = shownText(value);
    const number = /^(true|false)$/i.test(text) ? Number(/^t/i.test(text)) : this.number(value, row, column);
    if (number !== undefined) return number;
    const isDate = hasKind(value, 'formatted');
    throw this.error(row, column, isDate ? DATE : `a formula or dice need a number here, but the cell is "${text}".`);
  }

  /** Converts a single value to the text that a field reads. */
  text(value: SheetValue, field: Field | undefined, row: SheetRow, column: SheetColumn): string {
    if (!takesNumbers(field)) return shownText(value);
    if (hasKind(value, 'formatted')) {
      if (value.format.isDate) throw this.error(row, column, DATE);
      const shown = shownText(value);
      // A format such as 0"d6" shows 3 as dice.
      if (/\dd\d/i.test(shown)) return shown;
      if (constraintsOf(field).isWhole && value.format.roundsToWhole && !hasTypedPercent(value))
        return String(Math.sign(value.value) * Math.round(Math.abs(value.value)));
      return String(withoutFloatError(Number(this.number(value, row, column))));
    }
    if (typeof value !== 'string') return String(withoutFloatError(Number(value)));
    // Where the field is unknown, text with words in it may be a name or a condition.
    if (field === undefined && /\p{L}{2}/u.test(value)) return value.trim();
    if (field?.amount && hasCall(value)) return value.trim();
    const text = this.plain(value, constraintsOf(field), row, column);
    // A signed percentage is left as it is, since it scales the default.
    const isShare = field?.kind === 'number' && !field.whole && /^[\d.]+%$/.test(text);
    return isShare ? String(numberIn(text) ?? text) : text;
  }

  /** Returns a value in plain digits, if it may be a number. */
  private numberText(
    value: SheetValue,
    row: SheetRow,
    column: SheetColumn,
    needs: NumberConstraints,
  ): string | undefined {
    if (typeof value === 'number') return String(value);
    if (typeof value === 'string') {
      if (/^-?\d+$/.test(value)) return value;
      return /\p{L}{2}/u.test(value) ? undefined : this.plain(value, needs, row, column);
    }
    if (!hasKind(value, 'formatted') || value.format.isDate) return undefined;
    return `${value.written ?? value.value}${hasTypedPercent(value) ? '%' : ''}`;
  }

  private plain(text: string, needs: NumberConstraints, row: SheetRow, column: SheetColumn): string {
    try {
      return withPlainNumbers(text.trim(), this.style, needs);
    } catch (error) {
      throw error instanceof AmbiguousNumber ? this.error(row, column, error.message) : error;
    }
  }
}

/** Detects a format such as 0"%", which shows 25 as 25% with no scaling. */
function hasTypedPercent({ value, format }: FormattedNumber): boolean {
  return !format.isPercent && format.show(value).trim().endsWith('%');
}
