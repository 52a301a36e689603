import { describe, expect, it } from 'vitest';
import { readFiles } from '../../support/read-encounter.js';

const FILES = {
  'heroes.csv': 'name,hp,damage,level,resources.mp\nSir Kay,60,6-12,3,\nMorgan,30,1-4,5,20\n',
  'beasts.csv': 'name,hp,damage,count\nDire Wolf,25,3-8,2\nOgre,70,6-14,\n',
};
const read = (fight, set) => readFiles({ ...FILES, 'fight.yaml': `game: plain\n${fight}` }, set);

it('makes a member or an enemy of each row', async () => {
  const { party, paths, matchup } = await read('party: heroes.csv\nenemies: { sheet: beasts.csv }', [
    'enemies.ogre.hp=+10%',
  ]);
  expect(party.map(({ key, values }) => [key, values.resources?.mp.max])).toEqual([
    ['sirKay', undefined],
    ['morgan', 20],
  ]);
  expect([matchup.boss, paths['enemies.ogre.hp']]).toEqual(['Dire Wolf ×2, Ogre', 77]);
  expect(matchup.sources.boss.notes.join()).toContain('heroes.csv: read name, hp, damage, resources.mp by name');
});

it('takes single rows by name or by a filter', async () => {
  const { paths } = await read(
    'party: { morgan: heroes.csv }\nenemies: { big: { sheet: beasts.csv, where: { name: Ogre }, count: 3, armor: 2 } }',
  );
  expect(paths).toMatchObject({
    'party.morgan.hp': 30,
    'enemies.big.hp': 70,
    'enemies.big.count': 3,
    'enemies.big.armor': '2',
  });
  await expect(read('hero: fighter\nenemies: { troll: beasts.csv }')).rejects.toThrow('0 of its 2 are named "troll"');
});

it('refuses a change to a row that no stage has', async () => {
  const fight = 'hero: fighter\nmonsters: beasts.csv\nstages: [{ enemies: { ogre: 2 } }]';
  expect((await read(fight, ['monsters.ogre.hp=5'])).enemies.map(({ hp }) => hp)).toEqual([5]);
  await expect(read(fight, ['monsters.direWolf.hp=5'])).rejects.toThrow('is in no fight');
});

it.each([
  ['hero: heroes.csv\nboss: { hp: 9, damage: 1 }', 1],
  ['hero: heroes.csv\nboss: { hp: 9, damage: defender.level }', 3],
  ['party: heroes.csv\nboss: { hp: 9, damage: defender.level }', 3],
])('reads a level column only for a formula: case %#', async (fight, level) => {
  expect((await read(fight)).matchup.definition.hero.values.level).toBe(level);
});

describe('JSON in the shape of 5e-database', () => {
  const dice = (damage_dice, index) => ({ damage_type: { index }, damage_dice });
  const monster = (name, actions) => ({
    name,
    armor_class: [
      { type: 'natural', value: 13 },
      { type: 'condition', value: 9 },
    ],
    hit_points: 21,
    hit_dice: '4d8',
    hit_points_roll: '4d8+3',
    speed: { walk: '25 ft.' },
    actions,
  });
  const json = JSON.stringify([
    monster('Marsh Gnasher', [
      { name: 'Multiattack' },
      {
        name: 'Gnash',
        attack_bonus: 5,
        damage: [dice('1d8+2', 'piercing'), dice('1d4', 'acid'), { ...dice('9d6', 'poison'), dc: {} }],
      },
      { name: 'Swipe', attack_bonus: 9, damage: [dice('3d12', 'slashing')] },
    ]),
    monster('Gate Warden', [
      {
        attack_bonus: 3,
        damage: [{ choose: 1, from: { options: [dice('1d6', 'piercing'), dice('1d8', 'piercing')] } }],
      },
    ]),
    monster('Moss', undefined),
  ]);
  const pathsOf = async (game, monsters = 'srd.json') =>
    (
      await readFiles({
        'srd.json': json,
        'fight.yaml': `game: ${game}\nhero: { hp: 9, damage: 1 }\nmonsters: ${monsters}\nenemies: { marsh-gnasher: 2, gate warden: 1, moss: 1 }`,
      })
    ).paths;

  it('needs no mapping', async () => {
    expect(await pathsOf('d20')).toMatchObject({
      'enemies.marsh-gnasher.hp': 21,
      'enemies.marsh-gnasher.armorClass': 13,
      'enemies.marsh-gnasher.toHit': 5,
      'enemies.marsh-gnasher.damage': '1d8 + 2 + 1d4',
      'enemies.gate warden.damage': '1d6',
      'enemies.moss.damage': '0',
    });
  });

  it('gives the 5e game its monsters', async () => {
    expect(await pathsOf('5e')).toMatchObject({
      'enemies.marsh-gnasher.armorClass': 13,
      'enemies.marsh-gnasher.toHit': 5,
      'enemies.marsh-gnasher.damage.piercing': '1d8 + 2',
    });
  });

  it('keeps damage types, and gives way to a mapping', async () => {
    const paths = await pathsOf(
      '{ extends: d20, damageTypes: [piercing, acid] }',
      '{ sheet: srd.json, columns: { hp: hit_points_roll } }',
    );
    expect(paths).toMatchObject({ 'enemies.marsh-gnasher.hp': '4d8 + 3', 'enemies.marsh-gnasher.damage.acid': '1d4' });
  });
});
