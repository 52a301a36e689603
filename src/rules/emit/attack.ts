import type { KindForm } from '../form/form.js';
import type { EffectWriter } from './effects.js';
import { type Writer, when } from './writer.js';

/** A formula could ask for any number of blows, and one attack must not take for ever. */
export const MOST_BLOWS = 10_000;

/**
 * Writes a unit's ordinary attack, which does nothing if the victim is out of reach. Otherwise it ends with the code
 * that `spend` gives for the turns spent.
 */
export function attack(writer: Writer, effects: EffectWriter, kind: KindForm, spend: (cost: string) => string): string {
  const { self } = kind;
  const { isInReach, blows, strike } = kind.attack;
  const [unit, victim, dice] = [writer.unit(self), writer.unit(strike.to), writer.diceOf(self)];
  const reaches = writer.form.hasGrid ? writer.expr(isInReach, dice) : 'true';
  const isScripted = writer.form.scripting !== undefined;
  return `if (${writer.hasHook(self, 'canAttack') ? `host.canAttack(${unit}) ?? ${reaches}` : reaches}) {
    ${when(writer.hasHook(self, 'attack'), `const own = host.attack(${unit}); if (own !== undefined && own !== -1) { ${spend('own')} }`)}
    let left = ${writer.expr(blows, dice)};
    ${when(blows.op !== 'number', `if (left > ${MOST_BLOWS}) throw faults.tooManyBlows(${unit}, left);`)}
    if (left >= 1 ${when(isScripted, `&& hp[${victim}] > 0`)}) do {
      ${effects.strike(strike)}
    } while (--left >= 1 && hp[${victim}] > 0 ${when(isScripted, `&& hp[${unit}] > 0`)});
    ${spend('1')}
  }`;
}
