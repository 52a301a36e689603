import { type Cell, Cells, type Creature, type Fight } from '#script/remixed';

/**
 * Draws among the cells nearest to the Shadow Lord that have `(flags & mask) === wanted`, and are more than `distance`
 * from the cell `shunned`.
 */
export function drawNearest(
  { grid, picker }: Fight,
  lord: Creature,
  mask: number,
  wanted: number,
  shunned = lord.cell,
  distance = 0,
): Cell {
  const centreX = grid.x(lord.cell);
  const centreY = grid.y(lord.cell);
  // No nearer ring around him can hold such a cell.
  const nearest = Math.max(1, distance + 1 - grid.distance(lord.cell, shunned));
  for (let ring = nearest; ring < Math.max(grid.width, grid.height); ring++) {
    for (let y = centreY - ring; y <= centreY + ring; y++) {
      const stride = Math.abs(y - centreY) === ring ? 1 : 2 * ring;
      for (let x = centreX - ring; x <= centreX + ring; x += stride) {
        const cell = grid.cellAt(x, y);
        if (grid.contains(x, y) && grid.distance(cell, shunned) > distance && (grid.flags[cell] & mask) === wanted)
          picker.add(cell);
      }
    }
    const cell = picker.draw(lord.dice);
    if (cell !== Cells.None) return cell;
  }
  return Cells.None;
}
