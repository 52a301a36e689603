import type { Cell } from '../grid/grid.js';
import type { Memory } from '../state/memory.js';
import type { Schedule, Time } from './schedule.js';
import { Tick } from './status.js';

/** The bits of a layer's amounts that timers can have: all but the boss's mark and the sign bit. */
export const MOST_MARKS = 30;

/** A kind of delayed event that is part of no creature's turn, such as a bomb, a summons or a falling rock. */
export interface TimerType<F = unknown, A = unknown> {
  readonly priority: number;
  /** The most that can run at once. */
  readonly limit: number;
  /**
   * If true, each timer gets a bit of its own with which to mark cells in a layer. A fight has `MOST_MARKS` such bits.
   */
  readonly marks?: boolean;
  /** Applies the timer's effect, and returns the time until its next tick. */
  tick(fight: F, boss: A, timer: Timer): Time | Tick.Last;
}

const enum TimerField {
  Cell,
  Value,
  Count,
}

/** The part of `Fight` that timers need. Each `tick` is passed the whole fight. */
interface TimerOwner {
  readonly schedule: Pick<Schedule, 'isBooked' | 'book' | 'postpone'> & { cancel(entry: number): void };
  readonly boss: unknown;
  drawOrder(priority: number): number;
}

export class Timer {
  readonly type: TimerType;
  readonly entry: number;
  readonly mark: number;
  private readonly fields: Int32Array;

  constructor(memory: Memory, type: TimerType, entry: number, mark: number) {
    this.type = type;
    this.entry = entry;
    this.mark = mark;
    this.fields = memory.take(Int32Array, TimerField.Count);
  }

  get cell(): Cell {
    return this.fields[TimerField.Cell];
  }

  set cell(cell: Cell) {
    this.fields[TimerField.Cell] = cell;
  }

  /** A whole number whose meaning is up to the timer's type. */
  get value(): number {
    return this.fields[TimerField.Value];
  }

  set value(value: number) {
    this.fields[TimerField.Value] = value;
  }
}

/** All of a fight's timers. Their schedule entries come last. */
export class Timers {
  readonly firstEntry: number;
  private readonly fight: TimerOwner;
  private readonly types: readonly TimerType[];
  private readonly byType: readonly (readonly Timer[])[];
  private readonly all: readonly Timer[];
  /** The extent of each type: none of its slots from that index on is running. */
  private readonly extents: Int32Array;

  constructor(memory: Memory, fight: TimerOwner, types: readonly TimerType[], firstEntry: number) {
    let [entry, marks] = [firstEntry, 0];
    this.fight = fight;
    this.types = types;
    this.firstEntry = firstEntry;
    this.byType = types.map((type) =>
      Array.from({ length: type.limit }, () => new Timer(memory, type, entry++, type.marks ? 1 << ++marks : 0)),
    );
    this.all = this.byType.flat();
    this.extents = memory.take(Int32Array, types.length);
    if (marks > MOST_MARKS) throw new Error(`the timers of this fight need more than ${MOST_MARKS} marks`);
  }

  /** Returns all timers of a type, running or not. */
  slotsOf(type: TimerType): readonly Timer[] {
    return this.byType[this.indexOf(type)];
  }

  /** Returns how many of `slotsOf(type)` a search for running timers must look at. */
  extentOf(type: TimerType): number {
    const { extents } = this;
    const index = this.indexOf(type);
    while (extents[index] > 0 && !this.isRunning(this.byType[index][extents[index] - 1])) extents[index]--;
    return extents[index];
  }

  isRunning(timer: Timer): boolean {
    return this.fight.schedule.isBooked(timer.entry);
  }

  hasRoomFor(type: TimerType): boolean {
    return this.findIdle(type) !== null;
  }

  /** Returns true if a timer of this type is running on the cell. */
  isAt(type: TimerType, cell: Cell): boolean {
    const timers = this.slotsOf(type);
    for (let at = this.extentOf(type) - 1; at >= 0; at--)
      if (timers[at].cell === cell && this.isRunning(timers[at])) return true;
    return false;
  }

  /** Starts a timer. Returns null if its type is at its limit. */
  start(type: TimerType, delay: Time, cell: Cell, value = 0): Timer | null {
    const timer = this.findIdle(type);
    if (timer === null) return null;
    const index = this.indexOf(type);
    this.extents[index] = Math.max(this.extents[index], timer.entry - this.byType[index][0].entry + 1);
    timer.cell = cell;
    timer.value = value;
    this.fight.schedule.book(timer.entry, delay, this.fight.drawOrder(type.priority));
    return timer;
  }

  stopAll(type: TimerType): void {
    const timers = this.slotsOf(type);
    for (let at = this.extentOf(type) - 1; at >= 0; at--) this.fight.schedule.cancel(timers[at].entry);
  }

  tick(entry: number): void {
    const { fight } = this;
    const timer = this.all[entry - this.firstEntry];
    const delay = timer.type.tick(fight, fight.boss, timer);
    if (delay === Tick.Last) fight.schedule.cancel(entry);
    else fight.schedule.postpone(entry, delay);
  }

  private indexOf(type: TimerType): number {
    for (let index = 0; index < this.types.length; index++) if (this.types[index] === type) return index;
    throw new Error('the script must list each timer that it uses among its timers');
  }

  private findIdle(type: TimerType): Timer | null {
    const timers = this.slotsOf(type);
    for (let at = 0; at < timers.length; at++) if (!this.isRunning(timers[at])) return timers[at];
    return null;
  }
}
