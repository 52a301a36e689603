import { join } from 'node:path';
import { run, validate } from 'bossrush';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { folderWith } from '../../support/cli.js';

/** Each boss as `label hp damage`, and whatever `more` paths give. */
async function read(name, content, options = {}, more = [], scenario = {}) {
  const sheet = join(folderWith({ [name]: content }), name);
  const { matchups } = await loadScenario({
    scenario: { ...scenario, boss: Object.keys(options).length > 0 ? { sheet, ...options } : sheet },
  });
  const paths = ['hp', 'damage', ...more];
  return matchups.map(({ boss, settings }) =>
    [boss, ...paths.map((key) => settings.find(({ path }) => path === `boss.${key}`).value)].join(' '),
  );
}

const CLEAN = ['Rat 10 1-3', 'Bear 80 2d6 + 1'];
const workbook = (...tabs) => writeExcelFile(tabs.map((data, at) => ({ sheet: `Tab ${at + 1}`, data }))).toBuffer();

describe('gives the same bosses', () => {
  it.each([
    ['as it is', 'name,hp,damage\nRat,10,1-3\nBear,80,2d6+1\n'],
    ['with a BOM, CRLF and capitals', '\ufeffNAME,HP,Damage\r\nRat,10,1-3\r\nBear,80,2d6+1'],
    ['with tabs', 'name\thp\tdamage\nRat\t10\t1-3\nBear\t80\t2d6+1\n'],
    [
      'with a title, a comment and empty rows',
      'Bosses; floor 1\n\nname;boss.hp;damage;;\n;;;;\nRat;10,00;1 - 3;;\n# big ones\nBear;80;"2d6+1";;\n',
    ],
    ['with its header repeated', 'name,hp,damage\nRat,10,1-3\nname,hp,damage\nBear,80,2d6+1\n'],
  ])('from CSV %s', async (_how, text) => expect(await read('a.csv', text)).toEqual(CLEAN));

  it.each([
    [
      [
        { name: 'Rat', hp: 10, damage: [1, 3] },
        { name: 'Bear', hp: 80, damage: '2d6+1', armor: null },
      ],
    ],
    [
      {
        version: 2,
        monsters: [
          { name: 'Rat', hp: 10, damage: { min: 1, max: 3 } },
          { name: 'Bear', hp: 80, damage: '2d6+1' },
        ],
      },
    ],
    [{ Rat: { hp: 10, damage: '1-3' }, Bear: { hp: 80, damage: '2d6+1' } }],
  ])('from the JSON %j', async (data) => expect(await read('a.json', JSON.stringify(data, null, '\t'))).toEqual(CLEAN));

  it('from the one tab of a workbook that fits', async () => {
    const rows = [['Bosses'], [], ['Name', 'HP', 'Damage'], ['Rat', 10, '1-3'], ['Bear', 80, '2d6+1']];
    expect(await read('a.xlsx', await workbook([['Read me']], rows))).toEqual(CLEAN);
    await expect(read('a.xlsx', await workbook(rows, rows))).rejects.toThrow('several tabs');
    expect(await read('a.xlsx', await workbook([['x']], rows), { tab: 'tab 2' })).toEqual(CLEAN);
  });
});

it('refuses a formula error in a workbook, where an empty cell takes its default', async () => {
  const parts = unzipSync(
    await workbook([
      ['name', 'hp', 'damage', 'evasion'],
      ['Rat', 10, 2, 777],
    ]),
  );
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace(/(<c r="D2")[^>]*><v>777/, '$1 t="e"><v>#DIV/0!'));
  await expect(read('a.xlsx', Buffer.from(zipSync(parts)))).rejects.toThrow('but is "#DIV/0!"');
});

it('maps columns, filters rows, fills gaps from defaults, and tells namesakes apart', async () => {
  const text = 'Name;Life;Hit;Dodge;Type\nImp;4;1d3;40;mob\nDuke;120;3d6+2;15;boss\nDuke;200;4d6;-;Boss\n';
  const options = {
    columns: { hp: 'Life', damage: 'Hit', evasion: 'Dodge' },
    where: { Type: 'boss' },
    defaults: { evasion: 7 },
  };
  expect(await read('a.csv', text, options, ['evasion'])).toEqual(['Duke #1 120 3d6 + 2 15', 'Duke #2 200 4d6 7']);
});

it('makes a range of two columns, under a header that is a comment', async () => {
  const columns = { hp: ['lo', 'hi'], 'damage.min': 'weak', 'damage.max': 'strong' };
  expect(await read('a.csv', '# name, lo, hi, weak, strong\nYeti, 60.00, 75.00, 4, 11\n', { columns })).toEqual([
    'Yeti 60-75 4-11',
  ]);
});

it('guesses no column, lists those that it ignores, and never takes a script from a sheet', async () => {
  const sheet = join(
    folderWith({ 'a.csv': 'name,health,hp,damage,ward,script,,\nHag,12,48 - 56,0d0,25%,hag.lua,,\n' }),
    'a.csv',
  );
  const scenario = { game: { id: 'plain', stats: { ward: '0%' } }, boss: sheet };
  const [{ notes, hpLost }] = (await run({ scenario, fights: 10 })).results;
  expect([notes[0].endsWith('ignored the columns health, script.'), hpLost.mean]).toEqual([true, 0]);
});

it('reads heroes too', async () => {
  const hero = join(
    folderWith({ 'h.csv': 'name,class,level,weapon\nYoung,warrior,3,shortsword\nOld,warrior,6,shortsword +2\n' }),
    'h.csv',
  );
  const { matchups } = await loadScenario({ boss: 'shattered/goo', hero });
  expect(matchups.map(({ hero: name, definition }) => [name, definition.hero.hp])).toEqual([
    ['Young', 30],
    ['Old', 45],
  ]);
});

it.each([
  ['name,hp,HP,damage\na,1,2,3', {}, 'two columns are named'],
  ['name,hp,damage\na,1,200,3', {}, 'this row has 4 cells'],
  ['name;hp;damage\na;2.000;3', {}, '(row 2, column "hp"): the point in "2.000" could mark thousands'],
  ['name,hp,damage\na,,3', {}, 'a.csv:2:1: boss.hp is missing'],
  ['name,hp,damage\na,5,9-Mar', {}, 'taken a range for a date'],
  ['a,b\n1,2', {}, 'no column is named as a path'],
  ['name,Hits\na,1', { columns: { hp: 'Hit' } }, 'Did you mean "Hits"'],
  ['name,hp,damage,kind\na,1,1,mob', { where: { kind: 'boss' } }, 'That column holds: mob'],
])('refuses %j', async (text, options, message) => {
  await expect(read('a.csv', text, options)).rejects.toThrow(message);
});

it('has every bad cell reported at once', async () => {
  const file = join(folderWith({ 'a.csv': 'name,hp,damage\na,x,3-1\nb,5,2\nc,-4,2\n' }), 'a.csv');
  const { findings } = await validate({ files: [file] });
  expect(findings.filter(({ severity }) => severity === 'error').map(({ line, heading }) => [line, heading])).toEqual([
    [2, 'hp'],
    [2, 'damage'],
    [4, 'hp'],
  ]);
});

it('reads any text, or refuses it as bad input', async () => {
  const cell = fc.constantFrom(
    'hp',
    'name',
    'damage',
    'damage.min',
    '5',
    '1-3',
    '"',
    '',
    '-',
    '[',
    '{a: 1}',
    '#',
    ';',
    '\n',
    '\n',
    'constructor',
  );
  const property = fc.asyncProperty(fc.array(cell, { maxLength: 14 }), async (cells) => {
    expect(
      await read('a.csv', cells.join(',')).then(
        () => 'InputError',
        ({ name }) => name,
      ),
    ).toBe('InputError');
  });
  await fc.assert(property, { numRuns: 150 });
});
