import type { Memory } from '../state/memory.js';

export type Time = number;

export const enum Order {
  /** Ranks within one priority. It leaves room for priorities of ±1,000 in an Int32. */
  Ranks = 1 << 20,
}

/** Thirds of a turn must add up to one, whichever way the floats round. */
const ROUNDING_ERROR = 1e-9;

/** Each entry's fields in `links`. */
const enum Link {
  Next,
  Previous,
  Order,
}

const LINK_SHIFT = 2;
/** Entries are numbered from 1, so 0 can mean none, and its places are free for what follows. */
const NONE = 0;
const FIRST = 0;
/** The entry that was placed last. The next to be placed mostly belongs just after it. */
const LATEST = 1;
const CLOCK = 0;

/**
 * Who acts next: creatures, statuses and timers, in a sorted circle.
 * Whoever has just acted usually goes to the back, which only turns the circle.
 */
export class Schedule {
  private readonly links: Int32Array;
  private readonly due: Float64Array;
  private readonly snap: number;

  /** A time less than `snap` above a whole number becomes that number. */
  constructor(memory: Memory, entries: number, snap = ROUNDING_ERROR) {
    this.links = memory.take(Int32Array, (entries + 1) << LINK_SHIFT);
    this.due = memory.take(Float64Array, entries + 1);
    this.snap = snap;
  }

  get now(): Time {
    return this.due[CLOCK];
  }

  /** Only for a schedule in which nothing is booked. */
  set now(time: Time) {
    this.due[CLOCK] = time;
  }

  dueOf(entry: number): Time {
    return this.due[entry];
  }

  isBooked(entry: number): boolean {
    return this.links[(entry << LINK_SHIFT) | Link.Next] !== NONE;
  }

  /** Takes effect when the entry is next postponed. */
  reorder(entry: number, order: number): void {
    this.links[(entry << LINK_SHIFT) | Link.Order] = order;
  }

  /** Moves the clock to the earliest entry and names it. It stays booked until it is postponed or cancelled. */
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

  /** Adds to an entry's own time. One that was cancelled while it acted stays cancelled. */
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

  /** Tells whether the entry was booked. */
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
