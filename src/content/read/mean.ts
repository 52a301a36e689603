import { Roll } from '../../engine/dice/roll.js';
import { hasDiceRules, type RollSpec, termEnd } from '../../model/roll.js';

/**
 * Returns a roll's mean, or undefined if that needs odds which are too wide to tabulate. Both shapes of range are
 * symmetric, so only a roll that is rounded, cut off at 0 or has rules for its dice needs its odds.
 */
export function meanOf(spec: RollSpec): number | undefined {
  const roll = new Roll(spec);
  const { terms, factor, isSigned } = spec;
  const leastSum = terms.reduce((sum, term) => sum + termEnd(term, 'min'), 0);
  const isSkewed = terms.some(hasDiceRules) || (leastSum < 0 && !isSigned);
  const odds = isSkewed || factor !== undefined || terms.some((term) => term.min < 0) ? roll.odds() : null;
  if (odds !== null) return roll.min + odds.reduce((mean, chance, step) => mean + chance * step, 0);
  return isSkewed ? undefined : (roll.min + roll.max) / 2;
}
