import fc from 'fast-check';
import { sampleCorrelation } from 'simple-statistics';
import { describe, expect, it } from 'vitest';
import { Blow, BlowRoller, opposedChance, rollBlowDirectly } from '#src/engine/dice/blow.js';
import { hashFight, Stream } from '#src/engine/dice/random.js';
import { Roll } from '#src/engine/dice/roll.js';
import { Memory } from '#src/engine/state/memory.js';
import { rangeRoll } from '#src/model/roll.js';

const DRAWS = 40_000;
const triangular = (min, max) => new Roll(rangeRoll(min, max, 'triangular'));

function streamOf(seed, index, id = 0) {
  const stream = Memory.fit((memory) => new Stream(memory));
  stream.seed(hashFight(seed, index, 0), hashFight(seed, index, 1), id);
  return stream;
}

function sharesOf(draw) {
  const shares = new Map();
  for (let at = 0; at < DRAWS; at++) {
    const value = draw();
    shares.set(value, (shares.get(value) ?? 0) + 1 / DRAWS);
  }
  return shares;
}

function expectSameOdds(left, right) {
  for (const value of new Set([...left.keys(), ...right.keys()])) {
    const [p, q] = [left.get(value) ?? 0, right.get(value) ?? 0];
    expect(Math.abs(p - q)).toBeLessThan(5 * Math.sqrt((p + q) / DRAWS) + 1e-4);
  }
}

describe('streams', () => {
  const firstDraws = (seed, shift, id) =>
    Array.from({ length: 20_000 }, (_, index) => streamOf(seed, index + shift, id).next());

  it.each([
    ['the next fight', 1, 1, 0],
    ['the next seed, one fight back', 2, -1, 0],
    ['a fight 2^32 later', 1, 2 ** 32, 0],
    ['a seed 2^32 higher', 1 + 2 ** 32, 0, 0],
    ['another actor', 1, 0, 1],
  ])('owe nothing to %s', (_name, seed, shift, id) => {
    expect(Math.abs(sampleCorrelation(firstDraws(1, 1, 0), firstDraws(seed, 1 + shift, id)))).toBeLessThan(0.03);
  });

  it('spread pairs of draws evenly', () => {
    const stream = streamOf(1, 0);
    expectSameOdds(
      sharesOf(() => 8 * stream.below(8) + stream.below(8)),
      new Map(Array.from({ length: 64 }, (_, pair) => [pair, 1 / 64])),
    );
  });
});

describe('rolls', () => {
  const term = fc
    .record({
      min: fc.integer({ min: -4, max: 9 }),
      width: fc.nat(9),
      shape: fc.constantFrom('uniform', 'triangular'),
      dice: fc.constantFrom(1, 2),
      floored: fc.boolean(),
    })
    .map(({ width, ...rest }) => ({ ...rest, max: rest.min + width }));
  const roll = fc
    .tuple(fc.array(term, { minLength: 1, maxLength: 3 }), fc.constantFrom(1, 1, 1.5, 3))
    .map(([terms, factor]) => new Roll({ terms }, factor));

  it('have the triangular odds of the games', () => {
    expect([...triangular(0, 2).odds()].map((odds) => Math.round(9 * odds))).toEqual([2, 5, 2]);
    expect([...triangular(1, 4).odds()]).toEqual([1 / 8, 3 / 8, 3 / 8, 1 / 8]);
  });

  it('draw as their odds say', () => {
    const dice = streamOf(1, 0);
    const property = fc.property(roll, (chosen) =>
      expectSameOdds(
        sharesOf(() => chosen.draw(dice)),
        new Map(Array.from(chosen.odds(), (odds, step) => [chosen.min + step, odds])),
      ),
    );
    fc.assert(property, { numRuns: 30 });
  });

  it('give the same attacks from a table as directly, with a miss apart from a hit for 0', () => {
    const dice = streamOf(2, 0);
    const blows = new BlowRoller(dice);
    const property = fc.property(fc.nat(30), fc.nat(30), roll, roll, (...stats) =>
      expectSameOdds(
        sharesOf(() => blows.roll(...stats)),
        sharesOf(() => rollBlowDirectly(dice, ...stats)),
      ),
    );
    fc.assert(property, { numRuns: 30 });
  });

  it('never turn a higher draw into a lower result', () => {
    let bits = 0;
    const blows = new BlowRoller({ bits: () => bits | 0 });
    const [damage, armor] = [triangular(4, 20), triangular(0, 5)];
    const results = [];
    for (; bits < 2 ** 32; bits += 2 ** 16 + 1) results.push(blows.roll(19, 15, damage, armor));
    expect(results).toEqual(results.toSorted((a, b) => a - b));
    expect([results[0], results.at(-1)]).toEqual([Blow.Miss, 20]);
  });

  it('hit by the opposed roll', () => {
    expect([opposedChance(20, 10), opposedChance(10, 20), opposedChance(7, 7), opposedChance(0, 0)]).toEqual([
      0.75, 0.25, 0.5, 1,
    ]);
  });
});
