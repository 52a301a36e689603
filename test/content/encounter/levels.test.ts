import { expect, it } from 'vitest';
import { KNIGHT, RAT, readEncounter } from '../../support/read-encounter.js';

const TABLE = { by: 'level', 4: 6, 1: 5 };
const duel = (hero, set, game = 'plain') => readEncounter({ game, hero: { ...KNIGHT, ...hero }, boss: RAT }, set);

it.each([
  [{ accuracy: TABLE }, [], { 'hero.accuracy': '{ by: level, 1: 5, 4: 6 }', 'hero.accuracy.4': 6, 'hero.level': 1 }],
  [
    { accuracy: TABLE },
    ['hero.accuracy.4=8', 'hero.accuracy.9=9'],
    { 'hero.accuracy': '{ by: level, 1: 5, 4: 8, 9: 9 }' },
  ],
  [{ accuracy: TABLE }, ['hero.accuracy=+100%'], { 'hero.accuracy.1': 10, 'hero.accuracy.4': 12 }],
  [{ accuracy: TABLE }, ['hero.accuracy=3'], { 'hero.accuracy': 3 }],
  [{ hp: TABLE }, ['hero.hp.4=30'], { 'hero.hp': '{ by: level, 1: 5, 4: 30 }' }],
  [{ hp: '20 + 10 * level' }, ['hero.hp=+10%'], { 'hero.hp': '(20 + 10 * level) * 1.1' }],
  [{ hp: '20 + 10 * level' }, ['hero.hp=7'], { 'hero.hp': 7, 'hero.startHp': 7 }],
  [{ damage: { by: 'level', 1: '1d6', 5: '2-9' } }, ['hero.damage.5.max=12'], { 'hero.damage.5': '2-12' }],
  [{ speed: '1 + level / 10' }, [], { 'hero.speed': '1 + level / 10' }],
  [{ resources: { mp: TABLE } }, [], { 'hero.resources.mp.4': 6 }],
])('reads case %#', async (hero, set, paths) => {
  expect((await duel(hero, set)).paths).toMatchObject(paths);
});

it("takes a formula or a table as a stat's default", async () => {
  const game = {
    extends: 'plain',
    stats: { skill: TABLE, might: 'level / 2', luck: { by: 'level', 1: '5%', 3: '10%' } },
  };
  expect((await duel({}, [], game)).paths).toMatchObject({
    'boss.skill.4': 6,
    'hero.might': 'level / 2',
    'hero.luck.3': 0.1,
  });
});

it('passes HP that is a formula on to the fight', async () => {
  const { hero } = (await duel({ hp: '2d8 + level' })).matchup.definition;
  expect([hero.hp, hero.hpFormula.text]).toEqual([1, '2d8 + level']);
});

it('lists no level that nothing reads', async () => {
  expect((await duel({ level: 3 })).paths).not.toHaveProperty(['hero.level']);
});

it.each([
  [{ accuracy: { 1: 5, 4: 6 } }, 'needs both "by" and its steps'],
  [{ accuracy: { by: 'level', one: 5 } }, '"one" must be the number at which a step starts'],
  [{ damage: { by: 'level', 1: '9-2' } }, 'hero.damage.1 has its min, 9, above its max'],
  [{ accuracy: '1-4' }, 'must be a number'],
  [{ accuracy: 'high' }, 'write "(high)"'],
  [{ hp: 'n/a' }, 'must be a whole number'],
  [{ hp: '9 * level', startHp: 3 }, 'so it starts full'],
])('refuses case %#', async (hero, message) => {
  await expect(duel(hero)).rejects.toThrow(message);
});
