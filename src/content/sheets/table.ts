// Goes through a sheet once, and keeps the rows that are data and pass `where`.
import { InputError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { foldName } from '../../model/suggest.js';
import { ratingError } from './advice.js';
import { CellReader, constraintsOf, takesNumbers } from './cells.js';
import { Header, headingsOf, type SheetColumn } from './columns.js';
import { withoutGarble } from './encoding.js';
import { isEmpty, lacksValue, type SheetGrid, type SheetRow, shownText } from './grid.js';
import type { ColumnBinding } from './mappings.js';
import { type DecimalMark, markShownBy } from './numbers.js';
import { bindColumns, type SheetPlan } from './plan.js';
import { Filter, noRowPasses } from './where.js';

/** Real sheets keep ratings such as 6 or 70 under these names, where bossrush counts actions and blows. */
const RATED_PATHS = ['speed', 'attacks'];
/** A larger value under one of those names is taken for a rating, unless the scenario maps the column. */
const HIGHEST_UNMAPPED = 4;
const MOST_LINES_KEPT = 20;
const COMMENT = /^(#|\/\/)(\s|$)/;
const TOTAL = /^((grand |sub-? ?)?totals?|sum|average):?$/i;

/** Counts some rows, and keeps the line numbers of the first few. */
export class RowCounter {
  readonly first: number[] = [];
  count = 0;

  add({ line }: SheetRow): void {
    if (this.count++ < MOST_LINES_KEPT) this.first.push(line);
  }
}

export interface SheetTable {
  readonly tab: string | undefined;
  readonly cells: CellReader;
  readonly bindings: readonly ColumnBinding[];
  readonly filters: readonly Filter[];
  readonly rows: readonly SheetRow[];
  readonly hiddenColumns: ReadonlySet<number>;
  readonly hiddenRows: RowCounter;
  /** The rows that are no data, such as titles and totals. */
  readonly skipped: RowCounter;
  /** The errors in single rows, which `validate` reads past. */
  readonly faults: readonly InputError[];
}

/** Reads a grid into a table. `written` is the sheet's path as the scenario has it, for examples in messages. */
export async function readTable(
  grid: SheetGrid,
  source: string,
  written: string,
  plan: SheetPlan,
): Promise<SheetTable> {
  const header = new Header(grid, source, plan.score);
  if (header.isGarbled(grid.tab)) throw header.garbledError(header.origin, 'the key that holds the rows');
  const hiddenColumns = (plan.readsHidden ? undefined : grid.hiddenColumns) ?? new Set<number>();
  const bindings = bindColumns(plan, header, hiddenColumns);
  const filters = plan.where.map(
    (entry) => new Filter(entry, header.column({ name: entry.key, origin: entry.origin })),
  );
  const numeric = bindings.filter(({ path }) => takesNumbers(plan.paths.fieldAt(path)));
  const lastHeaderLine = grid.isRecords ? 0 : header.rows[header.rows.length - 1].line;
  const isNonData = grid.isRecords ? () => false : nonDataTest(header, bindings, numeric);
  const sample = grid.head.slice(1).filter((row) => row.line > lastHeaderLine && !isNonData(row));
  const readerFor = (rows: readonly SheetRow[]): CellReader => {
    const columns = numeric.filter(({ path }) => plan.paths.fieldAt(path)).flatMap((binding) => binding.columns);
    const mark = plan.decimalMark ?? markShownBy(rows.flatMap((row) => columns.map(({ at }) => row.cells[at])));
    return new CellReader(header, { mark, usualMark: usualMarkOf(grid) });
  };
  const cells = readerFor(sample);
  const rated = bindings
    .filter((binding) => isRated(binding, plan))
    .map(({ columns: [column], path }) => ({ column, path, needs: constraintsOf(plan.paths.fieldAt(path)) }));
  const repeatsHeader = grid.isRecords ? () => false : repeatedHeaderTest(header, plan);
  const [rows, faults]: [SheetRow[], InputError[]] = [[], []];
  const [hiddenRows, skipped] = [new RowCounter(), new RowCounter()];
  let hasData = false;
  await grid.scan(header.rows[0].line, (row) => {
    if (row.line <= lastHeaderLine || (!grid.isRecords && row.cells.every(isEmpty))) return;
    if (row.isHidden && !plan.readsHidden) return hiddenRows.add(row);
    if (repeatsHeader(row)) return;
    if (isNonData(row)) return skipped.add(row);
    hasData = true;
    if (grid.separator !== undefined && isRagged(row, header)) {
      if (faults.push(raggedError(row, header)) > MOST_LINES_KEPT) throw faults[0];
      return;
    }
    // A rating in any row shows what the column means, whether or not that row is kept.
    for (const { column, path, needs } of rated) {
      const value = cells.number(row.cells[column.at], row, column, needs) ?? 0;
      if (value > HIGHEST_UNMAPPED) throw ratingError({ header, plan, written }, row, column, path[0], value);
    }
    if (filters.map((filter) => filter.passes(row, cells)).includes(false)) return;
    if (rows.push(row) > LIMITS.matchups)
      throw new InputError(
        { ...header.origin, line: row.line },
        `with this row, the sheet is past the limit of ${LIMITS.matchups} rows. Keep fewer with "where".`,
      );
  });
  if (rows.length === 0 && faults.length === 0) {
    if (hasData) throw new InputError(plan.where[0].origin, noRowPasses(filters, source));
    const hidden = hiddenRows.count > 0 ? ' Some are hidden: add "hidden: true" to read them.' : '';
    throw new InputError(header.origin, `there are no rows under the header.${hidden}`);
  }
  const { tab } = grid;
  return {
    tab,
    cells: readerFor([...sample, ...rows]),
    bindings,
    filters,
    rows,
    hiddenColumns,
    hiddenRows,
    skipped,
    faults,
  };
}

function usualMarkOf({ separator, isRecords }: SheetGrid): DecimalMark | undefined {
  if (separator === ',' || isRecords) return '.';
  return separator === ';' ? ',' : undefined;
}

/**
 * Returns true if a column may hold ratings. Omega's speed never does, since it is counted in ticks with a default of
 * 5.
 */
function isRated({ isByName, path }: ColumnBinding, { paths }: SheetPlan): boolean {
  if (!isByName || path.length > 1 || !RATED_PATHS.includes(path[0])) return false;
  const field = paths.fieldAt(path);
  return field?.kind === 'number' && Number(field.fallback ?? 0) <= HIGHEST_UNMAPPED;
}

/** Returns a test for rows that are not data: comments, titles, totals, and a row of units or types. */
function nonDataTest(
  header: Header,
  bindings: readonly ColumnBinding[],
  numeric: readonly ColumnBinding[],
): (row: SheetRow) => boolean {
  const columnOf = (key: string): SheetColumn | undefined => bindings.find(({ path }) => path[0] === key)?.columns[0];
  const [name, hp] = ['name', 'hp'].map(columnOf);
  const holdsWord = (row: SheetRow, column: SheetColumn | undefined): boolean => {
    const cell = column && row.cells[column.at];
    return typeof cell === 'string' && !/\p{N}|^#/u.test(cell) && !lacksValue(withoutGarble(cell));
  };
  const justBelowHeader = header.rows[header.rows.length - 1].line + 3;
  const isUnits = (row: SheetRow): boolean =>
    row.line <= justBelowHeader &&
    holdsWord(row, hp) &&
    numeric.filter(({ columns }) => holdsWord(row, columns[0])).length > 1 &&
    !row.cells.some((cell) => /^\s*\d/.test(shownText(cell)));
  const read = bindings.flatMap(({ columns }) => columns);
  // A table beside the one that is read can have its totals in the same row as a boss.
  const isMarkedTotal = ({ totals = [] }: SheetRow): boolean =>
    totals.some(({ left, right }) => read.filter(({ at }) => at >= left && at <= right).length * 2 >= read.length);
  return (row) => {
    const filled = row.cells.filter((cell, at) => !isEmpty(cell) && !row.continued?.includes(at));
    const [first] = filled;
    const label = name && !isEmpty(row.cells[name.at]) ? row.cells[name.at] : first;
    return (
      isMarkedTotal(row) ||
      filled.every(lacksValue) ||
      (typeof row.cells[0] === 'string' && COMMENT.test(row.cells[0].trimStart())) ||
      (typeof label === 'string' && TOTAL.test(label.trim())) ||
      (filled.length === 1 && (bindings.length > 2 || (row.continued?.length ?? 0) > 0)) ||
      isUnits(row)
    );
  };
}

/**
 * Returns a test for rows that repeat the header, as long sheets do. The test throws on a different header, whose table
 * would be misread.
 */
function repeatedHeaderTest(header: Header, plan: SheetPlan): (row: SheetRow) => boolean {
  const least = Math.max(2, plan.score(header.rows[0]));
  const own = header.rows.map((row) => headingsOf(row).map(foldName));
  const known = new Set(own.flat().filter(Boolean));
  return (row) => {
    // Nearly every row has a number, which spares it the slow tests.
    if (
      row.cells.some(
        (cell) =>
          typeof cell === 'number' || (typeof cell === 'string' && /^\d/.test(cell) && !known.has(foldName(cell))),
      )
    )
      return false;
    const headings = headingsOf(row).map(foldName);
    if (own.some((texts) => texts.every((text, at) => text === (headings[at] ?? '')))) return true;
    if (plan.score(row) < least) return false;
    throw new InputError(
      { ...header.origin, line: row.line },
      `this is a second header, whose columns differ from those in row ${header.origin.line}. Keep one table in each file or tab.`,
    );
  };
}

/** Detects a row with a separator too many, which would put values under the wrong headings. */
function isRagged({ cells }: SheetRow, { headings }: Header): boolean {
  return cells.length > headings.length && !cells.slice(headings.length).every(isEmpty);
}

function raggedError({ line, cells }: SheetRow, { headings, origin }: Header): InputError {
  return new InputError(
    { ...origin, line },
    `this row has ${cells.length} cells, but the header has ${headings.length}. Put quotes around a value that holds a separator.`,
  );
}
