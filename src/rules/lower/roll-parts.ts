// Takes a rolled value apart, for words such as `damage.dice` and `damage.max`. The value may be a whole formula.
import { apply, choose, type Expr, isRandom, type RollPart, ZERO } from '../form/expr.js';

const RISING = ['+', 'min', 'max', 'clamp', 'floor', 'ceil', 'round', 'sqrt'];

/** Returns a part of a value, or undefined for an end that cannot be worked out. */
export function partOfRoll(value: Expr, part: RollPart): Expr | undefined {
  if (part === 'whole') return value;
  return part === 'dice' || part === 'flat' ? termsOf(value, part) : endOf(value, part);
}

/** The dice and the flat part add up to the value. A random term that cannot be split counts as dice. */
function termsOf(value: Expr, part: 'dice' | 'flat'): Expr {
  const [first, second, third] = value.operands;
  if (value.op === 'check') return { ...value, operands: [termsOf(first, part)] };
  if (value.op === 'weigh') return { ...value, operands: [termsOf(first, part), second] };
  if (value.op === 'if' && !isRandom(first)) return choose(first, termsOf(second, part), termsOf(third, part));
  if (value.op === 'apply' && ['+', '-', 'negate'].includes(value.name))
    return apply(value.name, ...value.operands.map((operand) => termsOf(operand, part)));
  if (!isRandom(value)) return part === 'flat' ? value : ZERO;
  if (value.op === 'roll') return value.part === 'whole' ? { ...value, part } : part === 'dice' ? value : ZERO;
  if (value.op === 'apply' && ['*', '/'].includes(value.name) && !isRandom(second))
    return apply(value.name, termsOf(first, part), second);
  if (value.op === 'apply' && value.name === '*' && !isRandom(first)) return apply('*', first, termsOf(second, part));
  return part === 'dice' ? value : ZERO;
}

function endOf(value: Expr, end: 'min' | 'max'): Expr | undefined {
  if (!isRandom(value)) return value;
  if (value.op === 'roll') return value.part === 'whole' ? { ...value, part: end } : undefined;
  const opposite = end === 'min' ? 'max' : 'min';
  const [first, second, third] = value.operands;
  const built = (operands: readonly (Expr | undefined)[], build: (...known: Expr[]) => Expr): Expr | undefined =>
    operands.includes(undefined) ? undefined : build(...(operands as Expr[]));
  const same = (...operands: Expr[]): Expr => ({ ...value, operands });
  if (value.op === 'check') return built([endOf(first, end)], same);
  if (value.op === 'weigh') return built([endOf(first, end), second], same);
  if (value.op === 'if') {
    const ends = [endOf(second, end), endOf(third, end)];
    return built(ends, (...known) => (isRandom(first) ? apply(end, ...known) : same(first, ...known)));
  }
  if (value.op !== 'apply') return undefined;
  if (RISING.includes(value.name))
    return built(
      value.operands.map((operand) => endOf(operand, end)),
      same,
    );
  if (value.name === '-') return built([endOf(first, end), endOf(second, opposite)], same);
  if (value.name === 'negate') return built([endOf(first, opposite)], same);
  if (value.name !== '*' && (value.name !== '/' || isRandom(second))) return undefined;
  const corners = [end, opposite].flatMap((left) =>
    [end, opposite].map((right) => built([endOf(first, left as typeof end), endOf(second, right as typeof end)], same)),
  );
  return built(corners, (...known) => apply(end, ...known));
}
