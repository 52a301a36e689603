// Lowers states and buffs, and what happens to a battler as it is hurt and as a turn ends.
import { RPG_PARAMS } from '../../model/rpgmaker.js';
import { all, any, apply, FALSE, literal, native, ONE, product, sum, ZERO } from '../form/expr.js';
import type { CountedStatusForm, RoundEffect } from '../form/rounds.js';
import { chance, floor, randomInt } from './arithmetic.js';
import { Battler, EX_PARAMS, MOST_TP } from './battler.js';
import type { BattleLowering } from './context.js';
import { AMOUNT, gainMp, gainTp } from './skills/damage.js';
import { onlyIf } from './skills/effects.js';
import { Trait } from './traits.js';

/** Indexed by `autoRemovalTiming`. */
const TIMINGS = [undefined, 'action', 'round'] as const;
/** A hit for all of a battler's max HP gives it this much TP. */
const TP_FOR_FULL_DAMAGE = literal(50);

export function statusNames({ states, buffed }: BattleLowering): string[] {
  return [...states.map(({ name }) => name), ...buffed.map((param) => RPG_PARAMS[param])];
}

export function lowerStatuses(lowering: BattleLowering): CountedStatusForm[] {
  const bearer = new Battler(lowering, lowering.self);
  const states = lowering.states.map((state): CountedStatusForm => {
    const [least, most] = [lowering.number(state.minTurns), lowering.number(state.maxTurns)];
    const changesHp = state.traits.some(({ code, dataId }) => code === Trait.ExParam && EX_PARAMS[dataId] === 'hrg');
    return {
      endsAfter: TIMINGS[state.autoRemovalTiming],
      isImmune: bearer.has(Trait.StateResist, state.id),
      turns: sum(least, randomInt(sum(ONE, apply('max', apply('-', most, least), ZERO)))),
      hasLevels: false,
      hinders: state.restriction > 0,
      endsIfHindered: state.removeByRestriction,
      source: changesHp ? lowering.index.slotOf('source', state.name) : undefined,
    };
  });
  const buff = {
    isImmune: FALSE,
    turns: ZERO,
    hasLevels: true,
    hinders: false,
    endsIfHindered: false,
    source: undefined,
  };
  return [...states, ...lowering.buffed.map(() => ({ ...buff, endsAfter: 'action' as const }))];
}

export function lowerAfterBlow(lowering: BattleLowering): RoundEffect[] {
  const victim = new Battler(lowering, lowering.self);
  const shaken = lowering.states.flatMap(({ id, removeByDamage, chanceByDamage }, status) => {
    if (!removeByDamage) return [];
    const ends = all(victim.hasState(id), chance(apply('/', lowering.number(chanceByDamage), literal(100))));
    return onlyIf(ends, { op: 'lift', to: victim.role, status });
  });
  const share = apply('/', AMOUNT, victim.stat('mhp'));
  return [...shaken, gainTp(victim, floor(product(TP_FOR_FULL_DAMAGE, share, victim.stat('tcr'))))];
}

export function lowerRegeneration(lowering: BattleLowering): RoundEffect[] {
  const battler = new Battler(lowering, lowering.self);
  const [hrg, mrg, trg] = (['hrg', 'mrg', 'trg'] as const).map((name) => battler.stat(name));
  const mostLost = lowering.battle.optSlipDeath ? battler.hp : apply('max', apply('-', battler.hp, ONE), ZERO);
  const amount = apply('max', floor(product(battler.stat('mhp'), hrg)), apply('negate', mostLost));
  return [
    ...onlyIf(native('!==', hrg, ZERO), { op: 'gainHp', to: battler.role, amount }),
    ...onlyIf(native('!==', mrg, ZERO), gainMp(battler, floor(product(battler.stat('mmp'), mrg)))),
    // Even a gain of no TP makes the engine look again at a battler with 0 HP.
    ...onlyIf(
      any(native('!==', trg, ZERO), native('===', battler.hp, ZERO)),
      gainTp(battler, floor(product(MOST_TP, trg))),
    ),
  ];
}
