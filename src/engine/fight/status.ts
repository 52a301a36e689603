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

/** A creature's statuses are the bits of one word. */
const MOST_STATUSES = 32;

/** Numbers a game's statuses, from `firstId` on. */
export function defineStatuses<Name extends string, F, A>(
  rules: Readonly<Record<Name, StatusRule<F, A>>>,
  firstId = 0,
): Readonly<Record<Name, Status<F, A>>> {
  const lastId = firstId + Object.keys(rules).length - 1;
  if (!Number.isInteger(firstId) || firstId < 0 || lastId >= MOST_STATUSES)
    throw new RangeError(
      `status ids are whole numbers from 0 to ${MOST_STATUSES - 1}, and not ${firstId} to ${lastId}`,
    );
  const statuses = Object.entries<StatusRule<F, A>>(rules).map(([name, { priority, hidden = false, tick }], at) => [
    name,
    { id: firstId + at, name, priority, hidden, tick },
  ]);
  return Object.fromEntries(statuses);
}
