// DM-300's two abilities: venting toxic gas, and bringing rocks down.
import {
  type BossTimer,
  type Cell,
  CellFlag,
  cellOnLine,
  type Fight,
  isLineClear,
  knockBack,
  Mode,
  Priority,
  refresh,
  STATUSES,
  THREAT,
  Tick,
  type Time,
  type Timer,
} from '#script/shattered';
import { CONDUCTORS, type Dm300, Dm300Ability } from './declarations.js';

const TURN = 1;
const EVEN = 0.5;
/**
 * An ordinary action comes between two abilities, however short the cooldown. Abilities that take no time would
 * otherwise repeat forever.
 */
const SOONEST = 2;
const STOPS_GAS = CellFlag.Unwalkable | CellFlag.Solid;
/** The game sweeps a cone in half degrees. */
const SWEEP = 0.5;
const DEGREE = Math.PI / 180;

export const ROCKS: BossTimer<Dm300> = {
  priority: Priority.Status,
  limit: 4,
  marks: true,
  tick(fight, dm, rocks) {
    const { hero } = fight;
    const threat = fight.effects.layer(THREAT);
    if (threat.hasMark(hero.cell, rocks.mark)) {
      fight.count(dm.counts.rockHits);
      fight.log?.note(hero, 'is caught by the rocks');
      refresh(fight, hero, 'paralysis', dm.params.rocks.paralysis);
    }
    threat.unmark(rocks.mark);
    return Tick.Last;
  },
};

/** Tells whether a path that is wide enough for DM-300 leads to a cell next to the hero. */
export function canGetAtHero(fight: Fight, dm: Dm300): boolean {
  return dm.range === 1 || fight.pathsOf(dm).plan(dm.cell, fight.hero.cell, CellFlag.None) > 0;
}

/** Uses an ability if one is due. Returns the time taken, or undefined if DM-300 used none. */
export function useAbility(fight: Fight, dm: Dm300): Time | undefined {
  const { state, params } = dm;
  const ability = chooseAbility(fight, dm);
  if (ability === Dm300Ability.None) return undefined;
  const time = dm.range === 1 ? TURN : 0;
  state.sinceAbility = 0;
  state.lastAbility = ability;
  if (ability === Dm300Ability.Gas && params.gas.vents) ventGas(fight, dm);
  else if (ability === Dm300Ability.Rocks && params.rocks.fall) dropRocks(fight, dm);
  else return undefined;
  return time;
}

function chooseAbility(fight: Fight, dm: Dm300): Dm300Ability {
  const { state, dice } = dm;
  const { cooldown, outOfReach, repeat, needsSight } = dm.params.pace;
  if (state.sinceAbility < SOONEST || (needsSight && dm.mode !== Mode.Hunting)) return Dm300Ability.None;
  const isDueInReach = state.sinceAbility > state.cooldown;
  const isDueOutOfReach = state.sinceAbility >= outOfReach;
  if (!isDueInReach && !isDueOutOfReach) return Dm300Ability.None;
  if (!canGetAtHero(fight, dm)) return isDueOutOfReach ? chooseOutOfReach(fight, dm) : Dm300Ability.None;
  if (!isDueInReach || (needsSight && !fight.wasInView(dm, fight.hero.cell))) return Dm300Ability.None;
  const gasChance =
    state.lastAbility === Dm300Ability.None ? EVEN : state.lastAbility === Dm300Ability.Gas ? repeat : 1 - repeat;
  const ability = dice.chance(gasChance) ? Dm300Ability.Gas : Dm300Ability.Rocks;
  state.cooldown = cooldown.draw(dice);
  return ability;
}

function chooseOutOfReach(fight: Fight, dm: Dm300): Dm300Ability {
  if (isHeroInCone(fight, dm)) return Dm300Ability.Gas;
  return fight.hero.has(STATUSES.paralysis) ? Dm300Ability.None : Dm300Ability.Rocks;
}

/**
 * Tells whether the gas cone covers the hero. The cone is made of lines to an arc as far off as the map's edge, so it
 * reaches around a corner that the straight line does not.
 */
function isHeroInCone({ grid, hero }: Fight, dm: Dm300): boolean {
  if (isLineClear(grid, dm.cell, hero.cell, STOPS_GAS)) return true;
  const dx = grid.x(hero.cell) - grid.x(dm.cell);
  const dy = grid.y(hero.cell) - grid.y(dm.cell);
  let edge = hero.cell;
  for (let steps = dm.range + 1; grid.isInner(edge); steps++) edge = cellOnLine(grid, dm.cell, hero.cell, steps);
  const radius = Math.sqrt(grid.squaredDistance(dm.cell, edge));
  const halfAngle = dm.params.gas.cone / 2;
  const aim = Math.atan2(dy, dx);
  for (let turn = -halfAngle; turn <= halfAngle; turn += SWEEP) {
    const angle = aim + turn * DEGREE;
    const x = clamp(Math.round(grid.x(dm.cell) + radius * Math.cos(angle)), grid.width);
    const y = clamp(Math.round(grid.y(dm.cell) + radius * Math.sin(angle)), grid.height);
    const end = grid.cellAt(x, y);
    const passesHero = end !== dm.cell && cellOnLine(grid, dm.cell, end, dm.range) === hero.cell;
    if (passesHero && isLineClear(grid, dm.cell, hero.cell, STOPS_GAS, end)) return true;
  }
  return false;
}

function clamp(coordinate: number, length: number): number {
  return Math.min(length - 1, Math.max(0, coordinate));
}

/** Releases gas along the line to the hero, which goes through walls. */
function ventGas(fight: Fight, dm: Dm300): void {
  const { grid, hero } = fight;
  const { perCell, onHero, least } = dm.params.gas;
  const around = Math.ceil((least - perCell * (dm.range + 1)) / 8);
  fight.count(dm.counts.gasVents);
  fight.log?.note(dm, 'vents toxic gas');
  for (let steps = 0; steps <= dm.range; steps++)
    fight.releaseGas(cellOnLine(grid, dm.cell, hero.cell, steps), perCell);
  fight.releaseGas(hero.cell, onHero);
  for (let way = 0; around > 0 && way < 8; way++) fight.releaseGas(dm.cell + grid.neighbours[way], around);
}

function dropRocks(fight: Fight, dm: Dm300): void {
  const { hero } = fight;
  const { knockback, longestWarning } = dm.params.rocks;
  const power = fight.wasInView(dm, hero.cell) || dm.range === 1 ? knockback + 1 - dm.range : 0;
  fight.count(dm.counts.rockfalls);
  fight.log?.note(dm, 'brings rocks down');
  const rocks = fight.timers.start(
    ROCKS,
    fight.warningTime(TURN, longestWarning),
    knockBack(fight, hero, dm.cell, power),
  );
  if (rocks !== null) markRocks(fight, dm, rocks);
}

/** Marks where rocks will fall, more thinly farther from the centre. One neighbour of the centre is always spared. */
function markRocks(fight: Fight, dm: Dm300, { cell: centre, mark }: Timer): void {
  const { grid } = fight;
  const { radius } = dm.params.rocks;
  const safe = drawSafeCell(fight, dm, centre);
  const threat = fight.effects.layer(THREAT);
  for (let y = grid.y(centre) - radius; y <= grid.y(centre) + radius; y++) {
    for (let x = grid.x(centre) - radius; x <= grid.x(centre) + radius; x++) {
      const cell = grid.cellAt(x, y);
      if (!grid.contains(x, y) || cell === safe || grid.has(cell, CellFlag.Solid)) continue;
      const distance = grid.distance(cell, centre);
      if (distance <= 1 || dm.dice.chance(1 / distance)) threat.mark(cell, mark);
    }
  }
}

/** Draws the neighbour of the centre that the rocks spare. That cell can be a wall. */
function drawSafeCell({ grid }: Fight, dm: Dm300, centre: Cell): Cell {
  const poor = dm.state.isFloorLive ? CellFlag.Solid | CONDUCTORS : CellFlag.Solid;
  for (;;) {
    const cell = centre + grid.neighbours[dm.dice.below(8)];
    if (cell !== dm.cell && !(grid.has(cell, poor) && dm.dice.chance(EVEN))) return cell;
  }
}
