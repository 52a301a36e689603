// Draws the random floor around Yog's shrine at the start of a fight.
import { type Cell, CellFlag, type Fight, Patch, surveySpace, Tile } from '#script/shattered';
import type { Yog } from './declarations.js';

/**
 * The game redraws until a path leads to the shrine. If none does after this many maps, the hero starts in the shrine.
 */
const MOST_MAPS = 100;
/** The map's shrine, which is never redrawn, reaches this far from the boss. The ring around it has no statues. */
const SHRINE_REACH = 4;
/** The floor locks once the hero is this far from the entrance. */
const STEPS_IN = 2;

const patch = new Patch();

export function drawHalls(fight: Fight, yog: Yog): void {
  const { grid, paths, hero } = fight;
  for (let maps = 0; maps < MOST_MAPS; maps++) {
    if (maps > 0) grid.paint(fight.room.rows);
    const entrance = drawStrips(fight, yog);
    decorate(fight, yog, entrance);
    if (!grid.isFree(entrance) || paths.plan(entrance, yog.cell, CellFlag.None) <= STEPS_IN) continue;
    fight.relocate(hero, paths.route[STEPS_IN - 1]);
    break;
  }
  surveySpace(grid);
}

/** Draws the strips of floor. Returns the entrance, which is one row above the end of the middle strip. */
function drawStrips({ grid, dice }: Fight, yog: Yog): Cell {
  const { stripWidth, tops, bottoms } = yog.params.halls;
  const strips = Math.min(tops.length, bottoms.length);
  const left = grid.x(yog.cell) - Math.floor((strips * stripWidth) / 2);
  let entrance = yog.cell;
  for (let strip = 0; strip < strips; strip++) {
    const top = Math.max(1, tops[strip].draw(dice));
    const bottom = Math.min(grid.height - 2, bottoms[strip].draw(dice));
    if (strip === strips >> 1) entrance = grid.cellAt(grid.x(yog.cell), Math.max(1, bottom - 1));
    for (
      let x = Math.max(1, left + strip * stripWidth);
      x < Math.min(grid.width - 1, left + (strip + 1) * stripWidth);
      x++
    ) {
      for (let cell = grid.cellAt(x, top); cell <= grid.cellAt(x, bottom); cell += grid.width)
        if (grid.distance(cell, yog.cell) > SHRINE_REACH) grid.setTerrain(cell, Tile.Floor);
    }
  }
  return entrance;
}

function decorate({ grid, dice }: Fight, yog: Yog, entrance: Cell): void {
  const { statues, water, smoothing } = yog.params.halls;
  patch.draw(grid, dice, statues, 0);
  for (let cell = 0; cell < grid.size; cell++) {
    const distance = grid.distance(cell, yog.cell);
    if (distance === SHRINE_REACH + 1 && grid.isInner(cell)) grid.setTerrain(cell, Tile.Floor);
    else if (distance > SHRINE_REACH && patch.covers(cell) && cell !== entrance && grid.terrainAt(cell) === Tile.Floor)
      grid.setTerrain(cell, Tile.Statue);
  }
  patch.draw(grid, dice, water, smoothing);
  for (let cell = 0; cell < grid.size; cell++) {
    if (
      patch.covers(cell) &&
      !grid.has(cell, CellFlag.Opaque) &&
      cell !== entrance &&
      grid.distance(cell, yog.cell) > SHRINE_REACH
    )
      grid.setTerrain(cell, Tile.Water);
  }
}
