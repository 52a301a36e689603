// The `plain` engine plays every game that is written in YAML. fields.ts derives the game's keys from its rulebook,
// formulas.ts compiles its hit and damage formulas, and fight.ts plays its turns.
import { BASIC_TERRAIN } from '../../engine/grid/terrain.js';
import type { Rulebook } from '../../model/definition.js';
import type { Game } from '../game.js';
import { fieldsOf } from './fields.js';
import { PlainFight } from './fight.js';

/** Builds the game that a YAML rulebook describes. */
export function plainGame(rulebook: Rulebook): Game<PlainFight> {
  const { statuses, damageTypes } = rulebook;
  return {
    engine: 'plain',
    fields: fieldsOf(rulebook),
    terrain: BASIC_TERRAIN,
    bossSource: 'bossAttack',
    startStates: ['hunting'],
    supplies: ['potions'],
    hooks: ['act'],
    verbs: {
      statuses,
      statusesWithDuration: statuses,
      damageTypes,
      hazards: [],
      attack: (fight, monster) => fight.monsterAttack(monster),
      approach: (fight, monster) => fight.approach(monster),
      blow: (fight, user, blow) => fight.abilityBlow(user, blow),
      damage: (fight, victim, amount, source, by) => fight.damage(victim, amount, source, by),
      afflict: (fight, victim, { name }, turns) => fight.afflict(victim, name, turns),
      summon: (fight, kind, cell) => void fight.spawn(kind, cell),
      place: (fight, creature, cell) => fight.relocate(creature, cell),
    },
    sampleBlow: (fight, monster) =>
      fight.abilityBlow(monster, {
        damage: monster.stats.damage,
        accuracyFactor: 1,
        ignoresArmor: false,
        damageType: undefined,
      }),
    createFight: (setup) => new PlainFight(setup, rulebook),
    drinkHealing: (fight) => fight.drinkHealing(),
  };
}
