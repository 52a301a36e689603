import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { bossesIn, readSheet } from '../../support/sheets.js';

const FORMATS = ['General', '0', '0%', '0&quot;%&quot;', 'd-mmm', '0&quot;d6&quot;', '000', '0.0'];
const HEADER = ['name', 'hp', 'damage', 'armor'];

/** A text that starts with `<c` is a cell's own XML. */
function cellXml(cell) {
  if (cell === null) return '<c/>';
  if (typeof cell === 'number') return `<c><v>${cell}</v></c>`;
  return cell.startsWith('<c') ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
}

const formatted = (value, format) => `<c s="${FORMATS.indexOf(format.replaceAll('"', '&quot;'))}"><v>${value}</v></c>`;

function tabXml({ rows = [], hiddenRows = [], hiddenColumn, merges = [] }) {
  const columns = hiddenColumn ? `<cols><col min="${hiddenColumn}" max="${hiddenColumn}" hidden="1"/></cols>` : '';
  const data = rows.map((row, at) => `<row hidden="${hiddenRows.includes(at + 1)}">${row.map(cellXml).join('')}</row>`);
  const merged = merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('');
  return `<worksheet>${columns}<sheetData>${data.join('')}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

function workbook(tabs, { strings = '', calculation = '', tables = [] } = {}) {
  const relations = (list) =>
    `<Relationships>${list.map(([type, target], at) => `<Relationship Id="r${at}" Type="types/${type}" Target="${target}"/>`).join('')}</Relationships>`;
  const sheets = tabs.map(
    ({ state = 'visible' }, at) => `<sheet name="Tab ${at + 1}" state="${state}" r:id="r${at}"/>`,
  );
  const patterns = FORMATS.map((code, at) => `<numFmt numFmtId="${200 + at}" formatCode="${code}"/>`).join('');
  const styles = FORMATS.map((_code, at) => `<xf numFmtId="${200 + at}"/>`).join('');
  const parts = {
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook><sheets>${sheets.join('')}</sheets>${calculation}</workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      ...tabs.map(({ type = 'worksheet' }, at) => [type, `/xl/${at}.xml`]),
      ['styles', 'styles.xml'],
      ['sharedStrings', 'strings.xml'],
    ]),
    'xl/styles.xml': `<styleSheet><numFmts>${patterns}</numFmts><cellXfs>${styles}</cellXfs></styleSheet>`,
    'xl/strings.xml': `<x:sst>${strings}</x:sst>`,
    ...Object.fromEntries(tabs.map((tab, at) => [`xl/${at}.xml`, tabXml(tab)])),
    'xl/_rels/0.xml.rels': relations(tables.map((_table, at) => ['table', `tables/${at}.xml`])),
    ...Object.fromEntries(tables.map((attributes, at) => [`xl/tables/${at}.xml`, `<table ${attributes}/>`])),
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}

const read = (tabs, options, extras) => bossesIn('a.xlsx', workbook(tabs, extras), options, ['hp', 'damage', 'armor']);
const tabOf = (...rows) => ({ rows: [HEADER, ...rows] });

it('passes over chart sheets and hidden tabs, and reads a hidden tab that is named', async () => {
  const tabs = [{ type: 'chartsheet' }, { ...tabOf(['Old', 1, 1, 1]), state: 'veryHidden' }, tabOf(['A', 100, 6, 5])];
  expect(await read(tabs)).toEqual(['A 100 6 5']);
  expect(await read(tabs, { tab: 'Tab 2' })).toEqual(['Old 1 1 1']);
  await expect(read(tabs, { tab: 'Monsters' })).rejects.toThrow('Choose from: Tab 3.');
});

it('leaves out hidden rows and columns, says so, and reads them on request', async () => {
  const tabs = [{ ...tabOf(['A', 100, 6, 5], ['Cut', 120, 6, 1]), hiddenRows: [3], hiddenColumn: 4 }];
  const { bosses, notes } = await readSheet('a.xlsx', workbook(tabs), {}, ['armor']);
  expect(bosses).toEqual(['A 0']);
  expect(notes.slice(1)).toEqual([
    'left out hidden columns, which "hidden: true" reads: armor.',
    'left out hidden rows, which "hidden: true" reads: 3.',
  ]);
  expect(await read(tabs, { columns: { armor: 'armor' } })).toEqual(['A 100 6 5']);
  expect(await read(tabs, { hidden: true })).toEqual(['A 100 6 5', 'Cut 120 6 1']);
});

it("skips the row that a table marks as its totals, but not a boss beside another table's totals", async () => {
  const tabs = [tabOf(['A', 100, 6, 5], ['B', 200, 7, 1, null, 'Ergebnis', 4], ['Ergebnis', 300, 13, 6])];
  const beside = 'ref="F1:G3" totalsRowCount="1"';
  const bossesWith = (table) => read(tabs, {}, { tables: [beside, table] });
  expect(await bossesWith('ref="A1:D4" totalsRowCount="1"')).toEqual(['A 100 6 5', 'B 200 7 1']);
  expect(await bossesWith('ref="A1:D4" totalsRowShown="1"')).toEqual(['A 100 6 5', 'B 200 7 1', 'Ergebnis 300 13 6']);
});

it('tells long ids apart, and matches an exact text as the cell shows it', async () => {
  const row = (name, id) => [name, 1, 1, 1, id];
  const ids = ['76561198000000001', '76561198000000002'];
  const rows = [
    row('A', formatted(ids[0], '0')),
    row('B', formatted(ids[1], 'General')),
    row('C', formatted(2, '0.0')),
  ];
  const kept = (id) => read([{ rows: [[...HEADER, 'id'], ...rows] }], { where: { id } });
  expect(await kept(ids[0])).toEqual(['A 1 1 1']);
  expect(await kept(ids[1])).toEqual(['B 1 1 1']);
  expect(await kept({ text: '2.0' })).toEqual(['C 1 1 1']);
});

it('gives a merged value to each of its cells, and takes a merged row for a title', async () => {
  const tab = {
    ...tabOf(['A', 100, 6, 5], ['B', 120, 7], ['Act 2'], ['C', 9, 3]),
    merges: ['D2:D3', 'A4:D4', 'C5:D5'],
  };
  expect(await read([tab])).toEqual(['A 100 6 5', 'B 120 7 5', 'C 9 3 3']);
});

it('joins a merged heading with the headings under it', async () => {
  const rows = [
    ['name', 'hp', 'Damage'],
    [null, null, 'min', 'max'],
    ['A', 10, 3, 9],
  ];
  expect(await read([{ rows, merges: ['A1:A2', 'B1:B2', 'C1:D1'] }])).toEqual(['A 10 3-9 0']);
});

it('reads columns that are merged in every row as one, and refuses two values under one heading', async () => {
  const header = ['name', 'hp', 'damage'];
  expect(await read([{ rows: [header, ['A', 10, 3]], merges: ['C1:D1', 'C2:D2'] }])).toEqual(['A 10 3 0']);
  await expect(read([{ rows: [header, ['A', 10, 3, 9]], merges: ['C1:D1'] }])).rejects.toThrow('two columns are named');
});

it('reads the saved value of a formula, and is not troubled by cells that it does not read', async () => {
  const row = [
    'A',
    '<c><f>5*2</f><v>10</v></c>',
    2,
    '<c t="str"><f>""</f><v></v></c>',
    '<c><f>1+1</f></c>',
    'a remark',
  ];
  expect(await read([tabOf(row)])).toEqual(['A 10 2 0']);
});

it.each([
  ['<c><f>2+3</f><v/></c>', ''],
  ['<c><f>2+3</f></c>', ''],
  ['<c><f>2+3</f><v>0</v></c>', '<calcPr fullCalcOnLoad="1"/>'],
])('refuses the unsaved formula %s', async (cell, calculation) => {
  await expect(read([tabOf(['A', 10, 2, cell])], {}, { calculation })).rejects.toThrow(
    '(row 2, column "armor"): this is a formula with no saved value',
  );
});

it('reads numbers by their formats', async () => {
  const rows = [
    ['name', 'hp', 'damage', 'critChance', 'dodge', 'speed'],
    [
      formatted(7, '000'),
      formatted(114.6, '0'),
      formatted(3, '0"d6"'),
      formatted(0.25, '0%'),
      formatted(1, '0"%"'),
      formatted(1.25, '0.0'),
    ],
  ];
  const bosses = await bossesIn('a.xlsx', workbook([{ rows }]), {}, rows[0].slice(1), 'percent');
  expect(bosses).toEqual(['007 115 3d6 0.25 0.01 1.25']);
  await expect(read([tabOf(['A', 5, formatted(45360, 'd-mmm')])])).rejects.toThrow('this is a date');
});

it('reads styled text whole, without its reading aid', async () => {
  const strings =
    '<x:si><x:r><x:t>Cat &amp; </x:t></x:r><x:r><x:t>&#x1F408;_x0021_</x:t></x:r><x:rPh><x:t>neko</x:t></x:rPh></x:si>';
  expect(await read([tabOf(['<c t="s"><v>0</v></c>', 5, 1])], {}, { strings })).toEqual(['Cat & 🐈! 5 1 0']);
});

it('refuses a workbook that is cut short', async () => {
  const bytes = workbook([tabOf(['A', 5, 1])]).subarray(0, 300);
  await expect(bossesIn('a.xlsx', bytes)).rejects.toThrow('not a sound .xlsx workbook');
});
