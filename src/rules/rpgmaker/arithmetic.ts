// The engine's own ways to round and to draw.
import { draw, type Expr, FALSE, isLiteral, literal, native, product, TRUE, ZERO } from '../form/expr.js';

export function floor(value: Expr): Expr {
  return native('floor', value);
}

/** Takes halves upward, as `Math.round` does, but without the branch that V8 makes for that. */
export function round(value: Expr): Expr {
  return floor(native('+', value, literal(0.5)));
}

/** Draws a whole number from 0 to `bound` − 1. */
export function randomInt(bound: Expr): Expr {
  return floor(native('*', draw('random', []), bound));
}

/** Passes with the product of some factors as its chance. A factor that is always 0 saves the draw. */
export function chance(...factors: Expr[]): Expr {
  if (factors.includes(ZERO)) return FALSE;
  const odds = product(...factors);
  return isLiteral(odds, 1) ? TRUE : draw('chance', [odds]);
}
