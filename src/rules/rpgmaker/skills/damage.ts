// Lowers how much a hit deals or restores, and what that does to HP and MP.
import type { RpgUsable } from '../../../model/rpgmaker.js';
import {
  all,
  any,
  apply,
  assign,
  check,
  choose,
  type Expr,
  FALSE,
  held,
  literal,
  local,
  native,
  ONE,
  product,
  sum,
  ZERO,
} from '../../form/expr.js';
import { Held, type RoundEffect, type SkillForm } from '../../form/rounds.js';
import { floor, randomInt, round } from '../arithmetic.js';
import { Battler, MOST_TP } from '../battler.js';
import { type BattleLowering, BattlerResource } from '../context.js';
import { lowerDamageFormula } from '../formula/lower.js';
import { Trait } from '../traits.js';

export const enum HitType {
  Certain,
  Physical,
  Magical,
}

export const enum DamageType {
  None,
  HpDamage,
  MpDamage,
  HpRecovery,
  MpRecovery,
  HpDrain,
  MpDrain,
}

export const AMOUNT = held(Held.Amount);
const BARE_HANDS_ELEMENT = 1;
/** Guarding with a guard effect of 0 divides by 0. No battler survives this much either, and it stays a number. */
const MOST_AMOUNT = literal(1e15);

export function changesHp({ damage: { type } }: RpgUsable): boolean {
  return [DamageType.HpDamage, DamageType.HpRecovery, DamageType.HpDrain].includes(type);
}

export function lowerAmount(lowering: BattleLowering, { damage, hitType, name }: RpgUsable): SkillForm['amount'] {
  if (damage.type === DamageType.None) return undefined;
  const [user, target] = [lowering.self, lowering.other].map((role) => new Battler(lowering, role));
  const formula = lowerDamageFormula(damage.formula, {
    variables: lowering.battle.variables,
    number: (value) => lowering.number(value),
    read: (who, reader) => reader(who === 'a' ? user : target),
  });
  const [valueId, spreadId] = [formula.locals, formula.locals + 1];
  const [value, spread] = [local(valueId), local(spreadId)];
  const restores = damage.type === DamageType.HpRecovery || damage.type === DamageType.MpRecovery;
  // The `||` turns "not a number" into 0.
  const base = native('||', native('max', formula.value, ZERO), ZERO);
  const rated = product(
    restores ? apply('negate', base) : base,
    elementRate(lowering, user, target, damage.elementId),
    hitType === HitType.Physical ? target.stat('pdr') : hitType === HitType.Magical ? target.stat('mdr') : ONE,
    restores ? target.stat('rec') : ONE,
    damage.critical ? sum(ONE, product(held(Held.IsCritical), literal(2))) : ONE,
  );
  const roll = randomInt(sum(spread, ONE));
  const deviation = product(apply('-', sum(roll, roll), spread), choose(native('>=', value, ZERO), ONE, literal(-1)));
  const guarded = apply('min', apply('/', value, product(literal(2), target.stat('grd'))), MOST_AMOUNT);
  const site = lowering.parameters.site(damage.formula.origin, `the damage formula of ${name}`);
  const steps = [
    assign(valueId, check('finite', rated, site)),
    assign(
      spreadId,
      floor(
        apply('max', apply('/', product(apply('abs', value), lowering.number(damage.variance)), literal(100)), ZERO),
      ),
    ),
    assign(valueId, sum(value, deviation)),
    round(choose(all(target.isGuarding(), native('>', value, ZERO)), guarded, value)),
  ];
  return { locals: formula.locals + 2, value: native(',', ...steps) };
}

function elementRate({ traits }: BattleLowering, user: Battler, target: Battler, elementId: number): Expr {
  if (elementId >= 0) return target.rate(Trait.ElementRate, elementId);
  const isBareHanded = all(user.isActor, apply('not', user.has(Trait.HeldWeapon)));
  const elements = [...new Set([BARE_HANDS_ELEMENT, ...traits.idsOf(Trait.AttackElement)])].map((id) => ({
    isUsed: any(user.has(Trait.AttackElement, id), id === BARE_HANDS_ELEMENT ? isBareHanded : FALSE),
    rate: target.rate(Trait.ElementRate, id),
  }));
  const rates = elements.map(({ isUsed, rate }) => choose(isUsed, rate, literal(-Infinity)));
  const isWeighed = all(target.has(Trait.ElementRate), any(...elements.map(({ isUsed }) => isUsed)));
  return choose(isWeighed, apply('max', ...rates), ONE);
}

export function gainMp(battler: Battler, amount: Expr): RoundEffect {
  return { op: 'gainResource', to: battler.role, id: BattlerResource.Mp, amount, most: battler.stat('mmp') };
}

export function gainTp({ role }: Battler, amount: Expr): RoundEffect {
  return { op: 'gainResource', to: role, id: BattlerResource.Tp, amount, most: MOST_TP };
}

export function damageEffects(lowering: BattleLowering, { damage: { type } }: RpgUsable): RoundEffect[] {
  const [target, drainer] = [lowering.other, lowering.drainer].map((role) => new Battler(lowering, role));
  const capAt = (most: Expr): RoundEffect => ({ op: 'hold', id: Held.Amount, value: apply('min', AMOUNT, most) });
  const blow: RoundEffect = { op: 'blow', to: target.role };
  const loseMp = (): RoundEffect => gainMp(target, apply('negate', AMOUNT));
  switch (type) {
    case DamageType.HpDamage:
    case DamageType.HpRecovery:
      return [blow];
    case DamageType.HpDrain:
      return [capAt(target.hp), blow, { op: 'gainHp', to: drainer.role, amount: AMOUNT }];
    case DamageType.MpDamage:
      return [capAt(target.mp), loseMp()];
    case DamageType.MpRecovery:
      return [loseMp()];
    case DamageType.MpDrain:
      return [capAt(target.mp), loseMp(), gainMp(drainer, AMOUNT)];
    default:
      return [];
  }
}
