import { LIMITS } from '../../model/limits.js';
import {
  formatRoll,
  hasDice,
  type RollShape,
  type RollSpec,
  type RollTerm,
  rangeRoll,
  rollEnd,
} from '../../model/roll.js';
import { refuseUnknownKeys } from './keys.js';
import { type MapNode, type Node, valuesUnder } from './node.js';
import { badValue, readNumber, scalingIn, textOf, valueToScale } from './scalars.js';

const EXPECTED = 'a range such as 4-20, a number, or dice such as 2d6+3';
const END = { kind: 'number', min: 0, max: LIMITS.stat, whole: true } as const;
const ENDS = ['min', 'max'] as const;
const RANGE = /^(\d+)(?:-(\d+))?$/;
const DATE = /\d[- ][a-z]{3}|[a-z]{3}[- ]\d|\d\/\d/i;
const SCALED_DICE = /^\(([^()]*d\d[^()]*)\)\s*\*\s*(\d+(?:\.\d+)?)$/i;
const DICE = /^(\d*)d(\d+)(?:-(\d+))?$/;

/** Reads one layer of a rolled stat: a whole roll, a scaling, or new ends for the roll so far. */
export function readRoll(node: Node, path: string, shape: RollShape, previous?: RollSpec): RollSpec {
  if (node.kind === 'map') return moveEnds(node, path, shape, previous);
  if (node.kind === 'list') {
    if (node.items.length !== 2) throw badValue(node, path, 'must list its two ends, as in [4, 20].');
    return rangeRoll(readNumber(node.items[0], path, END), readNumber(node.items[1], path, END), shape);
  }
  const text = textOf(node, path, EXPECTED);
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
  if (sum !== undefined) return withFactor(readSum(node, path, shape, sum), Number(factor));
  return { terms: readSum(node, path, shape, text) };
}

function readSum(node: Node, path: string, shape: RollShape, text: string): RollTerm[] {
  const parts = text
    .toLowerCase()
    .replace(/\.0{1,2}\b/g, '')
    .replace(/\s*(\bto\b|[-–—−])\s*/g, '-')
    .split('+', LIMITS.rollTerms + 1);
  const terms = parts.map((part) => termsIn(part.trim(), shape));
  if (parts.length > LIMITS.rollTerms || terms.some((term) => term.length === 0)) {
    const advice = text.startsWith('-')
      ? ' It cannot be negative.'
      : DATE.test(text)
        ? ' A spreadsheet may have taken a range for a date: format the column as text.'
        : '';
    throw badValue(node, path, `must be ${EXPECTED}, but is "${text}".${advice}`);
  }
  return terms.flat();
}

/** The factor is cut to 12 digits, so that 10% more is 1.1 and not 1.1000000000000001. */
function withFactor(terms: readonly RollTerm[], factor: number): RollSpec {
  const rounded = Number(factor.toPrecision(12));
  return rounded === 1 ? { terms } : { terms, factor: rounded };
}

/** Checks a roll once all its layers are in, since two of them may move the ends in turn. */
export function checkRoll(roll: RollSpec, lastLayer: Node, path: string): void {
  const backward = roll.terms.find(({ min, max }) => min > max);
  if (backward !== undefined) {
    const { min, max } = backward;
    throw badValue(lastLayer, path, `has its min, ${min}, above its max, ${max}. Did you mean ${max}-${min}?`);
  }
  if (roll.terms.some(({ min, max, floored }) => min < 0 && min !== max && !floored)) {
    throw badValue(lastLayer, path, 'would go below 0. Give the whole roll, as in 4-20.');
  }
  if (
    rollEnd(roll, 'max') > LIMITS.stat ||
    roll.terms.some(({ dice = 1, min }) => dice > LIMITS.dice || min < -LIMITS.stat)
  ) {
    throw badValue(lastLayer, path, `is past the limit of ${LIMITS.dice} dice and a total of ${LIMITS.stat}.`);
  }
}

/** Returns true if a node is written like a roll, for keys that can also name an item. */
export function looksLikeRoll(node: Node): boolean {
  if (node.kind === 'map') return ENDS.some((end) => valuesUnder([node], end).length > 0);
  return node.kind === 'list' || /^\s*([\d+−(-]|d\d)/i.test(node.text);
}

function termsIn(text: string, shape: RollShape): RollTerm[] {
  const range = RANGE.exec(text);
  if (range !== null) return [{ min: Number(range[1]), max: Number(range[2] ?? range[1]), shape }];
  const [, count, sides, less] = DICE.exec(text) ?? [];
  if (sides === undefined) return [];
  // Games write no dice as 0d0.
  if (Number(count || 1) === 0 && less === undefined) return [{ min: 0, max: 0, shape }];
  if (Number(sides) < 1 || Number(count || 1) < 1) return [];
  const dice: RollTerm = { min: 1, max: Number(sides), shape: 'uniform', dice: Number(count || 1) };
  return less === undefined ? [dice] : [dice, { min: -Number(less), max: -Number(less), shape }];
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
function moveEnds(node: MapNode, path: string, shape: RollShape, previous: RollSpec | undefined): RollSpec {
  refuseUnknownKeys([node], ENDS, path);
  if (previous === undefined && node.entries.length < ENDS.length) {
    throw badValue(node, path, 'needs both its min and its max, as in 4-20.');
  }
  const base = withoutDice(node, path, previous ?? rangeRoll(0, 0, shape));
  const [first, ...rest] = base.terms;
  const [min, max] = ENDS.map((end) => {
    const [given] = valuesUnder([node], end);
    if (given === undefined) return first[end];
    return readNumber(given, `${path}.${end}`, END, previous && rollEnd(base, end)) - rollEnd({ terms: rest }, end);
  });
  return { terms: [{ ...first, min, max }, ...rest] };
}
