import type { Time } from './schedule.js';

export const enum Tick {
  /** What a status returns from its last tick. */
  Last = -1,
}

interface StatusRule<F, A> {
  readonly priority: number;
  /** Bookkeeping that a player would not see as a status: policies cannot read it, and replays leave it out. */
  readonly hidden?: boolean;
  /** Gives the time to the next tick. */
  tick(fight: F, bearer: A): Time | Tick.Last;
}

/** Something on a creature that acts by itself. Each bearer has one number for it, and one place in the schedule. */
export interface Status<F = unknown, A = unknown> extends StatusRule<F, A> {
  readonly id: number;
  readonly name: string;
}

/** Numbers a game's statuses, from `firstId` on. They are bits of one word, so there can be 32. */
export function defineStatuses<Name extends string, F, A>(
  rules: Readonly<Record<Name, StatusRule<F, A>>>,
  firstId = 0,
): Readonly<Record<Name, Status<F, A>>> {
  const statuses = Object.entries<StatusRule<F, A>>(rules).map(([name, { priority, hidden = false, tick }], at) => [
    name,
    { id: firstId + at, name, priority, hidden, tick },
  ]);
  return Object.fromEntries(statuses);
}
