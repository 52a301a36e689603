import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { folderWith } from '../../support/cli.js';
import { bossesIn, readSheet } from '../../support/sheets.js';

/** Each character is one byte. In windows-1252, 92 is a curly apostrophe, 96 a dash, and A0 a no-break space. */
const bytes = (text) => Buffer.from(text, 'latin1');
const CSV = 'name\thp\tdamage\r\nCafé\t3\t2\r\n';
const JSON_ROWS = '[{ "name": "Café", "hp": 3, "damage": 2 }]';

describe.each([
  ['a.csv', CSV],
  ['a.json', JSON_ROWS],
])('a byte order mark decides the encoding of %s', (name, text) => {
  const marked = (encoding) => Buffer.from(`\ufeff${text}`, encoding);
  it.each([
    ['UTF-8', marked('utf8')],
    ['UTF-16LE', marked('utf16le')],
    ['UTF-16BE', marked('utf16le').swap16()],
  ])('for %s', async (_encoding, content) => {
    expect(await bossesIn(name, content)).toEqual(['Café 3 2']);
    expect(await bossesIn(name, content, { encoding: 'windows-1252' })).toEqual(['Café 3 2']);
  });
});

it('reads the encoding that is named', async () => {
  const western = bytes('name,hp,damage\nOgre\x92s Caf\xe9,3,2\x964\n');
  expect(await bossesIn('a.csv', western, { encoding: 'Windows-1252' })).toEqual(['Ogre’s Café 3 2-4']);
  expect(await bossesIn('a.csv', bytes('name,hp,damage\n\x8b\x53,3,2\n'), { encoding: 'shift_jis' })).toEqual([
    '鬼 3 2',
  ]);
});

it('refuses an encoding that is unknown, or that the file cannot have', async () => {
  await expect(bossesIn('a.csv', CSV, { encoding: 'ansi' })).rejects.toThrow('there is no encoding "ansi"');
  await expect(bossesIn('a.xlsx', '', { encoding: 'latin1' })).rejects.toThrow('Remove "encoding"');
});

it('lets bad bytes pass in titles, unread columns and rows that are left out, and never shows them', async () => {
  const content = bytes(
    'Caf\xe9 bosses\nname,hp,damage,tier,R\xe9sum\xe9\nOgre,9,2,1,It\x92s big\nF\xe9e,4,1\x962,2,\n',
  );
  const { bosses, notes } = await readSheet('a.csv', content, { where: { tier: 1 } });
  expect(bosses).toEqual(['Ogre 9 2']);
  expect(notes).toEqual(['read name, hp, damage by name; ignored the columns (column 5).']);
});

it('takes a JSON file with bad bytes in an unread key for a sheet', async () => {
  const folder = folderWith({ 'a.json': bytes('{ "Ogre": { "hp": 9, "damage": 2, "notes": "It\x92s big" } }') });
  const { matchups } = await loadScenario({ scenario: { boss: join(folder, 'a.json') } });
  expect(matchups.map(({ boss }) => boss)).toEqual(['Ogre']);
});

it.each([
  ['a name', 'a.csv:2:1', 'name,hp,damage\nF\xe9e,9,2', {}],
  ['a value', 'a.csv:2:2', 'name,hp,damage\nFay,9\xa0,2', {}],
  ['a row of dashes', 'a.csv:2:2', 'name,hp,damage\nFay,\x96,\x96', { defaults: { hp: 9, damage: 2 } }],
  ['a where column', 'a.csv:3:4', 'name,hp,damage,k\nFay,9,2,a\nB,1,1,\xe9', { where: { k: { not: 'é' } } }],
  ['a mapped heading', 'a.csv:1:2', 'name,Sant\xe9,damage\nFay,9,2', { columns: { hp: 'Santé' } }],
  ['the only known heading', 'a.csv:1', 'Sant\xe9\n9', { columns: { hp: 'Santé' }, defaults: { damage: 2 } }],
  ['a heading that is a path', 'a.csv:1:2', 'name,hp\xa0,damage\nFay,9,2', { defaults: { hp: 1 } }],
  ['a JSON name', 'a.json:1', '{ "F\xe9e": { "hp": 9, "damage": 2 } }', {}],
  ['a JSON list', 'a.json:1', '[{ "hp": 9, "damage": 2, "k": ["\xe9"] }]', { where: { k: 'é' } }],
  ['a key in a list', 'a.json:1', '[{ "a": [{ "\xe9": 9 }], "damage": 2 }]', { columns: { hp: 'a.0.é' } }],
  ['the key of the rows', 'a.json:1', '{ "F\xe9es": [{ "hp": 9, "damage": 2 }] }', { tab: 'Fées' }],
  ['the space between JSON values', 'a.json:2', '[{ "hp": 9,\n\xa0"damage": 2 }]', {}],
])('refuses bad bytes in %s, and names the key that mends them', async (_what, place, text, options) => {
  const read = (more) => readSheet(place.split(':')[0], bytes(text), { ...options, ...more });
  const { message } = await read().catch((error) => error);
  expect(message).toContain(place);
  expect(message).toContain('"encoding: windows-1252"');
  expect(message).not.toContain('\ufffd');
  expect((await read({ encoding: 'windows-1252' })).bosses).toEqual([expect.stringMatching(/ 9 2$/)]);
});
