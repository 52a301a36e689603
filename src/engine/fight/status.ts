import type { Time } from './schedule.js';

export const enum Tick {
  /** Returned in place of a delay by the last tick of a status or timer. */
  Last = -1,
}

interface StatusRule<F, A> {
  readonly priority: number;
  /**
   * Marks internal state that a player would not see. Policies cannot read a hidden status, and replays leave it out.
   */
  readonly hidden?: boolean;
  /** Applies the status's effect, and returns the time until its next tick. */
  tick(fight: F, bearer: A): Time | Tick.Last;
}

/**
 * An effect on a creature, such as poison, that ticks by itself. Each bearer has one amount and one schedule entry for
 * it.
 */
export interface Status<F = unknown, A = unknown> extends StatusRule<F, A> {
  readonly id: number;
  readonly name: string;
}

/** A creature's statuses are the bits of one 32-bit integer. */
const MOST_STATUSES = 32;

/** Gives a game's statuses their names and consecutive ids, from `firstId` on. */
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
