// Reads one tab of a workbook, as the spreadsheet shows it.
import {
  type ColumnSpan,
  GENERAL,
  HEAD_ROWS,
  type NumberFormat,
  type SheetGrid,
  type SheetRow,
  type SheetValue,
  withoutFloatError,
} from '../grid.js';
import { type Attributes, isOn, type XlsxParts } from './xlsx-parts.js';

/** A title is often merged across all 16,384 columns. No table needs more of a merge than this. */
const WIDEST_MERGE = 256;
const LAST_COLUMN = 16_384;
const MERGE = /<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)/g;
const LONGEST_TAG = 200;
const UNSAVED: SheetValue = {
  kind: 'fault',
  reason: 'this is a formula with no saved value. Open the workbook in a spreadsheet, recalculate it and save it.',
};
const ISO_DATE: NumberFormat = { ...GENERAL, isDate: true };

/** What the tabs of a workbook share. */
export interface Workbook {
  readonly parts: XlsxParts;
  readonly strings: readonly string[];
  /** The number formats, by the index of a cell's style. */
  readonly formats: readonly (NumberFormat | undefined)[];
  /**
   * True if a program wrote the file and left its formulas for the spreadsheet to work out. Some programs save a 0 for
   * each.
   */
  readonly awaitsCalculation: boolean;
}

interface Merge extends ColumnSpan {
  readonly top: number;
  readonly bottom: number;
}

/** Gathers the text of a cell or a shared string. Styled text comes in runs, and Japanese may add a reading aid. */
export class CellText {
  private text: string | undefined;
  private isInValue = false;
  private isInReadingAid = false;

  open(tag: string): void {
    if (tag === 'rPh') this.isInReadingAid = true;
    this.isInValue = tag === 'v' || (tag === 't' && !this.isInReadingAid);
    if (this.isInValue) this.text ??= '';
  }

  add(text: string): void {
    if (this.isInValue) this.text += text;
  }

  close(tag: string): void {
    if (tag === 'rPh') this.isInReadingAid = false;
    this.isInValue = false;
  }

  /** Returns the text and resets it. Excel writes a control character as `_x000D_`. */
  take(): string | undefined {
    const { text } = this;
    this.text = undefined;
    if (!text?.includes('_x')) return text;
    return text.replace(/_x([\da-f]{4})_/gi, (_escape, code) => String.fromCharCode(Number.parseInt(code, 16)));
  }
}

export async function readWorksheet(workbook: Workbook, part: string): Promise<SheetGrid> {
  const merges = await mergesIn(workbook.parts, part);
  const totals = await totalsIn(workbook.parts, part);
  const marked = (row: SheetRow): SheetRow => (totals.has(row.line) ? { ...row, totals: totals.get(row.line) } : row);
  const head: SheetRow[] = [];
  const hiddenColumns = await readRows(workbook, part, merges, (row) => head.push(marked(row)) < HEAD_ROWS);
  const scan: SheetGrid['scan'] = async (fromLine, visit) => {
    await readRows(workbook, part, merges, (row) => {
      if (row.line >= fromLine) visit(marked(row));
      return true;
    });
  };
  return { head, hiddenColumns, scan };
}

/** Returns the rows that a tab's tables mark as their totals, by line. The label of such a row can be any text. */
async function totalsIn(parts: XlsxParts, part: string): Promise<Map<number, ColumnSpan[]>> {
  const totals = new Map<number, ColumnSpan[]>();
  const tables = (await parts.relationsOf(part)).filter(({ type }) => type === 'table');
  for (const table of tables)
    await parts.read(table.part, {
      open(tag, attributes) {
        if (tag !== 'table') return;
        const { ref = '', totalsRowCount = 0 } = attributes();
        const [first, last = first] = ref.replaceAll('$', '').split(':');
        const bottom = Number(last.replace(/^[A-Z]+/, ''));
        const span = { left: columnOf(first), right: columnOf(last) };
        if (Number(totalsRowCount) > 0) totals.set(bottom, [...(totals.get(bottom) ?? []), span]);
      },
    });
  return totals;
}

/** Merges are listed after the rows. A search of the text finds them ten times faster than parsing the rows would. */
async function mergesIn(parts: XlsxParts, part: string): Promise<Merge[]> {
  const merges: Merge[] = [];
  let unfinished = '';
  for await (const chunk of parts.chunksOf(part)) {
    const text = unfinished + chunk;
    // The end of a chunk may cut a tag in two.
    const end = text.lastIndexOf('>') + 1;
    unfinished = text.slice(end).slice(-LONGEST_TAG);
    if (!text.includes('mergeCell')) continue;
    for (const [, from, top, to, bottom] of text.slice(0, end).matchAll(MERGE)) {
      const left = columnOf(from);
      merges.push({
        top: Number(top),
        bottom: Number(bottom),
        left,
        right: Math.min(columnOf(to), left + WIDEST_MERGE),
      });
    }
  }
  return merges.sort((one, other) => one.top - other.top);
}

/** Returns the column of a cell's address. `A7` is in column 0. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address[at] >= 'A'; at++) column = column * 26 + address.charCodeAt(at) - 64;
  if (column > LAST_COLUMN) throw new Error(`there is no cell ${address}`);
  return column - 1;
}

/** Visits rows for as long as `visit` returns true. Returns the hidden columns. */
async function readRows(
  workbook: Workbook,
  part: string,
  merges: readonly Merge[],
  visit: (row: SheetRow) => boolean,
): Promise<Set<number>> {
  const hiddenColumns = new Set<number>();
  const content = new CellText();
  const spread = mergeSpreader(merges);
  let row = { line: 0, cells: [] as SheetValue[], isHidden: false };
  let cell: Attributes = {};
  let column = -1;
  let isFormula = false;
  let isDone = false;
  await workbook.parts.read(part, {
    open(tag, attributes) {
      if (tag === 'c') {
        cell = attributes();
        column = cell.r === undefined ? column + 1 : columnOf(cell.r);
        isFormula = false;
      } else if (tag === 'row') {
        const { r = row.line + 1, hidden } = attributes();
        row = { line: Number(r), cells: [], isHidden: isOn(hidden) };
        column = -1;
      } else if (tag === 'col') {
        const { min, max, hidden } = attributes();
        const last = isOn(hidden) ? Math.min(Number(max), LAST_COLUMN) : 0;
        for (let at = Number(min); at <= last; at++) hiddenColumns.add(at - 1);
      } else if (tag === 'f') isFormula = true;
      else content.open(tag);
    },
    text: (text) => content.add(text),
    close(tag) {
      if (tag === 'c') {
        const value = cellValue(cell, content.take(), isFormula, workbook);
        if (value !== undefined) row.cells[column] = value;
      } else if (tag === 'row') isDone ||= !visit(spread(row));
      else content.close(tag);
    },
    isDone: () => isDone,
  });
  return hiddenColumns;
}

function cellValue(
  { t: type, s: style }: Attributes,
  text: string | undefined,
  isFormula: boolean,
  workbook: Workbook,
): SheetValue {
  const isUnsaved =
    text === undefined || (text === '' && type !== 'str') || (text === '0' && workbook.awaitsCalculation);
  if (isFormula && isUnsaved) return UNSAVED;
  if (text === undefined || text === '') return undefined;
  if (type === 's') return workbook.strings[Number(text)];
  if (type === 'b') return String(isOn(text));
  if (type === 'd') return { kind: 'formatted', value: 0, format: { ...ISO_DATE, show: () => text } };
  if (type !== undefined && type !== 'n') return text;
  const value = withoutFloatError(Number(text));
  const format = workbook.formats[Number(style ?? 0)];
  // A program can write an id with more digits than a float holds.
  if (!Number.isSafeInteger(value) && /^-?\d+$/.test(text))
    return { kind: 'formatted', value, format: format ?? GENERAL, written: text };
  return format === undefined ? value : { kind: 'formatted', value, format };
}

/** A merged cell is saved in its top left corner only. Given rows in order, this copies the value to the rest. */
function mergeSpreader(merges: readonly Merge[]): (row: SheetRow & { cells: SheetValue[] }) => SheetRow {
  let next = 0;
  let current: (Merge & { readonly value: SheetValue })[] = [];
  return (row) => {
    const { line, cells } = row;
    for (; next < merges.length && merges[next].top <= line; next++)
      current.push({ ...merges[next], value: merges[next].top === line ? cells[merges[next].left] : undefined });
    if (current.length === 0) return row;
    current = current.filter(({ bottom }) => bottom >= line);
    const continued: number[] = [];
    for (const { left, right, value } of current)
      for (let column = left; column <= right; column++) {
        cells[column] = value;
        if (column > left) continued.push(column);
      }
    return { ...row, continued };
  };
}
