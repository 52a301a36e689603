// Reads a CSV file as a grid.
import { Readable } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { InputError } from '../../../model/errors.js';
import { shownPath } from '../../read/files.js';
import { decodeSheet } from '../encoding.js';
import { bestScore, type GridRequest, HEAD_ROWS, type SheetGrid, type SheetRow } from '../grid.js';

const SEPARATORS = [',', ';', '\t', '|'];
const HEAD_CHARACTERS = 300_000;
const CHUNK_BYTES = 65_536;

export function readCsv({ file, bytes, tab, encoding = 'utf-8', score }: GridRequest): SheetGrid {
  if (tab !== undefined) throw new InputError(tab.origin, 'a CSV file has no tabs. Remove "tab".');
  const text = decodeSheet(bytes, encoding).replace(/\r\n?/g, '\n');
  const heads = SEPARATORS.map((separator) => headOf(text, separator));
  // Where no heading is known, the widest row tells the separator, so that the error can list the headings.
  const scores = heads.map((head) => bestScore(head, score) || 1 - 1 / bestScore(head, ({ cells }) => cells.length));
  const best = scores.indexOf(Math.max(...scores));
  const separator = SEPARATORS[best];
  return {
    separator,
    encoding,
    head: heads[best],
    scan: (fromLine, visit) => scan(file, text, separator, fromLine, visit),
  };
}

function optionsFor(separator: string): Options {
  return {
    delimiter: separator,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: separator !== '\t',
  };
}

/** Returns a function that gives each record its first line number. A cell in quotes can span several lines. */
function lineCounter(firstLine: number): (cells: string[]) => SheetRow {
  let line = firstLine;
  return (cells) => {
    const row = { line: line++, cells };
    for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    return row;
  };
}

/** Parses the first rows with a trial separator. Errors are skipped here, and the scan reports them. */
function headOf(text: string, separator: string): SheetRow[] {
  const end = text.indexOf('\n', HEAD_CHARACTERS);
  const options = { ...optionsFor(separator), to: HEAD_ROWS, skip_records_with_error: true };
  return parseAtOnce(end < 0 ? text : text.slice(0, end), options).map(lineCounter(1));
}

/**
 * Visits the rows from `fromLine` on. The titles above are not parsed, since the parser is slow on each row whose
 * length differs from the first.
 */
async function scan(
  file: string,
  text: string,
  separator: string,
  fromLine: number,
  visit: (row: SheetRow) => void,
): Promise<void> {
  let start = 0;
  for (let line = 1; line < fromLine; line++) start = text.indexOf('\n', start) + 1;
  const rowOf = lineCounter(fromLine);
  const bytes = Buffer.from(text.slice(start));
  const records = Readable.from(chunksOf(bytes)).pipe(parse(optionsFor(separator)));
  try {
    for await (const first of records)
      for (let cells = first; cells !== null; cells = records.read()) visit(rowOf(cells));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The error's own line is where the parser gave up, which for an open quote is the end of the file.
    const line = fromLine + (bytes.toString('utf8', 0, Number(error.bytes) + 1).match(/\n/g)?.length ?? 0);
    const isUnclosed = error.code === 'CSV_QUOTE_NOT_CLOSED';
    throw new InputError(
      { source: shownPath(file), line },
      `this is not valid CSV: ${isUnclosed ? 'a quote is never closed' : 'text follows a closing quote'}. Check the quotes.`,
    );
  }
}

function* chunksOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}
