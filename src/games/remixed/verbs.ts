// How the abilities that YAML declares attack, hurt, summon and move under Remixed's rules.
import { rollAbility } from '../../engine/dice/blow.js';
import { Action } from '../../engine/fight/fight.js';
import type { Verbs } from '../game.js';
import { attackIfInRange, pursue, startHunt } from './ai/monster-ai.js';
import { ignite, poison, STATUSES } from './combat/statuses.js';
import { Mode } from './creature.js';
import type { RemixedFight } from './fight.js';
import { FIRE, TOXIC_GAS } from './map/layers.js';

export const VERBS: Verbs<RemixedFight> = {
  statuses: ['burning', 'poison', 'slow', 'cripple', 'vertigo', 'stun', 'paralysis', 'roots'],
  statusesWithDuration: ['burning'],
  hazards: [FIRE, TOXIC_GAS],
  attack: (fight, monster) => (monster.aware ? attackIfInRange(fight, monster) : Action.Impossible),
  approach: pursue,
  blow: ({ hero }, user, blow) => rollAbility(user, blow, user.inPlay.accuracy, hero.inPlay.evasion, hero.inPlay.armor),
  damage: (fight, victim, amount, source, by) => fight.damage(victim, amount, source, by),

  afflict(fight, victim, status, turns) {
    const immunities: Readonly<Record<string, boolean>> = victim.isImmuneTo;
    if (status === STATUSES.burning) ignite(fight, victim, turns);
    else if (status === STATUSES.poison) poison(fight, victim, turns ?? 0);
    else if (!immunities[status.name]) fight.effects.prolong(victim, status, turns ?? 0);
  },

  release: (fight, hazard, cell, amount) => fight.effects.seed(hazard, cell, amount),

  summon(fight, kind, cell) {
    const minion = fight.spawn(kind, cell, Mode.Hunting);
    if (minion !== null) startHunt(fight, minion);
  },

  place: (fight, creature, cell) => fight.place(creature, cell),
};
