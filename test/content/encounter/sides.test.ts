import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fileKindAt } from '#src/content/scenario/project-files.js';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { planEdits } from '#src/content/write/write-back.js';
import { collectErrors } from '#src/model/errors.js';
import { folderWith } from '../../support/cli.js';
import { KNIGHT, RAT, readEncounter, readFiles } from '../../support/read-encounter.js';

const keysOf = (creatures) => creatures.map(({ key }) => key);
const FLOOR = {
  monsters: { rat: RAT, kobold: { extends: 'rat', hp: 9 } },
  stages: [
    { enemies: { rat: 3 } },
    { pick: { rat: 3, kobold: 2, pack: { weight: 1, enemies: { rat: '2-4' } } }, times: '3-5', maxTurns: 20 },
    { rest: { heal: 'maxHp * 50%' } },
    { boss: { name: 'Ogre', hp: 70, damage: 5 }, enemies: { rat: { hp: 12 } } },
  ],
  between: { heal: 5 },
  items: { teas: 2 },
  maxTurns: 99,
};

describe('sides', () => {
  it('puts the boss first, and makes a hero a party of one', async () => {
    const { party, enemies, stages, matchup } = await readEncounter({
      hero: KNIGHT,
      boss: { name: 'Ogre', hp: 70, damage: 5 },
      enemies: { wolf: { ...RAT, count: 2 } },
    });
    expect(keysOf(party)).toEqual(['hero']);
    expect(enemies.map(({ key, isBoss }) => [key, isBoss])).toEqual([
      ['boss', true],
      ['wolf', false],
    ]);
    expect(stages[0].lineups[0].groups).toEqual([
      { enemy: 0, count: 1 },
      { enemy: 1, count: 2 },
    ]);
    expect(matchup.boss).toBe('Ogre, wolf ×2');
  });

  it('takes creatures by id and by path, and their game from them', async () => {
    const { party, stages, paths, matchup } = await readFiles({
      'bosses/wolf.yaml': 'game: plain\nhp: 25\ndamage: 3-8',
      'ogre.yaml': 'hp: 70\ndamage: 9',
      'fight.yaml': `party: { fighter: { count: 2 }, squire: { extends: fighter, hp: 30 } }
enemies: { wolf: 3, alpha: { extends: wolf, hp: +20% }, ogre: ./ogre.yaml }`,
    });
    expect(party.map(({ key, hp }) => [key, hp])).toEqual([
      ['fighter', 100],
      ['fighter2', 100],
      ['squire', 30],
    ]);
    expect(stages[0].lineups[0].groups.map(({ count }) => count)).toEqual([3, 1, 1]);
    expect(paths).toMatchObject({ 'enemies.alpha.hp': 30, 'enemies.ogre.hp': 70 });
    expect(matchup.boss).toBe('wolf ×3, alpha, ogre');
  });

  it('finds a boss among the monsters, and counts an id that is listed twice', async () => {
    const scenario = { monsters: { rat: RAT, ogre: { hp: 70, damage: 5 } }, boss: 'ogre', enemies: ['rat', 'rat'] };
    const { enemies, matchup } = await readEncounter(scenario, ['monsters.ogre.hp=100', 'boss.hp=+10%']);
    expect(enemies[0]).toMatchObject({ key: 'boss', hp: 110, isBoss: true });
    expect(matchup.boss).toBe('ogre, rat ×2');
  });

  it('merges a scenario with the one that it extends', async () => {
    const { party, paths } = await readFiles({
      'base.yaml':
        'game: plain\nparty: { a: { hp: 5, damage: 1 }, b: { hp: 6, damage: 1 } }\nstages: [{ boss: { hp: 9, damage: 1 } }]',
      'fight.yaml': 'extends: ./base.yaml\nparty: { a: none, b: { hp: 7 } }\nstages: { 1: { times: 2 } }',
    });
    expect(keysOf(party)).toEqual(['b']);
    expect(paths).toMatchObject({ 'party.b.hp': 7, 'stages.1.times': 2 });
  });

  it('lets --hero replace a party, and --boss the stages', async () => {
    const { matchup } = await readEncounter(FLOOR, [], { hero: KNIGHT });
    expect(keysOf(matchup.definition.encounter.party)).toEqual(['hero']);
    const { stages, between } = await readEncounter(FLOOR, [], { boss: RAT });
    expect([stages.length, between]).toEqual([1, undefined]);
  });

  it('is known for a scenario', () => {
    const folder = folderWith({ 'bosses/fight.yaml': 'enemies: { rat: 3 }\nparty: [fighter]' });
    expect(fileKindAt(join(folder, 'bosses/fight.yaml')).part).toBe('scenario');
  });
});

describe('stages', () => {
  it('lists equal enemies once, and numbers a different namesake', async () => {
    const { enemies, stages, matchup } = await readEncounter(FLOOR);
    expect(keysOf(enemies)).toEqual(['rat', 'kobold', 'ogre', 'rat2']);
    expect(enemies[3]).toMatchObject({ hp: 12, tags: ['rat'] });
    expect(stages.map(({ name }) => name)).toEqual([
      '1: rat ×3',
      '2: rat or kobold or rat ×2-4',
      '3: rest',
      '4: Ogre, rat',
    ]);
    expect(stages.map(({ maxTurns }) => maxTurns)).toEqual([99, 20, undefined, 99]);
    expect(stages[1].lineups.map(({ weight }) => weight)).toEqual([3, 2, 1]);
    expect([matchup.boss, matchup.definition.boss.name]).toEqual(['4 stages', 'Ogre']);
  });

  it.each([
    ['stages.1.enemies.rat.hp=+50%', 9],
    ['stages.1.enemies.rat.count=5', 5],
    ['stages.2.times=7', 7],
    ['stages.2.pick.rat.weight=+100%', 6],
    ['stages.4.boss.hp=-10%', 63],
    ['between.heal=+20%', '6'],
    ['items.teas=4', 4],
    ['monsters.rat.hp=8', 8],
    ['party.*.level=3', 3],
    ['stages.*.times=2', 2],
  ])('reports the value that %s comes to', async (change, value) => {
    const { matchup } = await readEncounter(FLOOR, [change]);
    expect(matchup.params).toEqual({ [change.split('=')[0]]: value });
  });

  it.each([5, 'maxHp / 10'])('takes a rest of %s as a heal', async (between) => {
    expect((await readEncounter({ ...FLOOR, between })).paths['between.heal']).toBe(String(between));
  });

  it('changes one stage alone, or every use of a monster', async () => {
    const hpOf = async (change) => (await readEncounter(FLOOR, [change])).enemies.map(({ hp }) => hp);
    expect(await hpOf('stages.1.enemies.rat.hp=7')).toEqual([7, 6, 9, 70, 12]);
    expect(await hpOf('monsters.rat.hp=7')).toEqual([7, 9, 70, 12]);
  });

  it('saves a tuned value where it is written', async () => {
    const file = join(
      folderWith({ 'a.yaml': 'game: plain\nhero: fighter\nstages:\n  - enemies: { rat: { hp: 6, damage: 1 } }\n' }),
      'a.yaml',
    );
    const values = { 'stages.1.enemies.rat.hp': 11 };
    const rows = [{ matchup: (await loadScenario({ scenario: file, set: values })).matchups[0], values }];
    await (await planEdits(() => loadScenario({ scenario: file }), rows))(rows);
    expect(readFileSync(file, 'utf8')).toContain('rat: { hp: 11, damage: 1 }');
  });
});

it('applies a wildcard wherever the rest of its path exists', async () => {
  const party = { knight: KNIGHT, mage: { ...KNIGHT, resources: { mp: 10 } } };
  expect((await readEncounter({ party }, ['party.*.resources.mp=+50%'])).paths['party.mage.resources.mp']).toBe(15);
  await expect(readEncounter({ party }, ['party.*.resources.tp=1'])).rejects.toThrow('unknown path');
});

const many = (count, value) => Object.fromEntries(Array.from({ length: count }, (_item, at) => [`c${at}`, value]));

it.each([
  [{ game: 'shattered' }, '"party" is for games that are written in YAML'],
  [{ hero: KNIGHT, party: { a: KNIGHT } }, '"party" stands in place of "hero"'],
  [{ hero: KNIGHT, boss: RAT, items: { teas: 1 } }, '"items" would do nothing'],
  [{ between: { heal: 1 } }, '"between" would do nothing'],
  [{ party: many(25, KNIGHT) }, 'party must have 1 to 24 members, but has 25'],
  [{ enemies: many(2, { ...RAT, count: 251 }) }, 'enemies can have 502 enemies'],
  [{ enemies: { rat: { ...RAT, count: 0 } } }, 'no one to fight'],
  [{ enemies: { wolff: 2 }, monsters: { wolf: RAT } }, 'Did you mean "wolf"?'],
  [{ monsters: { a: 'b', b: 'a' } }, 'monsters.a extends itself'],
  [{ enemies: { rat: { damage: 1 } } }, 'enemies.rat.hp is missing'],
  [{ enemies: { rat: { ...RAT, phases: { mad: { when: 'hp < 2' } } } } }, 'only a "boss" can have'],
  [{ enemies: { rat: { ...RAT, script: './rat.ts' } } }, 'a script cannot play'],
  [{ enemies: { rat: { ...RAT, game: { params: { a: 1 } } } } }, 'cannot change the game'],
  [{ stages: Array(501).fill({ boss: RAT }) }, 'stages must list 1 to 500'],
  [{ stages: [{ rest: { heal: 1 } }] }, 'stages has no fight'],
  [{ stages: [{ rest: { heal: 1 }, boss: RAT }] }, 'has both "rest" and "boss"'],
  [{ stages: [{ boss: RAT }, { rest: {} }] }, 'stages.2.rest does nothing'],
  [{ stages: [{ pick: { rat: { ...RAT, weight: 0 } } }] }, 'needs a weight above 0'],
  [{ enemies: { rat: { ...RAT, range: 3 } } }, 'enemies.rat.range needs cells'],
  [{ enemies: { rat: { ...RAT, abilities: { spit: { damage: 1, radius: 1 } } } } }, '"radius", which needs cells'],
  [{ enemies: { rat: { ...RAT, rules: ['attack', 'approach'] } } }, '"approach" needs cells'],
  [{ policy: { rules: ['kite', 'attack'] } }, '"kite" needs cells'],
  [
    { arena: { map: ['#####', '#@.B#', '#####'] }, enemies: { rat: { ...RAT, count: 3 } } },
    'has 3 cells, too few for the 4',
  ],
  [{ start: { hero: [1, 1] } }, 'needs cells'],
])('refuses case %#', async (scenario, message) => {
  await expect(readEncounter(scenario)).rejects.toThrow(message);
});

it.each(['boss.hp=5', 'hero.hp=5', 'party.mage.hp=5', 'stages.2.times=2', 'items.teas=1'])(
  'refuses the path in %s',
  async (change) => {
    await expect(readEncounter({}, [change])).rejects.toThrow('unknown path');
  },
);

it('collects the errors of every creature and stage', async () => {
  const errors = await collectErrors(() =>
    readEncounter({
      party: { a: { ...KNIGHT, armour: 1 }, b: 'nobody' },
      stages: [{ enemies: { rat: { hp: -1, damage: 1 }, ghost: 2 } }, { boss: RAT, time: 2 }],
    }),
  );
  expect(errors.map(({ reason }) => reason.split('. ')[0])).toEqual([
    'unknown key "armour"',
    'unknown hero "nobody"',
    'stages.1.enemies.rat.hp is -1, but must be at least 1',
    'unknown enemy "ghost"',
    'unknown key "time"',
  ]);
});
