// A percentage change of one of the boss's stats also reaches the value that each phase gives that stat.
// The percentage is copied into a layer of the phase, so the order of changes decides there as it does everywhere.
import { distinct } from '../../model/collections.js';
import { findName, foldName } from '../../model/suggest.js';
import { authoredKeys } from '../read/keys.js';
import { entriesOf, type Node, nestAtPath, valuesUnder } from '../read/node.js';
import type { LayeredValue, Reader } from '../read/reader.js';
import { ENDS } from '../read/rolls.js';
import { isPercentage, isWrittenWeakness } from '../read/scalars.js';
import type { Setting } from '../read/settings.js';
import { isWholeTable } from '../read/tables.js';

interface Percentage {
  /** The keys below the boss, as in `['damage', 'max']`. */
  readonly keys: readonly string[];
  readonly node: Node;
}

/** Returns the layers of `phases`. Each boss layer adds its percentages that reach a phase, and then its own `phases`. */
export function phaseLayersOf(bossLayers: readonly Node[]): Node[] {
  const layers: Node[] = [];
  for (const layer of bossLayers) {
    for (const { keys, node } of percentagesIn(layer)) {
      for (const phase of authoredKeys(layers)) {
        for (const own of ownPartsOf(valuesUnder(layers, phase), keys)) layers.push(nestAtPath([phase, ...own], node));
      }
    }
    layers.push(...valuesUnder([layer], 'phases'));
  }
  return layers;
}

/** Marks the settings of each phase that replace one of the boss's, and those that a change of the boss's has scaled. */
export function linkPhaseSettings({ settings, givenBy }: Reader, boss: LayeredValue): void {
  const written = valuesUnder(boss.layers, 'phases');
  for (const [at, setting] of settings.entries()) {
    const [section, phase, ...keys] = setting.path.slice(boss.path.length + 1).split('.');
    if (section !== 'phases' || ownPartsOf(valuesUnder(written, phase), keys).length === 0) continue;
    const replaces = [boss.path, ...keys].join('.');
    if (!settings.some(({ path }) => path === replaces)) continue;
    const last = givenBy.get(setting.path);
    // If the last layer was not written under the phase, it is a copied percentage.
    const isScaled = last?.isOverride && ![phase, ...keys].reduce(valuesUnder, written).includes(last);
    settings[at] = { ...setting, replaces, ...(isScaled && { isScaled }) };
  }
}

/** Returns the phases' values that a percentage change of the boss has scaled. `paths` limits them to some of the boss's stats. */
export function scaledPhaseValues(
  settings: readonly Setting[],
  paths?: readonly string[],
): Record<string, Setting['value']> {
  const stats = paths?.map((path) => foldName(path).replace(/\.(min|max)$/, ''));
  const scaled = settings.filter(
    ({ isScaled, replaces = '' }) => isScaled && (stats?.includes(foldName(replaces)) ?? true),
  );
  return Object.fromEntries(scaled.map(({ path, value }) => [path, value]));
}

function percentagesIn(node: Node, keys: readonly string[] = []): Percentage[] {
  if (isPercentage(node))
    return foldName(keys[0] ?? '') === 'resistances' && isWrittenWeakness(node) ? [] : [{ keys, node }];
  return entriesOf([node]).flatMap(({ key, value }) => percentagesIn(value, [...keys, key]));
}

/**
 * Returns the keys of a stat, or of the ends of its roll or its damage types, if a phase gives a value of its own there.
 * What a phase leaves out, or gives only as a percentage, follows the boss's value already and must not be scaled twice.
 */
function ownPartsOf(phaseLayers: readonly Node[], keys: readonly string[]): (readonly string[])[] {
  const isGiven = (path: readonly string[]): boolean =>
    path
      .reduce(valuesUnder, phaseLayers)
      .some((node) => (node.kind !== 'map' || isWholeTable(node)) && !isPercentage(node));
  const isEnd = ENDS.some((end) => end === foldName(keys.at(-1) ?? ''));
  if (isGiven(keys) || (isEnd && isGiven(keys.slice(0, -1)))) return [keys];
  const parts = foldName(keys.at(-1) ?? '') === 'damage' ? entriesOf(keys.reduce(valuesUnder, phaseLayers)) : [];
  const types = distinct(parts.map(({ key }) => foldName(key))).filter((key) => !findName(key, ENDS));
  if (types.length > 0) return types.flatMap((type) => ownPartsOf(phaseLayers, [...keys, type]));
  return ENDS.map((end) => [...keys, end]).filter(isGiven);
}
