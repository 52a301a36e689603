import type { SourceText } from './origin.js';
import type { RollSpec } from './roll.js';

/** A value of a YAML game that can be written as a number, a roll or a formula. */
export type Amount = number | RollSpec | SourceText;

/** Damage of several types at once, as in `{ physical: 7, fire: 5 }`. */
export interface DamageByType {
  readonly byType: Readonly<Record<string, Amount>>;
}

export type DamageAmount = Amount | DamageByType;

export function isFormula(value: unknown): value is SourceText {
  return typeof value === 'object' && value !== null && 'text' in value;
}

export function isDamageByType(value: unknown): value is DamageByType {
  return typeof value === 'object' && value !== null && 'byType' in value;
}

export function isRoll(value: unknown): value is RollSpec {
  return typeof value === 'object' && value !== null && 'terms' in value;
}
