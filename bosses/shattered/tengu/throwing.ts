import { type BossTimer, type Cell, CellFlag, Cells, type Fight } from '#script/shattered';
import type { Tengu } from './declarations.js';

/**
 * Picks where a bomb or a shocker lands: the hero's open neighbour nearest to Tengu that is at least `clearance` from
 * him, and `spacing` from others of its kind.
 */
export function aimBesideHero(
  fight: Fight,
  tengu: Tengu,
  clearance: number,
  kind: BossTimer<Tengu>,
  spacing: number,
): Cell {
  const { grid, hero, timers } = fight;
  const others = timers.slotsOf(kind);
  const extent = timers.extentOf(kind);
  let best: Cell = Cells.None;
  for (let way = 0; way < 8; way++) {
    const cell = hero.cell + grid.neighbours[way];
    let isLegal = !grid.has(cell, CellFlag.Solid) && grid.distance(cell, tengu.cell) >= clearance;
    for (let at = 0; isLegal && at < extent; at++)
      isLegal = !timers.isRunning(others[at]) || grid.distance(cell, others[at].cell) >= spacing;
    if (
      isLegal &&
      (best === Cells.None || grid.squaredDistance(cell, tengu.cell) < grid.squaredDistance(best, tengu.cell))
    )
      best = cell;
  }
  return best;
}
