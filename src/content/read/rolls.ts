import { describeRollLimit } from '../../language/dice.js';
import { LIMITS } from '../../model/limits.js';
import {
  formatRoll,
  hasDice,
  type RollShape,
  type RollSpec,
  type RollTerm,
  rangeRoll,
  rollEnd,
  termEnd,
} from '../../model/roll.js';
import { refuseUnknownKeys } from './keys.js';
import { meanOf } from './mean.js';
import { type MapNode, type Node, valuesUnder } from './node.js';
import { EXPECTED_ROLL, readSum } from './roll-terms.js';
import { badValue, readNumber, scalingIn, textOf, valueToScale } from './scalars.js';

export const ENDS = ['min', 'max'] as const;
const SCALED_DICE = /^\(([^()]*d[\d%][^()]*)\)\s*\*\s*(\d+(?:\.\d+)?(?:e[+-]?\d+)?)$/i;
/** A stat block gives the average and then the dice, as in `11 (2d6 + 4)`. */
const WITH_AVERAGE = /^(\d+(?:\.\d+)?)\s*\(([^()]*d[\d%][^()]*)\)$/i;

export interface RollBounds {
  readonly shape: RollShape;
  readonly max?: number;
  /** The roll can be negative. */
  readonly isSigned?: boolean;
}

/** Reads one layer of a rolled stat: a whole roll, a scaling, or new ends for the roll so far. */
export function readRoll(node: Node, path: string, rules: RollBounds, previous?: RollSpec): RollSpec {
  const roll = readTerms(node, path, rules, previous);
  return rules.isSigned ? { ...roll, isSigned: true } : roll;
}

function readTerms(node: Node, path: string, rules: RollBounds, previous?: RollSpec): RollSpec {
  if (node.kind === 'map') return moveEnds(node, path, rules, previous);
  if (node.kind === 'list') {
    if (node.items.length !== 2) throw badValue(node, path, 'must list its two ends, as in [4, 20].');
    const [min, max] = node.items.map((item) => readEnd(item, path, rules));
    return rangeRoll(min, max, rules.shape);
  }
  const text = textOf(node, path, EXPECTED_ROLL);
  const scale = scalingIn(text);
  if (scale !== undefined) {
    if (scale(1) < 0) throw badValue(node, path, 'would go below 0. Scale it by -100% at most.');
    const roll = valueToScale(node, path, previous);
    const { terms } = roll;
    if (hasDice(roll)) return withFactor(terms, scale(roll.factor ?? 1));
    return {
      terms: terms.map((term) => ({ ...term, min: Math.round(scale(term.min)), max: Math.round(scale(term.max)) })),
    };
  }
  const [, sum, factor] = SCALED_DICE.exec(text) ?? [];
  if (sum !== undefined) return withFactor(readSum(node, path, rules, sum), Number(factor));
  const [, average, dice = text] = WITH_AVERAGE.exec(text) ?? [];
  const roll = { terms: readSum(node, path, rules, dice) };
  if (average !== undefined) checkAverage(node, path, rules, roll, Number(average));
  return roll;
}

/** Only the dice count, so an average that was edited alone would be ignored in silence. */
function checkAverage(node: Node, path: string, rules: RollBounds, roll: RollSpec, average: number): void {
  checkRoll(roll, node, path, rules.max);
  const mean = meanOf(rules.isSigned ? { ...roll, isSigned: true } : roll) ?? average;
  if (Math.abs(mean - average) < 1) return;
  throw badValue(
    node,
    path,
    `gives the average ${average}, but ${formatRoll(roll)} averages ${Number(mean.toFixed(2))}. Mend one, or give the dice alone.`,
  );
}

function readEnd(node: Node, path: string, { max = LIMITS.stat }: RollBounds, previous?: number): number {
  return readNumber(node, path, { kind: 'number', min: 0, max, whole: true }, previous);
}

/** The factor is cut to 12 digits, so that 10% more is 1.1 and not 1.1000000000000001. */
function withFactor(terms: readonly RollTerm[], factor: number): RollSpec {
  const rounded = Number(factor.toPrecision(12));
  return rounded === 1 ? { terms } : { terms, factor: rounded };
}

/** Checks a roll once all its layers are in, since two of them may move the ends in turn. */
export function checkRoll(roll: RollSpec, lastLayer: Node, path: string, most: number = LIMITS.stat): void {
  const backward = roll.terms.find(({ min, max }) => min > max);
  if (backward !== undefined) {
    const { min, max } = backward;
    throw badValue(lastLayer, path, `has its min, ${min}, above its max, ${max}. Did you mean ${max}-${min}?`);
  }
  if (roll.terms.some(({ min, max, floored }) => min < 0 && min !== max && !floored)) {
    throw badValue(lastLayer, path, 'would go below 0. Give the whole roll, as in 4-20.');
  }
  const isPastLimit = (term: RollTerm): boolean =>
    (term.dice ?? 1) > LIMITS.dice || term.max > LIMITS.amount || termEnd(term, 'max') > LIMITS.amount;
  const taken = roll.terms.reduce((total, term) => total - Math.min(0, termEnd(term, 'min')), 0);
  if (roll.terms.some(isPastLimit) || !(Math.max(rollEnd(roll, 'max'), -rollEnd(roll, 'min'), taken) <= most))
    throw badValue(lastLayer, path, `is past ${describeRollLimit(most)}.`);
}

/** Returns true if a node is written like a roll, for keys that can also name an item. */
export function looksLikeRoll(node: Node): boolean {
  if (node.kind === 'map') return ENDS.some((end) => valuesUnder([node], end).length > 0);
  return node.kind === 'list' || /^\s*([\d+−(-]|d[\d%])/i.test(node.text);
}

function withoutDice(node: Node, path: string, roll: RollSpec): RollSpec {
  if (!hasDice(roll)) return roll;
  throw badValue(
    node,
    path,
    `is the dice ${formatRoll(roll)}, which have no ends to move. Give the whole roll, or scale all of it, as in +10%.`,
  );
}

/**
 * Applies a new `min` or `max`. In a sum of ranges the first range moves, so that the sum has the end that was asked
 * for.
 */
function moveEnds(node: MapNode, path: string, rules: RollBounds, previous: RollSpec | undefined): RollSpec {
  refuseUnknownKeys([node], ENDS, path);
  if (previous === undefined && node.entries.length < ENDS.length) {
    throw badValue(node, path, 'needs both its min and its max, as in 4-20.');
  }
  const base = withoutDice(node, path, previous ?? rangeRoll(0, 0, rules.shape));
  const [first, ...rest] = base.terms;
  const [min, max] = ENDS.map((end) => {
    const [given] = valuesUnder([node], end);
    if (given === undefined) return first[end];
    const others = rollEnd({ terms: rest, isSigned: true }, end);
    return readEnd(given, `${path}.${end}`, rules, previous && rollEnd(base, end)) - others;
  });
  return { terms: [{ ...first, min, max }, ...rest] };
}
