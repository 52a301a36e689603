// A YAML game can hold abilities and triggers that its creatures share. This file lays a creature's own entries over the
// game's, so that the readers after it see one plain map of each.
import { InputError, reportError } from '../../model/errors.js';
import { findName, foldName, suggest } from '../../model/suggest.js';
import { authoredKeys } from '../read/keys.js';
import { itemsOf, type MapEntry, type MapNode, type Node, nestAtPath, valuesUnder, withoutKeys } from '../read/node.js';
import type { LayeredValue } from '../read/reader.js';
import { readChoice, textOf } from '../read/scalars.js';

export const LIBRARY_SECTIONS = ['abilities', 'triggers'] as const;
export const AUDIENCES = ['everyone', 'party', 'enemies'] as const;

export type LibrarySection = (typeof LIBRARY_SECTIONS)[number];
export type CreatureSide = 'party' | 'enemies';

interface LibraryEntry {
  readonly name: string;
  readonly layers: readonly Node[];
  /** The creatures that have it without listing it. */
  readonly audience: string | undefined;
}

/** What a game gives its creatures. The maps are by folded name. */
export interface Library extends Readonly<Record<LibrarySection, ReadonlyMap<string, LibraryEntry>>> {
  readonly resources: readonly Node[];
}

export function libraryOf(gameLayers: readonly Node[]): Library {
  const entriesIn = (section: LibrarySection): Map<string, LibraryEntry> => {
    const written = valuesUnder(gameLayers, section);
    return new Map(
      authoredKeys(written).map((name) => {
        const layers = valuesUnder(written, name);
        const audience = valuesUnder(layers, 'for').at(-1);
        const entry = {
          name,
          layers: layers.map((layer) => joinItemKeys(withoutKeys(layer, ['for']))),
          audience: audience && readChoice(audience, `game.${section}.${name}.for`, AUDIENCES),
        };
        return [foldName(name), entry];
      }),
    );
  };
  return {
    abilities: entriesIn('abilities'),
    triggers: entriesIn('triggers'),
    resources: valuesUnder(gameLayers, 'resources'),
  };
}

/** Returns a creature with the game's entries of one section beneath its own. */
export function withLibrary(
  input: LayeredValue,
  library: Library,
  section: LibrarySection,
  side: CreatureSide,
): LayeredValue {
  const shared = library[section];
  const written = valuesUnder(input.layers, section);
  // A list replaces all that is beneath it, and a map only adds.
  const start = written.findLastIndex((layer) => layer.kind !== 'map');
  const maps = written.map((layer, at) => at >= start && asMap(layer, shared, `${input.path}.${section}`));
  const own = maps.filter((map) => map !== false);
  const names = new Map(authoredKeys(own).map((name) => [foldName(name), name]));
  for (const [folded, { name, audience }] of shared)
    if ((audience === 'everyone' || audience === side) && !names.has(folded)) names.set(folded, name);
  const layersOf = (name: string): Node[] => [...(shared.get(foldName(name))?.layers ?? []), ...valuesUnder(own, name)];
  for (const name of names.values()) {
    for (const step of valuesUnder(layersOf(name), 'do').slice(-1).flatMap(itemsOf)) {
      const entry = step.kind === 'scalar' && shared.get(foldName(step.text));
      if (entry && !names.has(foldName(entry.name))) names.set(foldName(entry.name), entry.name);
    }
  }
  const beneath = [...names.values()].flatMap((name) => {
    const layers = layersOf(name);
    // The empty map keeps the names in the creature's own order.
    const placeholder: MapNode = { ...layers[0], isOverride: false, kind: 'map', entries: [] };
    return [placeholder, ...(shared.get(foldName(name))?.layers ?? [])].map((layer) =>
      nestAtPath([section, name], layer),
    );
  });
  const replace = (entry: MapEntry): MapEntry[] => {
    if (foldName(entry.key) !== section) return [entry];
    const value = maps[written.indexOf(entry.value)];
    return value ? [{ ...entry, value }] : [];
  };
  const layers = input.layers.map((layer) =>
    layer.kind === 'map' ? { ...layer, entries: layer.entries.flatMap(replace) } : layer,
  );
  return { ...input, layers: [...beneath, ...layers] };
}

/** Returns true if a creature has this ability whether it lists it or not. */
export function isGivenToAll({ abilities }: Library, name: string): boolean {
  return abilities.get(foldName(name))?.audience !== undefined;
}

function asMap(layer: Node, shared: ReadonlyMap<string, LibraryEntry>, path: string): MapNode {
  const listed = (key: string, place: Node): MapEntry[] => {
    const { origin, folder } = place;
    const name = shared.get(foldName(key))?.name;
    if (name !== undefined) return [{ key: name, origin, value: { origin, folder, kind: 'map', entries: [] } }];
    const names = [...shared.values()].map((entry) => entry.name);
    const advice = names.length > 0 ? suggest(key, names) : `Give its keys, as in "${key}: { damage: 2-6 }".`;
    return reportError(new InputError(origin, `${path} names "${key}", which the game does not have. ${advice}`)) ?? [];
  };
  const entries = itemsOf(layer).flatMap((item) => {
    if (item.kind === 'map')
      return item.entries.flatMap((entry) =>
        entry.value.kind === 'scalar' && entry.value.text === ''
          ? listed(entry.key, { ...entry.value, origin: entry.origin })
          : [{ ...entry, value: joinItemKeys(entry.value) }],
      );
    const name = textOf(item, path, "a set of keys, or a list of the game's");
    return foldName(name) === 'none' ? [] : listed(name, item);
  });
  const { origin, folder, isOverride } = layer;
  return { origin, folder, isOverride: isOverride && layer.kind === 'map', kind: 'map', entries };
}

/** A path splits the key `party.teas` of a cost in two, and this joins it again. */
function joinItemKeys(ability: Node): Node {
  if (ability.kind !== 'map') return ability;
  const join = (entry: MapEntry): MapEntry[] =>
    foldName(entry.key) === 'party' && entry.value.kind === 'map'
      ? entry.value.entries.map((item) => ({ ...item, key: `party.${item.key}` }))
      : [entry];
  const entries = ability.entries.map((entry) =>
    findName(entry.key, ['cost', 'gain']) && entry.value.kind === 'map'
      ? { ...entry, value: { ...entry.value, entries: entry.value.entries.flatMap(join) } }
      : entry,
  );
  return { ...ability, entries };
}
