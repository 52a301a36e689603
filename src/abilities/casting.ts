import { type Actor, ScheduleEntry } from '../engine/fight/actor.js';
import type { Fight } from '../engine/fight/fight.js';
import type { Kind } from '../engine/fight/kind.js';
import { ROUNDING_ERROR, type Time } from '../engine/fight/schedule.js';
import { Tick } from '../engine/fight/status.js';
import { MOST_MARKS, type Timer, type TimerType } from '../engine/fight/timers.js';
import type { Cell } from '../engine/grid/grid.js';
import { InputError } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';

/** A priority below every creature's, so that the hero gets as many actions as the warning has turns. */
const AFTER_CREATURES = -30;
/** A telegraph ends this much late, so that float error cannot put it ahead of a creature that acts at the same time. */
const TIE_MARGIN = ROUNDING_ERROR / 4;
/** A timer keeps its user's serial modulo this number, to tell the user from a later minion in the same slot. */
const SERIALS = 1 << 10;

export interface Telegraphed {
  /** `isPresent` is false if the user has died or left the map. */
  complete(user: Actor, mark: number, isPresent: boolean): void;
  retune(): void;
}

/**
 * Tracks the telegraphed abilities that are under way. Each has a timer, whose value encodes the ability and its user.
 */
export class Casting {
  /** Each kind's abilities in the fight that was bound last. */
  readonly abilities = new Map<Kind, readonly Telegraphed[]>();
  readonly timers: readonly TimerType[];
  private readonly telegraph: TimerType<Fight>;
  /** A timer that never starts. It reserves a mark for abilities with no telegraph, so that they always have one. */
  private readonly instant: TimerType<Fight>;

  /** `others` are the timers of the fight's scripts. */
  constructor(others: readonly TimerType[]) {
    const taken = [...new Set(others)].reduce((total, { marks, limit }) => total + (marks ? limit : 0), 0);
    this.instant = { priority: AFTER_CREATURES, limit: 1, marks: true, tick: () => Tick.Last };
    this.telegraph = {
      priority: AFTER_CREATURES,
      limit: MOST_MARKS - taken - this.instant.limit,
      marks: true,
      tick: (fight, _boss, timer) => this.complete(fight, timer),
    };
    this.timers = [this.telegraph, this.instant] as TimerType[];
  }

  instantMark({ timers }: Fight): number {
    return timers.slotsOf(this.instant as TimerType)[0].mark;
  }

  /** Starts the telegraph of one of the user's abilities, and returns its mark. */
  start({ timers }: Fight, ownIndex: number, user: Actor, delay: Time, centre: Cell): number {
    const which = (user.entry - ScheduleEntry.Hero) * LIMITS.abilities + ownIndex;
    const value = which * SERIALS + (user.serial % SERIALS);
    const timer = timers.start(this.telegraph as TimerType, delay + TIE_MARGIN, centre, value);
    if (timer !== null) return timer.mark;
    throw new InputError(
      undefined,
      `"${user.kind.abilities[ownIndex]}" would make more than ${this.telegraph.limit} telegraphs under way at once, which is all that this fight can hold. Give it a longer "cooldown" or a shorter "telegraph".`,
    );
  }

  private complete({ population: { slots } }: Fight, { value, mark }: Timer): Tick.Last {
    const which = (value / SERIALS) | 0;
    const user = slots[(which / LIMITS.abilities) | 0];
    const isPresent = user.hp > 0 && !user.isAway && user.serial % SERIALS === value % SERIALS;
    this.abilities.get(user.kind)?.[which % LIMITS.abilities].complete(user, mark, isPresent);
    return Tick.Last;
  }
}
