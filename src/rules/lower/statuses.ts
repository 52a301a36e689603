import type { StatusRules } from '../../games/plain/fields.js';
import { type Amount, isDamageByType, isFormula } from '../../model/amount.js';
import type { EffectForm } from '../form/actions.js';
import { any, apply, check, type Expr, ONE, product, type Role, read, sum, TRUE } from '../form/expr.js';
import type { Side, SideForm, StatusForm } from '../form/form.js';
import type { Lowering } from './context.js';
import { abilitiesOf, canRise } from './reachable.js';
import type { ValueLowerer } from './values.js';

export function lowerSide(lowering: Lowering, values: ValueLowerer, side: Side): SideForm {
  const self = lowering.role('self', lowering.kindsBySide[side]);
  const ownMaxHp = read('ownMaxHp', [self]);
  const maxHp = values.underStatuses(self, ['maxHp'], ownMaxHp, values.sceneOf(self));
  const site = lowering.parameters.site(undefined, 'the max HP that its statuses give a creature');
  const canHave = (key: 'shield' | 'invulnerable'): boolean =>
    lowering.isScripted || abilitiesOf(lowering, side).some((ability) => ability[key] !== undefined);
  return {
    self,
    statuses: values.statusesOf(self).map((id) => lowerStatus(lowering, values, self, id)),
    maxHp: maxHp === ownMaxHp ? undefined : apply('max', ONE, apply('floor', check('finite', maxHp, site))),
    canHaveShield: canHave('shield'),
    canBeGuarded: canHave('invulnerable'),
    canRise: !lowering.isDuel && canRise(lowering, side),
  };
}

function lowerStatus(lowering: Lowering, values: ValueLowerer, self: Role, id: number): StatusForm {
  const { parameters, cast } = lowering;
  const name = lowering.rulebook.statuses[id];
  const { damage, damageType, heal, skipsTurn, stacks } = lowering.settings.statuses[name];
  const source = lowering.index.slotOf('source', name);
  const scene = { attacker: values.sceneOf(self).defender, defender: self };
  const doses = stacks > 1 ? read('stacks', [self], [id]) : ONE;
  const perTurn = (amount: Expr): Expr => apply('floor', product(amount, doses));
  const eachTurn: EffectForm[] = [];
  if (damage !== undefined) {
    const parts = isDamageByType(damage) ? Object.entries(damage.byType) : [[damageType, damage] as const];
    const taken = parts
      .filter(([, part]) => part !== undefined)
      .map(([type, part]) => product(values.size(part, self, scene), values.shareTaken(self, type, scene)));
    eachTurn.push({ op: 'hurt', to: self, amount: perTurn(sum(...taken)), source, status: id });
  }
  if (heal !== undefined)
    eachTurn.push({
      op: 'heal',
      by: id,
      to: self,
      amount: perTurn(values.size(heal, self, scene)),
      cause: parameters.text(name),
    });
  const immune = self.kinds.filter((kind) => (cast[kind].creature.values.immunities as string[]).includes(name));
  const isImmune =
    immune.length === self.kinds.length ? TRUE : any(...immune.map((kind) => read('isKind', [self], [kind])));
  return { id, source, isImmune, stacks: stacks > 1 ? parameters.number(stacks) : undefined, eachTurn, skipsTurn };
}

/** Checks the formulas of every status, so that a mistake shows even in one that this fight never gives or reads. */
export function checkStatuses(lowering: Lowering, values: ValueLowerer): void {
  const hero = lowering.role('self', [0]);
  const checkAll = (value: unknown): void => {
    if (isFormula(value)) values.amount(value as Amount, hero, { ...values.sceneOf(hero), ignoresStatuses: true });
    else if (typeof value === 'object' && value !== null) Object.values(value).forEach(checkAll);
  };
  Object.values<StatusRules>(lowering.settings.statuses).forEach(checkAll);
}
