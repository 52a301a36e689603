// The stages that damage passes through after the armor roll.
import type { Slot } from '../../engine/ledger.js';
import { drawTriangular } from '../../engine/roll.js';
import { type Creature, Mode } from './creature.js';
import type { ShatteredFight } from './fight.js';
import { STATUSES } from './statuses.js';

const { lifeLink: LIFE_LINK, paralysis: PARALYSIS } = STATUSES;

/** An `adjustDamage` hook returns `Damage.Dropped` to cancel the damage altogether. */
export const enum Damage {
  Dropped = -1,
}

export function damageHero(fight: ShatteredFight, amount: number, source: Slot): void {
  const { hero } = fight;
  if (hero.has(PARALYSIS)) shake(fight, hero, amount);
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
  const own = fight.hasLinks && source !== fight.sources.lifeLink ? shareOut(fight, mob, incoming) : incoming;
  const share = exposure === 1 ? own : Math.round(own * exposure);
  // A linked partner's share can end a phase of the boss, which can kill this mob.
  if (mob.hp === 0) return;
  if (mob.has(PARALYSIS)) shake(fight, mob, share);
  let unshielded = fight.absorb(mob, share);
  if (fight.kit !== null && source === fight.hero.kind.attackSource) unshielded += fight.kit.grimToll(mob, unshielded);
  const floor = mob.hooks.hpFloor?.(fight, mob, unshielded) ?? 0;
  const lost = fight.removeHp(mob, floor > 0 ? Math.min(unshielded, Math.max(0, mob.hp - floor)) : unshielded, source);
  if (fight.heroRecovers)
    fight.refillLock(mob, mob.hooks.lockDamage?.(fight, mob, unshielded, lost) ?? Math.round(incoming * exposure));
  if (mob.hp > 0) mob.hooks.onDamaged?.(fight, mob, lost, by);
}

/** Deals each linked partner its share of some damage, and returns the victim's own share. */
function shareOut(fight: ShatteredFight, victim: Creature, amount: number): number {
  const { boss, population, sources } = fight;
  if (victim !== boss) {
    if (!victim.has(LIFE_LINK)) return amount;
    fight.damage(boss, Math.ceil(amount / 2), sources.lifeLink, null);
    return Math.ceil(amount / 2);
  }
  let links = 0;
  for (let age = 0; age < population.monsters; age++) if (population.monsterAt(age).has(LIFE_LINK)) links++;
  const share = Math.ceil(amount / (links + 1));
  // The loop starts from the youngest, since a partner that dies leaves the list.
  for (let age = population.monsters - 1; age >= 0; age--) {
    const partner = population.monsterAt(age);
    if (partner.has(LIFE_LINK)) fight.damage(partner, share, sources.lifeLink, null);
  }
  return share;
}

/** The more damage a paralysed creature has taken, the likelier it is to break free. */
function shake({ dice, effects }: ShatteredFight, victim: Creature, amount: number): void {
  const total = victim.amountOf(PARALYSIS) + amount;
  victim.setAmount(PARALYSIS, total);
  if (drawTriangular(dice, 0, total) >= drawTriangular(dice, 0, victim.hp)) effects.cure(victim, PARALYSIS);
}
