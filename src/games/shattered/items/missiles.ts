// Throwing weapons, shooting the bow, and gathering what was thrown.
import { Blow } from '../../../engine/dice/blow.js';
import { Action } from '../../../engine/fight/fight.js';
import type { Time } from '../../../engine/fight/schedule.js';
import { Cells } from '../../../engine/grid/grid.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import { Measure } from '../../../model/measures.js';
import { refresh, wound } from '../combat/apply-status.js';
import { checkSurprise, resolveHeroAttack } from '../combat/hero-attack.js';
import { evasionOf, heroHasLineOfFire } from '../combat/mob-attack.js';
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import type { RangedAttack } from '../gear/stat-sets.js';
import type { Kit } from './kit.js';

const PICK_UP_TIME = 1;

/** Returns the damage after armor, or `Blow.Miss`. */
function rollShot(fight: ShatteredFight, kit: Kit, mob: Creature, shot: RangedAttack): number {
  const { hero } = fight;
  if (mob.hooks.parries?.(fight, mob)) return Blow.Miss;
  const surprises = shot.surprises && checkSurprise(fight, mob);
  const damage = (surprises ? shot.ambush : shot.damage).times(hero.stats.damageFactor * kit.damageDealtFactor);
  const accuracy = mob.range === 1 ? shot.near : shot.far;
  return hero.blows.roll(accuracy, surprises ? 0 : evasionOf(fight, mob), damage, mob.stats.armor);
}

export function shootBow(fight: ShatteredFight, kit: Kit, mob: Creature): Time | Action.Impossible {
  const { bow } = kit.statSet;
  if (bow === null || !heroHasLineOfFire(fight, mob)) return Action.Impossible;
  fight.count(kit.counts.heroShots);
  fight.log?.note(fight.hero, 'shoots');
  resolveHeroAttack(fight, mob, rollShot(fight, kit, mob, bow), kit.sources.missile);
  return bow.delay;
}

export function throwWeapon(fight: ShatteredFight, kit: Kit, mob: Creature): Time | Action.Impossible {
  const { missile } = kit.carried;
  const { thrown } = kit.statSet;
  if (missile === undefined || thrown === null || kit.quiver.inHand === 0 || !heroHasLineOfFire(fight, mob))
    return Action.Impossible;
  const { cell } = mob;
  const isFree = missile.freeAfterStep && kit.state.turnAfterStep === fight.ledger[Measure.Turns];
  kit.state.turnAfterStep = 0;
  fight.count(kit.counts.heroThrows);
  fight.log?.note(fight.hero, 'throws');
  const dealt = rollShot(fight, kit, mob, thrown);
  const isHit = dealt !== Blow.Miss && fight.isVulnerable(mob);
  if (isHit && missile.cripple > 0) refresh(fight, mob, 'cripple', missile.cripple);
  if (isHit) wound(fight, mob, 'bleeding', Math.round(missile.bleeding * dealt));
  resolveHeroAttack(fight, mob, dealt, kit.sources.missile);
  kit.quiver.recordThrow(mob, cell, isHit);
  return isFree ? 0 : thrown.delay;
}

/** Picks up the thrown weapons underfoot, or else steps toward the nearest. */
export function gather(fight: ShatteredFight, { quiver }: Kit): Time | Action.Impossible {
  const { grid, hero } = fight;
  const { floor } = quiver;
  if (floor === null || fight.shotsFired === 0) return Action.Impossible;
  if (quiver.hasMissilesAt(hero.cell)) {
    quiver.pickUp(hero.cell);
    fight.log?.note(hero, 'picks up thrown weapons');
    return PICK_UP_TIME;
  }
  let heaps = 0;
  for (let cell = floor.first; cell < floor.end; cell++) {
    if (floor.at(cell) === 0 || !grid.isFree(cell)) continue;
    grid.flags[cell] |= CellFlag.Marked;
    heaps++;
  }
  if (heaps === 0) return Action.Impossible;
  const step = fight.paths.stepTowardNearest(hero.cell, CellFlag.Marked, CellFlag.Marked, CellFlag.Occupied);
  for (let cell = floor.first; cell < floor.end; cell++) grid.flags[cell] &= ~CellFlag.Marked;
  const cost = step === Cells.None ? Action.Impossible : fight.step(hero, step);
  if (cost !== Action.Impossible) fight.count(Measure.HeroSteps);
  return cost;
}
