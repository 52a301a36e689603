// The position of a fight: all that decides how it goes on, apart from the dice. Each array has one entry for each
// unit's slot, or one row.
import type { Memory } from '../../engine/state/memory.js';
import { LIMITS } from '../../model/limits.js';
import { Lead } from '../form/form.js';
import { NO_SITE, RuleFault } from './fault.js';
import { TurnQueue } from './turn-queue.js';

export const enum Control {
  Outcome,
  /** A bit for each of the boss's phases that holds. */
  Phases,
  /** The length of `roster`. */
  Enemies,
  /** No slot from this one on has been used in this fight. */
  Extent,
  /** The cell where the hero last saw the boss, or has decided to look for it. */
  LastKnown,
  Telegraphs,
  NextTimerOrder,
  Count,
}

/** Indexes into `State.meters`. Times are in ticks. */
export const enum Meter {
  Now,
  NextTelegraph,
  NextTimer,
  /** The hero's turns begun. */
  Turn,
  Potions,
  Count,
}

export const NO_UNIT = -1;
/** Any time that has passed is stored as this when the clock is set back. */
const PAST = -1;

export interface Capacities {
  readonly units: number;
  readonly kinds: number;
  readonly statuses: number;
  /** The most abilities that one unit has. */
  readonly abilities: number;
  readonly notes: number;
}

export class State {
  readonly control: Int32Array;
  readonly meters: Float64Array;
  readonly hp: Float64Array;
  readonly maxHp: Float64Array;
  /** The max HP without statuses. */
  readonly ownMaxHp: Float64Array;
  readonly shield: Float64Array;
  /** When the unit next acts. For a unit that has died, when it did. */
  readonly due: Float64Array;
  readonly guardedUntil: Float64Array;
  /** The higher order wins a tie in time. */
  readonly order: Int32Array;
  readonly kind: Int32Array;
  readonly cell: Int32Array;
  readonly x: Int32Array;
  readonly y: Int32Array;
  /** A minion's number in the order in which its kind has spawned, from 1. */
  readonly serial: Int32Array;
  readonly cycle: Int32Array;
  /** The unit's telegraphs that are under way. They keep its slot from being used again. */
  readonly casts: Int32Array;
  /** 1 while the unit has left the map and is due to return. */
  readonly away: Int32Array;
  readonly turnsLeft: Float64Array;
  readonly stacks: Int32Array;
  readonly readyAt: Float64Array;
  readonly uses: Int32Array;
  readonly queue: TurnQueue;
  /** The enemies on the map, oldest first. */
  readonly roster: Int32Array;
  /** `living` and `spawned` are indexed by kind. */
  readonly living: Int32Array;
  readonly spawned: Int32Array;
  readonly notes: Int32Array;
  /** The arrays that hold times. Other parts of a fight add theirs, so that `setClockBack` moves them too. */
  readonly times: Float64Array[];
  /** The arrays with a row for each unit. Other parts of a fight add theirs, so that `clearUnit` empties them too. */
  readonly rows: (Float64Array | Int32Array)[] = [];
  readonly capacities: Capacities;

  constructor(memory: Memory, capacities: Capacities) {
    const { units, kinds, statuses, abilities, notes } = capacities;
    const kept = <T extends Float64Array | Int32Array>(array: T): T => {
      this.rows.push(array);
      return array;
    };
    const floats = (width = 1): Float64Array => kept(memory.take(Float64Array, units * width));
    const ints = (width = 1): Int32Array => kept(memory.take(Int32Array, units * width));
    this.capacities = capacities;
    this.control = memory.take(Int32Array, Control.Count);
    this.meters = memory.take(Float64Array, Meter.Count);
    this.hp = floats();
    this.maxHp = floats();
    this.ownMaxHp = floats();
    this.shield = floats();
    this.due = floats();
    this.guardedUntil = floats();
    this.order = ints();
    this.kind = ints();
    this.cell = ints();
    this.x = ints();
    this.y = ints();
    this.serial = ints();
    this.cycle = ints();
    this.casts = ints();
    this.away = ints();
    this.turnsLeft = floats(statuses);
    this.stacks = ints(statuses);
    this.readyAt = floats(abilities);
    this.uses = ints(abilities);
    this.queue = new TurnQueue(memory, this.due, this.order);
    this.rows.push(this.queue.after, this.queue.before);
    this.roster = memory.take(Int32Array, units);
    this.living = memory.take(Int32Array, kinds);
    this.spawned = memory.take(Int32Array, kinds);
    this.notes = memory.take(Int32Array, notes);
    this.times = [this.due, this.guardedUntil, this.meters.subarray(Meter.NextTelegraph, Meter.NextTimer + 1)];
  }

  /** Finds a slot for a new minion. Returns `NO_UNIT` if its kind has `limit` units, counting those that are away. */
  takeSlot(kind: number, limit: number): number {
    const { control, hp, away, casts, due } = this;
    const extent = control[Control.Extent];
    let [free, minions, ofKind] = [extent, 0, 0];
    for (let unit = extent - 1; unit >= Lead.Count; unit--) {
      if (hp[unit] > 0 || away[unit] === 1) {
        minions++;
        if (this.kind[unit] === kind) ofKind++;
        // The code that killed a unit may still be running, so its slot stays empty until time has passed.
      } else if (casts[unit] === 0 && due[unit] < this.meters[Meter.Now]) free = unit;
    }
    if (ofKind >= limit) return NO_UNIT;
    if (minions === LIMITS.minions || free === this.capacities.units)
      throw new RuleFault(
        NO_SITE,
        `there would be more than ${LIMITS.minions} minions at once. Give each kind a "limit".`,
      );
    if (free === extent) control[Control.Extent]++;
    return free;
  }

  enlist(unit: number): void {
    this.roster[this.control[Control.Enemies]++] = unit;
    this.living[this.kind[unit]]++;
  }

  strikeOff(unit: number): void {
    const { roster } = this;
    const last = --this.control[Control.Enemies];
    let at = 0;
    while (roster[at] !== unit) at++;
    for (; at < last; at++) roster[at] = roster[at + 1];
    this.living[this.kind[unit]]--;
  }

  /** Makes every time relative to now, which changes nothing in play. Returns the ticks taken off. */
  setClockBack(): number {
    const now = this.meters[Meter.Now];
    for (const times of this.times)
      for (let at = 0; at < times.length; at++) times[at] = Math.max(PAST, times[at] - now);
    for (let at = 0; at < this.readyAt.length; at++) this.readyAt[at] = Math.max(0, this.readyAt[at] - now);
    this.meters[Meter.Now] = 0;
    return now;
  }

  /** Empties what earlier fights have left in unused slots, so that equal positions have equal bytes. */
  clearUnused(): void {
    const { control, capacities } = this;
    for (const row of this.rows) row.fill(0, (row.length / capacities.units) * control[Control.Extent]);
    this.queue.forgetLatest();
    this.roster.fill(0, control[Control.Enemies]);
  }
}
