import type { Memory } from '../state/memory.js';

export type Time = number;

export const enum Order {
  /** The number of ranks within one priority. The value leaves room for priorities of ±1,000 in an Int32. */
  Ranks = 1 << 20,
}

/** The tolerance that makes three thirds of a turn add up to one, whichever way the floats round. */
export const ROUNDING_ERROR = 1e-9;

/** Each entry's fields in `links`. */
const enum Link {
  Next,
  Previous,
  Order,
}

const LINK_SHIFT = 2;
/** Entries are numbered from 1. So 0 means no entry, and entry 0's fields hold `FIRST`, `LATEST` and `CLOCK`. */
const NONE = 0;
const FIRST = 0;
/** Holds the entry that was inserted last. The next entry usually belongs just after it. */
const LATEST = 1;
const CLOCK = 0;

/**
 * Decides who acts next. Each creature, status, layer and timer has a numbered entry, and the booked (scheduled)
 * entries form a circular list, sorted by time. Whoever has just acted usually goes last, which only rotates the list.
 */
export class Schedule {
  private readonly links: Int32Array;
  private readonly due: Float64Array;
  private readonly snap: number;

  /** A time less than `snap` above a whole number is rounded down to it. */
  constructor(memory: Memory, entries: number, snap = ROUNDING_ERROR) {
    this.links = memory.take(Int32Array, (entries + 1) << LINK_SHIFT);
    this.due = memory.take(Float64Array, entries + 1);
    this.snap = snap;
  }

  get now(): Time {
    return this.due[CLOCK];
  }

  /** Sets the clock. No entry may be booked at the time. */
  set now(time: Time) {
    this.due[CLOCK] = time;
  }

  dueOf(entry: number): Time {
    return this.due[entry];
  }

  isBooked(entry: number): boolean {
    return this.links[(entry << LINK_SHIFT) | Link.Next] !== NONE;
  }

  /** Sets an entry's tie-break order, which takes effect when the entry is next postponed. */
  reorder(entry: number, order: number): void {
    this.links[(entry << LINK_SHIFT) | Link.Order] = order;
  }

  /** Moves the clock to the earliest entry and returns it. The entry stays booked until it is cancelled. */
  next(): number {
    const entry = this.links[FIRST];
    this.due[CLOCK] = this.due[entry];
    return entry;
  }

  /** Books an entry that is not booked. At equal times the higher order goes first. */
  book(entry: number, delay: Time, order: number): void {
    this.reorder(entry, order);
    this.due[entry] = this.later(this.now, delay);
    this.insert(entry);
  }

  /** Gives an entry a new time, booked or not, and keeps its order. */
  rebook(entry: number, delay: Time): void {
    this.cancel(entry);
    this.book(entry, delay, this.links[(entry << LINK_SHIFT) | Link.Order]);
  }

  /** Adds to an entry's due time. An entry that was cancelled while it acted stays cancelled. */
  postpone(entry: number, cost: Time): void {
    const { links, due } = this;
    const time = this.later(due[entry], cost);
    const at = entry << LINK_SHIFT;
    due[entry] = time;
    if (links[FIRST] === entry && this.goesAfter(entry, time, links[at | Link.Previous])) {
      links[FIRST] = links[at | Link.Next];
    } else if (this.cancel(entry)) {
      this.insert(entry);
    }
  }

  /** Removes an entry, and returns true if it was booked. */
  cancel(entry: number): boolean {
    const { links } = this;
    const next = links[(entry << LINK_SHIFT) | Link.Next];
    if (next === NONE) return false;
    this.join(links[(entry << LINK_SHIFT) | Link.Previous], next);
    links[(entry << LINK_SHIFT) | Link.Next] = NONE;
    if (links[FIRST] === entry) links[FIRST] = next === entry ? NONE : next;
    return true;
  }

  private later(time: Time, delay: Time): Time {
    return (delay | 0) === delay ? time + delay : this.snapped(time + delay);
  }

  private snapped(time: Time): Time {
    const whole = Math.floor(time + ROUNDING_ERROR);
    return time - whole < this.snap ? whole : time;
  }

  private goesAfter(entry: number, time: Time, other: number): boolean {
    const { links } = this;
    const otherTime = this.due[other];
    if (otherTime !== time) return otherTime < time;
    return links[(other << LINK_SHIFT) | Link.Order] >= links[(entry << LINK_SHIFT) | Link.Order];
  }

  private insert(entry: number): void {
    const { links } = this;
    const first = links[FIRST];
    const latest = links[LATEST];
    links[LATEST] = entry;
    if (first === NONE) {
      this.join(entry, entry);
      links[FIRST] = entry;
      return;
    }
    const time = this.due[entry];
    let before = latest !== entry && latest !== NONE && this.isBooked(latest) ? latest : first;
    let after = links[(before << LINK_SHIFT) | Link.Next];
    if (this.goesAfter(entry, time, before)) {
      for (; after !== first && this.goesAfter(entry, time, after); after = links[(after << LINK_SHIFT) | Link.Next])
        before = after;
    } else {
      do {
        after = before;
        before = links[(after << LINK_SHIFT) | Link.Previous];
      } while (after !== first && !this.goesAfter(entry, time, before));
      if (after === first) links[FIRST] = entry;
    }
    this.join(entry, after);
    this.join(before, entry);
  }

  private join(before: number, after: number): void {
    this.links[(before << LINK_SHIFT) | Link.Next] = after;
    this.links[(after << LINK_SHIFT) | Link.Previous] = before;
  }
}
