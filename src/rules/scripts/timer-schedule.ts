import type { Time } from '../../engine/fight/schedule.js';
import type { Memory } from '../../engine/state/memory.js';
import { Control, Meter, type State } from '../play/state.js';

/** The times of a script's timers, in ticks. The turn loop sees only the earliest, which is kept in the state. */
export class TimerSchedule {
  private readonly state: State;
  private readonly due: Float64Array;
  private readonly order: Int32Array;
  private readonly ticksPerTurn: () => number;

  constructor(memory: Memory, state: State, timers: number, ticksPerTurn: () => number) {
    this.state = state;
    this.due = memory.take(Float64Array, timers);
    this.order = memory.take(Int32Array, timers);
    this.ticksPerTurn = ticksPerTurn;
    state.times.push(this.due);
  }

  clear(): void {
    this.due.fill(Infinity);
    this.next();
  }

  isBooked(entry: number): boolean {
    return this.due[entry] !== Infinity;
  }

  book(entry: number, delay: Time, order: number): void {
    this.due[entry] = this.state.meters[Meter.Now];
    this.order[entry] = order;
    this.postpone(entry, delay);
  }

  postpone(entry: number, delay: Time): void {
    if (!(delay >= 0)) throw new RangeError(`a timer's delay is a number of turns from 0 up, and not ${delay}`);
    this.due[entry] += Math.round(delay * this.ticksPerTurn());
    this.next();
  }

  cancel(entry: number): void {
    this.due[entry] = Infinity;
    this.next();
  }

  /** Returns the timer that ticks first, and shows its time to the turn loop. */
  next(): number {
    const { due, order, state } = this;
    let first = 0;
    for (let entry = 1; entry < due.length; entry++)
      if (due[entry] < due[first] || (due[entry] === due[first] && order[entry] > order[first])) first = entry;
    state.meters[Meter.NextTimer] = due[first] ?? Infinity;
    state.control[Control.NextTimerOrder] = order[first] ?? 0;
    return first;
  }
}
