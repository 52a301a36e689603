import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseExpression } from '#src/language/parse.js';
import { compilePriorityList } from '#src/language/priority-list.js';
import { isSatisfiable } from '#src/language/satisfiable.js';
import { formatRoll } from '#src/model/roll.js';

const source = (text) => ({ text, origin: { source: 'a.yaml', line: 3, column: 10 } });
const formula = (text) => bracketed(parseExpression(source(text), { isFormula: true }));

function bracketed(node) {
  if (node.kind === 'binary') return `(${bracketed(node.left)} ${node.operator} ${bracketed(node.right)})`;
  if (node.kind === 'unary') return `(${node.operator === 'not' ? 'not' : '-'} ${bracketed(node.operand)})`;
  if (node.kind === 'call') return `${node.name}(${node.operands.map(bracketed).join(', ')})`;
  if (node.kind === 'range') return `(${node.min}-${node.max})`;
  return node.kind === 'dice' ? formatRoll(node.roll) : String(node.name ?? node.value);
}

it.each([
  ['-2 ** 2', '(- pow(2, 2))'],
  ['2 ** 3 ** -x * 4', '(pow(2, pow(3, (- x))) * 4)'],
  ['a or b ? 1 : c ? 2 : 3 + 4', 'if((a or b), 1, if(c, 2, (3 + 4)))'],
  ['5% * 2.5e12', '(0.05 * 2500000000000)'],
  ['x + 1-4 - 2', '((x + (1-4)) - 2)'],
  ['max(1-4, 1 - 4)', 'max((1-4), (1 - 4))'],
  ['x * 2-1', '((x * 2) - 1)'],
  ['1-0.25', '(1 - 0.25)'],
  ['2d6r<3 < d%', '(2d6r<=2 < 1d100)'],
  ['1d6!=3', '(1d6 != 3)'],
  ['1d6!==3', '(1d6! == 3)'],
  ['d20bonus + 4d6dl1', '(d20bonus + 4d6kh3)'],
])('reads the formula %s as %s', (text, expected) => {
  expect(formula(text)).toBe(expected);
});

it.each([
  ['x - 1-4', 'a.yaml:3:14: "1-4" could be a range or a subtraction'],
  ['1-4 * x', 'could be a range or a subtraction'],
  ['1d8+3-5', 'could be a range or a subtraction'],
  ['x + 4-1', 'has its ends backward'],
  ['0.5-1.5', 'no range of whole numbers'],
  ['a ? 1', 'expected ":", but the formula ends'],
  ['1e999', 'too large'],
  ['2d1000000000000000', 'past the limit'],
  [`${'2 ** '.repeat(40)}2`, 'nest 32 deep'],
])('refuses the formula %s', (text, message) => {
  expect(() => formula(text)).toThrow(message);
});

it('reads back any formula from its bracketed form', () => {
  const { text } = fc.letrec((tie) => ({
    text: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('x', 'a.b', '7', '0.5', '(1-4)', '2d6ro1!', '4d6kh3'),
      fc
        .tuple(tie('text'), fc.constantFrom('+', '-', '*', '<', '!=', 'or'), tie('text'))
        .map((all) => `(${all.join(' ')})`),
      fc.array(tie('text'), { minLength: 2, maxLength: 3 }).map((operands) => `min(${operands.join(', ')})`),
    ),
  }));
  fc.assert(
    fc.property(text, (written) => void expect(formula(written)).toBe(written)),
    { seed: 1 },
  );
});

it('gives a rule its chance from the dice of its target', () => {
  const rulesWith = (text) =>
    compilePriorityList({
      rules: [{ when: source(text), action: () => 2 }],
      variables: new Map(),
      pickTarget: (draw) => draw,
      dice: (draw) => ({ next: () => draw }),
      fallback: () => 1,
    });
  const draws = Array.from({ length: 100 }, (_, at) => (at + 0.5) / 100);
  expect(draws.map(rulesWith('chance(0.3)')).filter((time) => time === 2)).toHaveLength(30);
  expect(() => rulesWith('chance(30)')).toThrow('a share from 0 to 1');
  expect(() => rulesWith('chance(0 / 0)')(0.5)).toThrow('this chance is no number');
});

it('does not take a comparison with a huge number for one that never holds', () => {
  expect(isSatisfiable(parseExpression(source('hp > 1e14')), () => [0, 1e15])).toBe(true);
});
