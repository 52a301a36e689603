// Sorts the layers of a damage that can be a map by type, such as `{ physical: 7, fire: 5 }`. A map merges with a map
// beneath it, as all keys do, and replaces a single amount.
import { isDamageByType } from '../../model/amount.js';
import type { Field, Fields } from '../../model/fields.js';
import { findName } from '../../model/suggest.js';
import { joinPath, refuseUnknownKeys, UnknownPathError } from './keys.js';
import { type Node, valuesUnder } from './node.js';
import { ENDS } from './rolls.js';
import { badValue, isPercentage } from './scalars.js';
import { isTableNode, isWholeTable } from './tables.js';

interface Layers {
  readonly path: string;
  readonly layers: readonly Node[];
}

function isTypeMap(node: Node): boolean {
  return node.kind === 'map' && !isTableNode(node) && node.entries.some(({ key }) => findName(key, ENDS) === undefined);
}

/** Returns true for one whole number, roll or formula, which replaces everything beneath it. */
function isSingleAmount(node: Node): boolean {
  if (isTableNode(node)) return isWholeTable(node);
  return node.kind === 'map' ? !isTypeMap(node) && node.entries.length === ENDS.length : !isPercentage(node);
}

/** Returns the layers of each type that a damage has, in the game's order, or undefined if it is a single amount. */
export function layersByType(field: Field, { path, layers }: Layers): Map<string, Node[]> | undefined {
  const types = field.amount?.types;
  if (types === undefined || layers.length === 0) return undefined;
  refuseUnknownKeys(layers.filter(isTypeMap), types, path);
  const start = layers.findLastIndex(isSingleAmount) + 1;
  const inherited = start === 0 && isDamageByType(field.base) ? Object.keys(field.base.byType) : [];
  const byType = new Map(inherited.map((type): [string, Node[]] => [type, []]));
  for (const layer of layers.slice(start)) {
    if (byType.size === 0 && !isTypeMap(layer)) continue;
    if (layer.kind !== 'map') {
      for (const own of byType.values()) own.push(layer);
      continue;
    }
    if (!isTypeMap(layer)) refuseUnknownKeys([layer], types, path);
    const hasAmount = start > 0 || (field.fallback ?? field.base) !== undefined;
    if (byType.size === 0 && hasAmount && layer.isOverride && layer.entries.length === 1)
      throw new UnknownPathError(
        layer.origin,
        `unknown path "${joinPath(path, layer.entries[0].key)}". ${path} is a single amount: set it whole, as in { ${types.map((type) => `${type}: 5`).join(', ')} }.`,
      );
    for (const type of types) {
      const own = valuesUnder([layer], type);
      if (own.length > 0) byType.set(type, [...(byType.get(type) ?? []), ...own]);
    }
  }
  if (byType.size === 0) return undefined;
  return new Map([...byType].sort(([left], [right]) => types.indexOf(left) - types.indexOf(right)));
}

/** Returns the layers of a single amount, less any map by type that it has replaced. */
export function untypedLayers({ amount }: Field, layers: readonly Node[]): readonly Node[] {
  const lastMap = amount?.types === undefined ? -1 : layers.findLastIndex(isTypeMap);
  return lastMap < 0 ? layers : layers.slice(Math.max(0, layers.findLastIndex(isSingleAmount)));
}

/** Refuses a `damageType` that is written beside or over a map by type. One in a base that the map replaces is fine. */
export function refuseTypeBesideTypes(
  fields: Fields,
  values: Readonly<Record<string, unknown>>,
  { path, layers }: Layers,
): void {
  if (!isDamageByType(values.damage ?? fields.damage?.base)) return;
  const first = layers.findIndex((layer) => valuesUnder([layer], 'damage').some(isTypeMap));
  const stray = valuesUnder(layers.slice(Math.max(0, first)), 'damageType').at(-1);
  if (stray === undefined) return;
  throw badValue(stray, joinPath(path, 'damageType'), 'would do nothing, since the damage names its types. Remove it.');
}
