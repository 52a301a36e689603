import type { Encounter, FightStage, Rest } from '../../model/encounter.js';
import { MemberMeasure, StageMeasure } from '../../model/measures.js';
import type { EffectForm } from '../form/actions.js';
import { apply, type Role, read, ZERO } from '../form/expr.js';
import { type EncounterForm, type FightStageForm, Side } from '../form/form.js';
import { CostLowerer } from './actions/costs.js';
import type { Lowering } from './context.js';
import type { ValueLowerer } from './values.js';

export function lowerEncounter(lowering: Lowering, values: ValueLowerer, encounter: Encounter): EncounterForm {
  const { index, parameters, rulebook, settings } = lowering;
  const { party, stages, between, items, hasStages } = encounter;
  const members = lowering.kindsBySide[Side.Party].map((kind) => lowering.role('self', [kind]));
  const costs = new CostLowerer(lowering, values);
  const carried = settings.carryOver ?? [];
  const ending = rulebook.statuses.flatMap((name, id) =>
    carried.includes('statuses') || carried.includes(name) ? [] : [id],
  );

  function restOf({ heal, revive, refill }: Rest, to: Role): EffectForm[] {
    const cause = parameters.text('rest');
    const healing = (amount: Rest['heal'], raises: boolean): EffectForm[] =>
      amount === undefined
        ? []
        : [{ op: 'heal', to, amount: values.points(amount, to, values.sceneOf(to)), cause, raises }];
    const test = apply('==', read('hp', [to]), ZERO);
    return [...healing(heal, false), { op: 'if', test, effects: healing(revive, true) }, ...costs.refill(to, refill)];
  }

  /** A stage's formulas read the first member's words, as in `count: level`. */
  function fightOf({ lineups, times, maxTurns }: FightStage, name: string): FightStageForm {
    const count = (amount: FightStage['times']) => values.count(amount, members[0], values.sceneOf(members[0]));
    return {
      times: count(times),
      maxTurns: parameters.number(maxTurns),
      firstSlot: hasStages ? index.runOf('stage', name, StageMeasure.Count) : 0,
      lineups: lineups.map(({ weight, groups }) => ({
        weight: parameters.number(weight),
        groups: groups.map((group) => ({ kind: party.length + group.enemy, count: count(group.count) })),
      })),
    };
  }

  return {
    anyDown: index.slotOf('party', 'anyDown'),
    firstMemberSlot: party.map(({ key }) => index.runOf('member', key, MemberMeasure.Count))[0],
    stages: stages.map((stage) =>
      'rest' in stage ? { rest: members.flatMap((member) => restOf(stage.rest, member)) } : fightOf(stage, stage.name),
    ),
    between: members.flatMap((to) => [
      { op: 'cure', to, statuses: ending },
      ...costs.refill(to, ['stage']),
      ...(between === undefined ? [] : restOf(between, to)),
    ]),
    keepsCooldowns: carried.includes('cooldowns'),
    items: Object.values(items).map((count) => parameters.number(count)),
  };
}
