// How mobs turn on one that a stone of aggression has marked.
import { Blow } from '../../../engine/blow.js';
import { Cells } from '../../../engine/grid.js';
import type { Time } from '../../../engine/schedule.js';
import { chooseStep } from '../chase.js';
import { type Creature, Mode } from '../creature.js';
import type { MonsterTraits } from '../fields.js';
import type { ShatteredFight } from '../fight.js';
import { STATUSES } from '../statuses.js';
import { evasionOf } from '../strike.js';
import type { Kit } from './kit.js';
import { KIT_STATUSES } from './statuses.js';

const { aggression: AGGRESSION } = KIT_STATUSES;

const TURN = 1;

/**
 * Finds the marked mob that this one attacks. It keeps a target that is still marked, even out of sight, and has no
 * target once the mark ends.
 */
function quarryOf(fight: ShatteredFight, mob: Creature): Creature | null {
  const { population } = fight;
  if (mob.quarry !== 0) {
    const quarry = population.slots[mob.quarry];
    if (quarry.has(AGGRESSION)) return quarry;
    mob.quarry = 0;
    mob.hasTarget = false;
  }
  for (let age = 0; age < population.monsters; age++) {
    const other = population.monsterAt(age);
    if (other.has(AGGRESSION) && other !== mob && fight.sees(mob, other.cell)) return other;
  }
  return null;
}

/** Plays a whole action against a marked mob, using melee only. Returns undefined if there is no such target. */
export function turnOnMarked(fight: ShatteredFight, kit: Kit, mob: Creature): Time | undefined {
  const quarry = kit.items.aggression === undefined || mob.mode === Mode.Asleep ? null : quarryOf(fight, mob);
  if (quarry === null) return undefined;
  const isSeen = fight.sees(mob, quarry.cell);
  mob.quarry = quarry.entry - fight.hero.entry;
  mob.mode = Mode.Hunting;
  mob.recordView(isSeen ? quarry.cell : Cells.None);
  if (isSeen) mob.goal = quarry.cell;
  if (fight.grid.distance(mob.cell, quarry.cell) === 1) return assault(fight, kit, mob, quarry);
  const cell = mob.has(STATUSES.roots) || mob.isImmovable ? Cells.None : chooseStep(fight, mob, mob.goal);
  return cell === Cells.None ? TURN : fight.step(mob, cell);
}

function assault(fight: ShatteredFight, kit: Kit, mob: Creature, quarry: Creature): Time {
  const { accuracy, damage, damageFactor, delay } = mob.stats;
  const usual = quarry.isBoss || quarry.isMiniboss ? (kit.items.aggression?.bossShare ?? 1) : 1;
  const share = usual * ((quarry.kind.traits as MonsterTraits).infighting ?? 1);
  const dealt = quarry.hooks.parries?.(fight, quarry)
    ? Blow.Miss
    : mob.blows.roll(accuracy, evasionOf(fight, quarry), damage.times(damageFactor * share), quarry.stats.armor);
  fight.log?.attack(mob, quarry, dealt !== Blow.Miss, kit.sources.infighting);
  if (dealt === Blow.Miss) return delay;
  fight.count(kit.counts.infightingHits);
  fight.damage(quarry, dealt, kit.sources.infighting, mob);
  return delay;
}
