// Lowers the list of effects that a skill or an item has.
import { RPG_PARAMS, type RpgEffect, type RpgItem, type RpgSkill } from '../../../model/rpgmaker.js';
import { apply, type Expr, literal, native, ONE, product, read, sum, ZERO } from '../../form/expr.js';
import type { RoundEffect } from '../../form/rounds.js';
import { chance, floor } from '../arithmetic.js';
import { Battler } from '../battler.js';
import { type BattleLowering, EffectCode } from '../context.js';
import { Trait } from '../traits.js';
import { gainMp, gainTp, HitType } from './damage.js';

/** The `dataId` with which an effect adds the user's attack states, and the one with which a special effect is escape. */
const ATTACK_STATES = 0;
const ESCAPE = 0;
const MOST_BUFF_LEVEL = 2;

export function onlyIf(test: Expr, ...effects: RoundEffect[]): RoundEffect[] {
  if (test.op === 'literal') return test.value ? effects : [];
  return [{ op: 'if', test, effects }];
}

export function lowerEffect(lowering: BattleLowering, usable: RpgSkill | RpgItem, effect: RpgEffect): RoundEffect[] {
  const { code, dataId, value1, value2 } = effect;
  const { traits, self, other: to } = lowering;
  const [user, target] = [self, to].map((role) => new Battler(lowering, role));
  const first = lowering.number(value1);
  const [state, buff] = [lowering.statusOf(dataId), lowering.buffOf(dataId)];
  const luck = (): Expr =>
    apply('max', sum(ONE, product(apply('-', user.stat('luk'), target.stat('luk')), literal(0.001))), ZERO);
  const recovery = (most: Expr): Expr =>
    floor(
      product(
        sum(product(most, first), lowering.number(value2)),
        target.stat('rec'),
        'count' in usable ? user.stat('pha') : ONE,
      ),
    );
  const shift = (step: 1 | -1): RoundEffect[] =>
    buff < 0 ? [] : [{ op: 'shift', to, status: buff, step, most: MOST_BUFF_LEVEL, turns: first }];
  const attackState = (id: number): RoundEffect[] => {
    const status = lowering.statusOf(id);
    if (status < 0) return [];
    const takes = chance(first, target.rate(Trait.StateRate, id), traits.sum(self, Trait.AttackState, id), luck());
    const times = traits.count(self, Trait.AttackState, id);
    return [{ op: 'repeat', times, effects: onlyIf(takes, { op: 'give', to, status }) }];
  };
  switch (code) {
    case EffectCode.RecoverHp:
      return [{ op: 'gainHp', to, amount: recovery(target.stat('mhp')) }];
    case EffectCode.RecoverMp:
      return [gainMp(target, recovery(target.stat('mmp')))];
    case EffectCode.GainTp:
      return [gainTp(target, floor(first))];
    case EffectCode.AddState: {
      if (dataId === ATTACK_STATES) return traits.idsOf(Trait.AttackState).flatMap(attackState);
      if (state < 0) return [];
      const rates = usable.hitType === HitType.Certain ? [] : [target.rate(Trait.StateRate, dataId), luck()];
      return onlyIf(chance(first, ...rates), { op: 'give', to, status: state });
    }
    case EffectCode.RemoveState:
      return state < 0 ? [] : onlyIf(chance(first), { op: 'lift', to, status: state });
    case EffectCode.AddBuff:
      return shift(1);
    case EffectCode.AddDebuff:
      return onlyIf(chance(target.rate(Trait.DebuffRate, dataId), luck()), ...shift(-1));
    case EffectCode.RemoveBuff:
    case EffectCode.RemoveDebuff: {
      const isHeld = native(code === EffectCode.RemoveBuff ? '>' : '<', target.buffLevel(dataId), ZERO);
      return buff < 0 ? [] : onlyIf(isHeld, { op: 'lift', to, status: buff });
    }
    case EffectCode.Special:
      return dataId === ESCAPE ? [{ op: 'leave', to }] : [];
    case EffectCode.Grow: {
      if (RPG_PARAMS[dataId] === undefined) return [];
      const id = lowering.resource('growth', dataId);
      const value = sum(read('resource', [to], [id]), floor(first));
      return [
        { op: 'setResource', to, id, value },
        { op: 'refresh', to },
      ];
    }
    case EffectCode.LearnSkill:
      return [{ op: 'setResource', to, id: lowering.resource('learned', dataId), value: ONE }];
    default:
      return [];
  }
}
