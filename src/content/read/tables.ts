// Reads a value that goes by steps, as in `{ by: level, 1: 5, 4: 6 }`.
import { parseExpression } from '../../language/parse.js';
import { type Amount, type AmountTable, isTable } from '../../model/amount.js';
import { InputError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { foldName } from '../../model/suggest.js';
import { unknownKey } from './keys.js';
import { type MapNode, type Node, valuesUnder } from './node.js';
import { badValue, readText, toNumber } from './scalars.js';

export type StepValue = AmountTable['steps'][number]['value'];
export type ReadStep = (node: Node, path: string, previous?: StepValue) => StepValue;

const EXAMPLE = '{ by: level, 1: 5, 4: 6 }';

export function isTableNode(node: Node): boolean {
  return node.kind === 'map' && node.entries.some(({ key }) => foldName(key) === 'by' || toNumber(key) !== undefined);
}

/** Returns true for a table that replaces the value beneath it. Steps alone, or `by` alone, only change a table. */
export function isWholeTable(node: Node): boolean {
  return node.kind === 'map' && node.entries.length > 1 && valuesUnder([node], 'by').length > 0;
}

export function readTable(node: MapNode, path: string, previous: Amount | undefined, readStep: ReadStep): AmountTable {
  const base = isTable(previous) && !isWholeTable(node) ? previous : undefined;
  if (base === undefined && !isWholeTable(node)) {
    if (node.isOverride && node.entries.length === 1) throw unknownKey(node.entries[0], [], path);
    throw badValue(node, path, `is a table, which needs both "by" and its steps, as in ${EXAMPLE}.`);
  }
  const [byNode] = valuesUnder([node], 'by');
  const by = byNode ? { text: readText(byNode, `${path}.by`), origin: byNode.origin } : (base as AmountTable).by;
  parseExpression(by, { isFormula: true });
  const steps = new Map(base?.steps.map(({ from, value }) => [from, value]));
  const seen = new Set<number>();
  for (const { key, origin, value } of node.entries.filter((entry) => entry.value !== byNode)) {
    const from = toNumber(key);
    if (from === undefined || !Number.isFinite(from))
      throw new InputError(
        origin,
        `${path} is a table, so "${key}" must be the number at which a step starts, as in ${EXAMPLE}.`,
      );
    if (seen.has(from)) throw new InputError(origin, `${path} has two steps at ${from}. Keep one.`);
    seen.add(from);
    steps.set(from, readStep(value, `${path}.${from}`, steps.get(from)));
  }
  if (steps.size > LIMITS.entries) throw badValue(node, path, `can have ${LIMITS.entries} steps at most.`);
  return { by, steps: [...steps].sort(([left], [right]) => left - right).map(([from, value]) => ({ from, value })) };
}

/** Returns the node that last gave each step its value, by path. */
export function stepNodes(path: string, layers: readonly Node[]): [path: string, node: Node][] {
  return layers.flatMap((layer) =>
    layer.kind === 'map' ? layer.entries.map(({ key, value }): [string, Node] => [`${path}.${key}`, value]) : [],
  );
}
