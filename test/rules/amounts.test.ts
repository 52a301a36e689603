// Each answer is worked out from the manual. The hero acts first, and then the boss, once a turn.
import { describe, expect, it } from 'vitest';
import { duel, expectMeans, lossesByTurn, measure } from '../support/figures.js';

const dealing = (damage, parts = {}) => duel({ game: { attack: { damage } }, ...parts });
const using = (ability, { boss = {}, ...parts } = {}) =>
  duel({ boss: { abilities: { move: ability }, ...boss }, ...parts });

describe('damage', () => {
  it.each([
    ['accuracy + defender.accuracy * 2', 10 + 14],
    ['(maxHp - hp) / 7', 14],
    ['fury * bonus + turn + distance', 3 * 5 + 1 + 1],
    ['attacker.hp - defender.hp', 0],
    ['2d6 * fury', 21],
  ])('as the formula %s is %d', (damage, hpLost) =>
    expectMeans(
      duel({
        game: { params: { bonus: 5 } },
        boss: { damage, startHp: 900, params: { fury: 3 } },
        hero: { accuracy: 7 },
      }),
      { hpLost },
    ),
  );

  it("reads the hero's own words in the hero's formula", () =>
    expectMeans(duel({ hero: { hp: 80, damage: 'hp / 8 + defender.hp / 100' } }), { damageDealt: 20 }));

  it('is worked out anew for each blow', async () => {
    const scenario = duel({ boss: { damage: 'defender.hp / 2', attacks: 2 }, maxTurns: 2 });
    expect(await lossesByTurn(scenario)).toEqual([500 + 250, 125 + 62]);
  });
});

describe("the game's formula", () => {
  it.each([
    ['attacker.damage.dice', 7],
    ['attacker.damage.flat', 3],
    ['attacker.damage.min', 5],
    ['attacker.damage.max', 15],
    ['defender.hp > 999 ? 4 : defender.hp > 0 ? 5 : 6', 4],
    ['2 ** 3 ** 2', 512],
    ['10 + -2 ** 2', 6],
    ['200 * 5%', 10],
    ['2-6', 4],
    ['min(9, 4, 7) + max(1, 2, 8, 3)', 12],
    ['between(1.5 + 0 * distance, 4.5 * distance)', 3],
    ['10 * between(distance / 4, 3 * distance / 4)', 4.5],
    ['isAbility ? 1 : canMiss ? 2 : 3', 2],
  ])('%s deals %d on average', (damage, hpLost) =>
    expectMeans(dealing(damage, { boss: { damage: '2d6 + 3' } }), { hpLost }),
  );

  it.each([
    ['dice', 2 * 7],
    ['flat', 10],
    ['max', 2 * 12 + 10],
  ])('reads the %s of a damage that is a formula', (part, hpLost) =>
    expectMeans(dealing(`attacker.damage.${part}`, { boss: { damage: '2 * 2d6 + accuracy' } }), { hpLost }),
  );

  it.each([
    [{}, 1 + 10],
    [{ accuracyFactor: 1 }, 1 + 10 + 100],
  ])('tells an ability with %j from a blow', (ability, hpLost) => {
    const attack = { damage: 'attacker.damage + if(isAbility, 10, 0) + if(canMiss, 100, 0)' };
    return expectMeans(using({ damage: 1, ...ability }, { game: { attack } }), { hpLost });
  });

  it.each([
    ['random() < 0.3', 0.3],
    ['0.3 <= random()', 0.7],
    ['random() * 20 >= random() * 10', 0.75],
    ['random() * 20 < 10 * random()', 0.25],
    ['random() * -20 > random() * -10', 0.25],
    ['random() * 0 >= random() * 0', 1],
    ['random() * 0 > random() * 0', 0],
    ['random() + random() < 0.5', 0.125],
  ])('%s holds in %d of blows', (hit, hpLost) =>
    expectMeans(duel({ game: { attack: { hit } }, boss: { damage: 1 } }), { hpLost }, 20_000),
  );
});

describe('damage of several types', () => {
  const damage = { physical: 6, fire: 9 };

  it('goes through the formula as one sum, and is rounded once', () =>
    // Armor leaves 10, which is 4 physical and 6 fire. Resistances leave 3.6 and 4.5.
    expectMeans(duel({ boss: { damage }, hero: { armor: 5, resistances: { physical: 0.1, fire: 0.25 } } }), {
      hpLost: 8,
    }));

  it('is shared as it was rolled', () =>
    // With 1, 2 or 3 fire, armor leaves 3, 4 or 5, of which 10/11, 10/12 or 10/13 is physical: 2.7, 3.3 or 3.8.
    expectMeans(
      duel({ boss: { damage: { physical: 10, fire: '1d3' } }, hero: { armor: 8, resistances: { fire: 1 } } }),
      {
        hpLost: 8 / 3,
      },
    ));

  it('meets a weakness in an ability and in a status', async () => {
    const game = { statuses: { hex: { turns: 1, damage } } };
    const hero = { resistances: { fire: -2 } };
    const scenario = using({ damage, status: 'hex', uses: 1 }, { game, hero, maxTurns: 2 });
    await expectMeans(scenario, { 'source move': 33, 'source hex': 33 });
  });
});

describe("an ability's", () => {
  it.each([
    ['2d4', 5],
    ['(maxHp - hp) / 3', 33],
  ])('heal of %s restores %d', (heal, gained) =>
    // The hero's second blow takes all the HP that the boss has.
    expectMeans(using({ heal }, { boss: { startHp: 900 }, hero: { damage: 'turn == 2 ? 5000 : 0' }, maxTurns: 2 }), {
      damageDealt: 900 + gained,
    }),
  );

  it.each([
    ['1d6', 3.5],
    ['maxHp / 150', 6],
  ])('shield of %s absorbs %d', (shield, absorbed) =>
    expectMeans(using({ shield, uses: 1 }, { hero: { damage: 10 }, maxTurns: 2 }), { damageDealt: 20 - absorbed }),
  );

  it.each([
    ['1d3', 2],
    ['turn * 2.25', 2.25],
  ])('count of %s summons %d', (count, spawned) =>
    expectMeans(using({ summon: 'imp', count }, { boss: { minions: { imp: { hp: 1, damage: 0 } } } }), {
      'count spawnedImp': spawned,
    }),
  );

  it('cooldown can be rolled', () =>
    // After a use on turn 1, a roll of 2 or 3 brings another by turn 4.
    expectMeans(using({ damage: 1, cooldown: '2-5' }, { maxTurns: 4 }), { hpLost: 1.5 }));

  it('cooldown can be a formula', async () => {
    const losses = await lossesByTurn(using({ damage: 1, cooldown: 'turn' }, { maxTurns: 8 }));
    expect(losses).toEqual([1, 1, 0, 1, 0, 0, 0, 1]);
  });

  it('telegraph can be rolled', () =>
    expectMeans(using({ damage: 1, telegraph: '1d4', uses: 1 }, { maxTurns: 2 }), { hpLost: 0.25 }));

  it('telegraph can be a formula', async () => {
    const losses = await lossesByTurn(using({ damage: 1, telegraph: 'distance + 1', uses: 1 }, { maxTurns: 4 }));
    expect(losses).toEqual([0, 0, 1, 0]);
  });

  it.each([
    ['1d3', 2],
    ['accuracy / 10 + 2', 3],
  ])('invulnerable of %s stops %d blows', (invulnerable, stopped) =>
    expectMeans(using({ invulnerable, uses: 1 }, { hero: { damage: 1 }, maxTurns: 6 }), { damageDealt: 6 - stopped }),
  );

  it.each([
    ['1d4', 2.5],
    ['accuracy / 8', 1.25],
  ])('statusTurns of %s lasts %d', (statusTurns, turns) =>
    expectMeans(using({ status: 'poison', statusTurns, uses: 1 }, { hero: { accuracy: 0 }, maxTurns: 6 }), {
      hpLost: 2 * turns,
    }),
  );
});

it.each([
  ['1d4', 2.5],
  ['accuracy / 4', 2.5],
  ['0 - accuracy', 0],
])('attacks of %s make %d blows', (attacks, hpLost) => expectMeans(duel({ boss: { damage: 1, attacks } }), { hpLost }));

describe('chance() in a rule', () => {
  it('is rolled for a monster at each test', () => {
    const rules = [{ use: 'wait', when: 'chance(0.25)' }, { use: 'wait', when: 'chance(0.2)' }, 'attack'];
    return expectMeans(duel({ boss: { damage: 1, rules }, maxTurns: 10 }), { hpLost: 10 * 0.75 * 0.8 });
  });

  it('is rolled for a policy', () => {
    const policy = { rules: [{ use: 'attack', when: 'chance(hpPct / 400)' }] };
    return expectMeans(duel({ hero: { damage: 1 }, policy, maxTurns: 10 }), { damageDealt: 2.5 });
  });

  it('is refused in a phase', () =>
    expect(measure(duel({ boss: { phases: { odd: { when: 'chance(0.5)', damage: 1 } } } }), 1)).rejects.toThrow(
      'only a rule can use chance()',
    ));

  it('is refused above 1', () =>
    expect(measure(duel({ boss: { rules: [{ use: 'attack', when: 'chance(25)' }] } }), 1)).rejects.toThrow(
      'a chance is a share from 0 to 1',
    ));
});

describe('time', () => {
  it.each([
    [0.7, 1.1, 7, 11],
    [1.3, 0.3, 13, 3],
    [0.9, 2.7, 1, 3],
    [0.03, 0.07, 3, 7],
  ])('ties exactly at speeds of %d and %d', async (heroSpeed, bossSpeed, turns, blows) => {
    const parts = { hero: { hp: 1e9, speed: heroSpeed }, boss: { damage: 1, speed: bossSpeed }, maxTurns: 100 * turns };
    // The fight ends as the hero's turn comes after the last, which is a tie. Whoever is first wins it.
    await expectMeans(duel({ ...parts, first: 'hero' }), { hpLost: 100 * blows }, 1);
    await expectMeans(duel({ ...parts, first: 'boss' }), { hpLost: 100 * blows + 1 }, 1);
  });

  it.each([
    ['with no map', {}, 1_500_000],
    ['with a cooldown', { damage: 0, abilities: { zap: { damage: 1, cooldown: 2.5 } } }, 500_000],
  ])('does not drift over a million turns, %s', (_title, boss, hpLost) =>
    expectMeans(
      duel({ hero: { hp: 1e9, speed: 0.8 }, boss: { damage: 1, speed: 1.2, ...boss }, maxTurns: 1_000_000 }),
      { hpLost },
      1,
    ),
  );
});

it('counts the turn that starts a phase in that phase', () =>
  expectMeans(duel({ boss: { phases: { late: { when: 'turn >= 3', damage: 1 } } }, maxTurns: 5 }), {
    'phase late turns': 3,
    'phase late hpLost': 3,
  }));

it("tests a phase as soon as the hero's HP changes", async () => {
  const boss = { damage: 10, attacks: 3, phases: { cruel: { when: 'hero.hp < 1000', damage: 1 } } };
  expect(await lossesByTurn(duel({ boss }))).toEqual([12]);
});
