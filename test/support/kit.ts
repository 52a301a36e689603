import { room, stage } from './stage.js';

/** It always hits, for 10, and is never missed. */
export const DUMMY = { hp: 1000, accuracy: 1000, evasion: 0, damage: 10 };
/** It does nothing at all. */
export const POST = { ...DUMMY, rules: ['wait'] };

/** A level 10 Duelist with some gear, at [2, 5] of a bare room, and a boss some cells to the east. It has 65 HP. */
export function equipped(gear, { boss = POST, distance = 1, map = room(13, 9), ...more } = {}, set = {}) {
  return stage(
    {
      game: 'shattered',
      boss,
      hero: { class: 'duelist', level: 10, regenerates: false, ...gear },
      arena: { map: map.join('\n'), hero: [2, 5], boss: [2 + distance, 5] },
      ...more,
    },
    set,
  );
}

export const lost = (actor) => actor.maxHp - actor.hp;

/** Turns until a test first holds, by waiting. */
export function turnsUntil(play, holds, most = 500) {
  for (let turns = 0; turns <= most; turns++) {
    if (holds()) return turns;
    play.wait();
  }
  return Infinity;
}
