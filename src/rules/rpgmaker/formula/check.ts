// Tells the reader of a project which damage formulas the compiler can play.
import { ZERO } from '../../form/expr.js';
import { UnsupportedFormula } from './locals.js';
import { DamageLowerer } from './lower.js';

/**
 * Returns why a damage formula cannot be played, as a clause such as "it calls b.addState". Returns undefined if it can.
 * `variables` holds the game variables that the scenario sets, by id.
 */
export function checkDamageFormula(text: string, variables: Readonly<Record<number, number>>): string | undefined {
  try {
    new DamageLowerer(text, { variables, number: () => ZERO, read: () => ZERO }).lower();
    return undefined;
  } catch (error) {
    if (error instanceof UnsupportedFormula) return error.message;
    throw error;
  }
}
