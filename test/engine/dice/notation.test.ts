import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readRoll } from '#src/content/read/rolls.js';
import { hashFight, Stream } from '#src/engine/dice/random.js';
import { Roll } from '#src/engine/dice/roll.js';
import { Memory } from '#src/engine/state/memory.js';
import { formatRoll, splitRoll } from '#src/model/roll.js';

const specOf = (text, isSigned = false) =>
  readRoll({ kind: 'scalar', text, origin: { source: 'a.yaml' }, folder: '' }, 'damage', {
    shape: 'uniform',
    isSigned,
  });
const meanOf = (roll) => roll.odds().reduce((mean, chance, step) => mean + chance * (roll.min + step), 0);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const sorted = (values) => values.toSorted((left, right) => left - right);

function seeded() {
  const stream = Memory.fit((memory) => new Stream(memory));
  stream.seed(hashFight(1, 0, 0), hashFight(1, 0, 1), 0);
  return stream;
}

/** Returns the odds of a rule's results over every throw of some dice. */
function enumerate(sides, rule) {
  const throws = sides.reduce(
    (all, faces) => all.flatMap((some) => Array.from({ length: faces }, (_, face) => [...some, face + 1])),
    [[]],
  );
  const odds = new Map();
  for (const result of throws.map(rule)) odds.set(result, (odds.get(result) ?? 0) + 1 / throws.length);
  return odds;
}

const again = (first, second, isRerolled) => (isRerolled(first) ? second : first);

it.each([
  ['4d6kh3', [6, 6, 6, 6], (dice) => sum(sorted(dice).slice(1))],
  ['4d6k3', [6, 6, 6, 6], (dice) => sum(sorted(dice).slice(1))],
  ['4d6dl1', [6, 6, 6, 6], (dice) => sum(sorted(dice).slice(1))],
  ['5d4dh2', [4, 4, 4, 4, 4], (dice) => sum(sorted(dice).slice(0, 3))],
  ['2d20kh', [20, 20], (dice) => Math.max(...dice)],
  ['2d20kl1', [20, 20], (dice) => Math.min(...dice)],
  ['2d6r1', [5, 5], (dice) => sum(dice) + 2],
  ['1d6r3', [5], ([die]) => [1, 2, 4, 5, 6][die - 1]],
  ['1d6r<3', [4], ([die]) => die + 2],
  ['1d6r>=5', [4], ([die]) => die],
  ['1d6ro2', [6, 6], ([a, b]) => again(a, b, (die) => die === 2)],
  ['2d6ro<=2', [6, 6, 6, 6], ([a, b, c, d]) => again(a, b, (die) => die <= 2) + again(c, d, (die) => die <= 2)],
  ['2d4ro1kh', [4, 4, 4, 4], ([a, b, c, d]) => Math.max(a === 1 ? b : a, c === 1 ? d : c)],
  ['d%', [100], ([die]) => die],
  ['2d6-1d4', [6, 6, 4], ([a, b, c]) => Math.max(0, a + b - c)],
  ['10 - 2d4kh', [4, 4], (dice) => 10 - Math.max(...dice)],
  ['1d8 - 1-3', [8, 3], ([a, b]) => Math.max(0, a - b)],
  ['1d8 + 2 - 2', [8], ([die]) => die],
  ['11 (2d6 + 4)', [6, 6], (dice) => sum(dice) + 4],
  ['4 - 20', [17], ([die]) => die + 3],
  ['4-6 + 0-1', [3, 2], ([a, b]) => a + b + 2],
  ['(2d4kh) * 1.5', [4, 4], (dice) => Math.round(1.5 * Math.max(...dice))],
  ['-1d4 + 2', [4], ([die]) => 2 - die],
  ['1e14 + 1d4', [4], ([die]) => 1e14 + die],
])('gives %s the odds of counting every throw', (text, sides, rule) => {
  const expected = enumerate(sides, rule);
  const roll = new Roll(specOf(text, text.startsWith('-')));
  expect([roll.min, roll.max]).toEqual([Math.min(...expected.keys()), Math.max(...expected.keys())]);
  const errors = roll.odds().map((chance, step) => Math.abs(chance - (expected.get(roll.min + step) ?? 0)));
  expect(Math.max(...errors)).toBeLessThan(1e-12);
  const dice = seeded();
  for (const method of ['draw', 'drawAtOnce']) {
    const gaps = new Map(expected);
    for (let left = 8000; left > 0; left--) {
      const result = roll[method](dice);
      gaps.set(result, gaps.get(result) - 1 / 8000);
    }
    expect(Math.max(...[...gaps.values()].map(Math.abs))).toBeLessThan(0.02);
  }
});

describe('an exploding die', () => {
  it.each([
    ['1d6!', 3.5 / (1 - 1 / 6)],
    ['3d2!', (3 * 1.5) / (1 - 1 / 2)],
    ['1d6r1!', 4 / (1 - 1 / 5)],
  ])('%s has the mean of an endless chain', (text, mean) => {
    const [roll, dice] = [new Roll(specOf(text)), seeded()];
    expect(meanOf(roll)).toBeCloseTo(mean, 9);
    expect(Math.abs(sum(Array.from({ length: 10_000 }, () => roll.draw(dice))) / 10_000 - mean)).toBeLessThan(0.15);
  });

  it('never stops on its highest face, and counts as one die when kept', () => {
    expect(new Roll(specOf('1d6!')).odds()[5]).toBe(0);
    expect(new Roll(specOf('1d6!')).max).toBe(96);
    expect(new Roll(specOf('2d6!kh')).odds()[6]).toBeCloseTo((31 / 36) ** 2 - (5 / 6) ** 2, 12);
  });
});

it('draws every last digit of a range that is wider than 32 bits', () => {
  const [roll, dice] = [new Roll(specOf(`0-${2 ** 48 - 1}`)), seeded()];
  const draws = Array.from({ length: 400 }, () => roll.drawAtOnce(dice));
  expect(new Set(draws.map((draw) => draw % 16)).size).toBe(16);
  expect(sum(draws) / 400 / 2 ** 48).toBeCloseTo(0.5, 1);
});

it.each([
  ['1d8 + 4', 1, 8, 4],
  ['2d6 - 1d4 - 3', -2, 11, -3],
  ['7', 0, 0, 7],
  ['(1d4 + 2) * 2', 2, 8, 4],
])('splits %s into its dice and its flat part', (text, min, max, flat) => {
  const split = splitRoll(specOf(text));
  expect([new Roll(split.dice).min, new Roll(split.dice).max, split.flat]).toEqual([min, max, flat]);
});

it.each([
  ['1d8+3-5', 'could be a range or a subtraction'],
  ['1d8-1-4', 'could be a range or a subtraction'],
  ['4 - 20 + 3', 'could be a range or a subtraction'],
  ['2d6kh3', 'must keep from 1 to 2'],
  ['2d6dl2', 'must keep from 1 to 2'],
  ['1d6r<=6', 'rerolls every face'],
  ['1d6r<1', 'rerolls no face'],
  ['1d1!', 'always explode'],
  ['1d6r6!', 'never explode'],
  ['4d6kh3kl1', 'more than one'],
  ['9 (2d6)', 'averages 7'],
  ['1.000', 'must be a range'],
  ['-1d4', 'cannot be negative'],
])('refuses %s', (text, message) => {
  expect(() => specOf(text)).toThrow(message);
});

it('reads back every roll that it formats', () => {
  const small = fc.integer({ min: 0, max: 9 });
  const dice = fc
    .tuple(
      fc.constantFrom('3d6', '4d%', '5d8'),
      fc.constantFrom('', 'r1', 'ro<3', 'r<=2', 'ro>4', 'r=4'),
      fc.constantFrom('', '!'),
      fc.constantFrom('', 'kh', 'kl2', 'k3', 'dl', 'dh2', 'd1'),
    )
    .map((parts) => parts.join(''));
  const range = fc.tuple(small, small).map(([low, more]) => `${low}-${low + more}`);
  const rest = fc.array(fc.tuple(fc.constantFrom(' + ', ' - '), fc.oneof(dice, range, small)), { maxLength: 3 });
  const property = fc.property(fc.oneof(dice, range), rest, (first, others) => {
    const spec = specOf(first + others.flat().join(''));
    expect(specOf(formatRoll(spec))).toEqual(spec);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
