import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stepsOf } from '#src/commands/sensitivity/steps.js';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { readSeries, splitValues } from '#src/content/scenario/series.js';
import { planEdits } from '#src/content/write/write-back.js';
import { warningInputsOf } from '#src/session/results/warnings.js';
import { folderWith } from '../support/cli.js';

const GAME = { extends: 'plain', damageTypes: ['physical', 'fire'], stats: { critChance: '5%', guard: 0 } };
const MIXED = { damage: { physical: 10, fire: '2d6' } };

async function matchupOf({ boss = {}, status = {}, set = [] }) {
  const game = { ...GAME, statuses: { hex: { turns: 2, ...status } } };
  const scenario = { game, boss: { hp: 50, damage: 4, ...boss }, hero: { hp: 50, damage: 1 }, policy: 'brawler' };
  return (await loadScenario({ scenario, set })).matchups[0];
}

const valuesOf = ({ settings }) => Object.fromEntries(settings.map(({ path, value }) => [path, value]));

it.each([
  [{ boss: { attacks: 2 } }, { 'boss.attacks': 2 }],
  [{ boss: { attacks: '2-5' }, set: ['boss.attacks.max=4'] }, { 'boss.attacks': '2-4' }],
  [{ boss: { damage: 'hp / 8' }, set: ['boss.damage=+10%'] }, { 'boss.damage': '(hp / 8) * 1.1' }],
  [{ boss: { hp: '1e15', damage: '1e12-2.5e12' } }, { 'boss.hp': 1e15, 'boss.damage.max': 2.5e12 }],
  [
    { boss: { abilities: { rest: { heal: '2d4', cooldown: '1d4+1' } } } },
    { 'boss.abilities.rest.cooldown': '1d4 + 1' },
  ],
  [
    { boss: MIXED, set: ['boss.damage=+50%'] },
    { 'boss.damage.physical': '15', 'boss.damage.fire': '(2d6) * 1.5' },
  ],
  [{ boss: MIXED, set: ['boss.damage.fire=3'] }, { 'boss.damage': '{ physical: 10, fire: 3 }' }],
  [{ boss: MIXED, set: ['boss.damage=3'] }, { 'boss.damage': '3' }],
  [
    { boss: { ...MIXED, phases: { hot: { when: 'hp < 9', damage: { fire: 20 } } } }, set: ['boss.damage=+50%'] },
    { 'boss.phases.hot.damage': '{ physical: 15, fire: 30 }' },
  ],
  [{ boss: { resistances: { fire: '-50%' } } }, { 'boss.resistances.fire': -0.5 }],
  [{ set: ['boss.resistances.fire=-50%'] }, { 'boss.resistances.fire': -0.5 }],
  [{ boss: { resistances: { fire: '50%' } }, set: ['boss.resistances.fire=-50%'] }, { 'boss.resistances.fire': 0.25 }],
  [{ set: ['boss.guard=+10%'] }, { 'boss.guard': 0 }],
  [{ boss: { guard: 0, phases: { hot: { when: 'hp < 9', guard: '+10%' } } } }, { 'boss.phases.hot.guard': 0 }],
  [
    { status: { add: { critChance: '-10%', damage: '-1d4', resistances: { fire: '10%' } }, multiply: { maxHp: 0.5 } } },
    {
      'game.statuses.hex.add.critChance': -0.1,
      'game.statuses.hex.add.damage': '-1d4',
      'game.statuses.hex.add.resistances.fire': 0.1,
      'game.statuses.hex.multiply.maxHp': 0.5,
      'game.statuses.hex.stacks': 1,
    },
  ],
])('reads %j', async (input, expected) => {
  expect(valuesOf(await matchupOf(input))).toMatchObject(expected);
});

it.each([
  [{ boss: { damage: '3-Sep' } }, 'taken a range for a date'],
  [{ boss: { damage: '1d8+3-5' } }, 'could be a range or a subtraction'],
  [{ boss: { damage: 'hp * (2' } }, 'expected ")"'],
  [{ boss: { attacks: '1,5' } }, 'A comma could mark'],
  [{ boss: { attacks: '2d100' } }, 'can give 200, but must be from 0 to 100'],
  [{ boss: { hp: '1.1e15' } }, 'at most 1000000000000000'],
  [{ boss: { damage: { fier: 3 } } }, 'Did you mean "fire"?'],
  [{ boss: { ...MIXED, damageType: 'fire' } }, 'boss.damageType would do nothing'],
  [{ set: ['boss.damage.fire=3'] }, 'boss.damage is a single amount'],
  [{ boss: { resistances: { fire: -50 } } }, 'Did you mean -50%?'],
  [{ boss: { guard: '+10%' } }, 'boss.guard is 0 by default'],
  [{ status: { damageType: 'fire' } }, 'has "damageType" but no "damage"'],
])('refuses %j', async (input, message) => {
  await expect(matchupOf(input)).rejects.toThrow(message);
});

describe('a percentage of 0', () => {
  const BOSS = { hp: 9, damage: 1 };
  const notesOf = async (parts, set = []) => {
    const scenario = { game: GAME, boss: BOSS, hero: BOSS, policy: 'brawler', ...parts };
    const { matchups } = await loadScenario({ scenario, set });
    return matchups.map((matchup) => warningInputsOf(matchup).hiddenChanges.map((note) => note.split(',')[0]));
  };

  it.each([
    ['--set', {}, ['boss.guard=+10%'], 'boss.guard'],
    ['--set on a written 0', { boss: { ...BOSS, armor: 0 } }, ['boss.armor=-10%'], 'boss.armor'],
    ['a phase', { boss: { ...BOSS, phases: { hot: { when: 'hp < 9', guard: '+10%' } } } }, [], 'boss.phases.hot.guard'],
  ])('gets a warning in %s', async (_where, parts, set, path) => {
    expect(await notesOf(parts, set)).toEqual([[`${path} is 0`]]);
  });

  it("gets a warning in a game's variants and defaults", async () => {
    const shared = {
      variants: { hard: { guard: '+10%' } },
      defaults: { hero: { extends: 'plain/fighter', guard: '+10%' } },
    };
    const game = join(folderWith({ 'g.yaml': JSON.stringify({ ...GAME, ...shared }) }), 'g.yaml');
    const notes = await notesOf({ game, hero: undefined }, ['boss.variant=hard']);
    expect(notes).toEqual([['boss.guard is 0', 'hero.guard is 0']]);
  });

  it.each([
    [{}, 150],
    [{ variants: { hard: { hp: 120 } } }, 120],
  ])("in a game's variant scales the boss's own value, unless the boss has %j", async (own, hp) => {
    const game = join(
      folderWith({ 'g.yaml': JSON.stringify({ ...GAME, variants: { hard: { hp: '+50%' } } }) }),
      'g.yaml',
    );
    const { matchups } = await loadScenario({
      scenario: { game, boss: { ...BOSS, hp: 100, variant: 'hard', ...own } },
    });
    expect(matchups[0].definition.boss.hp).toBe(hp);
  });

  it('is not reached through a game that is written in place, which can have no variants', () =>
    expect(notesOf({ game: { ...GAME, variants: { hard: { guard: '+10%' } } } })).rejects.toThrow(
      'game.variants would do nothing here',
    ));

  it('gets none where it has something to scale, or is replaced', async () => {
    const boss = [{ ...BOSS, name: 'A', guard: 5 }, BOSS];
    expect(await notesOf({ boss }, ['boss.guard=-100%'])).toEqual([[], ['boss.guard is 0']]);
    expect(await notesOf({}, ['boss.guard=+10%', 'boss.guard=0'])).toEqual([[]]);
  });
});

describe('the commands', () => {
  it('step a formula by a share of it', async () => {
    const matchup = await matchupOf({ boss: { damage: 'hp / 8' } });
    const setting = matchup.settings.find(({ path }) => path === 'boss.damage');
    expect(stepsOf(matchup, setting, 0.1).map(({ value }) => value)).toEqual(['(hp / 8) * 0.9', '(hp / 8) * 1.1']);
  });

  it('sweep formulas and huge numbers', () => {
    expect(splitValues('max(1, min(hp, 2), 3), [4, 5],6')).toEqual(['max(1, min(hp, 2), 3)', '[4, 5]', '6']);
    const series = readSeries(['1e14..1e15:3e14'], { source: '--vary' });
    expect([series.length, series.at(3)]).toEqual([4, '1000000000000000']);
  });

  const fileWith = (boss) =>
    `game: { extends: plain, damageTypes: [physical, fire] }\nboss: ${boss}\nhero: { hp: 9, damage: 1 }\npolicy: brawler\n`;

  it.each([
    ['"max(1, hp)"', '"(max(1, hp)) * 1.5"'],
    ['{ physical: 2, fire: 4 }', '{ physical: 3, fire: 6 }'],
    ['2e14', '300000000000000'],
  ])('save a tuned %s', async (before, after) => {
    const scenario = join(folderWith({ 's.yaml': fileWith(`{ hp: 9, damage: ${before} }`) }), 's.yaml');
    const [matchup] = (await loadScenario({ scenario, set: ['boss.damage=+50%'] })).matchups;
    const rows = [{ matchup, values: matchup.params }];
    await (await planEdits(() => loadScenario({ scenario }), rows))(rows);
    expect(readFileSync(scenario, 'utf8')).toBe(fileWith(`{ hp: 9, damage: ${after} }`));
  });

  it('read amounts from a sheet', async () => {
    const folder = folderWith({
      's.yaml': fileWith('{ sheet: b.csv }'),
      'b.csv': 'name,hp,damage.physical,damage.fire,resistances.fire\nNewt,2.5E+12,"min(hp,1,200)",7 (2d6),-50%\n',
    });
    expect(valuesOf((await loadScenario({ scenario: join(folder, 's.yaml') })).matchups[0])).toMatchObject({
      'boss.hp': 2.5e12,
      'boss.damage.physical': 'min(hp,1,200)',
      'boss.damage.fire': '2d6',
      'boss.resistances.fire': -0.5,
    });
  });

  it.each(['\n  hp: 9\n  damage: hp < 5 ? 2 : 1', '{ hp: 9, damage: max(1, hp) }'])(
    'say that %j needs quotes',
    async (boss) => {
      const scenario = join(folderWith({ 's.yaml': fileWith(boss) }), 's.yaml');
      await expect(loadScenario({ scenario })).rejects.toThrow('in quotes');
    },
  );
});
