import type { Stream } from '../../../engine/dice/random.js';
import { type Cell, type Grid, MOST_CELLS } from '../../../engine/grid/grid.js';

/** `drawCentre` makes one try per this many cells to find a blob to grow, and then starts a new blob. */
const CELLS_PER_TRY = 10;

/** Random terrain in blobs, as the game draws water and statues. Each `draw` replaces the previous drawing. */
export class Patch {
  /** 1 for each covered cell, counted from the first cell of row `top`. */
  private readonly cells = new Uint8Array(MOST_CELLS);
  /** Each cell plus its west and east neighbours, with a row of 0 above and below. */
  private readonly rowSums = new Uint8Array(2 * MOST_CELLS);
  private first: Cell = 0;

  covers(cell: Cell): boolean {
    return cell >= this.first && this.cells[cell - this.first] === 1;
  }

  /**
   * Covers exactly the share `fill` of the map from row `top` down, an area that must have at least three rows. Each
   * pass makes the blobs smoother.
   */
  draw(grid: Grid, dice: Stream, fill: number, passes: number, top = 0): void {
    const { cells } = this;
    const { width } = grid;
    const size = grid.size - top * width;
    // Smoothing drives the share away from a half, so the first draw starts nearer to a half than `fill`.
    const chance = passes > 0 ? (fill + 0.5) / 2 : fill;
    this.first = top * width;
    // `Number` avoids a branch, which the processor could not predict.
    for (let cell = 0; cell < size; cell++) cells[cell] = Number(dice.chance(chance));
    for (let pass = 0; pass < passes; pass++) this.smooth(width, size);
    this.correct(grid, dice, size, Math.round(size * fill));
  }

  /** Gives each cell the majority value of its 3×3 block. A tie covers the cell. */
  private smooth(width: number, size: number): void {
    const { cells, rowSums } = this;
    this.sumRows(width, size);
    for (let first = 0; first < size; first += width) {
      const last = first + width - 1;
      const rows = first === 0 || last === size - 1 ? 2 : 3;
      for (let cell = first; cell <= last; cell++) {
        const count = rowSums[cell] + rowSums[cell + width] + rowSums[cell + 2 * width];
        const block = cell === first || cell === last ? 2 * rows : 3 * rows;
        cells[cell] = Number(2 * count >= block);
      }
    }
  }

  private sumRows(width: number, size: number): void {
    const { cells, rowSums } = this;
    rowSums.fill(0, 0, width).fill(0, width + size, 2 * width + size);
    for (let first = 0; first < size; first += width) {
      const last = first + width - 1;
      let west = 0;
      let here = cells[first];
      for (let cell = first; cell < last; cell++) {
        const east = cells[cell + 1];
        rowSums[width + cell] = west + here + east;
        west = here;
        here = east;
      }
      rowSums[width + last] = west + here;
    }
  }

  /** Grows the blobs, or the gaps, from random cells until exactly `wanted` cells are covered. */
  private correct({ width, block }: Grid, dice: Stream, size: number, wanted: number): void {
    const { cells } = this;
    let covered = 0;
    for (let cell = 0; cell < size; cell++) covered += cells[cell];
    const value = covered < wanted ? 1 : 0;
    for (let missing = Math.abs(wanted - covered); missing > 0; ) {
      const centre = this.drawCentre(dice, width, size, value);
      for (let at = 0; at < block.length && missing > 0; at++) {
        missing -= cells[centre + block[at]] ^ value;
        cells[centre + block[at]] = value;
      }
    }
  }

  /** Draws an inner cell that has the value, or any inner cell if too many tries fail. */
  private drawCentre(dice: Stream, width: number, size: number, value: number): number {
    const innerRows = size / width - 2;
    for (let tries = 1; ; tries++) {
      const cell = 1 + dice.below(width - 2) + (1 + dice.below(innerRows)) * width;
      if (this.cells[cell] === value || tries * CELLS_PER_TRY >= size) return cell;
    }
  }
}
