// Merges the keys of an `extends` chain whose readers take only the last value, such as a scenario's `boss`. Every other
// key is read layer by layer, and so merges by itself.
import { findName, foldName } from '../../model/suggest.js';
import { BOSS } from '../lookup/ids.js';
import { type MapNode, type Node, nestAtPath, valuesUnder } from '../read/node.js';
import { namesSheet, sheetKeysOf } from '../sheets/sheet.js';

/** Returns what a later layer's value comes to on top of an earlier one. */
type MergeRule = (earlier: Node, later: Node) => Node;

const SCENARIO_MERGES: Readonly<Record<string, MergeRule>> = {
  boss: mergeReferences,
  hero: mergeReferences,
  policy: mergeReferences,
  arena: mergeReferences,
  party: mergeSheets,
  enemies: mergeSheets,
  monsters: mergeSheets,
  expect: mergeMaps,
  'sweep.vary': mergeMaps,
  'compare.with': mergeMaps,
};

/** A boss that extends a shipped one often writes a hero of its own in place of that boss's id, and wants none of it. */
const mergeDefaults: MergeRule = (earlier, later) => (earlier.kind === 'map' ? mergeReferences(earlier, later) : later);

const BOSS_MERGES = {
  'defaults.hero': mergeDefaults,
  'defaults.policy': mergeDefaults,
  'defaults.arena': mergeDefaults,
};

export function inheritInScenario(layers: readonly Node[]): readonly Node[] {
  return inherit(layers, SCENARIO_MERGES);
}

export function inheritInBoss(layers: readonly Node[]): readonly Node[] {
  return inherit(layers, BOSS_MERGES);
}

/** Replaces each layer's value at each path by its merge with the values beneath it. */
function inherit(layers: readonly Node[], merges: Readonly<Record<string, MergeRule>>): readonly Node[] {
  if (layers.length < 2) return layers;
  return Object.entries(merges).reduce((merged, [path, merge]) => {
    let latest: Node | undefined;
    const onTop = (value: Node): Node => {
      latest = latest === undefined ? value : merge(latest, value);
      return latest;
    };
    return merged.map((layer) => replaceAt(layer, path.split('.'), onTop));
  }, layers);
}

function replaceAt(node: Node, [key, ...rest]: readonly string[], replace: (value: Node) => Node): Node {
  if (key === undefined) return replace(node);
  if (node.kind !== 'map' || !has(node, key)) return node;
  const entries = node.entries.map((entry) =>
    foldName(entry.key) === foldName(key) ? { ...entry, value: replaceAt(entry.value, rest, replace) } : entry,
  );
  return { ...node, entries };
}

/** A map extends the definition beneath it, unless it names a start of its own. */
function mergeReferences(earlier: Node, later: Node): Node {
  if (later.kind !== 'map' || has(later, 'extends') || has(later, 'sheet')) return later;
  if (earlier.kind === 'list' || (earlier.kind === 'scalar' && foldName(earlier.text) === 'none')) return later;
  if (namesSheet(earlier)) return mergeMaps(earlier.kind === 'map' ? earlier : nestAtPath(['sheet'], earlier), later);
  return { ...later, entries: [{ key: 'extends', origin: earlier.origin, value: earlier }, ...later.entries] };
}

/** A map of a sheet's own keys, such as `where`, changes the sheet beneath it. Any other map names creatures. */
function mergeSheets(earlier: Node, later: Node): Node {
  const keys = sheetKeysOf(BOSS);
  const isAboutSheet = later.kind === 'map' && later.entries.every(({ key }) => findName(key, keys) !== undefined);
  return isAboutSheet && earlier.kind !== 'list' && namesSheet(earlier) ? mergeReferences(earlier, later) : later;
}

function mergeMaps(earlier: Node, later: Node): Node {
  if (earlier.kind !== 'map' || later.kind !== 'map') return later;
  const kept = earlier.entries.map((entry) => {
    const [change] = valuesUnder([later], entry.key);
    return change === undefined ? entry : { ...entry, value: mergeMaps(entry.value, change) };
  });
  return { ...later, entries: [...kept, ...later.entries.filter(({ key }) => !has(earlier, key))] };
}

function has(map: MapNode, key: string): boolean {
  return valuesUnder([map], key).length > 0;
}
