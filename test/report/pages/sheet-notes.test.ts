import { expect, it } from 'vitest';
import { bossrush, bossrushJson, folderWith } from '../../support/cli.js';

const FILES = {
  'a.csv': 'Name,Hits,damage,Sprite\nRat,5,1,a.png\nBat,6,1,b.png',
  'fight.yaml': 'boss: { sheet: ./a.csv, columns: { hp: Hits } }\nexpect: { winRate: 50%.. }',
};
const NOTE = 'a.csv: read Hits as hp; read Name, damage by name; ignored the columns Sprite.';
const timesIn = (text) => text.split(NOTE).length - 1;

it.for([
  ['check', 'played'],
  ['wiki', 'pages'],
])('%s says which columns were read as what, once for a sheet', async ([command, key]) => {
  const folder = folderWith(FILES);
  const args = `${command} fight.yaml --fights 100`;
  const report = await bossrushJson(args, folder);
  expect(report[key].map(({ notes }) => notes)).toEqual([[NOTE], [NOTE]]);
  for (const format of ['table', 'md'])
    expect(timesIn((await bossrush(`${args} --format ${format}`, folder)).stdout)).toBe(1);
});

it.for(['mediawiki', 'dokuwiki'])('keeps the notes out of %s markup, and prints them on stderr', async (format) => {
  const { stdout, stderr } = await bossrush(`wiki fight.yaml --only stats --format ${format}`, folderWith(FILES));
  expect(stdout).toContain('Rat');
  expect(stdout).not.toContain('Sprite');
  expect(timesIn(stderr)).toBe(1);
});
