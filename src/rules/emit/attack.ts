import { isLiteral } from '../form/expr.js';
import type { KindForm } from '../form/form.js';
import type { EffectWriter } from './effects.js';
import { type Writer, when } from './writer.js';

/** A formula could ask for any number of blows, and one attack must not take for ever. */
export const MOST_BLOWS = 10_000;

/** Returns the test that a unit's ordinary attack reaches `v`. */
export function isInReach(writer: Writer, { self, attack }: KindForm): string {
  const reaches = writer.form.hasGrid ? writer.expr(attack.isInReach, writer.diceOf(self)) : 'true';
  return writer.hasHook(self, 'canAttack') ? `(host.canAttack(${writer.unit(self)}) ?? ${reaches})` : reaches;
}

/** Writes the blows of a unit's ordinary attack on `v`. */
export function blowsOf(writer: Writer, effects: EffectWriter, { self, attack: { blows, strike } }: KindForm): string {
  const [unit, victim] = [writer.unit(self), writer.unit(strike.to)];
  const { scripting, kinds } = writer.form;
  const canBeAnswered = scripting !== undefined || kinds.some(({ triggers }) => triggers.length > 0);
  if (isLiteral(blows, 1) && scripting === undefined) return `{ ${effects.strike(strike)} }`;
  return `let left = ${writer.expr(blows, writer.diceOf(self))};
    ${when(blows.op !== 'number', `if (left > ${MOST_BLOWS}) throw faults.tooManyBlows(${unit}, left);`)}
    if (left >= 1 ${when(scripting, `&& hp[${victim}] > 0`)}) do {
      ${effects.strike(strike)}
    } while (--left >= 1 && hp[${victim}] > 0 ${when(canBeAnswered, `&& hp[${unit}] > 0`)});`;
}
