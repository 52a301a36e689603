import { Outcome } from '../../model/measures.js';
import type { OmegaFight } from './fight.js';
import { type Fighter, Mood } from './fighter.js';
import { monsterRound } from './melee.js';
import { moveAtRandom, moveMonster } from './movement.js';

const EVEN = 0.5;
const NEAREST_RANGED_TRY = 3;
/** A special ability works from nearer than this range or the monster's level, whichever is greater. */
const SPECIAL_RANGE = 5;

/** Plays a monster's action. Every test uses the distance at the start of the action, even after a move. */
export function monsterAction(fight: OmegaFight, monster: Fighter): void {
  const distance = monster.range;
  const { traits } = monster;
  monster.hooks.upkeep?.(fight, monster);
  if (monster.hp < monster.templateHp && fight.isHealingMinute) fight.heal(monster, 1, 'rest');
  if (!monster.is(Mood.Awake)) {
    if (distance > traits.wakeRange || monster.is(Mood.Lulled)) return;
    monster.setMood(Mood.Awake, true);
    fight.log?.note(monster, 'wakes');
  }
  if (monster.is(Mood.Wandering)) {
    moveAtRandom(fight, monster);
    monster.setMood(Mood.Wandering, distance > traits.senseRange);
  } else if (distance === 1) {
    monsterRound(fight, monster);
  } else if (!triesAtRange(fight, monster, distance) || monster.dice.chance(EVEN)) {
    moveMonster(fight, monster);
  }
  const { special } = monster.hooks;
  if (special === undefined || distance >= Math.max(SPECIAL_RANGE, traits.level) || fight.outcome !== Outcome.Open)
    return;
  if (monster.dice.chance(EVEN) && !fight.isHeroOnSanctuary) special(fight, monster);
}

/** Rolls for a ranged try. A monster with no ranged attack tries all the same, and so loses a quarter of its moves. */
function triesAtRange(fight: OmegaFight, monster: Fighter, distance: number): boolean {
  if (distance < NEAREST_RANGED_TRY || distance >= monster.traits.senseRange) return false;
  const tries = monster.dice.chance(EVEN) && fight.seesHero(monster);
  if (tries && !fight.isHeroOnSanctuary) monster.setMood(Mood.Engaged, true);
  return tries;
}
