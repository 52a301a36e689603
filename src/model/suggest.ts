import { distance } from 'fastest-levenshtein';

const MOST_LISTED = 24;
const MOST_REMEMBERED = 10_000;

/** A cache, since reading one fight folds the same few hundred names many thousand times. */
const folded = new Map<string, string>();

/**
 * Normalizes a name for matching, so that `max_turns` is `maxTurns`. Case, separators and curled apostrophes do not
 * count.
 */
export function foldName(name: string): string {
  const known = folded.get(name);
  if (known !== undefined) return known;
  if (folded.size === MOST_REMEMBERED) folded.clear();
  const fresh = name
    .toLowerCase()
    .replace(/[\s_-]+/g, '')
    .replaceAll('’', "'");
  folded.set(name, fresh);
  return fresh;
}

export function findName(name: string, known: Iterable<string>): string | undefined {
  const wanted = foldName(name);
  return [...known].find((candidate) => foldName(candidate) === wanted);
}

/** Returns a sentence that offers the nearest known name, or lists the names if none is near. */
export function suggest(name: string, known: Iterable<string>): string {
  const candidates = [...known];
  if (candidates.length === 0) return 'There are none here.';
  const wanted = foldName(name);
  const gap = (candidate: string): number =>
    isLikelyTypoOf(wanted, foldName(candidate)) ? 1 : distance(wanted, foldName(candidate));
  const nearest = candidates.reduce((best, candidate) => (gap(candidate) < gap(best) ? candidate : best));
  if (gap(nearest) <= Math.max(1, Math.floor(wanted.length / 3))) return `Did you mean "${nearest}"?`;
  const more = candidates.length > MOST_LISTED ? ' and others' : '';
  return `Choose from: ${candidates.slice(0, MOST_LISTED).join(', ')}${more}.`;
}

/** Detects an id without its game, or the right letters in the wrong order. Edit distance rates both as far off. */
function isLikelyTypoOf(typed: string, known: string): boolean {
  return known.endsWith(`/${typed}`) || [...typed].sort().join('') === [...known].sort().join('');
}
