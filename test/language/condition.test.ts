import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileConditionBits } from '#src/language/condition.js';
import { InputError } from '#src/model/errors.js';

const WORDS = new Map([
  ['hp', { type: 'number', read: () => 12 }],
  ['limit', { type: 'number', read: () => 5 }],
  ['status.wet', { type: 'boolean', read: () => true }],
  ['dry', { type: 'boolean', read: () => false }],
]);

const holds = (text) =>
  compileConditionBits([{ text, origin: { source: 'a.yaml', line: 3, column: 10 } }], WORDS, null)() === 1;

it.each([
  ['hp > limit', true],
  ['hp - 2 * limit == 2', true],
  ['hp - limit - 2 == 5', true],
  ['hp / 2 / 3 == 2', true],
  ['-hp < - -1.5', true],
  ['63 <= 180 * 0.35 and 63 == 180 * 0.35', true],
  ['63 > 180 * 0.35 or 0.3 < 0.1 + 0.2 or 0.3 != 0.1 + 0.2', false],
  ['1e15 - 1 < 1e15 and 1 / 0 >= 1 / 0', true],
  ['(dry ? 1 : 2 ** 3) == min(9, hp, 8)', true],
  ['not hp < limit', true],
  ['not dry and dry', false],
  ['status.wet or dry and dry', true],
  ['(status.wet or dry) and dry', false],
  ['HP != 12 OR NOT Status.Wet', false],
])('reads %s as %s', (text, expected) => {
  expect(holds(text)).toBe(expected);
});

it.each([
  ['hp < limt', 'a.yaml:3:15: unknown word "limt". Did you mean "limit"?'],
  ['hp', '"hp" is a number, not a yes or no'],
  ['dry + 1 > 0', '"dry" is a yes or no, not a number'],
  ['1 < hp < 20', 'is a yes or no, not a number'],
  ['dry && dry', 'Write "and".'],
  ['hp = 3', 'Compare with "=="'],
  ['hp < 35%', 'already percentages'],
  ['(dry', 'expected ")", but the condition ends'],
  ['dry dry', 'a.yaml:3:14: expected an operator'],
  ['hp < 0 / 0', 'a.yaml:3:13: one side of this comparison is no number'],
  ['chance(0.5)', 'only a rule can use chance()'],
  ['constructor', 'unknown word'],
  [`${'('.repeat(40)}dry${')'.repeat(40)}`, 'nest 32 deep at most'],
  ['dry or '.repeat(200), '1000 characters at most'],
])('refuses %s', (text, message) => {
  expect(() => holds(text)).toThrow(message);
});

it('computes any sum as arithmetic does', () => {
  const OPERATIONS = { '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b };
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 3 },
      fc.nat(20).map((value) => [`${value}`, value]),
      fc.constant(['hp', 12]),
      tie('pair'),
    ),
    pair: fc
      .tuple(tie('sum'), fc.constantFrom('+', '-', '*'), tie('sum'))
      .map(([left, sign, right]) => [`(${left[0]}${sign}${right[0]})`, OPERATIONS[sign](left[1], right[1])]),
  }));
  fc.assert(fc.property(sum, ([text, value]) => holds(`${text} == ${value}`) && !holds(`${text} > ${value}`)));
});

it('gives any text either a meaning or an input error, and never runs it', () => {
  const piece = fc.constantFrom(
    'hp',
    'dry',
    'not',
    'and',
    '(',
    ')',
    '<',
    '-',
    '1',
    '.',
    ';',
    '`',
    '"',
    '*/',
    'globalThis.ran=1',
    'v0',
    'target',
  );
  const property = fc.property(
    fc.oneof(
      fc.string(),
      fc.array(piece).map((pieces) => pieces.join(' ')),
    ),
    (text) => {
      try {
        expect(holds(text)).toBeTypeOf('boolean');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    },
  );
  fc.assert(property, { numRuns: 3000 });
  expect(globalThis).not.toHaveProperty('ran');
});
