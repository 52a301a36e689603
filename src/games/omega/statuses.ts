import type { Time } from '../../engine/fight/schedule.js';
import { defineStatuses } from '../../engine/fight/status.js';
import type { OmegaFight } from './fight.js';
import type { Fighter } from './fighter.js';

export const MINUTE = 60;

/** The hero goes first on a shared tick, except on the one that ends a minute. */
export const enum Priority {
  Hero = 1,
  Monster = 0,
  Clock = -1,
  HeroAsMinuteEnds = -2,
}

export const STATUSES = defineStatuses({
  /** The amount is the world's minute counter. */
  clock: { priority: Priority.Clock, hidden: true, tick: tickClock },
});

function tickClock(fight: OmegaFight, hero: Fighter): Time {
  hero.setAmount(STATUSES.clock, hero.amountOf(STATUSES.clock) + 1);
  if (fight.isHealingMinute && fight.heroTraits.regenerates) fight.heal(hero, fight.heroTraits.level + 1, 'rest');
  return MINUTE;
}
