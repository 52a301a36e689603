import { tune } from 'bossrush';
import { expect, it } from 'vitest';
import { search } from '#src/commands/tune/search.js';
import { bossrush } from '../../support/cli.js';

/** The hero deals 10 a blow, and always wins unless the boss is left with an HP that sets off its nova. */
const withNova = (when) => ({
  game: 'plain',
  policy: 'brawler',
  hero: { hp: 100, damage: 10 },
  boss: {
    name: 'B',
    hp: 100,
    damage: 5,
    abilities: { nova: { damage: '100-110', uses: 1 } },
    rules: [{ use: 'nova', when }, { use: 'attack' }],
  },
});

/** A response without noise. */
const measureOf = (response) => async (steps, fights) =>
  steps.map((step) => {
    const value = response(step);
    const estimate = { value, low: value - 0.1, high: value + 0.1 };
    return { step, fights, estimate, least: value, most: value, isFigure: true, unfinished: 0 };
  });
const goal = (value) => ({ value, isExtreme: false });

it.each([
  ['hp >= 1 and hp <= 5', 'winRate=0%', 101],
  ['hp == 163', 'lossRate=100%', 173],
])('finds a bump where %s, for %s', async (when, target, hp) => {
  const { rows } = await tune({ scenario: withNova(when), param: 'boss.hp=100..180', target, fights: 500 });
  expect(rows[0]).toMatchObject({ status: 'met', tuned: { 'boss.hp': hp }, isMonotonic: false });
});

it('answers a target of 0% with a value that gives it on fresh seeds', async () => {
  const { rows, results } = await tune({
    scenario: 'duel',
    param: 'boss.hp=100..900',
    target: 'winRate=0%',
    fights: 2000,
  });
  expect([rows[0].status, results[0].wins]).toEqual(['met', 0]);
});

it('finds any one step among a thousand', async () => {
  for (const bump of [1, 333, 998]) {
    const { step, isCrossed } = await search(
      1000,
      goal(50),
      2000,
      measureOf((at) => (at === bump ? 50 : 0)),
    );
    expect([step, isCrossed]).toEqual([bump, true]);
  }
});

it('climbs to the top of a smooth bump that is finer than its passes', async () => {
  const response = (step) => -Math.abs(step - 123_456);
  expect(await search(1_000_000, goal(-2), 2000, measureOf(response))).toMatchObject({
    step: 123_454,
    isCrossed: true,
  });
});

it('spends a bounded number of fights on a response that is flat and near the target', async () => {
  const { readings, isCrossed } = await search(
    100_000,
    goal(50),
    100_000,
    measureOf(() => 50.05),
  );
  expect(isCrossed).toBe(false);
  expect(readings.length).toBeLessThan(70);
});

it('says how closely it looked', async () => {
  const all = await bossrush('tune duel --param boss.hp=50..100 --target winRate=60% --fights 500');
  expect(all.stdout).toContain('Every value of the range was tried (51), with at least 100 fights each.');
  const { rows } = await tune({ scenario: 'duel', param: 'hero.hp=1000..3048', target: 'winRate=10%', fights: 5 });
  expect(rows[0]).toMatchObject({ status: 'unreachable', looked: { steps: 2049, mostSkipped: 1, leastFights: 5 } });
});
