import { CellFlag, Distance, defineLayer, type Fight } from '#script/shattered';
import type { Yog } from './declarations.js';

/** A fist on these cells cannot be hurt. */
export const SHRINE = defineLayer(0, { name: 'shrine' });
/** The shrine and the ring around it, where a fist could hit the hero without leaving the shrine. */
export const NEAR_SHRINE = defineLayer(1, { name: 'nearShrine' });
/** The cells on which a fist cannot zap the hero without leaving the shrine. */
export const COVER = defineLayer(3, { name: 'cover' });

export function markShrine(fight: Fight, yog: Yog): void {
  const { grid, effects } = fight;
  const reach = shrineReach(fight, yog);
  const span = (reach + 1) * (grid.width + 1);
  for (let cell = Math.max(0, yog.cell - span); cell <= Math.min(grid.size - 1, yog.cell + span); cell++) {
    const distance = grid.distance(cell, yog.cell);
    if (distance <= reach) effects.layer(SHRINE).set(cell, 1);
    if (distance <= reach + 1) effects.layer(NEAR_SHRINE).set(cell, 1);
  }
  if (reach > 0) markCover(fight, yog, reach);
}

/** Returns the shrine's radius, which shrinks on a map that has no room to lure a fist out. */
function shrineReach({ grid, paths }: Fight, yog: Yog): number {
  const { shrine, lureRoom } = yog.params.fists;
  const steps = paths.measureFrom(yog.cell, CellFlag.None);
  let reach = 0;
  for (let cell = grid.size - 1; cell >= 0 && reach < shrine; cell--)
    if (steps[cell] !== Distance.Unreached) reach = Math.max(reach, grid.distance(cell, yog.cell) - lureRoom);
  return Math.min(reach, shrine);
}

/** Marks the cells behind the shrine's north wall as cover. With no such wall, cells far from the shrine are marked. */
function markCover({ grid, effects }: Fight, yog: Yog, reach: number): void {
  const cover = effects.layer(COVER);
  const y = grid.y(yog.cell) - reach - 1;
  for (let x = grid.x(yog.cell) - reach; x <= grid.x(yog.cell) + reach; x++) {
    const cell = grid.cellAt(x, y);
    if (grid.contains(x, y) && !grid.has(cell, CellFlag.Unwalkable) && grid.has(cell + grid.width, CellFlag.Opaque))
      cover.set(cell, 1);
  }
  if (cover.end > 0) return;
  for (let cell = 0; cell < grid.size; cell++)
    if (grid.distance(cell, yog.cell) >= reach + yog.params.fists.lureRoom) cover.set(cell, 1);
}
