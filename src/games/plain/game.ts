// The `plain` engine is every game that is written in YAML. fields.ts derives a game's keys from its rulebook, and the
// compiler in `rules/` plays it.
import { BASIC_TERRAIN } from '../../engine/grid/terrain.js';
import type { Rulebook } from '../../model/definition.js';
import type { DeclaredGame } from '../game.js';
import { fieldsOf } from './fields.js';

/** Builds the game that a YAML rulebook describes. */
export function plainGame(rulebook: Rulebook): DeclaredGame {
  const { statuses, damageTypes } = rulebook;
  return {
    engine: 'plain',
    fields: fieldsOf(rulebook),
    terrain: BASIC_TERRAIN,
    bossSource: 'bossAttack',
    startStates: ['hunting'],
    supplies: ['potions'],
    hooks: ['act'],
    verbs: { statuses, statusesWithDuration: statuses, damageTypes, hazards: [] },
  };
}
