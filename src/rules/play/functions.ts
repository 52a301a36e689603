// The arithmetic that generated code calls.
import { FUNCTIONS, roundDown, slackOf } from '../../language/functions.js';
import type { Draws } from './dice.js';
import { RuleFault } from './fault.js';

/** A speed outside these would give one side thousands of actions for each of the other's. */
const SPEEDS = { least: 0.001, most: 1000 };
const NO_NUMBER = 'gave no number. It may have divided by 0, or taken the root of a negative number.';

/** Returns the chance that `random() * first` is above `random() * second`. `ifEqual` is the answer when both are 0. */
function oddsAbove(first: number, second: number, ifEqual: number): number {
  if (first === 0 && second === 0) return ifEqual;
  if (first < 0 && second < 0) return oddsAbove(-second, -first, ifEqual);
  if (first <= 0 || second <= 0) return first > second ? 1 : 0;
  return first >= second ? 1 - second / (2 * first) : first / (2 * second);
}

function checkEnds(least: number, most: number, site: number): void {
  if (!Number.isFinite(least + most)) throw new RuleFault(site, NO_NUMBER);
  if (least > most + slackOf(most))
    throw new RuleFault(site, `asked for a number between ${least} and ${most}. Put the lower end first.`);
}

function spread(draws: Draws, least: number, most: number, site: number): number {
  checkEnds(least, most, site);
  return least + draws.fraction() * (most - least);
}

export const RUNTIME_FUNCTIONS = {
  floor: roundDown,
  ceil: FUNCTIONS.ceil.run,
  round: FUNCTIONS.round.run,
  clamp: FUNCTIONS.clamp.run,
  atMost: (left: number, right: number): boolean => left <= right + slackOf(right),
  below: (left: number, right: number): boolean => left < right - slackOf(right),
  equals: (left: number, right: number): boolean => left === right || Math.abs(left - right) <= slackOf(right),
  oddsAtLeast: (first: number, second: number): number => oddsAbove(first, second, 1),
  oddsAbove: (first: number, second: number): number => oddsAbove(first, second, 0),
  spread,

  /** Draws a whole number. Fractional ends with fewer than two whole numbers between them leave only fractions to draw. */
  between(draws: Draws, least: number, most: number, site: number): number {
    checkEnds(least, most, site);
    const [first, last] = [0 - roundDown(-least), roundDown(most)];
    if (first < last) return draws.whole(first, last);
    return most - least <= slackOf(most) ? least : spread(draws, least, most, site);
  },

  count(draws: Draws, amount: number): number {
    const whole = roundDown(amount);
    return amount - whole > slackOf(amount) && draws.passes(amount - whole) ? whole + 1 : whole;
  },

  /** Draws an index by weight. Returns −1 if every weight is 0. */
  drawWeighted(weights: Float64Array, draws: Draws): number {
    let [total, drawn] = [0, -1];
    for (let at = 0; at < weights.length; at++) total += weights[at];
    for (let at = 0, left = draws.fraction() * total; at < weights.length && left >= 0; at++) {
      if (weights[at] > 0) drawn = at;
      left -= weights[at];
    }
    return drawn;
  },

  number(value: number, site: number): number {
    if (Number.isNaN(value)) throw new RuleFault(site, NO_NUMBER);
    return value;
  },

  finite(value: number, site: number): number {
    if (!Number.isFinite(value)) throw new RuleFault(site, NO_NUMBER);
    return value;
  },

  /** Takes how far a table's key is above its first step, and gives 0. */
  inTable(value: number, site: number): number {
    if (value < -slackOf(1)) throw new RuleFault(site, 'is below that. Add a step for the lowest value.');
    return 0;
  },

  speed(value: number, site: number): number {
    if (value >= SPEEDS.least && value <= SPEEDS.most) return value;
    throw new RuleFault(site, `is ${value}, but must be from ${SPEEDS.least} to ${SPEEDS.most}, or 0 to lose turns.`);
  },
};
