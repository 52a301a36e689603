// The stages that damage passes through after the armor roll.

import { drawTriangular } from '../../../engine/dice/draw.js';
import type { Slot } from '../../../engine/fight/ledger.js';
import { type Creature, Mode } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { shareLinkedDamage } from './life-link.js';
import { STATUSES } from './statuses.js';

const { paralysis: PARALYSIS } = STATUSES;

/** An `adjustDamage` hook returns `Damage.Dropped` to cancel the damage altogether. */
export const enum Damage {
  Dropped = -1,
}

export function damageHero(fight: ShatteredFight, amount: number, source: Slot): void {
  const { hero } = fight;
  if (hero.has(PARALYSIS)) rollToBreakParalysis(fight, hero, amount);
  const unshielded = fight.absorb(hero, amount);
  if (unshielded < amount) fight.count(fight.counts.shieldAbsorbed, amount - unshielded);
  fight.removeHp(hero, unshielded, source);
}

/**
 * Deals damage to a mob in the game's order: its `adjustDamage` hook, life links, resistance, the roll to break
 * paralysis, its shield, a grim weapon's bonus, its `hpFloor` hook, and then HP.
 */
export function damageMob(
  fight: ShatteredFight,
  mob: Creature,
  amount: number,
  source: Slot,
  by: Creature | null,
  exposure = 1,
): void {
  if (mob.mode !== Mode.Hunting) fight.disturb(mob);
  const incoming = mob.hooks.adjustDamage?.(fight, mob, amount, by, source) ?? amount;
  if (incoming < 0) return;
  const own = fight.hasLinks && source !== fight.sources.lifeLink ? shareLinkedDamage(fight, mob, incoming) : incoming;
  const share = exposure === 1 ? own : Math.round(own * exposure);
  // A linked partner's share can end a phase of the boss, which can kill this mob.
  if (mob.hp === 0) return;
  if (mob.has(PARALYSIS)) rollToBreakParalysis(fight, mob, share);
  let unshielded = fight.absorb(mob, share);
  if (fight.kit !== null && source === fight.hero.kind.attackSource)
    unshielded += fight.kit.grimBonusDamage(mob, unshielded);
  const floor = mob.hooks.hpFloor?.(fight, mob, unshielded) ?? 0;
  const lost = fight.removeHp(mob, floor > 0 ? Math.min(unshielded, Math.max(0, mob.hp - floor)) : unshielded, source);
  if (fight.heroRecovers)
    fight.refillLock(mob, mob.hooks.lockDamage?.(fight, mob, unshielded, lost) ?? Math.round(incoming * exposure));
  if (mob.hp > 0) mob.hooks.onDamaged?.(fight, mob, lost, by);
}

/** The more damage a paralysed creature has taken, the likelier it is to break free. */
function rollToBreakParalysis({ dice, effects }: ShatteredFight, victim: Creature, amount: number): void {
  const total = victim.amountOf(PARALYSIS) + amount;
  victim.setAmount(PARALYSIS, total);
  if (drawTriangular(dice, 0, total) >= drawTriangular(dice, 0, victim.hp)) effects.cure(victim, PARALYSIS);
}
