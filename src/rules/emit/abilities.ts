// Writes three functions for each ability or trigger. `pay` spends it and returns the turns that it takes, `cast` starts
// it on a target, and `land` applies it, with the values of the phases that hold by then.
import { Outcome } from '../../model/measures.js';
import type { AbilityForm, AbilityVariant, ByPhases } from '../form/actions.js';
import { isLiteral } from '../form/expr.js';
import { AreaShape, CastField, TelegraphMark } from '../play/telegraphs.js';
import { forEachSlot, isIn } from './aims.js';
import type { EffectWriter } from './effects.js';
import { each, IS_OPEN, NOW, OUTCOME, type Writer, when } from './writer.js';

/** Runs the code of the variant that the boss's phases pick. */
export function byPhases<T>(writer: Writer, { which, variants }: ByPhases<T>, code: (variant: T) => string): string {
  if (variants.length === 1) return code(variants[0]);
  return `switch (${writer.expr(which, '')}) { ${each(variants, (variant, at) => `case ${at}: { ${code(variant)} } break;`)} }`;
}

export function abilityFunctions(writer: Writer, effects: EffectWriter): string {
  const { abilities, scripting } = writer.form;
  if (abilities.length === 0) return '';
  const field = (which: CastField): string => `telegraphs.casts[${which}]`;
  return `${each(abilities, (ability, id) => {
    const variants = (code: (variant: AbilityVariant) => string): string => byPhases(writer, ability, code);
    return `function pay${id}(u) { ${variants((variant) => pay(writer, effects, ability, variant))} }
      function cast${id}(u, v, h0) {
        ledger[${ability.uses}]++;
        ${variants((variant) => cast(writer, ability, id, variant))}
      }
      function land${id}(u, first, h0, origin, centre, shape, isPresent) {
        ${when(writer.isLogged, `if (isPresent) log.note(u, texts[${ability.texts.use}]);`)}
        const v = first;
        ${variants((variant) => land(writer, effects, ability, variant))}
      }`;
  })}
    function landNext() {
      const ability = ${field(CastField.Ability)}, u = ${field(CastField.User)}, v = ${field(CastField.Target)};
      const origin = ${field(CastField.Origin)}, centre = ${field(CastField.Centre)}, shape = ${field(CastField.Shape)};
      const isPresent = hp[u] > 0 ${when(scripting, '&& away[u] === 0')};
      telegraphs.shift();
      ${writer.changed()}
      switch (ability) { ${each(abilities, (_ability, id) => `case ${id}: land${id}(u, v, 0, origin, centre, shape, isPresent); break;`)} }
    }`;
}

function pay(
  writer: Writer,
  effects: EffectWriter,
  { user, index }: AbilityForm,
  { pay: price, cooldown, time }: AbilityVariant,
): string {
  const [dice, at] = [writer.diceOf(user), writer.abilityAt(user, index)];
  return `const cost = ${writer.expr(time, dice)};
    ${cooldown && isLiteral(cooldown, 0) ? '' : `readyAt[${at}] = ${cooldown ? `${NOW} + ${writer.ticks(writer.expr(cooldown, dice))}` : 'Infinity'};`}
    uses[${at}]++;
    ${effects.all(price, dice)}
    return cost;`;
}

function cast(
  writer: Writer,
  { user, texts, threatens }: AbilityForm,
  id: number,
  { telegraph, area }: AbilityVariant,
): string {
  const [unit, dice] = [writer.unit(user), writer.diceOf(user)];
  const centre = area === undefined ? 0 : `cell[${writer.unit(area.centre)}]`;
  const shape =
    area === undefined ? AreaShape.None : area.isRay ? AreaShape.Ray : `(${writer.expr(area.radius, dice)} | 0)`;
  const atOnce = `land${id}(${unit}, v, h0, ${area ? `cell[${unit}]` : 0}, ${centre}, ${area?.isPoint ? AreaShape.None : shape}, true);`;
  if (isLiteral(telegraph, 0)) return atOnce;
  const shown = writer.form.canErr
    ? `mistakes.rollMiss() ? ${TelegraphMark.Missed} : ${TelegraphMark.Seen}`
    : TelegraphMark.Seen;
  return `const delay = ${writer.expr(telegraph, dice)};
    if (delay === 0) ${atOnce}
    else {
      telegraphs.start(${id}, ${unit}, v, ${NOW} + ${writer.ticks('delay')}, ${centre}, ${shape}, ${area && threatens ? shown : 0}, worldDice);
      ${writer.log(`note(${unit}, texts[${texts.telegraph}])`)}
      ${writer.changed()}
    }`;
}

/** An area is hit even if its user has died since the telegraph began. */
function land(writer: Writer, effects: EffectWriter, ability: AbilityForm, variant: AbilityVariant): string {
  const dice = writer.diceOf(ability.user);
  // What the user gains by the last blow of a fight still counts in the next.
  const goesOn = writer.form.encounter === undefined ? IS_OPEN : `${OUTCOME} <= ${Outcome.Win}`;
  return `${each(variant.holds, (value, at) => `const h${at + 1} = ${writer.expr(value, dice)};`)}
    ${when(variant.onTarget.length > 0, () => onEachTarget(writer, ability, variant, effects.all(variant.onTarget, dice)))}
    ${when(variant.onUser.length > 0, () => `if (isPresent && ${goesOn}) { ${effects.all(variant.onUser, dice)} }`)}`;
}

function onEachTarget(
  writer: Writer,
  { user, pool, count, isRandom }: AbilityForm,
  { area, reaches }: AbilityVariant,
  body: string,
): string {
  if (pool.among === 'self' && area === undefined) return `if (isPresent) { ${body} }`;
  if (pool.among === 'event' && area === undefined) return body;
  const side = {
    among: pool.among === 'fallen' ? pool.among : 'standing',
    role: writer.sideForm(pool.role).self,
  } as const;
  if (area !== undefined)
    return forEachSlot(
      writer,
      side,
      `if (shape === ${AreaShape.None} ? v === first : telegraphs.covers(origin, centre, shape, cell[v])) { ${body} }`,
    );
  if (count === 1) return `if (${isIn(writer, pool.among)}) { ${body} }`;
  const forEach = (code: string): string =>
    forEachSlot(writer, side, `if (${writer.expr(reaches, writer.diceOf(user))}) { ${code} }`);
  if (count === 'all') return forEach(body);
  if (!isRandom) return `let others = ${count - 1}; ${forEach(`if (v === first || others-- > 0) { ${body} }`)}`;
  // Each unit is taken with the chance that makes every set of them equally likely.
  return `let wanted = ${count}, unseen = 0;
    ${forEach('unseen++;')}
    ${forEach(`if (${writer.diceOf(user)}.below(unseen--) < wanted && wanted-- > 0) { ${body} }`)}`;
}
