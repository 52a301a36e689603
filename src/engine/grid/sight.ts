import { type Cell, type Grid, TerrainHash } from './grid.js';

/** Whether one cell is in view from another. It may read nothing but which cells are opaque. */
export type SightRule = (grid: Grid, from: Cell, to: Cell, radius: number) => boolean;

const PLACE_BITS = 15;
const CELL_BITS = 14;
const GOLDEN = 0x9e3779b9 | 0;

const enum Answer {
  HashLow,
  HashHigh,
  Cells,
  /** Twice the radius, plus 1 if the cell is seen. */
  Verdict,
  Size,
}

/** A game's rule of sight, cached cell by cell, so that a map which is new in each fight pays only for what it asks. */
export class Sight {
  private readonly grid: Grid;
  private readonly rule: SightRule;
  /** Each answer has one place, and takes it over from whatever was there. */
  private readonly answers = new Int32Array(Answer.Size << PLACE_BITS);

  constructor(grid: Grid, rule: SightRule) {
    this.grid = grid;
    this.rule = rule;
  }

  /** Neighbours see each other under every rule. */
  reaches(from: Cell, to: Cell, radius: number): boolean {
    const distance = this.grid.distance(from, to);
    return distance <= 1 || (distance <= radius && this.lookUp(from, to, radius));
  }

  private lookUp(from: Cell, to: Cell, radius: number): boolean {
    const { answers, grid } = this;
    const low = grid.hashes[TerrainHash.Sight];
    const high = grid.hashes[TerrainHash.Sight + 1];
    const cells = (from << CELL_BITS) | to;
    const at = (Math.imul(cells ^ low ^ (radius << (2 * CELL_BITS)), GOLDEN) >>> (32 - PLACE_BITS)) * Answer.Size;
    const isKnown =
      answers[at + Answer.Cells] === cells &&
      answers[at + Answer.Verdict] >> 1 === radius &&
      answers[at + Answer.HashLow] === low &&
      answers[at + Answer.HashHigh] === high;
    if (!isKnown) {
      answers[at + Answer.HashLow] = low;
      answers[at + Answer.HashHigh] = high;
      answers[at + Answer.Cells] = cells;
      answers[at + Answer.Verdict] = 2 * radius + Number(this.rule(grid, from, to, radius));
    }
    return (answers[at + Answer.Verdict] & 1) === 1;
  }
}

/** The last column of a row that lies inside a round view. */
export function roundViewEdge(row: number, radius: number): number {
  const sine = row / (radius + 0.5);
  return Math.min(row, Math.round(radius * Math.sqrt(1 - sine * sine)));
}
