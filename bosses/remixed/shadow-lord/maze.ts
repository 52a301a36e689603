import { CellFlag, type Fight, Tile } from '#script/remixed';

/**
 * Builds the maze. Walls run along every `step`th row and column from 1. Doors are midway along the walls, and
 * pedestals midway between them.
 */
export function raiseMaze({ grid }: Fight, step: number): void {
  const lastX = grid.width - 1;
  const lastY = grid.height - 1;
  const middle = Math.floor(step / 2);
  for (let y = 1; y <= lastY; y++) {
    for (let x = 1; x <= lastX; x++) {
      const cell = grid.cellAt(x, y);
      const across = (x - 1) % step;
      const down = (y - 1) % step;
      const isRim = x === 1 || y === 1 || x === lastX || y === lastY;
      if (grid.has(cell, CellFlag.Obstacle)) continue;
      if (isRim || (across === 0 && down === 0)) grid.setTerrain(cell, Tile.Wall);
      else if (across === middle && down === middle) grid.setTerrain(cell, Tile.Pedestal);
      else if (across !== 0 && down !== 0) grid.setTerrain(cell, Tile.Floor);
      else if (across === middle || down === middle) grid.setTerrain(cell, Tile.Door);
      // Whoever stands on the line of a wall leaves a gap in it.
      else grid.setTerrain(cell, grid.has(cell, CellFlag.Occupied) ? Tile.Floor : Tile.Wall);
    }
  }
}
