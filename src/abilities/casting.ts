import { type Actor, ScheduleEntry } from '../engine/fight/actor.js';
import type { Fight } from '../engine/fight/fight.js';
import type { Time } from '../engine/fight/schedule.js';
import { Tick } from '../engine/fight/status.js';
import { MOST_MARKS, type Timer, type TimerType } from '../engine/fight/timers.js';
import type { Cell } from '../engine/grid/grid.js';
import { LIMITS } from '../model/limits.js';

/** A priority below every creature's, so that the hero gets as many actions as the warning has turns. */
const AFTER_CREATURES = -30;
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
  /** The abilities of the fight that was bound last, by id. */
  readonly abilities: Telegraphed[] = [];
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
      limit: Math.min(LIMITS.telegraphs, MOST_MARKS - taken - this.instant.limit),
      marks: true,
      tick: (fight, _boss, timer) => this.complete(fight, timer),
    };
    this.timers = [this.telegraph, this.instant] as TimerType[];
  }

  instantMark({ timers }: Fight): number {
    return timers.slotsOf(this.instant as TimerType)[0].mark;
  }

  /** Starts a telegraph. `id` is the ability's index in `abilities`. Returns null if too many are under way. */
  start({ timers, population }: Fight, id: number, user: Actor, delay: Time, centre: Cell): Timer | null {
    const which = id * population.slots.length + user.entry - ScheduleEntry.Hero;
    return timers.start(this.telegraph as TimerType, delay, centre, which * SERIALS + (user.serial % SERIALS));
  }

  private complete({ population: { slots } }: Fight, { value, mark }: Timer): Tick.Last {
    const which = (value / SERIALS) | 0;
    const user = slots[which % slots.length];
    const isPresent = user.hp > 0 && !user.isAway && user.serial % SERIALS === value % SERIALS;
    this.abilities[(which / slots.length) | 0].complete(user, mark, isPresent);
    return Tick.Last;
  }
}
