import { CellSet } from '../../../engine/grid/cell-set.js';
import { type Cell, Cells } from '../../../engine/grid/grid.js';
import { Distance, type Paths } from '../../../engine/grid/paths.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import type { Creature } from '../creature.js';
import type { RemixedFight } from '../fight.js';

/**
 * Finds the steps of monsters that flee over one kind of ground. Each step takes two searches of the map, so the
 * searches work on whole sets of cells for speed.
 */
class FleePlanner {
  private readonly fight: RemixedFight;
  private readonly paths: Paths;
  private readonly free: CellSet;
  private readonly unseen: CellSet;
  private ring: CellSet;
  private spare: CellSet;

  constructor(fight: RemixedFight, paths: Paths) {
    this.fight = fight;
    this.paths = paths;
    this.free = new CellSet(fight.grid);
    this.unseen = new CellSet(fight.grid);
    this.ring = new CellSet(fight.grid);
    this.spare = new CellSet(fight.grid);
  }

  step(monster: Creature): Cell {
    this.findFreeCells(monster);
    return this.findRefuges(monster) ? this.stepTowardRefuge(monster.cell) : Cells.None;
  }

  private findFreeCells(monster: Creature): void {
    const { flags } = this.fight.grid;
    this.paths.readGround(this.free, CellFlag.Occupied);
    const isAlone = (flags[monster.cell] & CellFlag.Occupied) === CellFlag.OneOccupant;
    if (isAlone && this.paths.canEnter(monster.cell, CellFlag.None)) this.free.add(monster.cell);
  }

  /**
   * Leaves in `ring` the refuges, the cells that are far enough from the threat. Returns false if the monster is on
   * one.
   */
  private findRefuges({ cell, destination }: Creature): boolean {
    this.unseen.copy(this.free);
    this.unseen.delete(destination);
    this.ring.clear();
    this.ring.add(destination);
    for (let distance = 0, wanted: number = Distance.Unreached; distance < wanted; distance++) {
      if (this.ring.has(cell)) wanted = 2 * distance + 1;
      if (!this.spread()) break;
    }
    return !this.ring.has(cell);
  }

  /** Searches back from all the refuges at once, so that ties between steps go by the order of `Grid.steps`. */
  private stepTowardRefuge(from: Cell): Cell {
    const { steps } = this.fight.grid;
    const { unseen } = this;
    unseen.copy(this.free);
    this.ring.takeOutOf(unseen);
    // The monster may be off its own ground, or share its cell.
    unseen.add(from);
    while (!this.ring.has(from)) if (!this.spread()) return Cells.None;
    for (let way = 0; way < 8; way++) if (this.spare.has(from + steps[way])) return from + steps[way];
    return Cells.None;
  }

  /** Moves `ring` one step outward, and leaves the previous ring in `spare`. Returns false if no cell is left. */
  private spread(): boolean {
    const { ring, spare } = this;
    if (!spare.spreadFrom(ring, this.unseen)) return false;
    this.ring = spare;
    this.spare = ring;
    return true;
  }
}

/** A planner is made only when a monster first flees, since most bosses never do. */
const planners = new WeakMap<Paths, FleePlanner>();

/**
 * Returns a fleeing monster's next cell. It heads for the nearest cell that is twice as far from the threat and one
 * step more, or else as far away as the map allows.
 */
export function stepFromDestination(fight: RemixedFight, monster: Creature): Cell {
  const paths = fight.pathsOf(monster);
  let planner = planners.get(paths);
  if (planner === undefined) {
    planner = new FleePlanner(fight, paths);
    planners.set(paths, planner);
  }
  return planner.step(monster);
}
