import type { SourceText } from '../model/origin.js';
import { FUNCTIONS } from './functions.js';
import { sourceError } from './source-error.js';
import type { Expression } from './syntax.js';

/** The operand counts of the calls that are not in `FUNCTIONS`, because they branch or need dice. */
const OTHER_COUNTS: Readonly<Record<string, number>> = { if: 3, chance: 1, random: 0, between: 2 };

/** Refuses a call with the wrong number of values. `name` is the function's own spelling. */
export function checkOperandCount(
  source: SourceText,
  { operands, at }: Extract<Expression, { kind: 'call' }>,
  name: string,
): void {
  const needed = FUNCTIONS[name]?.operands ?? OTHER_COUNTS[name];
  const takesMore = FUNCTIONS[name]?.takesMore;
  if (operands.length === needed || (takesMore && operands.length > needed)) return;
  const values = takesMore ? 'or more values' : needed === 1 ? 'value' : 'values';
  throw sourceError(source, at, `${name} takes ${needed} ${values}, but has ${operands.length}.`);
}
