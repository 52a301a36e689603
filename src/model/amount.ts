import type { SourceText } from './origin.js';
import type { RollSpec } from './roll.js';

/** A value of a YAML game that can be written as a number, a roll or a formula. */
export type Amount = number | RollSpec | SourceText | AmountTable;

/** A value that goes by steps, as in `{ by: level, 1: 5, 4: 6 }`. The steps are in rising order of `from`. */
export interface AmountTable {
  readonly by: SourceText;
  readonly steps: readonly { readonly from: number; readonly value: number | RollSpec | SourceText }[];
}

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

export function isTable(value: unknown): value is AmountTable {
  return typeof value === 'object' && value !== null && 'steps' in value;
}
