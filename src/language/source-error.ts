import { InputError } from '../model/errors.js';
import type { SourceText } from '../model/origin.js';

/** Builds an error that points `at` characters into a source text. */
export function sourceError({ origin }: SourceText, at: number, reason: string): InputError {
  return new InputError(
    origin.column === undefined || origin.isSheet ? origin : { ...origin, column: origin.column + at },
    reason,
  );
}
