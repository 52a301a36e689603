import { expect, it } from 'vitest';
import { bossesIn, readSheet } from '../../support/sheets.js';

/** Returns a CSV and a JSON sheet, with the bosses A, B and so on. The JSON has the ids as numbers. */
function sheetsWith(ids) {
  const rows = ids.map((id, at) => ['ABC'[at], id]);
  return [
    ['a.csv', `name,hp,damage,id\n${rows.map(([name, id]) => `${name},1,1,${id}`).join('\n')}`],
    ['a.json', `[${rows.map(([name, id]) => `{ "name": "${name}", "hp": 1, "damage": 1, "id": ${id} }`)}]`],
  ];
}

const IDS = ['76561198000000001', '76561198000000002', '76561198000000003'];
const VERSIONS = ['1.1', '1.10', '1.2'];

it.each([
  [IDS, IDS[0], 'A'],
  [IDS, { not: IDS[0] }, 'BC'],
  [IDS, `${IDS[1]}..`, 'BC'],
  [IDS, `..${IDS[1]}`, 'AB'],
  [['1.00000000000000000001', '1.00', '-1'], 1, 'B'],
  [['0.011', '0.25', '1e3'], ['1.1%', '1/4', 1000], 'ABC'],
  [['12e45678', '0', '1'], '12e45678', 'A'],
  [VERSIONS, '1.10', 'AB'],
  [VERSIONS, { text: '1.10' }, 'B'],
  [VERSIONS, { text: ['1.1', '1.2'] }, 'AC'],
  [VERSIONS, { not: { text: '1.10' } }, 'AC'],
  [VERSIONS, [{ text: '1.10' }, '1.2..'], 'BC'],
])('among %j, where %j keeps %s', async (ids, id, kept) => {
  for (const [name, content] of sheetsWith(ids))
    expect(await bossesIn(name, content, { where: { id } }, [])).toEqual([...kept]);
});

it('matches an exact text in its letter case', async () => {
  const [[name, content]] = sheetsWith(['Boss', 'boss']);
  expect(await bossesIn(name, content, { where: { id: { text: 'boss' } } }, [])).toEqual(['B']);
});

it('says when one number matches cells that are written differently', async () => {
  const { notes } = await readSheet(...sheetsWith(VERSIONS)[0], { where: { id: '1.10' } });
  expect(notes[1]).toBe(
    `"where" takes 1.1 and 1.10 in id for the same number. To tell them apart, write "{ text: '1.10' }".`,
  );
});

it.each([
  ['hp,damage\n60.000,3.000', {}, '60 3'],
  ['hp,damage\n60.0000,3.0000 - 6.0000', {}, '60 3-6'],
  ['hp;damage\n60.000;3.000', { decimal: 'point' }, '60 3'],
  ['hp;damage\n60,000;3,000', { decimal: 'comma' }, '60 3'],
  ['hp;damage\n60.000;3,0000', {}, '60000 3'],
  ['hp,damage\n1.20E+03,3E+00', {}, '1200 3'],
])('reads the rolls of %j with %j', async (content, options, values) => {
  expect(await bossesIn('a.csv', content, options)).toEqual([`a, row 2 ${values}`]);
});

it('still refuses a roll that is ambiguous or not whole', async () => {
  await expect(bossesIn('a.csv', 'hp;damage\n60;3.000')).rejects.toThrow('could mark thousands or decimals');
  await expect(bossesIn('a.csv', 'hp,damage\n60,3.0001')).rejects.toThrow('but is "3.0001"');
});
