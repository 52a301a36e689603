// Resolves the places that a member's steps name.
import type { FightDefinition, RuleDefinition } from '../../../model/definition.js';
import type { SourceText } from '../../../model/origin.js';
import { cellNamed, destinationNamed, flagsNamed, type MapSize, vicinityNamed } from '../../../policy/places.js';
import type { Footing, MoveGoal } from '../../form/actions.js';
import { cellKindsIn } from '../condition-words.js';
import type { Lowering } from '../context.js';

export function mapSizeOf({ rooms }: FightDefinition): MapSize {
  return {
    width: Math.max(...rooms.map(({ rows }) => rows[0].length)),
    height: Math.max(...rooms.map(({ rows }) => rows.length)),
  };
}

export function footingOf(lowering: Lowering, { avoid, shortOf }: Partial<RuleDefinition>): Footing {
  const kinds = cellKindsIn(lowering);
  return { avoided: flagsNamed(avoid, kinds), shunned: flagsNamed(shortOf, kinds) };
}

export function goalOf(lowering: Lowering, to: SourceText): MoveGoal {
  const cell = cellNamed(to, mapSizeOf(lowering.definition));
  if (cell !== undefined) return { op: 'cell', cell };
  const vicinity = vicinityNamed(to, cellKindsIn(lowering));
  return vicinity === undefined
    ? { op: 'kind', ...destinationNamed(to, cellKindsIn(lowering)) }
    : { op: 'vicinity', ...vicinity };
}
