import type { CellSet } from './cell-set.js';
import { type Cell, Cells, type Grid, TerrainHash } from './grid.js';
import { RingSearch } from './ring-search.js';
import { RouteFinder } from './route-finder.js';
import { CellFlag } from './terrain.js';
import { TerrainCache } from './terrain-cache.js';

export const enum Distance {
  Unreached = 0x7fff,
}

/** Where one kind of walker can go: the cells with `(flags & mask) === wanted`. */
export interface Ground {
  readonly mask: number;
  readonly wanted: number;
  /** Keeps it off this many rows at the top and at the bottom. */
  readonly margin: number;
  /** Its cells change only as walkable ones do, so distances over them can be cached. */
  readonly isSteady: boolean;
}

/** Obstacles that add more steps than this are left to a search of the whole map. */
const LONGEST_DETOUR = +(process.env.LD ?? 0);

const FLOOR: Ground = { mask: CellFlag.Unwalkable, wanted: 0, margin: 0, isSteady: true };

/**
 * Shortest 8-way walks at equal step cost. Ties go to the first of `Grid.steps`, and the goal is always allowed.
 * Cells are neighbours by number, so a walker whose ground includes the outer ring wraps around the sides.
 */
export class Paths {
  /** The cells of the latest `plan`, from the first step to the goal. */
  readonly route: Int16Array;
  private readonly grid: Grid;
  private readonly ground: Ground;
  private readonly overTerrain: TerrainCache | null;
  private readonly finder: RouteFinder;
  private readonly rings: RingSearch;
  private readonly distances: Int16Array;
  private readonly queue: Int16Array;
  private readonly firstSteps: Int16Array;
  private readonly visits: Int32Array;
  private readonly first: Cell;
  private readonly end: Cell;
  private visit = 0;

  constructor(grid: Grid, ground = FLOOR) {
    this.grid = grid;
    this.ground = ground;
    this.route = new Int16Array(grid.size);
    this.distances = new Int16Array(grid.size);
    this.queue = new Int16Array(grid.size);
    this.firstSteps = new Int16Array(grid.size);
    this.visits = new Int32Array(grid.size);
    this.first = ground.margin * grid.width;
    this.end = grid.size - this.first;
    this.finder = new RouteFinder(grid, this.route, this.first, this.end);
    this.rings = new RingSearch(grid);
    this.overTerrain = ground.isSteady
      ? new TerrainCache(
          grid,
          TerrainHash.Walking,
          (goal, row) => this.flood(goal, CellFlag.None, row),
        )
      : null;
  }

  canEnter(cell: Cell, barred: number): boolean {
    const { mask, wanted } = this.ground;
    return cell >= this.first && cell < this.end && (this.grid.flags[cell] & (mask | barred)) === wanted;
  }

  /** Makes a set of all the cells that `canEnter`. */
  readGround(cells: CellSet, barred: number): void {
    cells.read(this.grid.flags, this.ground.mask | barred, this.ground.wanted, this.first, this.end);
  }

  /** The first step of a walk to the goal around cells with a `barred` flag. It may be the goal itself. */
  stepToward(from: Cell, goal: Cell, barred: number): Cell {
    const { overTerrain } = this;
    if (barred === CellFlag.None && overTerrain !== null)
      return this.downhill(overTerrain.cells, overTerrain.lookUp(goal), from);
    return this.plan(from, goal, barred) > 0 ? this.route[0] : Cells.None;
  }

  /** Fills `route` with a walk around cells with a `barred` flag, and gives its length: 0 if there is none. */
  plan(from: Cell, goal: Cell, barred: number): number {
    const { overTerrain, finder, ground } = this;
    if (from === goal) return 0;
    if (overTerrain === null) return this.planByRings(from, goal, barred);
    finder.aimAt(goal, ground.mask | barred, ground.wanted);
    const straight = this.grid.distance(from, goal);
    // On a map that is new in each fight, most goals are never worth a flood.
    if (ground.margin === 0 && !overTerrain.holds(goal) && finder.findStraight(from, 0, straight)) return straight;
    const offset = overTerrain.lookUp(goal);
    const first = this.downhill(overTerrain.cells, offset, from);
    if (first === Cells.None) return 0;
    const least = overTerrain.cells[offset + first] + 1;
    for (let length = least; length <= least + LONGEST_DETOUR; length++) {
      if (finder.findAlong(overTerrain.cells, offset, from, 0, length)) return length;
    }
    return this.planByRings(from, goal, barred);
  }

  /** Whether there is a walk to the goal, whoever is in the way. */
  connects(from: Cell, goal: Cell): boolean {
    return from === goal || this.stepToward(from, goal, CellFlag.None) !== Cells.None;
  }

  /** The first step toward any cell that is `further` steps farther from the threat, or else as far as there is. */
  stepAway(from: Cell, threat: Cell, further: number, barred: number): Cell {
    const { flags } = this.grid;
    const own = flags[from];
    flags[from] &= ~barred;
    const distances = this.measureFrom(threat, barred);
    flags[from] = own;
    let wanted = distances[from];
    for (let at = 0; at < distances.length; at++) {
      if (distances[at] > wanted && distances[at] <= distances[from] + further && distances[at] !== Distance.Unreached)
        wanted = distances[at];
    }
    if (wanted === distances[from]) return Cells.None;
    for (let at = 0; at < distances.length; at++) if (distances[at] === wanted) flags[at] |= CellFlag.Marked;
    const step = this.stepTowardNearest(from, CellFlag.Marked, CellFlag.Marked, barred);
    for (let at = 0; at < distances.length; at++) flags[at] &= ~CellFlag.Marked;
    return step;
  }

  /** The first step to the nearest other cell where `(flags & mask) === wanted`, around cells with a `barred` flag. */
  stepTowardNearest(from: Cell, mask: number, wanted: number, barred: number): Cell {
    const { flags, steps } = this.grid;
    const { queue, firstSteps, visits, first, end } = this;
    const groundMask = this.ground.mask | barred;
    const groundWanted = this.ground.wanted;
    const visit = this.nextVisit();
    visits[from] = visit;
    queue[0] = from;
    // Each ring of the search stays sorted by first step, so the first goal found also wins the tie.
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head];
      for (let way = 0; way < 8; way++) {
        const next = cell + steps[way];
        if (next < first || next >= end || visits[next] === visit || (flags[next] & groundMask) !== groundWanted)
          continue;
        const firstStep = head === 0 ? next : firstSteps[cell];
        if ((flags[next] & mask) === wanted) return firstStep;
        visits[next] = visit;
        firstSteps[next] = firstStep;
        queue[tail++] = next;
      }
    }
    return Cells.None;
  }

  /** Every cell's steps from the origin, around cells with a `barred` flag. It holds until the next search. */
  measureFrom(origin: Cell, barred: number): Int16Array {
    const { overTerrain, distances } = this;
    if (barred !== CellFlag.None || overTerrain === null) {
      this.flood(origin, barred, distances);
    } else {
      const offset = overTerrain.lookUp(origin);
      distances.set(overTerrain.cells.subarray(offset, offset + distances.length));
    }
    return distances;
  }

  private planByRings(from: Cell, goal: Cell, barred: number): number {
    this.readGround(this.rings.open, barred);
    return this.rings.find(from, goal, this.route);
  }

  private nextVisit(): number {
    if (this.visit === 0x3fffffff) {
      this.visits.fill(0);
      this.visit = 0;
    }
    return ++this.visit;
  }

  private downhill(distances: Int16Array, offset: number, from: Cell): Cell {
    const { steps, size } = this.grid;
    const here = distances[offset + from];
    let best: Cell = Cells.None;
    for (let way = 0, least = here; way < 8; way++) {
      const next = from + steps[way];
      if (next < 0 || next >= size || distances[offset + next] >= least) continue;
      best = next;
      least = distances[offset + next];
      // Only a walker off its own ground has no number, and so can have a neighbour that is lower still.
      if (here !== Distance.Unreached) break;
    }
    return best;
  }

  /** Numbers cells by their steps to the goal. */
  private flood(goal: Cell, barred: number, distances: Int16Array): void {
    const { flags, steps } = this.grid;
    const { queue, first, end } = this;
    const mask = this.ground.mask | barred;
    const { wanted } = this.ground;
    distances.fill(Distance.Unreached);
    distances[goal] = 0;
    queue[0] = goal;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head];
      const onward = distances[cell] + 1;
      for (let way = 0; way < 8; way++) {
        const next = cell + steps[way];
        if (next < first || next >= end || distances[next] !== Distance.Unreached || (flags[next] & mask) !== wanted)
          continue;
        distances[next] = onward;
        queue[tail++] = next;
      }
    }
  }
}
