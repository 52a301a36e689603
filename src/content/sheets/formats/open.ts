// Opens a sheet with the reader for its format. Each reader is loaded only when a file needs it.
import { createHash } from 'node:crypto';
import { LIMITS } from '../../../model/limits.js';
import type { Origin } from '../../../model/origin.js';
import { readBytes, shownPath, unreadable } from '../../read/files.js';
import type { GridRequest, SheetGrid } from '../grid.js';
import type { SheetPlan } from '../plan.js';
import { readTable, type SheetTable } from '../table.js';
import { readRecords } from './records.js';

const MOST_REMEMBERED = 8;

/** A sweep reads its sheet again for each value, and a sheet of heroes is read for each boss. */
const remembered = new Map<string, SheetTable>();

export interface SheetFile {
  readonly file: string;
  /** The path as the scenario has it. */
  readonly written: string;
  readonly namedAt: Origin;
}

/** `planKey` is a text that differs whenever the plan does. */
export async function openTable(
  { file, written, namedAt }: SheetFile,
  plan: SheetPlan,
  planKey: string,
): Promise<SheetTable> {
  if (/\.(xls|xlsb|ods|numbers)$/i.test(file))
    throw unreadable(file, namedAt, 'this format is not read. Save it as .xlsx or .csv.');
  const bytes = readBytes(file, namedAt, LIMITS.sheetBytes);
  const source = shownPath(file);
  const key = createHash('sha1').update(`${source}\n${planKey}\n`).update(bytes).digest('hex');
  const known = remembered.get(key);
  if (known !== undefined) return known;
  const grid = await readGrid({ file, bytes, namedAt, tab: plan.tab, score: plan.score });
  const table = await readTable(grid, source, written, plan);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(key, table);
  return table;
}

async function readGrid(request: GridRequest): Promise<SheetGrid> {
  if (/\.xls[xm]$/i.test(request.file)) return (await import('./workbook.js')).readWorkbook(request);
  if (/\.(jsonc?|ya?ml)$/i.test(request.file)) return readRecords(request);
  return (await import('./csv.js')).readCsv(request);
}
