import { TRIGGER_EVENTS, type TriggerEvent } from '../../games/plain/values.js';
import { LIMITS } from '../../model/limits.js';
import { Outcome } from '../../model/measures.js';
import type { AimedMove, RuleForm } from '../form/actions.js';
import type { KindForm } from '../form/form.js';
import { Control } from '../play/state.js';
import { aimed } from './aims.js';
import { handlerOf } from './events.js';
import { each, OUTCOME, type Writer, when } from './writer.js';

/** Writes one function for each event, which runs a unit's triggers for it in their written order. */
export function triggerFunctions(writer: Writer): string {
  return each(TRIGGER_EVENTS, (event) => {
    const owners = writer.form.kinds.filter(({ triggers }) => triggers.some(({ on }) => on === event));
    const ofKind = (owner: KindForm): string =>
      `case ${owner.self.kinds[0]}: ${each(owner.triggers, ({ on, rule }) => when(on === event, () => trigger(writer, owner, event, rule)))} break;`;
    return when(
      owners.length > 0,
      () => `function ${handlerOf(event)}(u, other, h0) { switch (kind[u]) { ${each(owners, ofKind)} } }`,
    );
  });
}

/** A trigger cannot set itself off, and so two that answer each other stop after one round. */
function trigger(writer: Writer, { self }: KindForm, event: TriggerEvent, rule: RuleForm): string {
  const move = rule.move as AimedMove & { op: 'ability' };
  const { index, isReady, accepts } = writer.form.abilities[move.id];
  const [unit, busy, depth] = [
    writer.unit(self),
    `busy[${writer.abilityAt(self, index)}]`,
    `control[${Control.TriggerDepth}]`,
  ];
  const holds = (expr: RuleForm['when']): string => writer.expr(expr, writer.diceOf(self));
  const isAble = `hp[${unit}] ${event === '0 hp' || event === 'fallen turn' ? '=== 0' : '> 0'}`;
  return `if (${isAble} && ${OUTCOME} <= ${Outcome.Win} && ${busy} === 0 && ${holds(isReady)} && ${holds(rule.when)}) {
    ${aimed(
      writer,
      self,
      move.aim,
      `${holds(accepts)} && ${holds(rule.filter)}`,
      `if (++${depth} > ${LIMITS.triggerDepth}) throw faults.triggersTooDeep(${unit});
      ${busy} = 1;
      pay${move.id}(${unit});
      cast${move.id}(${unit}, v, h0);
      ${busy} = 0;
      ${depth}--;`,
    )}
  }`;
}
