// Lowers a skill or an item: when it can be used, whom it reaches, and whether each hit lands.
import { useCountName } from '../../../model/result-names.js';
import type { RpgItem, RpgSkill, RpgUsable } from '../../../model/rpgmaker.js';
import {
  all,
  any,
  apply,
  choose,
  type Expr,
  FALSE,
  literal,
  native,
  ONE,
  product,
  read,
  sum,
  TRUE,
  ZERO,
} from '../../form/expr.js';
import type { RoundEffect, SkillForm, SkillReach } from '../../form/rounds.js';
import { chance, floor } from '../arithmetic.js';
import { Battler } from '../battler.js';
import { type BattleLowering, BattlerResource } from '../context.js';
import { joinWords } from '../names.js';
import { BattlerFlag, Trait } from '../traits.js';
import { AMOUNT, changesHp, DamageType, damageEffects, gainTp, HitType, lowerAmount } from './damage.js';
import { lowerEffect } from './effects.js';

const NOBODY: SkillReach = { side: 'none', among: 'standing', count: 'one' };
/** Indexed by scope. */
const MV_SCOPES: readonly SkillReach[] = [
  NOBODY,
  ...(['one', 'all', 1, 2, 3, 4] as const).map((count) => ({ side: 'foes', among: 'standing', count }) as const),
  ...(['standing', 'fallen'] as const).flatMap(oneAndAllAllies),
  { side: 'self', among: 'standing', count: 'one' },
];
const MZ_SCOPES: readonly SkillReach[] = [
  ...MV_SCOPES,
  ...oneAndAllAllies('any'),
  { side: 'both', among: 'standing', count: 'all' },
];
/** The occasions "always" and "battle screen". */
const BATTLE_OCCASIONS = [0, 1];

function oneAndAllAllies(among: SkillReach['among']): SkillReach[] {
  return (['one', 'all'] as const).map((count) => ({ side: 'allies', among, count }));
}

/** `at` is the index of the skill in the form. */
export function lowerSkill(lowering: BattleLowering, usable: RpgSkill | RpgItem, at: number): SkillForm {
  const { index, parameters, traits, self, other } = lowering;
  const { name, hitType, damage } = usable;
  const [user, target] = [self, other].map((role) => new Battler(lowering, role));
  const reach = (lowering.isMz ? MZ_SCOPES : MV_SCOPES)[usable.scope] ?? NOBODY;
  const [isPhysical, isMagical] = [hitType === HitType.Physical, hitType === HitType.Magical];
  const attack = user.attackSkill();
  const isAttack = attack === ZERO ? literal(at === 0) : native('===', attack, literal(at));
  const evasion = isPhysical ? target.stat('eva') : isMagical ? target.stat('mev') : ZERO;
  const accuracy = product(lowering.number(usable.successRate), literal(0.01), isPhysical ? user.stat('hit') : ONE);
  const cost = 'count' in usable ? itemCost(lowering, usable) : skillCost(lowering, usable, user);
  const moreHits = choose(isAttack, apply('max', traits.sum(self, Trait.AttackTimes), ZERO), ZERO);
  return {
    uses: index.slotOf('count', useCountName(joinWords(name) || `${'count' in usable ? 'item' : 'skill'}${usable.id}`)),
    source: index.slotOf('source', name),
    texts: { name: parameters.text(name), use: parameters.text(`uses ${name}`) },
    isUsable: all(literal(BATTLE_OCCASIONS.includes(usable.occasion)), user.canMove(), cost.canPay),
    pay: cost.pay,
    speed: sum(lowering.number(usable.speed), choose(isAttack, traits.sum(self, Trait.AttackSpeed), ZERO)),
    reach,
    repeats: floor(sum(lowering.number(usable.repeats), moreHits)),
    isCountered: isPhysical ? all(canHappen(target.stat('cnt')), target.canMove(), chance(target.stat('cnt'))) : FALSE,
    isReflected: isMagical ? all(canHappen(target.stat('mrf')), chance(target.stat('mrf'))) : FALSE,
    canBeCovered: hitType !== HitType.Certain && target.has(Trait.Flag, BattlerFlag.Substitute) !== FALSE,
    isCounted: reach.side === 'foes' && (damage.type === DamageType.HpDamage || damage.type === DamageType.HpDrain),
    // One draw settles both missing and evading, since nothing tells the two apart.
    lands: evasion === ZERO ? chance(accuracy) : chance(clamped(accuracy), clamped(apply('-', ONE, evasion))),
    isCritical:
      damage.critical && damage.type !== DamageType.None
        ? chance(user.stat('cri'), apply('-', ONE, target.stat('cev')))
        : FALSE,
    amount: lowerAmount(lowering, usable),
    onHit: [
      ...damageEffects(lowering, usable),
      ...usable.effects.flatMap((effect) => lowerEffect(lowering, usable, effect)),
      gainTp(user, floor(product(lowering.number(usable.tpGain), user.stat('tcr')))),
    ],
    worth: worthOf(usable, reach, target),
  };
}

function clamped(odds: Expr): Expr {
  return apply('max', apply('min', odds, ONE), ZERO);
}

/** Most battlers have no such chance, and this test saves them the draw. */
function canHappen(odds: Expr): Expr {
  return native('>', odds, ZERO);
}

interface UseCost {
  readonly canPay: Expr;
  readonly pay: readonly RoundEffect[];
}

function itemCost({ battle }: BattleLowering, item: RpgItem): UseCost {
  const id = battle.items.indexOf(item);
  const stock = read('item', [], [id]);
  return {
    canPay: native('>=', stock, ONE),
    pay: item.consumable ? [{ op: 'setItem', id, value: apply('-', stock, ONE) }] : [],
  };
}

function skillCost(lowering: BattleLowering, skill: RpgSkill, user: Battler): UseCost {
  const [mp, tp] = [floor(product(lowering.number(skill.mpCost), user.stat('mcr'))), lowering.number(skill.tpCost)];
  const weaponTypes = [skill.requiredWtypeId1, skill.requiredWtypeId2].filter((type) => type !== 0);
  const isArmed = any(apply('not', user.isActor), ...weaponTypes.map((type) => user.has(Trait.HeldWeapon, type)));
  const isSealed = any(user.has(Trait.SealSkill, skill.id), user.has(Trait.SealSkillType, skill.stypeId));
  return {
    canPay: all(
      native('>=', user.tp, tp),
      native('>=', user.mp, mp),
      apply('not', isSealed),
      weaponTypes.length > 0 ? isArmed : TRUE,
    ),
    pay: [
      { op: 'setResource', to: user.role, id: BattlerResource.Mp, value: apply('-', user.mp, mp) },
      { op: 'setResource', to: user.role, id: BattlerResource.Tp, value: apply('-', user.tp, tp) },
    ],
  };
}

/** Auto Battle values a hit on a foe by the share of its HP, and on an ally by the share of max HP that it restores. */
function worthOf(usable: RpgUsable, { side }: SkillReach, target: Battler): Expr | undefined {
  if (!changesHp(usable)) return undefined;
  if (side === 'foes' || side === 'both') return apply('/', AMOUNT, apply('max', target.hp, ONE));
  const most = target.stat('mhp');
  return apply('/', apply('min', apply('negate', AMOUNT), apply('-', most, target.hp)), most);
}
