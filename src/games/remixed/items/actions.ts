// The two items that hurt many monsters at once.
import { drawUniform } from '../../../engine/dice/draw.js';
import { LIMITS } from '../../../model/limits.js';
import { Outcome } from '../../../model/measures.js';
import { itemAction } from '../../pack.js';
import { hasLineOfFire } from '../combat/attack.js';
import { BLINDNESS } from '../combat/statuses.js';
import type { Creature } from '../creature.js';
import type { RemixedFight } from '../fight.js';
import { TOXIC_GAS } from '../map/layers.js';
import type { Items } from './fields.js';

const USE_TIME = 1;

/** Indices into `population.slots`. The victims are listed first, since damage to one can change the view. */
const victims = new Int16Array(LIMITS.minions + 1);

function blind({ effects }: RemixedFight, victim: Creature, turns: number): void {
  if (!victim.isImmuneTo.blindness) effects.prolong(victim, BLINDNESS, turns);
}

function blast(fight: RemixedFight): number {
  const { hero, population } = fight;
  const { share, blindness } = fight.pack.items.psionicBlast as NonNullable<Items['psionicBlast']>;
  let count = 0;
  for (let age = 0; age < population.monsters; age++)
    if (fight.heroSees(population.monsterAt(age))) victims[count++] = population.monsterAt(age).entry - hero.entry;
  for (let at = 0; at < count && fight.outcome === Outcome.Open; at++) {
    const victim = population.slots[victims[at]];
    blind(fight, victim, blindness.draw(hero.dice));
    fight.harm(victim, drawUniform(hero.dice, 1, Math.max(1, Math.floor(share * victim.maxHp))), 'psionicBlast');
  }
  blind(fight, hero, blindness.draw(hero.dice));
  return USE_TIME;
}

export const ITEM_ACTIONS = Object.fromEntries([
  itemAction<RemixedFight>('toxicGas', {
    verb: 'throw',
    condition: 'the line to the target is clear',
    isAimed: true,
    isPossible: (fight, monster) => monster.range > 0 && hasLineOfFire(fight, fight.hero, monster),
    apply({ effects, pack }, monster) {
      effects.seed(TOXIC_GAS, monster.cell, pack.items.toxicGas?.gas ?? 0);
      return USE_TIME;
    },
  }),
  itemAction<RemixedFight>('psionicBlast', {
    verb: 'read',
    condition: 'the hero is not blind',
    isPossible: ({ hero }) => !hero.has(BLINDNESS),
    apply: blast,
  }),
]);
