// Writes the notes in which reports say how a sheet was read.
import { distinct, groupBy } from '../../model/collections.js';
import { formatList } from './grid.js';
import type { RowCounter, SheetTable } from './table.js';

const MOST_COLUMNS_LISTED = 40;

function unusedIndices({ cells, bindings, filters }: SheetTable): number[] {
  const used = new Set(
    [...bindings.flatMap(({ columns }) => columns), ...filters.map(({ column }) => column)].map(({ at }) => at),
  );
  return [...cells.header.headings.keys()].filter((at) => cells.header.headings[at] !== '' && !used.has(at));
}

export function unusedColumns(table: SheetTable): string[] {
  return unusedIndices(table).map((at) => table.cells.header.shownHeading(at));
}

/** A value that a row lacks, and so takes from the defaults. */
export interface EmptyCell {
  readonly description: string;
  readonly line: number;
}

export function notesOn(table: SheetTable, emptyCells: readonly EmptyCell[]): string[] {
  const { tab, bindings, filters, hiddenColumns, hiddenRows, skipped } = table;
  const { header } = table.cells;
  const { origin } = header;
  const mapped = bindings
    .filter(({ isByName }) => !isByName)
    .map(({ description, path }) => `${description} as ${path.join('.')}`);
  const named = bindings.filter(({ isByName }) => isByName).map(({ description }) => description);
  const empty = groupBy(emptyCells, ({ description }) => description).map(
    (own) => `${own[0].description} in row${own.length > 1 ? 's' : ''} ${formatList(own.map(({ line }) => line))}`,
  );
  const unused = unusedIndices(table);
  const hidden = unused.filter((at) => hiddenColumns.has(at)).map((at) => header.shownHeading(at));
  const ignored = distinct(unused.filter((at) => !hiddenColumns.has(at)).map((at) => header.shownHeading(at)));
  const lines = ({ first, count }: RowCounter): string => formatList(first, undefined, count);
  const uses = [
    mapped.length > 0 && `read ${mapped.join(', ')}`,
    named.length > 0 && `read ${named.join(', ')} by name`,
    ignored.length > 0 && `ignored the columns ${formatList(ignored, MOST_COLUMNS_LISTED)}`,
  ];
  const notes = [
    `${uses.filter(Boolean).join('; ')}.`,
    hidden.length > 0 &&
      `left out hidden columns, which "hidden: true" reads: ${formatList(hidden, MOST_COLUMNS_LISTED)}.`,
    hiddenRows.count > 0 && `left out hidden rows, which "hidden: true" reads: ${lines(hiddenRows)}.`,
    skipped.count > 0 && `skipped rows that hold only a title, a comment, units or a total: ${lines(skipped)}.`,
    empty.length > 0 && `empty cells took their defaults: ${empty.join('; ')}.`,
    ...filters.flatMap((filter) => filter.notes()),
  ];
  return notes.flatMap((note) => (note ? [`${origin.source}${tab === undefined ? '' : ` (${tab})`}: ${note}`] : []));
}
