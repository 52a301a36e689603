// A mob's attacks on the hero, and the evasion, armor and lines of fire that attacks use.
import { Blow } from '../../../engine/dice/blow.js';
import { NO_ROLL, type Roll } from '../../../engine/dice/roll.js';
import type { Slot } from '../../../engine/fight/ledger.js';
import type { Time } from '../../../engine/fight/schedule.js';
import { isLineClear } from '../../../engine/grid/lines.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { damageHero } from './damage.js';
import { STATUSES } from './statuses.js';

const { degrade: DEGRADE, paralysis: PARALYSIS } = STATUSES;

const MAGIC_ACCURACY = 2;

/** Makes a mob's ordinary attack, and returns the time taken. */
export function meleeAttack(fight: ShatteredFight, mob: Creature, accuracy = mob.stats.accuracy): Time {
  const { stats } = mob;
  strike(fight, mob, accuracy, stats.damage.times(stats.damageFactor), mob.kind.attackSource);
  return stats.delay;
}

/** Makes a mob's attack on the hero: the hit roll, armor, on-hit effects, then damage. Returns true if it hit. */
export function strike(fight: ShatteredFight, mob: Creature, accuracy: number, damage: Roll, source: Slot): boolean {
  const { hero } = fight;
  // An attack on a hero whom an ankh protects costs its time, and has no effects.
  if (!fight.isVulnerable(hero)) return false;
  const scaled = fight.kit === null ? damage : damage.times(fight.kit.damageTakenFactor);
  const dealt = mob.blows.roll(accuracy, evasionOf(fight, hero), scaled, armorOf(fight, hero));
  if (!fight.recordAttack(mob, hero, dealt !== Blow.Miss, source)) return false;
  mob.hooks.onHit?.(fight, mob, hero);
  // This skips `fight.damage`, since the roll already has the factor of a scroll of challenge.
  if (fight.isVulnerable(hero)) damageHero(fight, dealt, source);
  return true;
}

/** Rolls a magic attack, which has twice the accuracy and ignores armor. Returns the damage, or `Blow.Miss`. */
export function rollMagic(fight: ShatteredFight, mob: Creature, victim: Creature, damage: Roll = NO_ROLL): number {
  return mob.blows.roll(MAGIC_ACCURACY * mob.stats.accuracy, evasionOf(fight, victim), damage, NO_ROLL);
}

/** Rolls damage that cannot miss the hero, and takes armor off it. */
export function rollAgainstArmor(fight: ShatteredFight, mob: Creature, damage: Roll): number {
  return mob.blows.roll(1, 0, damage, armorOf(fight, fight.hero));
}

/** Tells whether a mob's shot at the hero is clear of terrain and creatures. */
export function hasLineOfFire({ grid, hero }: ShatteredFight, mob: Creature): boolean {
  return isLineClear(grid, mob.cell, hero.cell, CellFlag.NotFree | CellFlag.Solid);
}

/** Tells whether the hero's shot at a mob is clear of terrain and creatures. */
export function heroHasLineOfFire({ grid, hero }: ShatteredFight, mob: Creature): boolean {
  return isLineClear(grid, hero.cell, mob.cell, CellFlag.NotFree | CellFlag.Solid);
}

export function evasionOf(fight: ShatteredFight, creature: Creature): number {
  const { evasion } = creature.stats;
  if (!creature.has(PARALYSIS)) return evasion;
  return creature === fight.hero ? Math.round(evasion / 2) : 0;
}

export function armorOf(fight: ShatteredFight, creature: Creature): Roll {
  const armor = creature.has(DEGRADE) ? fight.degradedGear.armor : creature.stats.armor;
  return fight.kit === null ? armor : fight.kit.addEarthenArmor(armor);
}
