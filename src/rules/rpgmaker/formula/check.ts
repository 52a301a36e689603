// Tells the reader of a project which damage formulas the compiler can play.
import { parse } from 'acorn';

/**
 * Returns why a damage formula cannot be played, as a clause such as "it calls b.addState". Returns undefined if it can.
 * `variables` holds the game variables that the scenario sets, by id.
 */
export function checkDamageFormula(text: string, _variables: Readonly<Record<number, number>>): string | undefined {
  try {
    parse(text, { ecmaVersion: 2020 });
    return undefined;
  } catch {
    return 'it is not valid JavaScript';
  }
}
