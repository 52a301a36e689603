// How a mob follows its kept path to a goal, and when it plans a new one.
import { type Cell, Cells, type Grid } from '../../../engine/grid/grid.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import { type Creature, Mode } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import type { KeptPath } from './kept-path.js';

/** A mob plans again when its kept path is more than this many times the straight distance. */
const HUNTER_SLACK = 1.33;
const WANDERER_SLACK = 2;
/** A hunter does not walk more than this many times as far to get around creatures. It waits for them to move. */
const MAX_DETOUR_FACTOR = 2;

/**
 * Returns a mob's next cell toward its goal. The mob repairs its kept path where it can, and plans again only where it
 * cannot. This detail shifts win rates by whole percentage points.
 */
export function chooseStep(fight: ShatteredFight, mob: Creature, goal: Cell): Cell {
  const { grid } = fight;
  const distance = grid.distance(mob.cell, goal);
  if (distance === 0) return Cells.None;
  if (distance === 1) {
    mob.path.clear();
    return grid.has(goal, mob.obstacles) ? Cells.None : goal;
  }
  const { path } = mob;
  const slack = mob.mode === Mode.Wandering ? WANDERER_SLACK : HUNTER_SLACK;
  const isUsable = path.length > 0 && path.length <= slack * distance && grid.distance(mob.cell, path.at(0)) === 1;
  if (!(isUsable && repairEnd(grid, path, goal) && repairStart(grid, mob))) planPath(fight, mob, goal);
  return path.length > 0 && !grid.has(path.at(0), mob.obstacles) ? path.takeFirst() : Cells.None;
}

/** Adjusts the end of a path to a goal that has moved by one cell. Returns false if the goal moved farther. */
function repairEnd(grid: Grid, path: KeptPath, goal: Cell): boolean {
  const gap = grid.distance(path.at(path.length - 1), goal);
  if (gap !== 1) return gap === 0;
  if (path.length > 1 && grid.distance(path.at(path.length - 2), goal) <= 1) path.dropLast();
  if (path.at(path.length - 1) !== goal) path.append(goal);
  return true;
}

/** Sidesteps the path's next cell if it is taken. Returns false if there is no way around. */
function repairStart(grid: Grid, { path, cell: from, obstacles }: Creature): boolean {
  if (!grid.has(path.at(0), obstacles)) return true;
  for (let way = 0; way < 8 && path.length > 1; way++) {
    const side = path.at(0) + grid.neighbours[way];
    if (!grid.has(side, obstacles) && grid.distance(side, from) === 1 && grid.distance(side, path.at(1)) === 1) {
      path.set(0, side);
      return true;
    }
  }
  return false;
}

function planPath(fight: ShatteredFight, mob: Creature, goal: Cell): void {
  const { paths } = fight;
  const own = fight.pathsOf(mob);
  markSeenCreatures(fight, mob);
  const length = own.plan(mob.cell, goal, CellFlag.Marked);
  unmarkCreatures(fight);
  mob.path.copyFrom(own.route, length);
  const isLong = length === 0 || length > MAX_DETOUR_FACTOR * fight.grid.distance(mob.cell, goal);
  if (mob.mode !== Mode.Hunting || !isLong) return;
  // The direct path ignores other creatures, and the mob's own size too.
  const direct = paths.plan(mob.cell, goal, CellFlag.None);
  if (length === 0 || length > MAX_DETOUR_FACTOR * direct) mob.path.copyFrom(paths.route, direct);
}

function markSeenCreatures(fight: ShatteredFight, mob: Creature): void {
  const { population, grid, hero } = fight;
  // An invisible hero is still in the way.
  if (mob.range <= 1 || fight.sees(mob, hero.cell)) grid.flags[hero.cell] |= CellFlag.Marked;
  for (let age = 0; age < population.monsters; age++) {
    const other = population.monsterAt(age);
    if (other !== mob && fight.sees(mob, other.cell)) grid.flags[other.cell] |= CellFlag.Marked;
  }
}

function unmarkCreatures({ population, grid, hero }: ShatteredFight): void {
  grid.flags[hero.cell] &= ~CellFlag.Marked;
  for (let age = 0; age < population.monsters; age++) grid.flags[population.monsterAt(age).cell] &= ~CellFlag.Marked;
}
