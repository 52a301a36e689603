// Decides whether a hyphen between two numbers in a formula, as in `1-4`, makes a range or subtracts.
import { LIMITS } from '../model/limits.js';
import type { SourceText } from '../model/origin.js';
import { sourceError } from './source-error.js';
import type { Expression } from './syntax.js';
import { numberOf, type Token } from './tokens.js';

const TIGHTER_THAN_SUMS = ['*', '/', '**'];

function touches(left: Token, right: Token): boolean {
  return left.at + left.text.length === right.at;
}

/**
 * Returns the range that the three tokens from `position` spell, if they do. A range has no spaces, and is a whole
 * term of a sum. A form that could be read either way is refused.
 */
export function rangeAt(source: SourceText, tokens: readonly Token[], position: number): Expression | undefined {
  const [low, hyphen, high, after] = tokens.slice(position, position + 4);
  if (hyphen.text !== '-' || high.kind !== 'number' || !touches(low, hyphen) || !touches(hyphen, high))
    return undefined;
  const before: Token | undefined = tokens[position - 1];
  const [min, max] = [numberOf(low), numberOf(high)];
  const written = `${low.text}-${high.text}`;
  const fail = (reason: string, range = `(${written})`): Error =>
    sourceError(
      source,
      low.at,
      `"${written}" ${reason}. Write "${low.text} - ${high.text}" to subtract, or ${range} for a range.`,
    );
  const isWhole = Number.isInteger(min) && Number.isInteger(max) && !written.includes('%');
  const isTerm =
    ![before?.text, after.text].some((text = '') => TIGHTER_THAN_SUMS.includes(text)) &&
    before?.text !== '-' &&
    !(before?.text === '+' && touches(before, low)) &&
    !(after.text === '-' && touches(high, after));
  // Falling numbers make no range, so inside a larger term they can only subtract.
  if (min > max && !(isTerm && isWhole)) return undefined;
  if (!isWhole) throw fail('is no range of whole numbers', 'a formula with random()');
  if (!isTerm) throw fail('could be a range or a subtraction');
  if (min > max) throw fail('has its ends backward', `${high.text}-${low.text}`);
  if (max > LIMITS.amount) throw sourceError(source, low.at, `"${written}" is past the limit of ${LIMITS.amount}.`);
  return { kind: 'range', at: low.at, min, max };
}
