// Opens a sheet with the reader for its format. Each reader is loaded only when a file needs it.
import { createHash } from 'node:crypto';
import { InputError } from '../../../model/errors.js';
import { LIMITS } from '../../../model/limits.js';
import type { Origin } from '../../../model/origin.js';
import { readBytes, shownPath, unreadable } from '../../read/files.js';
import type { GridRequest, SheetGrid } from '../grid.js';
import type { SheetPlan } from '../plan.js';
import { readTable, type SheetTable } from '../table.js';
import { readRecords } from './records.js';

const MOST_CACHED = 8;

/**
 * The tables read so far. A sweep reads its sheet again for each value, and a sheet of heroes is read for each boss.
 */
const cache = new Map<string, SheetTable>();

export interface SheetFile {
  readonly file: string;
  /** The path as it is written in the scenario. */
  readonly written: string;
  readonly namedAt: Origin;
}

/** Reads a sheet's table, or returns it from the cache. `planKey` must differ whenever the plan does. */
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
  const known = cache.get(key);
  if (known !== undefined) return known;
  const grid = await readGrid({ file, bytes, namedAt, tab: plan.tab, encoding: plan.encoding, score: plan.score });
  const table = await readTable(grid, source, written, plan);
  if (cache.size === MOST_CACHED) cache.clear();
  cache.set(key, table);
  return table;
}

async function readGrid(request: GridRequest): Promise<SheetGrid> {
  if (request.encoding !== undefined && /\.(xls[xm]|ya?ml)$/i.test(request.file))
    throw new InputError(request.namedAt, 'only a CSV or JSON file takes an encoding. Remove "encoding".');
  if (/\.xls[xm]$/i.test(request.file)) return (await import('./workbook.js')).readWorkbook(request);
  if (/\.(jsonc?|ya?ml)$/i.test(request.file)) return readRecords(request);
  return (await import('./csv.js')).readCsv(request);
}
