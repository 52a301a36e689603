import { describe, expect, it } from 'vitest';
import { encounter, roundsOf } from '../../support/encounters.js';
import { expectMeans, replayOf, resultOf, simulationOf } from '../../support/figures.js';

const against = (rat) => ({ enemies: { rat: { hp: 2, damage: 0, ...rat } } });
const run = (a, stages, more = {}) => encounter({ party: { a: { damage: 1, ...a } }, stages, maxTurns: 50, ...more });

describe('from one stage to the next', () => {
  it('HP carries over, the party goes first, and rounds and losses add up', async () => {
    const { turns, hpLost, stages, members } = await resultOf(
      run({}, [against({ damage: 5 }), against({ hp: 3, damage: 7 })], { between: { heal: 2 } }),
      2,
    );
    expect([turns.mean, hpLost.mean, members.a.hpLeft.value]).toEqual([5, 19, 83]);
    expect(stages.map((stage) => [stage.turns.value, stage.hpLost.value, stage.hpAtStart.value])).toEqual([
      [2, 5, 100],
      [3, 14, 97],
    ]);
  });

  it('resources, potions and uses carry over', () => {
    const abilities = { bolt: { damage: 1, cost: { mp: 1 } }, once: { damage: 1, uses: 1 } };
    const a = {
      startHp: 1,
      hp: 1000,
      potions: 1,
      resources: { mp: 2 },
      abilities,
      rules: ['drink healing', 'once', 'bolt', 'attack'],
    };
    return expectMeans(
      run(a, [against({}), against({}), against({})]),
      { 'count usedABolt': 2, 'count usedAOnce': 1, 'count potions': 1 },
      2,
    );
  });

  it.each([
    [[], 2, 2],
    [['poison'], 6, 2],
    [['cooldowns'], 2, 1],
  ])('with carryOver %j, poison deals %d and a slow ability is used %d times', (carryOver, poison, uses) => {
    const a = { abilities: { slam: { damage: 1, cooldown: 9 } }, rules: ['slam', 'attack'] };
    const scenario = run(a, [against({ inflicts: 'poison' }), against({})], { game: { carryOver } });
    return expectMeans(scenario, { 'source poison': poison, 'count usedASlam': uses }, 2);
  });

  it('the fallen stay down through heals, until a rest revives them', async () => {
    const stages = [
      against({ damage: 9, rules: [{ use: 'attack', target: 'b' }, 'wait'] }),
      against({}),
      { rest: { revive: 4 } },
      against({}),
    ];
    const rounds = await roundsOf(
      encounter({ party: { a: { damage: 1 }, b: { hp: 9 } }, stages, between: { heal: 50 }, maxTurns: 9 }),
    );
    expect(rounds.map(({ hp }) => hp.b)).toEqual([0, 0, 0, 0, 4, 4]);
  });

  it('a rest refills only the resources that name it', async () => {
    const resources = { ki: { max: 2, refill: ['shortRest', 'longRest'] }, slot: { max: 2, refill: 'longRest' } };
    const a = { resources, abilities: { both: { damage: 2, cost: { ki: 1, slot: 1 } } } };
    const rounds = await roundsOf(run(a, [against({}), { rest: { refill: 'shortRest' } }, against({})]));
    expect(rounds[1].resources.a).toEqual({ ki: 1, slot: 0 });
  });

  it('each has its own maxTurns, and says where runs end', async () => {
    const { turns, stages } = await resultOf(
      run({}, [against({ hp: 3 }), { ...against({ hp: 9 }), maxTurns: 5 }, against({})], { maxTurns: 3 }),
      2,
    );
    expect([turns.mean, stages.map(({ fights, endShare }) => [fights, endShare.value])]).toEqual([
      8,
      [
        [2, 0],
        [2, 1],
        [0, 0],
      ],
    ]);
  });

  it("a boss's phases are its own", () => {
    const boss = (damage) => ({ boss: { hp: 3, damage: 1, phases: { hurt: { when: 'hp < 2', damage } } } });
    return expectMeans(run({}, [boss(10), against({ damage: 100, hp: 1 }), boss(20)]), { hpLost: 11 + 21 }, 2);
  });
});

it('a stage draws each of its fights by weight', () => {
  const monsters = { rat: { hp: 2, damage: 1 }, kobold: { hp: 2, damage: 6 } };
  return expectMeans(run({}, [{ pick: { rat: 3, kobold: 2 }, times: '3-5' }], { monsters }), {
    turns: 8,
    'source rat': 2.4,
    'source kobold': 9.6,
  });
});

describe('a level', () => {
  const hero = { hp: '20 + 10 * level', accuracy: { by: 'level', 2: 5, 4: 6, 9: 9 }, damage: '1d4 + accuracy' };
  const scenario = { game: 'plain', hero, boss: { hp: 9, damage: 1 } };

  it.each([
    [2, 40, 5],
    [8, 100, 6],
    [20, 220, 9],
  ])('of %d gives %d HP and the step %d', async (level, hp, step) => {
    const { simulation } = await simulationOf(scenario, { 'hero.level': level });
    expect(simulation.startingStats().hero).toMatchObject({
      hp: [hp, hp],
      accuracy: [step, step],
      damage: [1 + step, 4 + step],
    });
  });

  it("below a table's first step is an error", async () => {
    expect((await replayOf(scenario)).error).toMatch(/this table starts at 2, but "level" is below that/);
  });
});
