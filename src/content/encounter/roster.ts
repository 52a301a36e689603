// Sorts the layers of `party`, `enemies`, `monsters` or `pick` by creature, and finds each creature's definition.
import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';
import { capitalize } from '../../model/result-names.js';
import { findName, foldName, suggest } from '../../model/suggest.js';
import { projectIndex, type ReferenceKind } from '../lookup/ids.js';
import { resolveSource, type Source } from '../lookup/source.js';
import { refuseInvalidNames, unknownKey } from '../read/keys.js';
import { itemsOf, type MapNode, type Node, nestAtPath, nodeFrom, valuesUnder, withoutKeys } from '../read/node.js';
import type { LayeredValue } from '../read/reader.js';
import { textOf } from '../read/scalars.js';
import { namesSheet, type SheetContext, sheetKeysOf, sourcesInSheet } from '../sheets/sheet.js';

/** The key that stands for every entry, as in `party.*.level`. */
export const EVERY = '*';

/** A number, a roll, a percentage or a formula, which no id or path looks like. */
const AMOUNT = /^([-+−]?\d[\d.]*%?|\d*d\d+|\d+\s*[-–]\s*\d+)$|[*(]|\s[-+/]\s|^\d*d\d+[-+]/i;

export interface RosterEntry {
  readonly key: string;
  readonly path: string;
  readonly origin: Origin;
  /** What each layer says about the creature. */
  readonly nodes: Node[];
  /** The row of a sheet that the creature starts from. */
  readonly row?: Source;
}

export interface RosterContext {
  readonly kind: ReferenceKind;
  readonly sheets: SheetContext;
  /** Returns the scenario's own definition of a name, if it has one. */
  readonly findOwn?: (name: string) => Promise<Source | undefined>;
  readonly ownNames?: () => readonly string[];
}

export interface ResolvedEntry extends Source {
  /** The definition that the entry starts from, if it is not all written in place. */
  readonly base: Source | undefined;
  readonly changes: readonly Node[];
  readonly counts: readonly Node[];
}

/** Lists the entries in order. A list or a sheet replaces the entries beneath it, and a map adds to them. */
export async function rosterOf(input: LayeredValue, context: RosterContext): Promise<RosterEntry[]> {
  const entries = new Map<string, RosterEntry>();
  const unnamed = context.kind.noun === 'hero' ? 'member' : 'monster';
  const add = (key: string, origin: Origin, nodes: Node[], row?: Source): void => {
    const free = freeKey(key, (name) => entries.has(foldName(name)));
    entries.set(foldName(free), { key: free, path: `${input.path}.${free}`, origin, nodes, ...(row && { row }) });
  };
  const layOver = (layer: MapNode): void => {
    for (const entry of layer.entries.filter(({ key }) => key !== EVERY)) {
      const { key, origin, value } = entry;
      const known = entries.get(foldName(key));
      if (known === undefined && layer.isOverride) {
        const keys = [...entries.values()].map((other) => other.key);
        throw unknownKey(entry, keys, input.path);
      }
      if (known !== undefined && value.kind === 'scalar' && foldName(value.text) === 'none')
        entries.delete(foldName(key));
      else if (known !== undefined) known.nodes.push(value);
      else {
        refuseInvalidNames([{ ...layer, entries: [entry] }], 'a creature', ['first', 'random']);
        add(key, origin, [value]);
      }
    }
    for (const value of valuesUnder([layer], EVERY)) for (const { nodes } of entries.values()) nodes.push(value);
  };
  for (const layer of input.layers) {
    if (layer.kind === 'map' && !namesSheet(layer)) {
      layOver(layer);
      continue;
    }
    entries.clear();
    // An id that is listed again is one more of that creature.
    const listed = new Map<string, Node[]>();
    for (const item of itemsOf(asWritten(layer))) {
      if (namesSheet(item)) {
        for (const row of await sourcesInSheet(item, context.kind, context.sheets))
          add(keyFrom(row.label, unnamed), row.origin, [], row);
      } else if (item.kind === 'map' && !['hp', 'name', 'extends'].some((key) => valuesUnder([item], key).length > 0)) {
        layOver(item);
      } else {
        const nodes = item.kind === 'scalar' ? listed.get(item.text) : undefined;
        if (nodes === undefined) {
          const own = [item];
          add(keyOfReference(item, input.path, unnamed), item.origin, own);
          if (item.kind === 'scalar') listed.set(item.text, own);
        } else nodes.push(nodeFrom(nodes.length + 1, item));
      }
    }
  }
  return [...entries.values()];
}

/** A list that an override gives whole may add what it likes, as a file's list can. */
export function asWritten(node: Node): Node {
  if (!node.isOverride) return node;
  if (node.kind === 'scalar') return { ...node, isOverride: false };
  if (node.kind === 'list') return { ...node, isOverride: false, items: node.items.map(asWritten) };
  return {
    ...node,
    isOverride: false,
    entries: node.entries.map((entry) => ({ ...entry, value: asWritten(entry.value) })),
  };
}

export function freeKey(key: string, isTaken: (key: string) => boolean, from = 2): string {
  let free = key;
  for (let number = from; isTaken(free); number++) free = `${key}${number}`;
  return free;
}

/** Makes one word of a name, as `Dire Wolf` gives `direWolf`. */
export function keyFrom(name: string | undefined, fallback: string): string {
  const [first, ...rest] =
    (name ?? '')
      .normalize('NFD')
      .replace(/[\p{M}'’]/gu, '')
      .match(/[a-z\d]+/gi) ?? [];
  if (first === undefined) return fallback;
  const key = first[0].toLowerCase() + first.slice(1) + rest.map(capitalize).join('');
  return /^\d/.test(key) ? fallback + key : key;
}

/** Returns the key for a creature that has none: its name, or else the last part of its id or path. */
export function keyOfReference(node: Node, path: string, fallback: string): string {
  const [name] = node.kind === 'map' ? [...valuesUnder([node], 'name'), ...valuesUnder([node], 'extends')] : [node];
  if (name === undefined || name.kind === 'map') return fallback;
  const text = textOf(name, path, 'an id, a path or a definition');
  return keyFrom(
    text
      .replace(/([\\/]boss)?\.(ya?ml|json)$/i, '')
      .split(/[\\/]/)
      .at(-1),
    fallback,
  );
}

export function isAmountNode(node: Node): boolean {
  return node.kind === 'list' || (node.kind === 'scalar' && AMOUNT.test(node.text.trim()));
}

/** Finds what an entry starts from, and separates its own changes from its count. */
export async function resolveEntry(entry: RosterEntry, context: RosterContext): Promise<ResolvedEntry> {
  let base = entry.row;
  let changes: Node[] = [];
  const counts: Node[] = [];
  for (const node of entry.nodes) {
    if (isAmountNode(node)) counts.push(node);
    else if (node.kind === 'scalar' && node.text.trim() === '') continue;
    else {
      counts.push(...valuesUnder([node], 'count'));
      const isSheet = namesSheet(node);
      const [parent] = node.kind === 'map' ? valuesUnder([node], 'extends') : [node];
      if (isSheet || parent !== undefined) {
        base = isSheet ? await rowOf(node, entry, context) : await definitionAt(parent, context);
        changes = [];
      }
      const own = withoutKeys(node, ['count', 'extends', ...(isSheet ? sheetKeysOf(context.kind) : [])]);
      if (own.kind === 'map' && own.entries.length > 0) changes.push(parent?.isOverride ? asWritten(own) : own);
    }
  }
  base ??= await impliedBase(entry, changes, context);
  const origin = changes.findLast(({ isOverride }) => !isOverride)?.origin ?? base?.origin ?? entry.origin;
  return {
    label: entry.key,
    folders: [],
    ...base,
    origin,
    layers: [...(base?.layers ?? []), ...changes],
    base,
    changes,
    counts,
  };
}

async function definitionAt(reference: Node, context: RosterContext): Promise<Source> {
  return (
    (reference.kind === 'scalar' && (await context.findOwn?.(reference.text.trim()))) || fileAt(reference, context)
  );
}

/** Follows an id or a path. If there is none such, the error also offers the scenario's own names. */
function fileAt(reference: Node, { kind, ownNames }: RosterContext): Source {
  try {
    return resolveSource(reference, kind);
  } catch (error) {
    const names = ownNames?.() ?? [];
    const isUnknown =
      error instanceof InputError && error.origin === reference.origin && error.reason.startsWith('unknown');
    if (!isUnknown || reference.kind !== 'scalar' || names.length === 0) throw error;
    const known = [...names, ...projectIndex(kind, reference.folder).keys()];
    throw new InputError(
      reference.origin,
      `unknown ${kind.noun} "${reference.text}". ${suggest(reference.text, known)}`,
    );
  }
}

/** An entry that names no start has its key for one: always among `monsters`, and among files if it gives no stats. */
async function impliedBase(
  entry: RosterEntry,
  changes: readonly Node[],
  context: RosterContext,
): Promise<Source | undefined> {
  const own = await context.findOwn?.(entry.key);
  const written = changes.filter(({ isOverride }) => !isOverride);
  if (own !== undefined || valuesUnder(written, 'hp').length > 0) return own;
  const reference = nodeFrom(entry.key, { origin: entry.origin, folder: entry.nodes[0].folder });
  try {
    return fileAt(reference, context);
  } catch (error) {
    // With keys of its own, the entry is more likely a definition that lacks its HP.
    if (written.length > 0 && error instanceof InputError && error.origin === entry.origin) return undefined;
    throw error;
  }
}

/** Returns the one row that a sheet's `where` keeps, or else the row that has the entry's key for its name. */
async function rowOf(node: Node, { key, path }: RosterEntry, { kind, sheets }: RosterContext): Promise<Source> {
  const known = sheetKeysOf(kind);
  const sheet =
    node.kind === 'map'
      ? { ...node, entries: node.entries.filter((entry) => findName(entry.key, known)) }
      : nestAtPath(['sheet'], node);
  const rows = await sourcesInSheet(sheet, kind, sheets);
  const isFiltered = valuesUnder([sheet], 'where').length > 0;
  const named =
    rows.length === 1 && isFiltered ? rows : rows.filter(({ label }) => foldName(keyFrom(label, '')) === foldName(key));
  if (named.length === 1) return named[0];
  throw new InputError(
    node.origin,
    `${path} needs one row of the sheet, but ${named.length} of its ${rows.length} are named "${key}". Choose one, as in "where: { name: ${rows[0]?.label ?? key} }".`,
  );
}
