import { type Cell, CellFlag, Cells, call, Distance, type Fight, Mode } from '#script/shattered';
import { FIST_KEYS, FISTS, MINION_KEYS, type Yog } from './declarations.js';

const PAIRS = 3;
const FIST_BASE = 8;
const MINION_BASE = MINION_KEYS.length;
/** The columns in which fists appear, in order of preference, as offsets from the cell two north of Yog. */
const LONE_PLACES = [0, -1, 1];
const PAIRED_PLACES = [-1, 1, 0];

const enum Minion {
  Larva,
  Ripper,
  Eye,
  Scorpio,
}

const list = new Uint8Array(32);
const PLACE_VALUES = Array.from(list, (_, place) => MINION_BASE ** place);

/**
 * Draws the order of the fists. A second fist in a phase is the mate of the next phase's first, or of the one after.
 */
export function drawFists({ dice }: Fight, yog: Yog): void {
  const { order, atOnce } = yog.params.fists;
  let usedPairs = 0;
  for (let place = 0; place < PAIRS; place++) {
    let fist = place < order.length ? FISTS.indexOf(order[place]) : dice.below(FISTS.length);
    while (place >= order.length && (usedPairs >> (fist >> 1)) & 1) fist = dice.below(FISTS.length);
    usedPairs |= 1 << (fist >> 1);
    list[place] = fist;
  }
  const shift = 1 + dice.below(2);
  for (let place = PAIRS - 1; place >= 0; place--) {
    if (atOnce > 1) yog.state.fists = yog.state.fists * FIST_BASE + (list[(place + shift) % PAIRS] ^ 1);
    yog.state.fists = yog.state.fists * FIST_BASE + list[place];
  }
}

export function raiseFists(fight: Fight, yog: Yog): void {
  const { atOnce, delay } = yog.params.fists;
  for (let left = atOnce; left > 0; left--) {
    const key = FIST_KEYS[yog.state.fists % FIST_BASE];
    yog.state.fists = Math.floor(yog.state.fists / FIST_BASE);
    const cell = fistCell(fight, yog, atOnce > 1 ? PAIRED_PLACES : LONE_PLACES);
    if (cell !== Cells.None) fight.spawn(yog.minions[key], cell, Mode.Hunting, delay);
  }
}

/** Returns a free cell that the hero can reach: one of the usual places for a fist, or else the nearest to Yog. */
function fistCell(fight: Fight, yog: Yog, places: readonly number[]): Cell {
  const { grid, paths, hero } = fight;
  // Yog never moves and can block a corridor for good, so paths must avoid its cell.
  grid.flags[yog.cell] |= CellFlag.Marked;
  const usual = usualCell(fight, yog, places);
  const steps = usual === Cells.None ? paths.measureFrom(hero.cell, CellFlag.Marked) : null;
  grid.flags[yog.cell] &= ~CellFlag.Marked;
  if (steps === null) return usual;
  let best: Cell = Cells.None;
  for (let cell = 0; cell < grid.size; cell++) {
    if (!grid.isFree(cell) || steps[cell] === Distance.Unreached) continue;
    if (best === Cells.None || grid.squaredDistance(cell, yog.cell) < grid.squaredDistance(best, yog.cell)) best = cell;
  }
  return best;
}

function usualCell({ grid, paths, hero }: Fight, yog: Yog, places: readonly number[]): Cell {
  for (let at = 0; at < places.length && grid.y(yog.cell) > 2; at++) {
    const cell = yog.cell - 2 * grid.width + places[at];
    if (grid.isFree(cell) && paths.plan(hero.cell, cell, CellFlag.Marked) > 0) return cell;
  }
  return Cells.None;
}

/** Counts the living fists on cells with none of the `barred` flags. */
export function countFists({ grid, population }: Fight, barred: number = CellFlag.None): number {
  let count = 0;
  for (let age = 0; age < population.monsters; age++) {
    const monster = population.monsterAt(age);
    if (monster.kind.tags.includes('fist') && !grid.has(monster.cell, barred)) count++;
  }
  return count;
}

function listLength({ params }: Yog): number {
  const { larvae, spawners, rippers } = params.summons;
  return rippers + Math.max(larvae, spawners);
}

export function shuffleMinions({ dice }: Fight, yog: Yog): void {
  const { spawners, rippers, spawnersSendElites } = yog.params.summons;
  const length = listLength(yog);
  for (let place = 0; place < length; place++) {
    const sent = spawnersSendElites ? Minion.Eye + (place % 2) : Minion.Ripper;
    const other = dice.below(place + 1);
    list[place] = list[other];
    list[other] = place < spawners ? sent : place < spawners + rippers ? Minion.Ripper : Minion.Larva;
  }
  for (let place = 0; place < length; place++) yog.state.minions = yog.state.minions * MINION_BASE + list[place];
}

/**
 * Summons the next minion of the list, on Yog's free neighbour nearest to the hero. With no free neighbour, that minion
 * is skipped.
 */
export function summonMinion(fight: Fight, yog: Yog): boolean {
  const { state } = yog;
  const length = listLength(yog);
  if (length === 0) return false;
  const next = state.minions % MINION_BASE;
  state.minions = Math.floor(state.minions / MINION_BASE) + next * PLACE_VALUES[length - 1];
  const cell = fight.grid.nearestNeighbour(yog.cell, fight.hero.cell, CellFlag.NotFree);
  const minion = cell === Cells.None ? null : fight.spawn(yog.minions[MINION_KEYS[next]], cell, Mode.Wandering);
  if (minion === null) return false;
  fight.count(yog.counts.summons);
  call(fight, minion);
  return true;
}
