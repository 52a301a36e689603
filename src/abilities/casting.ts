import { type Actor, ScheduleEntry } from '../engine/fight/actor.js';
import type { Fight } from '../engine/fight/fight.js';
import type { Time } from '../engine/fight/schedule.js';
import { Tick } from '../engine/fight/status.js';
import type { Timer, TimerType } from '../engine/fight/timers.js';
import type { Cell } from '../engine/grid/grid.js';
import { LIMITS } from '../model/limits.js';

/** Below every creature, so that a hero gets as many actions as the warning has turns. */
const AFTER_CREATURES = -30;
/** What all of a fight's timers have between them. */
const MARKS = 30;
/** A timer keeps this much of its user's serial, to tell it from a later minion in the same slot. */
const SERIALS = 1 << 10;

export interface Telegraphed {
  /** `isPresent` is false once its user has died or left. */
  complete(user: Actor, mark: number, isPresent: boolean): void;
  retune(): void;
}

/** The abilities of a fight that are under way. Each has a timer, whose value names the ability and its user. */
export class Casting {
  /** Those of the fight that was bound last. */
  readonly abilities: Telegraphed[] = [];
  readonly timers: readonly TimerType[];
  private readonly warning: TimerType<Fight>;
  /** Never started. It holds a mark for abilities with no warning, so that they work however many are under way. */
  private readonly instant: TimerType<Fight>;

  /** `others` are the timers of the fight's scripts. */
  constructor(others: readonly TimerType[]) {
    const taken = [...new Set(others)].reduce((total, { marks, limit }) => total + (marks ? limit : 0), 0);
    this.instant = { priority: AFTER_CREATURES, limit: 1, marks: true, tick: () => Tick.Last };
    this.warning = {
      priority: AFTER_CREATURES,
      limit: Math.min(LIMITS.telegraphs, MARKS - taken - this.instant.limit),
      marks: true,
      tick: (fight, _boss, timer) => this.complete(fight, timer),
    };
    this.timers = [this.warning, this.instant] as TimerType[];
  }

  instantMark({ timers }: Fight): number {
    return timers.slotsOf(this.instant as TimerType)[0].mark;
  }

  /** `id` is the ability's place in `abilities`. Null if too many are under way. */
  start({ timers, population }: Fight, id: number, user: Actor, delay: Time, centre: Cell): Timer | null {
    const which = id * population.slots.length + user.entry - ScheduleEntry.Hero;
    return timers.start(this.warning as TimerType, delay, centre, which * SERIALS + (user.serial % SERIALS));
  }

  private complete({ population: { slots } }: Fight, { value, mark }: Timer): Tick.Last {
    const which = (value / SERIALS) | 0;
    const user = slots[which % slots.length];
    const isPresent = user.hp > 0 && !user.isAway && user.serial % SERIALS === value % SERIALS;
    this.abilities[(which / slots.length) | 0].complete(user, mark, isPresent);
    return Tick.Last;
  }
}
