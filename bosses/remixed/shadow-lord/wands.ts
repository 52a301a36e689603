import {
  type Cell,
  CellFlag,
  Cells,
  cellOnLine,
  drawTriangular,
  drawUniform,
  FIRE,
  type Fight,
  ignite,
  poison,
  REGROWTH,
  STATUSES,
  sowGrass,
  Tile,
} from '#script/remixed';
import type { Crystal } from './crystal-declarations.js';

/**
 * Returns how many cells a beam covers. It passes creatures, and stops before an unwalkable cell or on an opaque one.
 */
function beamLength({ grid }: Fight, from: Cell, toward: Cell): number {
  for (let steps = 1; ; steps++) {
    const cell = cellOnLine(grid, from, toward, steps);
    if (grid.has(cell, CellFlag.Unwalkable)) return steps - 1;
    if (grid.has(cell, CellFlag.Opaque)) return steps;
  }
}

function amok(fight: Fight, crystal: Crystal): void {
  fight.count(crystal.counts.crystalWandOfAmok);
  if (!fight.hero.isImmuneTo.vertigo)
    fight.effects.extend(fight.hero, STATUSES.vertigo, crystal.params.wands.amok.turns);
}

function slowness(fight: Fight, crystal: Crystal): void {
  fight.count(crystal.counts.crystalWandOfSlowness);
  fight.effects.extend(fight.hero, STATUSES.slow, crystal.params.wands.slowness.turns);
}

function poisonWand(fight: Fight, crystal: Crystal): void {
  fight.count(crystal.counts.crystalWandOfPoison);
  poison(fight, fight.hero, crystal.params.wands.poison.turns);
}

function firebolt(fight: Fight, crystal: Crystal): void {
  const { hero, grid } = fight;
  fight.count(crystal.counts.crystalWandOfFirebolt);
  for (let steps = 1; steps < crystal.range; steps++) fight.kindle(cellOnLine(grid, crystal.cell, hero.cell, steps), 1);
  fight.effects.seed(FIRE, hero.cell, 1);
  fight.damage(hero, crystal.params.wands.firebolt.damage.draw(crystal.dice), crystal.sources.wandOfFirebolt, null);
  ignite(fight, hero);
}

/** The `entry` of each creature struck so far. A wand is never cast from within another, so one list serves. */
const struck: number[] = [];

/** Lightning jumps on to a random adjacent creature that it has not struck, and is weaker each time. */
function lightning(fight: Fight, crystal: Crystal): void {
  const { grid, picker, population } = fight;
  let victim = population.occupantOf(fight.hero.cell);
  fight.count(crystal.counts.crystalWandOfLightning);
  let strikes = 0;
  for (let damage = crystal.params.wands.lightning.damage.draw(crystal.dice); victim !== null && damage >= 1; ) {
    struck[strikes++] = victim.entry;
    const isWet = grid.has(victim.cell, CellFlag.Water) && !victim.traits.flies;
    fight.damage(victim, isWet ? 2 * damage : damage, crystal.sources.wandOfLightning, null);
    for (let age = 0; age < population.monsters; age++) {
      const { cell, entry } = population.monsterAt(age);
      if (grid.distance(cell, victim.cell) === 1 && struck.lastIndexOf(entry, strikes - 1) < 0) picker.add(cell);
    }
    const next = picker.draw(crystal.dice);
    victim = next === Cells.None ? null : population.occupantOf(next);
    damage = drawUniform(crystal.dice, Math.floor(damage / 2), damage - 1);
  }
}

/** The beam hits harder for each creature on it, and clears the door or grass that stops it. */
function disintegration(fight: Fight, crystal: Crystal): void {
  const { grid, population } = fight;
  const { power, bonus, length } = crystal.params.wands.disintegration;
  const from = crystal.cell;
  const toward = fight.hero.cell;
  const cells = Math.min(length, beamLength(fight, from, toward));
  fight.count(crystal.counts.crystalWandOfDisintegration);
  let least = power;
  for (let steps = 1; steps <= cells; steps++) {
    const cell = cellOnLine(grid, from, toward, steps);
    if (grid.has(cell, CellFlag.Occupied)) least++;
    if (grid.has(cell, CellFlag.Opaque)) grid.setTerrain(cell, grid.has(cell, CellFlag.Door) ? Tile.Floor : Tile.Grass);
  }
  const most = Math.max(least, bonus + Math.floor((least * least) / 3));
  for (let steps = 1; steps <= cells; steps++) {
    const victim = population.occupantOf(cellOnLine(grid, from, toward, steps));
    if (victim !== null)
      fight.damage(victim, drawTriangular(crystal.dice, least, most), crystal.sources.wandOfDisintegration, null);
  }
}

/** The avalanche comes down where the shot meets an obstacle, which may be well behind the hero. */
function avalanche(fight: Fight, crystal: Crystal): void {
  const { dice } = crystal;
  const { damage, falloff, radius, stun } = crystal.params.wands.avalanche;
  const centre = cellOnLine(
    fight.grid,
    crystal.cell,
    fight.hero.cell,
    beamLength(fight, crystal.cell, fight.hero.cell),
  );
  const distances = fight.gasPaths.measureFrom(centre, CellFlag.None);
  const { slots } = fight.population;
  fight.count(crystal.counts.crystalWandOfAvalanche);
  for (let at = 0; at < slots.length; at++) {
    const victim = slots[at];
    const distance = distances[victim.cell];
    if (victim.hp === 0 || distance > radius) continue;
    fight.damage(victim, damage.withTopRaised(-falloff * distance).draw(dice), crystal.sources.wandOfAvalanche, null);
    if (dice.chance(1 / (2 + distance)) && !victim.isImmuneTo.stun)
      fight.effects.prolong(victim, STATUSES.stun, stun.draw(dice));
  }
}

function regrowth(fight: Fight, crystal: Crystal): void {
  const { hero, grid } = fight;
  fight.count(crystal.counts.crystalWandOfRegrowth);
  for (let steps = 1; steps < crystal.range; steps++) sowGrass(grid, cellOnLine(grid, crystal.cell, hero.cell, steps));
  if (!grid.has(hero.cell, CellFlag.Door | CellFlag.Water))
    fight.effects.seed(REGROWTH, hero.cell, crystal.params.wands.regrowth.amount);
}

/** Each crystal keeps one of these wands for life. The wands hurt monsters too. */
export const WANDS = [amok, slowness, poisonWand, firebolt, lightning, disintegration, avalanche, regrowth];
