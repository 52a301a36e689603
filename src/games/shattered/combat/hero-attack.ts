// The hero's melee attack, and the rule for surprise attacks.
import { Blow } from '../../../engine/dice/blow.js';
import { Action } from '../../../engine/fight/fight.js';
import type { Slot } from '../../../engine/fight/ledger.js';
import type { Time } from '../../../engine/fight/schedule.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import { startHunt } from '../ai/mob-ai.js';
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { KIT_STATUSES } from '../items/statuses.js';
import { ignite } from './apply-status.js';
import { evasionOf } from './mob-attack.js';
import { STATUSES } from './statuses.js';

const { degrade: DEGRADE } = STATUSES;

export function heroAttack(fight: ShatteredFight, mob: Creature): Time | Action.Impossible {
  const { hero } = fight;
  if (mob.range > 1 && !isInLongReach(fight, mob)) return Action.Impossible;
  const { stats } = hero;
  resolveHeroAttack(
    fight,
    mob,
    mob.hooks.parries?.(fight, mob) ? Blow.Miss : rollBlow(fight, mob),
    hero.kind.attackSource,
  );
  return stats.delay;
}

/** Applies the result of a roll with any of the hero's weapons. `dealt` is the damage after armor, or `Blow.Miss`. */
export function resolveHeroAttack(fight: ShatteredFight, mob: Creature, dealt: number, source: Slot): void {
  const { hero, kit } = fight;
  if (kit !== null) kit.reveal();
  if (!fight.recordAttack(hero, mob, dealt !== Blow.Miss, source)) return;
  if (!mob.hasTarget && fight.isVulnerable(mob)) startHunt(fight, mob);
  if (kit !== null && hero.has(KIT_STATUSES.dragonsBlood) && fight.isVulnerable(mob)) {
    if (hero.dice.chance(kit.items.dragonsBlood?.ignites ?? 0)) ignite(fight, mob);
  }
  fight.damage(mob, dealt, source, hero);
}

function rollBlow(fight: ShatteredFight, mob: Creature): number {
  const { hero, kit } = fight;
  const { stats } = hero;
  const gear = hero.has(DEGRADE) ? fight.degradedGear : fight.gear;
  const surprises =
    (mob.sawHeroAt !== hero.cell || kit !== null) && fight.heroTraits.surprises && checkSurprise(fight, mob);
  const damage = (surprises ? gear.ambush : gear.damage).times(
    kit === null ? stats.damageFactor : stats.damageFactor * kit.damageDealtFactor,
  );
  return hero.blows.roll(stats.accuracy, surprises ? 0 : evasionOf(fight, mob), damage, mob.stats.armor);
}

function isInLongReach(fight: ShatteredFight, mob: Creature): boolean {
  const { hero, heroTraits } = fight;
  if (mob.range > heroTraits.reach) return false;
  const steps = fight.paths.plan(hero.cell, mob.cell, CellFlag.Solid | CellFlag.Occupied);
  return steps > 0 && steps <= heroTraits.reach;
}

/** Tells whether an attack on a mob surprises it, and counts the surprise if so. */
export function checkSurprise(fight: ShatteredFight, mob: Creature): boolean {
  const { cell } = fight.hero;
  const isWatched = mob.sawHeroAt === cell || (mob.seesTarget && fight.wasInView(mob, cell));
  if (isWatched && !fight.isHeroHidden) return false;
  fight.count(fight.counts.heroSurpriseAttacks);
  fight.log?.note(mob, 'is surprised');
  return true;
}
