import { describe, expect, it } from 'vitest';
import { runHeadline, sensitivityHeadline } from '#src/report/pages/headlines.js';
import { matrixBlocks } from '#src/report/pages/matrix.js';
import { rate, rateGap } from '#src/stats/intervals.js';

function resultOf(deaths: Record<string, number>, policy = 'brawler') {
  const losses = Object.values(deaths).reduce((total, count) => total + count, 0);
  const deathsBySource = Object.fromEntries(Object.entries(deaths).map(([name, count]) => [name, rate(count, losses)]));
  return {
    boss: 'Ogre',
    variants: [],
    hero: 'hero',
    policy,
    losses,
    winRate: rate(1000 - losses, 1000),
    deathsBySource,
  };
}

describe("a run's headline", () => {
  it.each([
    [{ melee: 1 }, 'of fights. No cause clearly leads in 1 death.'],
    [{ melee: 52, fire: 48 }, 'of fights. No cause clearly leads in 100 deaths.'],
    [{ fire: 20, melee: 80 }, 'of fights. Most deaths come from melee: 80%'],
    [{ melee: 200, fire: 100, gas: 100, imp: 100 }, 'of fights. The commonest cause of death is melee: 40%'],
  ])('says of the deaths %j what they show', (deaths, expected) => {
    expect(runHeadline([resultOf(deaths)])).toContain(expected);
  });

  it('names the ends of a matrix only as far as they stand apart', () => {
    const headlineOf = (...losses) => runHeadline(losses.map((melee, at) => resultOf({ melee }, 'abc'[at])));
    expect(headlineOf(500, 510)).toMatch(/\)\. No result clearly differs from another\.$/);
    expect(headlineOf(500, 510, 100)).toMatch(/\(b; too close to tell from 1 other\) to .* \(c\)\.$/);
  });
});

it('marks a skill gap that may be luck', () => {
  const rowOf = (wins) => {
    const winRates = { careful: rate(wins, 1000), brawler: rate(500, 1000) };
    return {
      boss: 'Ogre',
      variants: [],
      hero: 'hero',
      winRates,
      skillGap: rateGap(winRates.careful, winRates.brawler),
    };
  };
  expect(JSON.stringify(matrixBlocks([rowOf(520)], 'terminal'))).toContain('cannot tell');
  expect(JSON.stringify(matrixBlocks([rowOf(700)], 'terminal'))).not.toContain('cannot tell');
});

describe("a sensitivity report's headline", () => {
  /** Each effect is in points, and known to within one. */
  const headlineOf = (points, idle = 0) =>
    sensitivityHeadline({
      idle: new Array(idle).fill('idle'),
      numbers: points.map((size, at) => {
        const winRate = { value: -size / 100, low: (-size - 1) / 100, high: (-size + 1) / 100 };
        return { path: 'abcde'[at], down: null, up: { differences: { winRate } } };
      }),
    });

  it.each([
    [[30, 20, 10, 5], 'The win rate moves most with a, then b, then c.'],
    [[30, 29, 10, 9.5], 'The win rate moves most with a and b.'],
    [[30, 20, 19, 5], 'The win rate moves most with a, then b and c.'],
    [
      [9, 9, 9, 9],
      'The win rate clearly moves with a, b, c and 1 more. These fights cannot tell which number moves it most.',
    ],
    [[0.5], 'No step clearly moves the win rate.'],
  ])('ranks effects of %j', (points, expected) => {
    expect(headlineOf(points)).toBe(expected);
  });

  it('asks more of an effect that is one among hundreds', () => {
    expect(headlineOf([1.5])).toContain('moves most with a');
    expect(headlineOf([1.5], 200)).toContain('No step');
  });
});
