// The hero's two items: a staff of sleep and a poisoned ration.
import { number, type Values, whole } from '../../model/fields.js';
import { COUNTED, collection, itemAction } from '../pack.js';
import type { OmegaFight } from './fight.js';
import { Mood } from './fighter.js';

const KINDS = {
  sleep: { time: number("a zap of the staff takes this times the hero's speed", { min: 1, max: 10 }) },
  poisonedRation: {
    damage: whole('to a hungry monster that eats it'),
    ticks: whole('time to hand it over', { min: 1, max: 600 }),
  },
};

export const ITEM_NAMES = Object.keys(KINDS);
export const ITEMS = collection(COUNTED, KINDS);
export type Items = Values<{ items: typeof ITEMS }>['items'];

export const ITEM_ACTIONS = Object.fromEntries([
  itemAction<OmegaFight>('sleep', {
    verb: 'zap',
    condition: 'the target is awake',
    isAimed: true,
    isPossible: (_fight, monster) => monster.is(Mood.Awake),
    apply({ hero, pack, log }, monster) {
      if (!monster.traits.sleepless) {
        monster.setMood(Mood.Awake, false);
        monster.setMood(Mood.Lulled, true);
        log?.note(monster, 'falls asleep');
      }
      return Math.floor(hero.speed * (pack.items.sleep?.time ?? 1));
    },
  }),
  // The game has no other way to poison a monster.
  itemAction<OmegaFight>('poisonedRation', {
    verb: 'give',
    condition: 'the target is adjacent',
    isAimed: true,
    isPossible: (_fight, monster) => monster.range === 1,
    apply(fight, monster) {
      const { damage, ticks } = fight.pack.items.poisonedRation as NonNullable<Items['poisonedRation']>;
      const eats = monster.traits.hungry === true && !monster.is(Mood.Fed);
      fight.log?.note(monster, eats ? 'eats it, and chokes' : 'drops it');
      if (eats) {
        monster.setMood(Mood.Fed | Mood.Awake, true);
        fight.removeHp(monster, damage, fight.hero.kind.attackSource);
      }
      return ticks;
    },
  }),
]);
