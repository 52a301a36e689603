import { run } from 'bossrush';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DUEL, exactDuel } from '../support/exact-duel.js';
import { resultOf } from '../support/figures.js';

/** Twice a 95% interval's reach is about four standard errors. */
function expectNear(exact, value, { low, high }) {
  expect(Math.abs(value - exact)).toBeLessThanOrEqual(high - low + 1e-3);
}

async function expectExact(hero, boss, fights) {
  const paths = Object.entries({ hero, boss }).flatMap(([side, stats]) =>
    Object.entries(stats).map(([key, value]) => [`${side}.${key}`, value]),
  );
  const result = await resultOf('duel', fights, Object.fromEntries(paths));
  const exact = exactDuel(hero, boss);
  expectNear(exact.winRate, result.winRate.value, result.winRate);
  expectNear(exact.turns, result.turns.mean, result.turns);
  expectNear(exact.hpLost, result.hpLost.mean, result.hpLost);
}

describe('the duel', () => {
  it('has the published exact answer', () => {
    const exact = exactDuel(DUEL.hero, DUEL.boss);
    expect(exact.winRate).toBeCloseTo(0.49963, 6);
    expect(exact.turns).toBeCloseTo(23.9705, 4);
    expect(exact.hpLost).toBeCloseTo(90.1172, 4);
  });

  it('agrees with it over a million fights', () => expectExact(DUEL.hero, DUEL.boss, 1_000_000));

  it('agrees with the exact answer for any flat stats', () => {
    const range = (least, most) =>
      fc.tuple(fc.integer({ min: least, max: most }), fc.nat(15)).map(([min, width]) => [min, min + width]);
    const fighter = fc.record({
      hp: fc.integer({ min: 1, max: 120 }),
      accuracy: fc.integer({ min: 4, max: 40 }),
      evasion: fc.nat(30),
      damage: range(8, 16),
      armor: range(0, 3),
    });
    return fc.assert(
      fc.asyncProperty(fighter, fighter, (hero, boss) => expectExact(hero, boss, 10_000)),
      { numRuns: 15 },
    );
  });

  it('agrees where the rolls are too wide for a table', () =>
    expectExact(
      { ...DUEL.hero, hp: 3000, damage: [0, 1500] },
      { ...DUEL.boss, hp: 3000, damage: [100, 1300] },
      50_000,
    ));

  it('keeps exact totals at five million HP', async () => {
    const set = { 'hero.hp': 5e6, 'hero.damage': 0, 'hero.armor': 0, 'hero.evasion': 0, 'boss.damage': 20_000 };
    const [{ hpLost, turns }] = (await run({ scenario: 'duel', fights: 3000, set })).results;
    expect([hpLost.mean, hpLost.sd, hpLost.p50, turns.mean]).toEqual([5e6, 0, 5e6, 250]);
  });

  it('takes a hit past 32 bits as deadly', async () => {
    const set = { 'boss.damage': 50_000_000, 'boss.damageFactor': 50, 'hero.evasion': 0 };
    expect((await run({ scenario: 'duel', fights: 10, set })).results[0]).toMatchObject({
      losses: 10,
      hpLost: { mean: 100 },
    });
  });

  it('counts a fight that nobody can win as a timeout', async () => {
    const set = { 'hero.damage': 0, 'boss.damage': 0, maxTurns: 50 };
    const [result] = (await run({ scenario: 'duel', fights: 100, set })).results;
    expect(result).toMatchObject({ wins: 0, losses: 0, timeouts: 100, turns: { mean: 50 }, hpLostInWins: null });
    expect(result.samples).toEqual({ typicalLoss: null, closestWin: null, timeout: 0 });
  });
});
