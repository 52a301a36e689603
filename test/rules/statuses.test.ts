import { describe, expect, it } from 'vitest';
import { duel, expectMeans, lossesByTurn, replayOf } from '../support/figures.js';

/** The boss gives the hero a status on its first turns, and attacks from then on. */
const onHero = (hex, { doses = 1, boss = {}, ...parts } = {}) =>
  duel({
    game: { statuses: { hex } },
    boss: { abilities: { curse: { status: 'hex', uses: doses } }, ...boss },
    maxTurns: 6,
    ...parts,
  });

/** Each of the hero's blows gives the boss a status. */
const onBoss = (hex, boss, parts = {}) =>
  duel({ game: { statuses: { hex } }, boss, hero: { inflicts: 'hex' }, maxTurns: 3, ...parts });

describe('a status', () => {
  it.each([
    [{ turns: '1d4', damage: 2 }, 5],
    [{ turns: 'maxHp / 800', damage: 4 }, 5],
    [{ turns: 2, damage: '2d6' }, 14],
    [{ turns: 2, damage: 'hp / 10' }, 100 + 90],
    [{ turns: 1, damage: 'attacker.maxHp + defender.maxHp / 100' }, 50 + 10],
  ])('%j costs %d HP', (hex, hpLost) => expectMeans(onHero(hex, { boss: { hp: 50 } }), { hpLost }));

  it.each([
    ['1d4', 5],
    ['(maxHp - hp) / 10', 50 + 45],
    [400, 500],
  ])('that heals %s twice restores %d', (heal, gained) =>
    expectMeans(onHero({ turns: 2, heal }, { hero: { startHp: 500 } }), { netHpLost: -gained }),
  );

  it('changes the ordinary blow and not an ability', async () => {
    const boss = { damage: 10, abilities: { zap: { damage: 10 } }, cycle: ['attack', 'zap'] };
    const hex = { turns: 9, add: { damage: 4 }, multiply: { damage: 0.5 } };
    expect(await lossesByTurn(onBoss(hex, boss))).toEqual([7, 10, 7]);
  });

  it('adds dice to a roll', () =>
    expectMeans(onBoss({ turns: 9, add: { damage: '1d4' } }, { damage: '1d6' }), { hpLost: 3 * 6 }));

  it('changes a roll of the defender', async () => {
    const scenario = onHero(
      { turns: 2, add: { armor: -3 } },
      { boss: { damage: 10 }, hero: { armor: 5 }, maxTurns: 3 },
    );
    expect(await lossesByTurn(scenario)).toEqual([0, 8, 5]);
  });

  it('reads stats without statuses in its own formulas', async () => {
    const hex = { turns: 9, add: { accuracy: 'accuracy' } };
    expect(await lossesByTurn(onBoss(hex, { damage: 'accuracy' }))).toEqual([20, 20, 20]);
  });

  it('changes a resistance', async () => {
    const parts = { boss: { damage: 100, damageType: 'fire' }, hero: { resistances: { fire: 0.25 } }, maxTurns: 3 };
    const hex = { turns: 2, add: { resistances: { fire: '-75%' } } };
    expect(await lossesByTurn(onHero(hex, parts))).toEqual([0, 150, 75]);
  });

  it('takes the HP above a lowered max, and does not give it back', async () => {
    const scenario = onHero(
      { turns: 2, multiply: { maxHp: 0.6 } },
      { boss: { damage: 'defender.maxHp / 100' }, maxTurns: 3 },
    );
    await expectMeans(scenario, { 'source hex': 400, 'source bossAttack': 6 + 10, netHpLost: 416 });
  });

  it('raises the max without healing', () =>
    expectMeans(onHero({ turns: 9, add: { maxHp: 30 }, heal: 7 }, { maxTurns: 8 }), { netHpLost: -30 }));

  it('changes speed', async () => {
    const scenario = onHero({ turns: 2, multiply: { speed: 0.25 } }, { boss: { damage: 1 }, maxTurns: 4 });
    expect(await lossesByTurn(scenario)).toEqual([0, 4, 4, 1]);
  });

  it("that brings speed below 0 loses turns, at its bearer's own speed", async () => {
    const scenario = onHero(
      { turns: 2, add: { speed: -3 } },
      { boss: { damage: 1 }, hero: { speed: 0.5 }, maxTurns: 4 },
    );
    expect(await lossesByTurn(scenario)).toEqual([1, 2, 2, 2]);
    await expectMeans(scenario, { 'count heroSkippedTurns': 2, 'count heroAttacks': 2 });
  });
});

describe('stacks', () => {
  it('each deal the damage, up to their limit, and end together', async () => {
    const { log } = await replayOf(onHero({ turns: 2, stacks: 3, damage: 5 }, { doses: 4, maxTurns: 8 }));
    const hp = log.map(({ hero }) => hero.hp);
    expect([...new Set(hp)]).toEqual([1000, 995, 985, 970, 955, 940]);
  });

  it('each heal', () =>
    expectMeans(onHero({ turns: 2, stacks: 2, heal: 5 }, { doses: 2, hero: { startHp: 1 } }), { netHpLost: -25 }));

  it.each([
    [{ add: { damage: -10 } }, [70, 60, 60]],
    [{ multiply: { damage: 0.5 } }, [40, 20, 20]],
  ])('of %j leave blows of %j', async (change, losses) => {
    expect(await lossesByTurn(onBoss({ turns: 9, stacks: 2, ...change }, { damage: 80 }))).toEqual(losses);
  });

  it('are a word of formulas, rules and policies', async () => {
    const hex = { turns: 9, stacks: 9 };
    const rules = [{ use: 'attack', when: 'stacks.hex >= 2' }];
    const policy = { rules: [{ use: 'attack', when: 'boss.stacks.hex < 3' }] };
    const scenario = onBoss(hex, { damage: '10 * stacks.hex', rules }, { policy, maxTurns: 4 });
    expect(await lossesByTurn(scenario)).toEqual([0, 20, 30, 30]);
  });
});
