import { InputError, reportError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { findName, foldName, suggest } from '../../model/suggest.js';
import { entriesOf, type MapEntry, type Node } from './node.js';

/** An override names a path that this matchup lacks. Another matchup of the same scenario may have it. */
export class UnknownPathError extends InputError {}

export function joinPath(path: string, key: string): string {
  return path === '' ? key : `${path}.${key}`;
}

export function unknownKey({ key, origin, value }: MapEntry, known: readonly string[], path: string): InputError {
  // Inside braces, YAML ends a value at a comma, and takes the rest of a formula for a key.
  if (key.includes(')') && !value.isOverride)
    return new InputError(origin, `"${key}" is read as a key. Inside { }, put a formula with a comma in quotes.`);
  if (!value.isOverride) return new InputError(origin, `unknown key "${key}". ${suggest(key, known)}`);
  const advice = known.length === 0 ? `${path} has no parts.` : suggest(key, known);
  const fullAdvice = advice.replace(/^Did you mean "/, () => `Did you mean "${joinPath(path, '')}`);
  return new UnknownPathError(
    origin,
    `unknown path "${joinPath(path, key)}". ${fullAdvice} "bossrush show" lists every path.`,
  );
}

/** Checks that each layer is a set of keys, all of them known. */
export function refuseUnknownKeys(layers: readonly Node[], known: readonly string[], path: string): void {
  for (const layer of layers) {
    if (layer.kind !== 'map') {
      const example = known.length === 0 ? '' : `, such as ${joinPath(path, known[0])}`;
      throw new InputError(
        layer.origin,
        `${path || 'a scenario'} must be a set of keys${example}, and not a single value or a list.`,
      );
    }
    for (const stray of layer.entries.filter(({ key }) => findName(key, known) === undefined)) {
      if (stray.value.isOverride) throw unknownKey(stray, known, path);
      reportError(unknownKey(stray, known, path));
    }
  }
}

/**
 * Lists the keys that the layers define, in order of first appearance. Overrides are skipped, since they cannot add
 * keys.
 */
export function authoredKeys(layers: readonly Node[]): string[] {
  const keys = new Map<string, string>();
  for (const layer of layers) {
    if (layer.kind !== 'map' || layer.isOverride) continue;
    for (const { key } of layer.entries) if (!keys.has(foldName(key))) keys.set(foldName(key), key);
    if (keys.size > LIMITS.names)
      throw new InputError(layer.origin, `these ${keys.size} names are past the limit of ${LIMITS.names}. Keep fewer.`);
  }
  return [...keys.values()];
}

/** Refuses keys that conditions could not read as words, because they are malformed or already mean something there. */
export function refuseInvalidNames(layers: readonly Node[], what: string, reserved: readonly string[]): void {
  const odd = entriesOf(layers).find(
    ({ key }) => !/^[a-z][\w -]*$/i.test(key) || findName(key, reserved) !== undefined,
  );
  if (odd === undefined) return;
  const reason = findName(odd.key, reserved) ? 'that word has a meaning already' : 'it needs plain letters and digits';
  throw new InputError(odd.origin, `"${odd.key}" cannot name ${what}: ${reason}. Pick another.`);
}
