import { InputError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import type { Cell, Grid } from '../grid/grid.js';
import { CellFlag } from '../grid/terrain.js';
import type { Memory } from '../state/memory.js';
import { type Actor, ScheduleEntry } from './actor.js';
import type { MinionKind } from './kind.js';

/** A kind of minion, as its index in the boss's list of minions. */
export type MinionId = number;

/** The kinds that have no limit share this many slots. */
const MOST_OPEN_SLOTS = 12 * LIMITS.minions;

/** Returns how many slots a kind needs. Slots make every reset slower, so a kind with no limit gets what the map holds. */
export function slotsFor(
  { limit }: MinionKind,
  { width, height, minions }: { width: number; height: number; minions: readonly MinionKind[] },
): number {
  if (limit !== Infinity) return limit;
  const share = Math.floor(MOST_OPEN_SLOTS / minions.filter((kind) => kind.limit === Infinity).length);
  return Math.min(LIMITS.minions, (width - 2) * (height - 2), share);
}

/**
 * Tracks the creatures on the map. Every possible creature has a slot from the start, and each kind of minion uses its
 * slots in rotation.
 */
export class Population<A extends Actor> {
  /** The hero, the boss, then the minions' slots. An empty slot has 0 HP. */
  readonly slots: readonly A[];
  private readonly grid: Grid;
  private readonly hero: A;
  private readonly slotsByKind: readonly (readonly A[])[];
  /** The number of monsters on the map, and then their indexes in `slots`, oldest first. */
  private readonly roster: Int16Array;
  private readonly spawned: Int32Array;

  constructor(memory: Memory, grid: Grid, hero: A, boss: A, slotsByKind: readonly (readonly A[])[]) {
    this.grid = grid;
    this.hero = hero;
    this.slotsByKind = slotsByKind;
    this.slots = [hero, boss, ...slotsByKind.flat()];
    this.roster = memory.take(Int16Array, this.slots.length);
    this.spawned = memory.take(Int32Array, slotsByKind.length);
  }

  /** The number of monsters on the map, including the boss. */
  get monsters(): number {
    return this.roster[0];
  }

  /** Returns a monster on the map by seniority, where 0 is the one that has been there longest. */
  monsterAt(age: number): A {
    return this.slots[this.roster[1 + age]];
  }

  /** Returns a kind's slots. Until the rotation wraps, the nth minion to spawn is in the nth slot. */
  slotsOf(kind: MinionId): readonly A[] {
    return this.slotsByKind[kind];
  }

  /** Counts the minions of one kind that are on the map. */
  countOf(kind: MinionId): number {
    const ofKind = this.slotsByKind[kind][0].kind;
    let count = 0;
    for (let age = 0; age < this.monsters; age++) if (this.monsterAt(age).kind === ofKind) count++;
    return count;
  }

  /** Returns the creature on a cell. If a game lets several share it, returns the hero or else the oldest monster. */
  occupantOf(cell: Cell): A | null {
    if (!this.grid.has(cell, CellFlag.Occupied)) return null;
    if (this.hero.cell === cell) return this.hero;
    for (let age = 0; age < this.monsters; age++) if (this.monsterAt(age).cell === cell) return this.monsterAt(age);
    return null;
  }

  /** Stops the run if one more minion of a kind would pass what a fight can hold, and no `limit` turns it away. */
  refuseCrowd(kind: MinionId): void {
    const slots = this.slotsByKind[kind];
    const { key, limit } = slots[0].kind as MinionKind;
    const isFull =
      this.monsters > LIMITS.minions ? this.countOf(kind) < limit : limit === Infinity && slots.every(isTaken);
    if (!isFull) return;
    const most = this.monsters > LIMITS.minions ? LIMITS.minions : slots.length;
    throw new InputError(
      undefined,
      `one more "${key}" would make more than ${most} minions alive at once, which is all that this fight can hold. Add a "limit" to each kind under the boss's "minions".`,
    );
  }

  /** Puts a new minion on the map. Returns null if every slot of its kind is taken. */
  spawn(kind: MinionId, cell: Cell): A | null {
    const slots = this.slotsByKind[kind];
    for (let tried = 0; tried < slots.length; tried++) {
      const minion = slots[(this.spawned[kind] + tried) % slots.length];
      if (isTaken(minion)) continue;
      this.add(minion, cell);
      minion.serial = ++this.spawned[kind];
      return minion;
    }
    return null;
  }

  add(actor: A, cell: Cell): void {
    actor.reset();
    this.enter(actor, cell);
  }

  /** Puts a creature on the map without resetting it. */
  enter(actor: A, cell: Cell): void {
    actor.isAway = false;
    actor.cell = cell;
    actor.range = this.grid.distance(cell, this.hero.cell);
    this.grid.addOccupant(cell, 1);
    if (actor !== this.hero) this.roster[++this.roster[0]] = actor.entry - ScheduleEntry.Hero;
  }

  remove(monster: A): void {
    const { roster } = this;
    const last = roster[0]--;
    this.grid.addOccupant(monster.cell, -1);
    let at = 1;
    while (at < last && roster[at] !== monster.entry - ScheduleEntry.Hero) at++;
    for (; at < last; at++) roster[at] = roster[at + 1];
  }

  move(actor: A, to: Cell): void {
    const { grid, hero } = this;
    grid.addOccupant(actor.cell, -1);
    grid.addOccupant(to, 1);
    actor.cell = to;
    if (actor !== hero) {
      actor.range = grid.distance(to, hero.cell);
      return;
    }
    for (let age = 0; age < this.monsters; age++) {
      const monster = this.monsterAt(age);
      monster.range = grid.distance(monster.cell, to);
    }
  }
}

function isTaken({ hp, isAway }: Actor): boolean {
  return hp > 0 || isAway;
}
