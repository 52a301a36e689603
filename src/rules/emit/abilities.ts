import { Outcome } from '../../model/measures.js';
import type { AbilityForm, AbilityVariant, ByPhases } from '../form/form.js';
import { AreaShape } from '../play/telegraphs.js';
import type { EffectWriter } from './effects.js';
import { each, NOW, OUTCOME, type Writer, when } from './writer.js';

/** Runs the code of the variant that the boss's phases pick. */
export function byPhases<T>(writer: Writer, { which, variants }: ByPhases<T>, code: (variant: T) => string): string {
  if (variants.length === 1) return code(variants[0]);
  return `switch (${writer.expr(which, '')}) { ${each(variants, (variant, at) => `case ${at}: { ${code(variant)} } break;`)} }`;
}

/**
 * Writes two functions for each ability. `use` returns the turns spent, or −1 if the ability cannot be used. `land`
 * applies it, with the values of the phases that hold by then.
 */
export function abilityFunctions(writer: Writer, effects: EffectWriter): string {
  const { abilities } = writer.form;
  if (abilities.length === 0) return '';
  return `${each(
    abilities,
    (
      ability,
      id,
    ) => `function use${id}(u) { ${byPhases(writer, ability, (variant) => use(writer, ability, id, variant))} }
      function land${id}(u, isCaught, isPresent) {
        ${when(writer.isLogged, `if (isPresent) log.note(u, texts[${ability.texts.use}]);`)}
        ${byPhases(
          writer,
          ability,
          ({ onCaught, onUser }) => `if (isCaught) { ${effects.all(onCaught, writer.diceOf(ability.user))} }
            if (isPresent && ${OUTCOME} === ${Outcome.Open}) { ${effects.all(onUser, writer.diceOf(ability.user))} }`,
        )}
      }`,
  )}
    function landNext() {
      const ability = telegraphs.nextAbility, u = telegraphs.nextUser;
      const isCaught = telegraphs.finishNext(), isPresent = hp[u] > 0 && away[u] === 0;
      ${writer.changed()}
      switch (ability) { ${each(abilities, (_ability, id) => `case ${id}: land${id}(u, isCaught, isPresent); break;`)} }
    }`;
}

function use(writer: Writer, { user, index, uses, texts }: AbilityForm, id: number, variant: AbilityVariant): string {
  const { isUsable, cooldown, time, telegraph, area } = variant;
  const [unit, dice, at] = [writer.unit(user), writer.diceOf(user), writer.abilityAt(user, index)];
  const centre = `cell[${area === undefined ? unit : writer.unit(area.centre)}]`;
  const shape =
    area === undefined ? AreaShape.None : area.isRay ? AreaShape.Ray : `(${writer.expr(area.radius, dice)} | 0)`;
  return `if (!${writer.expr(isUsable, dice)}) return -1;
    const cost = ${writer.expr(time, dice)}, delay = ${writer.ticks(writer.expr(telegraph, dice))};
    readyAt[${at}] = ${NOW} + ${writer.ticks(writer.expr(cooldown, dice))};
    uses[${at}]++;
    ledger[${uses}]++;
    if (delay === 0) land${id}(${unit}, telegraphs.coversHero(cell[${unit}], ${centre}, ${shape}), true);
    else {
      telegraphs.start(${id}, ${unit}, ${NOW} + delay, ${centre}, ${shape}, ${writer.form.policy.canErr ? 'mistakes.rollMiss()' : false}, worldDice);
      ${writer.log(`note(${unit}, texts[${texts.telegraph}])`)}
      ${writer.changed()}
    }
    return cost;`;
}
