// Draws the random parts of DM-300's cave at the start of a fight.
import { type Cell, CellFlag, Distance, type Fight, Patch, Tile, TileFlag } from '#script/shattered';
import { CONDUCTORS, type Dm300 } from './declarations.js';

type Coordinates = readonly [x: number, y: number];

/** The game redraws until a map is playable. If none is after this many, the last one is used. */
const MOST_MAPS = 100;
/** A patch needs a row with another on each side. */
const LEAST_PATCH_ROWS = 3;

const water = new Patch();

/** Draws water, wires and stamps until the hero has a dry way to each pylon. */
export function drawCave(fight: Fight, dm: Dm300): void {
  const { grid, dice } = fight;
  const { ladder, centreAt, centres, cornerAt, corners } = dm.params.cave;
  for (let maps = 0; maps < MOST_MAPS; maps++) {
    if (maps > 0) grid.paint(fight.room.rows);
    layWaterAndWires(fight, dm);
    if (centres.length > 0) stamp(fight, centres[dice.below(centres.length)], centreAt, ladder);
    if (corners.length > 0) stamp(fight, corners[dice.below(corners.length)], cornerAt, ladder);
    if (hasDryWays(fight)) return;
  }
}

/** The patch of water covers the map from its first row with any floor. */
function layWaterAndWires({ grid, dice }: Fight, dm: Dm300): void {
  const { cave } = dm.params;
  let first: Cell = 0;
  while (first < grid.size - 1 && grid.terrainAt(first) !== Tile.Floor) first++;
  water.draw(grid, dice, cave.water, cave.smoothing, Math.min(grid.y(first), grid.height - LEAST_PATCH_ROWS));
  for (let cell = first; cell < grid.size; cell++) {
    if (grid.terrainAt(cell) !== Tile.Floor) continue;
    if (water.covers(cell)) grid.setTerrain(cell, Tile.Water);
    else if (dice.chance(cave.wires)) grid.setTerrain(cell, Tile.Wire);
  }
}

/** Prints a square of glyphs and its three mirror images. Pedestals are spared, and no wall is put on a creature. */
function stamp({ grid }: Fight, glyphs: string, corner: Coordinates, middle: Coordinates): void {
  const side = Math.ceil(Math.sqrt(glyphs.length));
  for (let at = 0; at < glyphs.length; at++) {
    if (glyphs[at] === '?') continue;
    const tile = glyphs[at] === '#' ? Tile.Wall : Tile.Floor;
    const spared = tile === Tile.Wall ? TileFlag.Pedestal | CellFlag.Occupied : TileFlag.Pedestal;
    const dx = corner[0] + (at % side) - middle[0];
    const dy = corner[1] + Math.floor(at / side) - middle[1];
    for (let quarter = 0; quarter < 4; quarter++) {
      const x = middle[0] + (quarter & 1 ? -dx : dx);
      const y = middle[1] + (quarter & 2 ? -dy : dy);
      const cell = grid.cellAt(x, y);
      if (grid.contains(x, y) && grid.isInner(cell) && !grid.has(cell, spared)) grid.setTerrain(cell, tile);
    }
  }
}

function hasDryWays({ grid, hero, paths }: Fight): boolean {
  const steps = paths.measureFrom(hero.cell, CONDUCTORS);
  for (let cell = 0; cell < grid.size; cell++)
    if (grid.has(cell, TileFlag.Pedestal) && steps[cell] === Distance.Unreached) return false;
  return true;
}
