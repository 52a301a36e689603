// The hero's attack, shot and healing potion.
import { Action } from '../../../engine/fight/fight.js';
import type { Time } from '../../../engine/fight/schedule.js';
import type { Shooting } from '../../game.js';
import type { Creature } from '../creature.js';
import type { HeroTraits } from '../fields.js';
import type { RemixedFight } from '../fight.js';
import { hasLineOfFire, heroStrike } from './attack.js';
import { heroSkill } from './stats-in-play.js';
import { healAndCure, STATUSES } from './statuses.js';

const DRINK_TIME = 1;

export function heroAttack(fight: RemixedFight, monster: Creature): Time | Action.Impossible {
  const { hero } = fight;
  const { range } = monster;
  if (range !== 1 && (range === 0 || range > fight.heroTraits.reach || !hasLineOfFire(fight, hero, monster)))
    return Action.Impossible;
  heroStrike(fight, monster, hero.inPlay.accuracy, hero.inPlay.damage);
  return hero.stats.delay;
}

export function drinkHealing(fight: RemixedFight): Time | Action.Impossible {
  if (!fight.usePotion()) return Action.Impossible;
  healAndCure(fight, fight.hero, fight.hero.maxHp, 'potion');
  return DRINK_TIME;
}

export const SHOOTING: Shooting<RemixedFight> = {
  ammo: (fight) => (fight.heroTraits.ranged?.ammo ?? 0) - fight.shotsFired,

  shoot(fight, monster) {
    const { ranged } = fight.heroTraits;
    if (ranged === undefined || monster.range === 0 || !hasLineOfFire(fight, fight.hero, monster))
      return Action.Impossible;
    const accuracy = heroSkill(
      monster.range === 1 ? Math.floor(ranged.accuracy * ranged.pointBlank) : ranged.accuracy,
      fight.settings,
    );
    // A player would not shoot an arrow that is sure to miss.
    if (accuracy === 0) return Action.Impossible;
    if (!ranged.returns) fight.shotsFired++;
    fight.count(fight.counts.heroShots);
    if (heroStrike(fight, monster, accuracy, ranged.damage)) applyEffect(fight, monster, ranged);
    return ranged.delay;
  },
};

function applyEffect(
  { effects, hero }: RemixedFight,
  victim: Creature,
  { effect, effectTurns, damage }: NonNullable<HeroTraits['ranged']>,
): void {
  if (effect === 'cripple') effects.prolong(victim, STATUSES.cripple, effectTurns);
  else if (effect === 'paralysis' && !victim.isImmuneTo.paralysis)
    effects.prolong(victim, STATUSES.paralysis, effectTurns);
  else if (effect === 'bleeding' && !victim.isImmuneTo.bleeding)
    effects.afflict(victim, STATUSES.bleeding, damage.draw(hero.dice));
}
