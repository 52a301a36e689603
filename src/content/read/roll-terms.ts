// Reads the terms of a roll's text, such as `2d6 + 1-4 - 2`. Most of the work is to tell a range from a subtraction.
import { DICE, parseDice } from '../../language/dice.js';
import { LIMITS } from '../../model/limits.js';
import type { RollShape, RollTerm } from '../../model/roll.js';
import type { Node } from './node.js';
import { badValue, toNumber } from './scalars.js';

export const EXPECTED_ROLL = 'a range such as 4-20, a number, or dice such as 2d6+3';

const DATE = /\d[- ][a-z]{3}|[a-z]{3}[- ]\d|\d\/\d/i;
/** Three decimals, as in 1.000, may mark thousands. */
const NUMBER = String.raw`(?:\d+(?:\.\d+)?e\+?\d+|\d+(?:_\d+)*(?:\.0{1,2})?)(?![\d.d_e])`;
const WHOLE_RANGE = new RegExp(String.raw`^(${NUMBER})\s*-\s*(${NUMBER})$`);
const LEADING_DIFFERENCE = new RegExp(String.raw`^(${NUMBER})(?:\s+-\s*|-\s+)(${NUMBER})(?!-\d)`);
const TERM = new RegExp(
  String.raw`(?<sign>^-?|\s*[+-])(?<gap>\s*)(?:(?<dice>${DICE})|(?<low>${NUMBER})(?:(?<joint>-|\s+to\s+)(?<high>${NUMBER}))?)`,
  'gy',
);

/**
 * Reads a sum. A hyphen between two numbers makes a range if they are the whole text, or a term without spaces.
 * Any other hyphen subtracts.
 */
export function readSum(
  node: Node,
  path: string,
  { shape, isSigned }: { readonly shape: RollShape; readonly isSigned?: boolean },
  written: string,
): RollTerm[] {
  const text = written.trim().toLowerCase().replace(/[–—−]/g, '-').replace(WHOLE_RANGE, '$1-$2');
  const malformed = (): Error =>
    badValue(node, path, `must be ${EXPECTED_ROLL}, but is "${written}".${adviceOn(text, isSigned)}`);
  const ambiguous = (low: string, high: string, advice: string): Error =>
    badValue(node, path, `is "${written}", in which ${low}-${high} could be a range or a subtraction. ${advice}`);
  const matches = [...text.matchAll(TERM)];
  if (matches.map(([part]) => part).join('') !== text || /^\+/.test(text) || (text.startsWith('-') && !isSigned))
    throw malformed();
  if (matches.length > LIMITS.rollTerms)
    throw badValue(node, path, `is past the limit of ${LIMITS.rollTerms} terms in a roll.`);
  const [, first, second] = LEADING_DIFFERENCE.exec(text) ?? [];
  if (first !== undefined && Number(toNumber(first)) < Number(toNumber(second)))
    throw ambiguous(first, second, 'Write a range without spaces, or put what is subtracted last.');
  const startsWithRange = matches[0].groups?.high !== undefined;
  return matches.map(({ groups = {} }): RollTerm => {
    const { sign, gap, dice, low, joint, high } = groups;
    const isSubtracted = sign.endsWith('-');
    if (dice !== undefined) {
      // Games write no dice as 0d0.
      if (/^0+d\d+$/.test(dice)) return { min: 0, max: 0, shape };
      if (/d0+$/.test(dice)) throw malformed();
      const term = parseDice(dice, (reason) => badValue(node, path, `cannot be rolled: ${reason}`));
      return isSubtracted ? { ...term, isSubtracted } : term;
    }
    const [min, max] = [low, high ?? low].map((end) => Number(toNumber(end)));
    if (!Number.isInteger(min) || !Number.isInteger(max)) throw malformed();
    if (high === undefined) return isSubtracted ? { min: 0 - min, max: 0 - max, shape } : { min, max, shape };
    // A sum that starts with a range, as `4-21+0-1` does, is plainly a sum of ranges.
    if (joint === '-' && sign !== '' && gap === '' && (isSubtracted || !startsWithRange))
      throw ambiguous(
        low,
        high,
        `Write "${sign.trim()} ${low}-${high}" for a range, or "${sign.trim()} ${low} - ${high}" to subtract.`,
      );
    return isSubtracted ? { min, max, shape, isSubtracted } : { min, max, shape };
  });
}

function adviceOn(text: string, isSigned: boolean | undefined): string {
  if (text.startsWith('-') && !isSigned) return ' It cannot be negative.';
  return DATE.test(text) ? ' A spreadsheet may have taken a range for a date: format the column as text.' : '';
}
