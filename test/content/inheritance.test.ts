import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readExpectations } from '#src/commands/check/expectations.js';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { sectionOf } from '#src/content/scenario/section.js';
import { folderWith } from '../support/cli.js';

const BASE = {
  game: 'plain',
  boss: { name: 'Ettin', hp: 24, damage: 2 },
  hero: { hp: 100, damage: 8 },
  policy: { params: { low: 30 }, rules: [{ use: 'wait', when: 'hp < low' }, 'attack'] },
};

/** Loads the last of some scenarios, each of which extends the one before. */
function load(chain, { files = {}, options = {} } = {}) {
  const scenarios = chain.map((keys, at) => [
    `s${at}.yaml`,
    JSON.stringify({ ...(at === 0 ? BASE : { extends: `./s${at - 1}.yaml` }), ...keys }, null, 1),
  ]);
  const folder = folderWith({ ...Object.fromEntries(scenarios), ...files });
  return loadScenario({ scenario: join(folder, scenarios.at(-1)[0]), ...options });
}

async function valuesOf(paths, ...parameters) {
  const { matchups } = await load(...parameters);
  return matchups.map(({ boss, settings }) =>
    [boss, ...paths.split(' ').map((wanted) => settings.find(({ path }) => path === wanted).value)].join(' '),
  );
}

describe('a scenario that extends another', () => {
  const OGRE = { files: { 'ogre.yaml': 'hp: 70\ndamage: 7\nspeed: 2' } };
  const SHEET = { files: { 'foes.csv': 'name,hp,Hit,Kind\nRat,5,1,small\nOx,50,9,big\n' } };

  it('merges the boss, the hero, the policy and the game, through the whole chain', async () => {
    const chain = [
      {},
      { boss: { damage: 5 }, hero: { hp: 60 }, game: { params: { potionShare: 0.25 } } },
      { boss: { hp: '+50%' }, policy: { params: { low: 10 } } },
    ];
    const paths = 'boss.hp boss.damage hero.hp hero.damage policy.low game.params.potionShare';
    expect(await valuesOf(paths, chain)).toEqual(['Ettin 36 5 60 8 10 0.25']);
  });

  it.each([
    ['changes a boss that was named by its path', './ogre.yaml', { hp: 9 }, ['ogre 9 2']],
    ['replaces a boss by a path', { hp: 1, damage: 1, speed: 4 }, './ogre.yaml', ['ogre 70 2']],
    [
      'replaces a boss by one that extends another',
      { hp: 1, damage: 1, speed: 4 },
      { extends: './ogre.yaml' },
      ['ogre 70 2'],
    ],
    ['replaces a boss by a list', './ogre.yaml', [{ hp: 9, damage: 1 }], ['boss 9 1']],
    ['replaces a list', ['./ogre.yaml', './ogre.yaml'], { hp: 9, damage: 1 }, ['boss 9 1']],
  ])('%s', async (_name, earlier, later, expected) => {
    expect(await valuesOf('boss.hp boss.speed', [{ boss: earlier }, { boss: later }], OGRE)).toEqual(expected);
  });

  it("merges a sheet's options", async () => {
    const boss = { sheet: './foes.csv', columns: { damage: 'Hit' }, where: { Kind: 'small' } };
    expect(await valuesOf('boss.damage', [{ boss }, { boss: { where: { Kind: 'big' } } }], SHEET)).toEqual(['Ox 9']);
  });

  it('merges an arena, but not with none', async () => {
    const map = ['######', '#@..B#', '######'];
    expect(await valuesOf('start.hero start.boss', [{ arena: { map } }, { arena: { hero: [2, 1] } }])).toEqual([
      'Ettin [2, 1] [4, 1]',
    ]);
    expect(await valuesOf('start.hero', [{ arena: 'none' }, { arena: { map } }])).toEqual(['Ettin [1, 1]']);
  });

  it('merges bands and the paths of a sweep', async () => {
    const scenario = await load([
      { expect: { turns: '1..2', hpLost: '3..4' }, sweep: { vary: { 'boss.hp': '1,2' } } },
      { expect: { turns: '5..6' }, sweep: { vary: { 'hero.hp': '3,4' } } },
    ]);
    const bands = readExpectations(scenario).bands.map(({ metric, range }) => `${metric.name} ${range}`);
    expect(bands).toEqual(['turns 5,6', 'hpLost 3,4']);
    const { vary } = sectionOf(scenario, 'sweep', { vary: undefined });
    expect(vary.entries.map(({ key }) => key)).toEqual(['boss.hp', 'hero.hp']);
  });

  it('still lets a flag replace the whole boss', async () => {
    const options = { boss: { hp: 9, damage: 1 } };
    expect(await valuesOf('boss.speed', [{}, { boss: { speed: 2 } }], { options })).toEqual(['boss 1']);
  });

  it('blames the file that holds a bad value', async () => {
    await expect(load([{ boss: { hp: 'many', damage: 1 } }, { boss: { damage: 2 } }])).rejects.toThrow(/s0\.yaml:4\b/);
  });
});

it('a boss that extends another merges the hero of its defaults', async () => {
  const base = { hp: 1, damage: 1, defaults: { hero: { hp: 40, damage: 3 } } };
  const chain = [{ hero: undefined, boss: { extends: './base.yaml', defaults: { hero: { hp: 50 } } } }];
  expect(await valuesOf('hero.hp hero.damage', chain, { files: { 'base.yaml': JSON.stringify(base) } })).toEqual([
    'base 50 3',
  ]);
});
