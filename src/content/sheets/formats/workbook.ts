// Reads an xlsx workbook as a grid: its tabs, and the texts and number formats that they share.
import { format, getFormatFromId, getFormatInfo, isValidFormat } from 'numfmt';
import { InputError } from '../../../model/errors.js';
import { unreadable } from '../../read/files.js';
import { bestScore, fittingGrid, type GridRequest, type NumberFormat, type SheetGrid, tabNamed } from '../grid.js';
import { CellText, readWorksheet, type Workbook } from './worksheet.js';
import { isOn, type Relation, unescapeXml, XlsxParts } from './xlsx-parts.js';

interface Tab {
  readonly name: string;
  readonly part: string;
  readonly isHidden: boolean;
}

export async function readWorkbook(request: GridRequest): Promise<SheetGrid> {
  const throwUnreadable = (error: Error): never => {
    if (error instanceof InputError) throw error;
    const reason = `it is not a sound .xlsx workbook (${error.message.replace(/\.$/, '')}).`;
    throw unreadable(request.file, request.namedAt, reason);
  };
  const grid = await pickTab(request).catch(throwUnreadable);
  return { ...grid, scan: (fromLine, visit) => grid.scan(fromLine, visit).catch(throwUnreadable) };
}

/** Picks the tab that holds the rows. A hidden tab is read only if it is named. */
async function pickTab(request: GridRequest): Promise<SheetGrid> {
  const { workbook, tabs } = await open(request.bytes);
  const read = async ({ name, part }: Tab): Promise<SheetGrid> => ({
    ...(await readWorksheet(workbook, part)),
    tab: name,
  });
  const shown = tabs.filter(({ isHidden }) => !isHidden);
  if (request.tab !== undefined) {
    const [offered, all] = [shown, tabs].map((some) => some.map(({ name }) => name));
    return read(tabs[all.indexOf(tabNamed(request.tab, offered, all))]);
  }
  if (shown.length === 0) throw new Error('it shows no tab with cells');
  const grids: SheetGrid[] = [];
  for (const tab of shown) grids.push(await read(tab));
  return (
    fittingGrid(grids, request, 'tabs') ?? grids.find(({ head }) => bestScore(head, request.score) > 0) ?? grids[0]
  );
}

async function open(bytes: Buffer): Promise<{ workbook: Workbook; tabs: Tab[] }> {
  const parts = await XlsxParts.open(bytes);
  const partOf = (relations: readonly Relation[], wanted: string): string | undefined =>
    relations.find(({ type }) => type === wanted)?.part;
  const main = partOf(await parts.relationsOf(''), 'officeDocument') ?? 'xl/workbook.xml';
  const relations = await parts.relationsOf(main);
  const tabs: Tab[] = [];
  let awaitsCalculation = false;
  await parts.read(main, {
    open(tag, attributes) {
      if (tag === 'calcPr') awaitsCalculation = isOn(attributes().fullCalcOnLoad);
      if (tag !== 'sheet') return;
      const { name = '', state = 'visible', ...others } = attributes();
      const [, id] = Object.entries(others).find(([key]) => key.endsWith(':id')) ?? [];
      // A tab that is only a chart has no cells.
      const part = relations.find((relation) => relation.id === id && relation.type === 'worksheet')?.part;
      if (part !== undefined) tabs.push({ name: unescapeXml(name), part, isHidden: state !== 'visible' });
    },
  });
  const [stringsPart, stylesPart] = ['sharedStrings', 'styles'].map((type) => partOf(relations, type));
  const strings = stringsPart === undefined ? [] : await readStrings(parts, stringsPart);
  const formats = stylesPart === undefined ? [] : await readFormats(parts, stylesPart);
  return { workbook: { parts, strings, formats, awaitsCalculation }, tabs };
}

async function readStrings(parts: XlsxParts, part: string): Promise<string[]> {
  const strings: string[] = [];
  const content = new CellText();
  await parts.read(part, {
    open: (tag) => content.open(tag),
    text: (text) => content.add(text),
    close: (tag) => (tag === 'si' ? strings.push(content.take() ?? '') : content.close(tag)),
  });
  return strings;
}

/** Reads the number format of each cell style. */
async function readFormats(parts: XlsxParts, part: string): Promise<Workbook['formats']> {
  const patterns = new Map<number, string>();
  const ids: number[] = [];
  let section = '';
  await parts.read(part, {
    open(tag, attributes) {
      if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(tag)) section = tag;
      const { numFmtId = 0, formatCode = '' } = attributes();
      if (tag === 'numFmt' && section === 'numFmts') patterns.set(Number(numFmtId), unescapeXml(formatCode));
      if (tag === 'xf' && section === 'cellXfs') ids.push(Number(numFmtId));
    },
  });
  return ids.map((id) => numberFormat(patterns.get(id) ?? getFormatFromId(id)));
}

function numberFormat(pattern: string | undefined): NumberFormat | undefined {
  if (!pattern || /^(general|@)$/i.test(pattern) || !isValidFormat(pattern)) return undefined;
  const { type, isDate, isPercent, maxDecimals, scale } = getFormatInfo(pattern);
  const roundsToWhole = ['number', 'grouped', 'currency'].includes(type) && maxDecimals === 0 && scale === 1;
  return { isDate, isPercent, roundsToWhole, show: (value) => format(pattern, value, { throws: false }) };
}
