// How mobs turn on one that a stone of aggression has marked.
import { Blow } from '../../../engine/dice/blow.js';
import type { Time } from '../../../engine/fight/schedule.js';
import { Cells } from '../../../engine/grid/grid.js';
import { evasionOf } from '../combat/mob-attack.js';
import { STATUSES } from '../combat/statuses.js';
import { type Creature, Mode } from '../creature.js';
import type { MonsterTraits } from '../fields.js';
import type { ShatteredFight } from '../fight.js';
import type { Kit } from '../items/kit.js';
import { KIT_STATUSES } from '../items/statuses.js';
import { chooseStep } from './path-following.js';

const { aggression: AGGRESSION } = KIT_STATUSES;

const TURN = 1;

/**
 * Finds the marked mob that this one attacks. It keeps a target that is still marked, even out of sight, and has no
 * target once the mark ends.
 */
function findMarkedTarget(fight: ShatteredFight, mob: Creature): Creature | null {
  const { population } = fight;
  if (mob.markedTarget !== 0) {
    const target = population.slots[mob.markedTarget];
    if (target.has(AGGRESSION)) return target;
    mob.markedTarget = 0;
    mob.hasTarget = false;
  }
  for (let age = 0; age < population.monsters; age++) {
    const other = population.monsterAt(age);
    if (other.has(AGGRESSION) && other !== mob && fight.sees(mob, other.cell)) return other;
  }
  return null;
}

/** Plays a whole action against a marked mob, using melee only. Returns undefined if there is no such target. */
export function actAgainstMarked(fight: ShatteredFight, kit: Kit, mob: Creature): Time | undefined {
  const target = kit.items.aggression === undefined || mob.mode === Mode.Asleep ? null : findMarkedTarget(fight, mob);
  if (target === null) return undefined;
  const isSeen = fight.sees(mob, target.cell);
  mob.markedTarget = target.entry - fight.hero.entry;
  mob.mode = Mode.Hunting;
  mob.recordView(isSeen ? target.cell : Cells.None);
  if (isSeen) mob.goal = target.cell;
  if (fight.grid.distance(mob.cell, target.cell) === 1) return attackMarked(fight, kit, mob, target);
  const cell = mob.has(STATUSES.roots) || mob.isImmovable ? Cells.None : chooseStep(fight, mob, mob.goal);
  return cell === Cells.None ? TURN : fight.step(mob, cell);
}

function attackMarked(fight: ShatteredFight, kit: Kit, mob: Creature, target: Creature): Time {
  const { accuracy, damage, damageFactor, delay } = mob.stats;
  const usual = target.isBoss || target.isMiniboss ? (kit.items.aggression?.bossShare ?? 1) : 1;
  const share = usual * ((target.kind.traits as MonsterTraits).infighting ?? 1);
  const dealt = target.hooks.parries?.(fight, target)
    ? Blow.Miss
    : mob.blows.roll(accuracy, evasionOf(fight, target), damage.times(damageFactor * share), target.stats.armor);
  fight.log?.attack(mob, target, dealt !== Blow.Miss, kit.sources.infighting);
  if (dealt === Blow.Miss) return delay;
  fight.count(kit.counts.infightingHits);
  fight.damage(target, dealt, kit.sources.infighting, mob);
  return delay;
}
