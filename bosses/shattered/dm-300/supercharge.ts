// The supercharge, in which a pylon powers DM-300 and the floor goes live until the hero destroys that pylon.
import {
  Action,
  type BossTimer,
  type Cell,
  CellFlag,
  Cells,
  type Fight,
  Priority,
  STATUSES,
  stepTime,
  surveySpace,
  Tick,
  Tile,
  type Time,
} from '#script/shattered';
import { CONDUCTORS, type Dm300 } from './declarations.js';
import { activate, type Pylon } from './pylon.js';

const TURN = 1;

export const LIVE_FLOOR: BossTimer<Dm300> = {
  priority: Priority.Area,
  limit: 1,
  tick(fight, dm) {
    const { hero } = fight;
    if (!dm.state.isFloorLive) return Tick.Last;
    if (fight.grid.has(hero.cell, CONDUCTORS))
      fight.damage(hero, dm.params.charge.floorDamage.draw(fight.dice), dm.sources.electrifiedFloor, null);
    return TURN;
  },
};

/** Returns the HP between one supercharge and the next. */
function hpPerCharge(dm: Dm300): number {
  return Math.floor(dm.maxHp / (dm.params.charge.count + 1));
}

/** Returns the supercharges still to come. Each needs a pylon, and there are none if max HP is too low to divide. */
export function chargesLeft(fight: Fight, dm: Dm300): number {
  const idlePylons = fight.population.countOf(dm.minions.pylon) - (dm.state.isCharged ? 1 : 0);
  return hpPerCharge(dm) === 0 ? 0 : Math.min(idlePylons, dm.params.charge.count - dm.state.charges);
}

/** Returns the HP at which the next supercharge starts, or 0 if none is left. */
export function nextChargeHp(fight: Fight, dm: Dm300): number {
  return chargesLeft(fight, dm) > 0 ? hpPerCharge(dm) * (dm.params.charge.count - dm.state.charges) : 0;
}

export function supercharge(fight: Fight, dm: Dm300): void {
  const { state } = dm;
  state.charges++;
  state.isCharged = true;
  state.isFloorLive = true;
  fight.count(dm.counts.supercharges);
  fight.log?.note(dm, 'supercharges');
  activate(fight, fight.population.occupantOf(drawPylonCell(fight, dm)) as Pylon);
  fight.timers.start(LIVE_FLOOR, 0, dm.cell);
  fight.schedule.postpone(dm.entry, dm.params.charge.delay);
  fight.reviewPhases(dm);
}

/** Draws any living pylon but the one nearest to the hero. A tie for nearest is settled at random. */
function drawPylonCell({ grid, hero, picker, population }: Fight, dm: Dm300): Cell {
  const pylons = population.slotsOf(dm.minions.pylon);
  for (let at = 0, least = Infinity; at < pylons.length; at++) {
    const distance = grid.squaredDistance(pylons[at].cell, hero.cell);
    if (pylons[at].hp === 0 || distance > least) continue;
    if (distance < least) picker.clear();
    least = distance;
    picker.add(pylons[at].cell);
  }
  const nearest = picker.draw(dm.dice);
  for (let at = 0; at < pylons.length; at++)
    if (pylons[at].hp > 0 && (pylons[at].cell !== nearest || dm.params.charge.anyPylon)) picker.add(pylons[at].cell);
  return picker.size === 0 ? nearest : picker.draw(dm.dice);
}

export function endCharge(fight: Fight, dm: Dm300): void {
  const { state } = dm;
  const { floorStaysLive, headStart } = dm.params.charge;
  state.isCharged = false;
  state.isFloorLive = floorStaysLive && chargesLeft(fight, dm) === 0;
  state.sinceAbility = Math.max(headStart, state.sinceAbility);
  fight.log?.note(dm, 'loses its charge');
}

/** Clears the walls around a DM-300 that has no step to take, and moves it closer if that made room. */
export function dig(fight: Fight, dm: Dm300, goal: Cell): Time | Action.Impossible {
  const { grid } = fight;
  if (dm.has(STATUSES.roots) || grid.distance(dm.cell, goal) <= 1) return Action.Impossible;
  if (nearerCell(fight, dm, goal, CellFlag.Occupied) === Cells.None) return Action.Impossible;
  fight.count(dm.counts.bossDigs);
  fight.log?.note(dm, 'digs');
  for (let at = 0; at < grid.block.length; at++) {
    const cell = dm.cell + grid.block[at];
    if (grid.terrainAt(cell) === Tile.Wall && grid.isInner(cell)) grid.setTerrain(cell, Tile.Floor);
  }
  for (let row = -2; row <= 2; row++) surveySpace(grid, dm.cell + row * grid.width - 2, dm.cell + row * grid.width + 3);
  const cell = nearerCell(fight, dm, goal, dm.obstacles);
  if (cell !== Cells.None) fight.step(dm, cell);
  return dm.params.charge.digTime + stepTime(dm);
}

function nearerCell({ grid }: Fight, dm: Dm300, goal: Cell, barred: number): Cell {
  const cell = grid.nearestNeighbour(dm.cell, goal, barred);
  return cell !== Cells.None && grid.squaredDistance(cell, goal) < grid.squaredDistance(dm.cell, goal)
    ? cell
    : Cells.None;
}
