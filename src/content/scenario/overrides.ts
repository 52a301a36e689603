import { InputError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import type { Origin } from '../../model/origin.js';
import { findName, foldName } from '../../model/suggest.js';
import { GAME_SHORTCUTS } from '../encounter/keys.js';
import { entriesOf, type Node, type NodeLocation, nestAtPath, nodeFrom, valuesUnder } from '../read/node.js';
import { parseYamlValue } from '../read/yaml.js';

/** Values by path, or texts of the form `path=value`. */
export type Overrides = Readonly<Record<string, unknown>> | readonly string[];

export const PARTS = ['boss', 'hero', 'policy'];

/** One `path=value`. Every node in the value has the override's origin, so that an error can be traced to the override. */
export interface Override {
  readonly path: readonly string[];
  readonly value: Node;
  readonly origin: Origin;
}

export function overridesFromFlags(overrides: Overrides, flag = 'set'): Override[] {
  if (!Array.isArray(overrides) && Object.prototype.toString.call(overrides) !== '[object Object]') {
    throw new InputError(
      undefined,
      `${flag} must be an object or a list, as in { 'boss.hp': 120 } or ['boss.hp=120'].`,
    );
  }
  const pairs = Array.isArray(overrides)
    ? overrides.map((text) => splitPair(text, { source: `--${flag} ${text}` }))
    : Object.entries(overrides);
  return pairs.flatMap(([path, value]) => {
    const origin = { source: `--${flag} ${path}=${typeof value === 'string' ? value : JSON.stringify(value)}` };
    return overridesAt(path, value, { origin, folder: process.cwd() });
  });
}

/** Returns the overrides that change one path, as if they had been written at the given place. */
export function overridesAt(path: string, value: unknown, { origin, folder }: NodeLocation): Override[] {
  const place = { origin: { ...origin }, folder, isOverride: true };
  const isStructure = typeof value === 'string' && /^\s*[[{]/.test(value);
  return overridesOf(path, isStructure ? parseYamlValue(value, place) : nodeFrom(value, place));
}

/** Reads the `set:` of a scenario. */
export function overridesFromFile(layers: readonly Node[]): Override[] {
  const stray = layers.find((layer) => layer.kind !== 'map');
  if (stray !== undefined) throw new InputError(stray.origin, 'expected values by path, as in "boss.hp: 120".');
  return entriesOf(layers).flatMap(({ key, origin, value }) => overridesOf(key, asOverride(value, { ...origin })));
}

/** Returns the layers that overrides add to the boss, the hero or the policy. */
export function patchesFor(part: string, overrides: readonly Override[]): Node[] {
  return overrides
    .filter((override) => isInsidePart(override) && foldName(override.path[0]) === part)
    .map(({ path, value }) => nestAtPath(path.slice(1), value));
}

/** Returns the layers that overrides add to the scenario itself, which may replace a whole part. */
export function scenarioPatches(overrides: readonly Override[]): Node[] {
  return overrides.filter((override) => !isInsidePart(override)).map(({ path, value }) => nestAtPath(path, value));
}

function isInsidePart({ path }: Override): boolean {
  return path.length > 1 && PARTS.includes(foldName(path[0]));
}

/** Spells out a path that starts with one of the game's keys, as a scenario's top level can. */
export function fullPath(written: string): string {
  const path = written.trim();
  return findName(path.split('.')[0], GAME_SHORTCUTS) ? `game.${path}` : path;
}

export function splitPair(text: string, origin: Origin, example = 'boss.hp=120'): [path: string, value: string] {
  const at = text.indexOf('=');
  if (at < 0) throw new InputError(origin, `there is no "=". Write it as in ${example}.`);
  return [text.slice(0, at), text.slice(at + 1)];
}

/** `boss: { hp: 120 }` means `boss.hp: 120`. Only a name, or a definition that extends one, replaces a whole part. */
function overridesOf(pathText: string, value: Node): Override[] {
  const path = fullPath(pathText)
    .split('.')
    .map((key) => key.trim());
  if (path.includes('') || path.length > LIMITS.nesting) {
    throw new InputError(
      value.origin,
      `"${pathText}" is not a path. Join a few keys with dots, as in boss.damage.max.`,
    );
  }
  if (
    /^(set|extends|boss\.variants|boss\.switches)(\.|$)/.test(foldName(pathText)) ||
    (value.kind === 'map' && value.entries.length === 0)
  ) {
    throw new InputError(value.origin, 'this would change nothing. Set a path that "bossrush show" lists.');
  }
  if (value.kind === 'map' && PARTS.includes(foldName(pathText)) && valuesUnder([value], 'extends').length === 0) {
    return value.entries.flatMap((entry) =>
      overridesOf(`${pathText}.${entry.key}`, asOverride(entry.value, { ...value.origin })),
    );
  }
  return [{ path, value, origin: value.origin }];
}

function asOverride(node: Node, origin: Origin): Node {
  const place = { origin, isOverride: true };
  if (node.kind === 'list') return { ...node, ...place, items: node.items.map((item) => asOverride(item, origin)) };
  if (node.kind === 'scalar') return { ...node, ...place };
  return {
    ...node,
    ...place,
    entries: node.entries.map(({ key, value }) => ({ key, origin, value: asOverride(value, origin) })),
  };
}
