// Comparisons that allow for floating-point error, so that 63 <= 180 * 0.35 holds.
import { slackOf } from './functions.js';

/** `onNaN` is called if either side is no number, and must throw. */
type Comparer = (left: number, right: number, onNaN: () => never) => boolean;

const isBelow: Comparer = (left, right, onNaN) => {
  const bound = right - slackOf(right);
  return left < bound || (!(left >= bound) && onNaN());
};

const isAbove: Comparer = (left, right, onNaN) => {
  const bound = right + slackOf(right);
  return left > bound || (!(left <= bound) && onNaN());
};

export const COMPARISONS: Readonly<Record<string, Comparer | undefined>> = {
  '<': isBelow,
  '>': isAbove,
  '<=': (left, right, onNaN) => !isAbove(left, right, onNaN),
  '>=': (left, right, onNaN) => !isBelow(left, right, onNaN),
  '==': (left, right, onNaN) => !isBelow(left, right, onNaN) && !isAbove(left, right, onNaN),
  '!=': (left, right, onNaN) => isBelow(left, right, onNaN) || isAbove(left, right, onNaN),
};
