import type { Memory } from '../../engine/state/memory.js';

const enum QueueField {
  First,
  /** The unit that was put in last, or `NONE`. The next one usually belongs just after it. */
  Latest,
  Count,
}

const NONE = -1;

/**
 * The units in the order in which they act, as a ring. Whoever has just acted usually goes last, which only turns the
 * ring, so a turn costs the same in a fight of any size. The hero is always in it.
 */
export class TurnQueue {
  readonly after: Int32Array;
  readonly before: Int32Array;
  private readonly fields: Int32Array;
  private readonly due: Float64Array;
  private readonly order: Int32Array;

  constructor(memory: Memory, due: Float64Array, order: Int32Array) {
    this.fields = memory.take(Int32Array, QueueField.Count);
    this.after = memory.take(Int32Array, due.length);
    this.before = memory.take(Int32Array, due.length);
    this.due = due;
    this.order = order;
  }

  get first(): number {
    return this.fields[QueueField.First];
  }

  /** Empties the queue but for one unit. */
  begin(unit: number): void {
    this.fields[QueueField.First] = this.after[unit] = this.before[unit] = unit;
    this.forgetLatest();
  }

  forgetLatest(): void {
    this.fields[QueueField.Latest] = NONE;
  }

  /** Moves a unit whose time has grown. */
  postpone(unit: number): void {
    if (unit === this.first && !this.precedes(unit, this.before[unit]))
      this.fields[QueueField.First] = this.after[unit];
    else {
      this.remove(unit);
      this.add(unit);
    }
  }

  remove(unit: number): void {
    const { fields, after, before } = this;
    after[before[unit]] = after[unit];
    before[after[unit]] = before[unit];
    if (fields[QueueField.First] === unit) fields[QueueField.First] = after[unit];
    if (fields[QueueField.Latest] === unit) fields[QueueField.Latest] = before[unit];
  }

  add(unit: number): void {
    const { fields, after, before, first } = this;
    let previous = before[first];
    if (this.precedes(unit, first)) fields[QueueField.First] = unit;
    else if (this.precedes(unit, previous)) {
      if (fields[QueueField.Latest] !== NONE) previous = fields[QueueField.Latest];
      while (this.precedes(unit, previous)) previous = before[previous];
      while (!this.precedes(unit, after[previous])) previous = after[previous];
    }
    after[unit] = after[previous];
    before[unit] = previous;
    before[after[previous]] = unit;
    after[previous] = unit;
    fields[QueueField.Latest] = unit;
  }

  /** The slot settles a tie in both time and order, so that the queue never depends on how it was filled. */
  private precedes(unit: number, other: number): boolean {
    const { due, order } = this;
    if (due[unit] !== due[other]) return due[unit] < due[other];
    return order[unit] === order[other] ? unit < other : order[unit] > order[other];
  }
}
