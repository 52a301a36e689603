// Finds where a summoned minion appears: on one of the free cells that its summoner could walk to in the fewest steps.
import type { Stream } from '../dice/random.js';
import { type Cell, Cells, type Grid } from './grid.js';
import { Distance, type Paths } from './paths.js';
import type { CellPicker } from './picker.js';
import { CellFlag } from './terrain.js';

interface MapTools {
  readonly grid: Grid;
  readonly paths: Paths;
  readonly picker: CellPicker;
}

export function hasRoomNear(map: MapTools, origin: Cell): boolean {
  const { grid, picker } = map;
  for (let way = 0; way < 8; way++) if (grid.isFree(origin + grid.steps[way])) return true;
  listNearestFree(map, origin);
  const hasRoom = picker.size > 0;
  picker.clear();
  return hasRoom;
}

/** Returns `Cells.None` if no such cell is left. */
export function drawCellNear(map: MapTools, origin: Cell, dice: Stream): Cell {
  const neighbour = map.picker.drawNextTo(dice, origin, CellFlag.NotFree);
  if (neighbour !== Cells.None) return neighbour;
  listNearestFree(map, origin);
  return map.picker.draw(dice);
}

/** Fills the picker. The walk may pass through creatures, since they are what has filled the nearer cells. */
function listNearestFree({ grid, paths, picker }: MapTools, origin: Cell): void {
  const steps = paths.measureFrom(origin, CellFlag.None);
  for (let cell = 0, fewest = Distance.Unreached - 1; cell < grid.size; cell++) {
    if (steps[cell] > fewest || !grid.isFree(cell)) continue;
    if (steps[cell] < fewest) picker.clear();
    fewest = steps[cell];
    picker.add(cell);
  }
}
