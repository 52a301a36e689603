import { InputError } from '../model/errors.js';
import type { SourceText } from '../model/origin.js';

/** An error that points `at` characters into a phrase. */
export function sourceError({ origin }: SourceText, at: number, reason: string): InputError {
  return new InputError(
    origin.column === undefined || origin.isSheet ? origin : { ...origin, column: origin.column + at },
    reason,
  );
}
