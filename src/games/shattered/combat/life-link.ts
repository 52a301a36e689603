// A life link splits damage between the boss and each minion that has the `lifeLink` status. Any script can give it.
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { STATUSES } from './statuses.js';

const { lifeLink: LIFE_LINK } = STATUSES;

/** Deals each linked partner its share of some damage, and returns the victim's own share. */
export function shareLinkedDamage(fight: ShatteredFight, victim: Creature, amount: number): number {
  const { boss, population, sources } = fight;
  if (victim !== boss) {
    if (!victim.has(LIFE_LINK)) return amount;
    fight.damage(boss, Math.ceil(amount / 2), sources.lifeLink, null);
    return Math.ceil(amount / 2);
  }
  let links = 0;
  for (let age = 0; age < population.monsters; age++) if (population.monsterAt(age).has(LIFE_LINK)) links++;
  const share = Math.ceil(amount / (links + 1));
  // The loop starts from the youngest, since a partner that dies leaves the list.
  for (let age = population.monsters - 1; age >= 0; age--) {
    const partner = population.monsterAt(age);
    if (partner.has(LIFE_LINK)) fight.damage(partner, share, sources.lifeLink, null);
  }
  return share;
}
