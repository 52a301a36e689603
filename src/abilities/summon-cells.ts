// Finds where a summoned minion appears: on one of the free cells that its summoner could walk to in the fewest steps.
import type { Actor } from '../engine/fight/actor.js';
import type { Fight } from '../engine/fight/fight.js';
import { type Cell, Cells } from '../engine/grid/grid.js';
import { Distance } from '../engine/grid/paths.js';
import { CellFlag } from '../engine/grid/terrain.js';

export function hasRoomNear(fight: Fight, summoner: Actor): boolean {
  const { grid, picker } = fight;
  if (grid.nearestNeighbour(summoner.cell, summoner.cell, CellFlag.NotFree) !== Cells.None) return true;
  listNearestFree(fight, summoner.cell);
  const hasRoom = picker.size > 0;
  picker.clear();
  return hasRoom;
}

/** Returns `Cells.None` if no such cell is left. */
export function drawCellNear(fight: Fight, summoner: Actor): Cell {
  const neighbour = fight.picker.drawNextTo(summoner.dice, summoner.cell, CellFlag.NotFree);
  if (neighbour !== Cells.None) return neighbour;
  listNearestFree(fight, summoner.cell);
  return fight.picker.draw(summoner.dice);
}

/** Fills the picker. The walk may pass through creatures, since they are what has filled the nearer cells. */
function listNearestFree({ grid, paths, picker }: Fight, origin: Cell): void {
  const steps = paths.measureFrom(origin, CellFlag.None);
  for (let cell = 0, fewest = Distance.Unreached - 1; cell < grid.size; cell++) {
    if (steps[cell] > fewest || !grid.isFree(cell)) continue;
    if (steps[cell] < fewest) picker.clear();
    fewest = steps[cell];
    picker.add(cell);
  }
}
