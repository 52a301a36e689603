// Tallies hand-made ledgers, and holds the totals to bigint arithmetic.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Measure, Outcome, RATIOS } from '#src/model/measures.js';
import { inLargeUnits } from '#src/report/chart-units.js';
import { formatEstimate, formatPercentile, formatQuantity, formatSpan } from '#src/report/numbers.js';
import { histogramOf as chartOf } from '#src/report/pages/histogram-chart.js';
import { describeDistribution } from '#src/stats/distribution.js';
import { PAIRED_METRICS, Pairing } from '#src/stats/pairing.js';
import { restoreTally, storeTally } from '#src/stats/stored-tally.js';
import { histogramOf, mergeTally, TallyBuilder } from '#src/stats/tally.js';

const SIZE = 30;
const SOURCE = SIZE - 1;

function ledgerOf(values) {
  const ledger = new Float64Array(SIZE);
  ledger[Measure.Killer] = SOURCE;
  for (const [name, value] of Object.entries(values)) ledger[Measure[name]] = value;
  return ledger;
}

function tallyOf(fights, builder = new TallyBuilder(SIZE), first = 0) {
  for (const [at, { outcome, ledger }] of fights.entries()) builder.add(first + at, outcome, ledger);
  return builder.drain();
}

const losing = (values) => values.map((HpLost) => ({ outcome: Outcome.Loss, ledger: ledgerOf({ HpLost }) }));
const hpLostOf = (values) => describeDistribution(histogramOf(tallyOf(losing(values)), 'hpLost'));
const total = (values) => values.reduce((sum, value) => sum + value, 0n);

/** From 2,048 up, a bin keeps the first eight bits of a value's size. */
function binStart(value) {
  const size = BigInt(Math.abs(value));
  if (size < 2048n) return value;
  const dropped = BigInt(size.toString(2).length - 8);
  return Number(value > 0 ? (size >> dropped) << dropped : 1n - (((size >> dropped) + 1n) << dropped));
}

const EDGES = [0, 2047, 2048, 2 ** 20, 2 ** 31, 2 ** 32, 2 ** 32 + 5, 1e15, 2 ** 53 - 1, 2 ** 53];
const anySize = fc.oneof(fc.nat(3000), fc.nat(), fc.maxSafeNat(), fc.constantFrom(...EDGES));
const anyFight = fc
  .record({
    outcome: fc.constantFrom(Outcome.Win, Outcome.Loss, Outcome.Timeout),
    small: fc.array(fc.nat(20), { minLength: SIZE, maxLength: SIZE }),
    others: fc.array(fc.tuple(fc.nat(SIZE - 1), anySize), { maxLength: 12 }),
    hasHealed: fc.boolean(),
  })
  .map(({ outcome, small, others, hasHealed }) => {
    const ledger = Float64Array.from(small);
    for (const [slot, value] of others) ledger[slot] = value;
    if (hasHealed) ledger[Measure.NetHpLost] = 0 - Math.min(1e15, ledger[Measure.NetHpLost]);
    ledger[Measure.Killer] = SOURCE;
    return { outcome, ledger };
  });
const anyFights = fc.array(anyFight, { minLength: 1, maxLength: 40, size: 'max' });

describe('a tally', () => {
  const reused = new TallyBuilder(SIZE);

  it('has the sums, squares and products that bigints give', () => {
    fc.assert(
      fc.property(anyFights, (fights) => {
        const { sums, squares, products } = tallyOf(fights, reused);
        const dot = (one, other) => total(fights.map(({ ledger }) => BigInt(ledger[one]) * BigInt(ledger[other] ?? 1)));
        const slots = Array.from({ length: SIZE - Measure.Turns }, (_, at) => Measure.Turns + at);
        expect(sums.slice(Measure.Turns)).toEqual(slots.map((slot) => dot(slot)));
        expect(squares.slice(Measure.Turns)).toEqual(slots.map((slot) => dot(slot, slot)));
        expect(products).toEqual(Object.values(RATIOS).map(([top, bottom]) => dot(top, bottom)));
      }),
    );
  });

  it.each([
    ['winNetHpLost', 'NetHpLost', [Outcome.Win]],
    ['otherHpLost', 'HpLost', [Outcome.Loss, Outcome.Timeout]],
    ['worstSpike', 'WorstSpike', [Outcome.Win, Outcome.Loss, Outcome.Timeout]],
    ['lowestHpInWin', 'LowestHp', [Outcome.Win]],
    ['bossHpLeftOnLoss', 'BossHpLeft', [Outcome.Loss]],
    ['timeoutTurns', 'Turns', [Outcome.Timeout]],
  ])('bins and sums %s', (name, measure, outcomes) => {
    const check = (fights, isExact) => {
      const values = fights
        .filter(({ outcome }) => outcomes.includes(outcome))
        .map(({ ledger }) => ledger[Measure[measure]]);
      const bins = new Map();
      for (const bin of isExact ? values : values.map(binStart)) bins.set(bin, (bins.get(bin) ?? 0) + 1);
      reused.countExactly(isExact ? [name] : []);
      expect(tallyOf(fights, reused).histograms[name]).toEqual({
        count: values.length,
        sum: total(values.map(BigInt)),
        squares: total(values.map((value) => BigInt(value) ** 2n)),
        min: Math.min(...values),
        max: Math.max(...values),
        bins,
        ...(isExact && { isExact }),
      });
    };
    fc.assert(fc.property(anyFights, fc.boolean(), check), { numRuns: 30 });
  });

  it('picks the first loss of each bin and the closest win, and counts the deaths', () => {
    fc.assert(
      fc.property(anyFights, (fights) => {
        const { samples, deaths } = tallyOf(fights, reused);
        const having = (wanted, slot) =>
          fights.flatMap(({ outcome, ledger }, index) => (outcome === wanted ? [[ledger[slot], index]] : []));
        const losses = having(Outcome.Loss, Measure.BossHpLeft).map(([left, index]) => [binStart(left), index]);
        const [lowestHp, index] = having(Outcome.Win, Measure.LowestHp).sort(([a], [b]) => a - b)[0] ?? [
          Infinity,
          Infinity,
        ];
        expect(samples.firstLosses).toEqual(new Map(losses.toReversed()));
        expect(samples.closestWin).toEqual({ index, lowestHp });
        expect(deaths[SOURCE]).toBe(losses.length);
      }),
    );
  });

  it('is the same when it is split, saved as JSON and merged', () => {
    const saved = (tally) => restoreTally(JSON.parse(JSON.stringify(storeTally(tally))));
    fc.assert(
      fc.property(anyFights, fc.nat(40), (fights, cut) => {
        const [early, late] = [tallyOf(fights.slice(0, cut), reused), tallyOf(fights.slice(cut), reused, cut)];
        expect(storeTally(mergeTally(saved(late), saved(early)))).toEqual(storeTally(tallyOf(fights, reused)));
      }),
      { numRuns: 30 },
    );
  });

  it.each([2 ** 20 - 1, 2 ** 36 - 1, 2 ** 53 - 1])('stays exact over many fights that each lose %i', (value) => {
    const { sums, squares, histograms } = tallyOf(new Array(200_001).fill(losing([value])[0]));
    const exact = [200_001n * BigInt(value), 200_001n * BigInt(value) ** 2n];
    expect([sums[Measure.HpLost], squares[Measure.HpLost]]).toEqual(exact);
    expect([histograms.otherHpLost.sum, histograms.otherHpLost.squares]).toEqual(exact);
  });

  it.each([2 ** 54, Number.NaN])('refuses %d, which it could not sum exactly', (value) => {
    expect(() => tallyOf(losing([value]))).toThrow(/exact only up to/);
  });
});

it('a pairing sums large squared differences exactly', () => {
  const pairing = new Pairing(0, 2);
  const play = (...values) => {
    for (const [index, NetHpLost] of values.entries()) pairing.add(index, Outcome.Win, ledgerOf({ NetHpLost }));
    return pairing.drain()[PAIRED_METRICS.indexOf('netHpLost')];
  };
  play(1e15, 1e15);
  expect(play(1e15 - 3, 1 - 1e15)).toBe(9n + 1_999_999_999_999_999n ** 2n);
});

describe('a distribution of large values', () => {
  it('keeps a small spread', () => {
    const { mean, sd, low, high } = hpLostOf(Array.from({ length: 10_000 }, (_, at) => 1e15 - 1 - 2 * (at % 2)));
    expect([mean, sd]).toEqual([1e15 - 2, 1]);
    expect(low).toBeLessThan(mean);
    expect(high).toBeGreaterThan(mean);
  });

  it('has the mean of equal values equal to them', () => {
    const value = 999_999_999_999_999;
    for (let fights = 2; fights < 80; fights++)
      expect(hpLostOf(new Array(fights).fill(value))).toMatchObject({
        mean: value,
        low: value,
        high: value,
        p50: value,
      });
  });

  it('is charted as flat when it is flat', () => {
    const flat = hpLostOf(Array.from({ length: 10_000 }, (_, at) => 5e14 + at * 4e9));
    const shares = chartOf('', '', flat)
      .bins.slice(1, -1)
      .map(({ share }) => share.value);
    expect(Math.min(...shares) / Math.max(...shares)).toBeGreaterThan(0.99);
  });
});

describe('a large figure', () => {
  const around = (value, error) => ({ value, low: value - error, high: value + error });

  it.each([
    [formatEstimate(around(123_456_789_012_345, 45_678_901_234)), '123,460,000,000,000 ± 50,000,000,000'],
    [formatEstimate(around(51_923_456, 68_000)), '51,920,000 ± 70,000'],
    [formatEstimate(around(-1e15, 0)), '-1,000,000,000,000,000 ± 0'],
    [formatEstimate(around(999_999.25, 456)), '999999 ± 456'],
    [formatQuantity({ value: 2 ** 49, low: 2 ** 49 - 2.0625, high: 2 ** 49 + 2 }, {}), '562,949,953,421,312.0 ± 2.0'],
    [formatPercentile(12_345_678_901, { low: 12_301_000_000, high: 12_402_000_000 }), '12.35B (12.30B–12.40B)'],
    [formatSpan(2e13, 3e13 - 1), '20T–30T'],
    [formatSpan(1e15 - 9, 1e15), '999,999,999,999,991–1,000,000,000,000,000'],
  ])('reads as %s', (text, expected) => expect(text).toBe(expected));

  it('gives a chart its unit', () => {
    const x = { title: 'boss.hp', labels: ['5000000', '7500000'] };
    const series = [{ name: '', points: [around(2e12, 5e11), null] }];
    expect(
      inLargeUnits({ type: 'curve', title: 'HP', quantity: { title: 'HP' }, x, series, target: 3e12 }),
    ).toMatchObject({
      quantity: { title: 'HP (trillions)' },
      x: { title: 'boss.hp (millions)', labels: ['5', '7.5'] },
      series: [{ points: [{ value: 2, low: 1.5, high: 2.5 }, null] }],
      target: 3,
    });
  });
});
