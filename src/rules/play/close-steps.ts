import { type Cell, Cells, type Grid } from '../../engine/grid/grid.js';
import { CellFlag } from '../../engine/grid/terrain.js';

/** The longest walk that is found here. */
const REACH = 3;
/** The table covers every cell that is one step from a start within `REACH` of the goal. */
const MARGIN = REACH + 1;
const SIDE = 2 * MARGIN + 1;
/** The offsets of `Grid.steps`, as x and y. */
const WAYS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
const TABLE_STEPS = Int32Array.from(WAYS, ([x, y]) => y * SIDE + x);
const IS_BESIDE_GOAL = 1 << WAYS.length;

/** For each place around a goal: a bit for each of the goal's neighbours that it touches, and whether it is one. */
const TOUCHES = Int32Array.from({ length: SIDE * SIDE }, (_entry, place) => {
  const [x, y] = [(place % SIDE) - MARGIN, Math.floor(place / SIDE) - MARGIN];
  const touches = (otherX: number, otherY: number): boolean =>
    Math.max(Math.abs(x - otherX), Math.abs(y - otherY)) === 1;
  return WAYS.reduce(
    (bits, [wayX, wayY], way) => bits | (touches(wayX, wayY) ? 1 << way : 0),
    touches(0, 0) ? IS_BESIDE_GOAL : 0,
  );
});

/**
 * Finds the first step of a short walk without a search, since most walks in a crowd are short. It gives the step that
 * `Paths.stepToward` would.
 */
export class CloseSteps {
  private readonly grid: Grid;

  constructor(grid: Grid) {
    this.grid = grid;
  }

  /** Returns the step, `Cells.None` if the goal is walled in, or undefined if the walk needs a search. */
  find(from: Cell, goal: Cell, barred: number): Cell | undefined {
    const { grid } = this;
    const { flags, steps } = grid;
    const dx = grid.x(from) - grid.x(goal);
    const dy = grid.y(from) - grid.y(goal);
    const distance = Math.max(Math.abs(dx), Math.abs(dy));
    if (distance === 0 || distance > REACH || !grid.isInner(goal)) return undefined;
    if (distance === 1) return goal;
    const mask = barred | CellFlag.Unwalkable;
    const place = (dy + MARGIN) * SIDE + dx + MARGIN;
    let open = 0;
    for (let way = 0; way < 8; way++) open |= Number((flags[goal + steps[way]] & mask) === 0) << way;
    if (open === 0) return Cells.None;
    let longer: Cell | undefined;
    for (let way = 0; way < 8; way++) {
      const touches = TOUCHES[place + TABLE_STEPS[way]];
      if ((flags[from + steps[way]] & mask) !== 0) continue;
      if ((touches & IS_BESIDE_GOAL) !== 0) return from + steps[way];
      if (longer === undefined && (touches & open) !== 0) longer = from + steps[way];
    }
    return longer;
  }
}
