// Reads the kinds of a rule's `target` that choose among candidates.
import type { SourceText } from '../../../model/origin.js';

const SELECTOR = /^\s*(?:(first|random)\s*$|(lowest|highest)\s+)/i;

export type TargetSelector =
  { readonly op: 'first' | 'random' } | { readonly op: 'lowest' | 'highest'; readonly score: SourceText };

/** Returns undefined for a target that names a group. */
export function splitSelector({ text, origin }: SourceText): TargetSelector | undefined {
  const [matched, plain, extreme] = SELECTOR.exec(text) ?? [];
  if (matched === undefined) return undefined;
  if (plain !== undefined) return { op: plain.toLowerCase() as 'first' | 'random' };
  const column = origin.column === undefined || origin.isSheet ? origin.column : origin.column + matched.length;
  const score = { text: text.slice(matched.length), origin: { ...origin, ...(column !== undefined && { column }) } };
  return { op: extreme.toLowerCase() as 'lowest' | 'highest', score };
}
