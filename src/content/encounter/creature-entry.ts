// What reading a member and reading an enemy have in common.
import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';
import { refuseInvalidTags } from '../definitions/boss.js';
import { type GameSource, refuseOtherGame } from '../definitions/game.js';
import type { GameContext } from '../definitions/hero.js';
import { hasStat, type KitContext } from '../definitions/kit.js';
import { TAGS } from '../definitions/monster.js';
import { UnknownPathError } from '../read/keys.js';
import { entriesOf, type Node, valuesUnder, withoutKeys } from '../read/node.js';
import { type LayeredValue, Reader, valueAt } from '../read/reader.js';
import type { SheetContext } from '../sheets/sheet.js';
import type { ResolvedEntry, RosterEntry } from './roster.js';
import { EVERY } from './roster.js';

export interface EncounterContext extends GameContext {
  readonly kit: KitContext;
  readonly source: GameSource;
  readonly sheets: SheetContext;
  /** Takes in the paths of all creatures. */
  readonly reader: Reader;
  readonly wildcards: Wildcards;
  /** Takes in the notes on how sheets were read. */
  readonly notes: Set<string>;
}

/** An override with `*` in its path changes each creature that has the rest of the path, and at least one must. */
export class Wildcards {
  private readonly misses = new Map<Origin, InputError | undefined>();
  private readonly hits = new Set<Origin>();

  constructor(scenario: readonly Node[]) {
    const hasWildcard = (node: Node): boolean =>
      entriesOf([node]).some(({ key, value }) => key === EVERY || hasWildcard(value));
    for (const layer of scenario) if (layer.isOverride && hasWildcard(layer)) this.misses.set(layer.origin, undefined);
  }

  /** Reads some layers with a reader of their own, less the overrides whose paths they lack. */
  async read<T>(
    layers: readonly Node[],
    into: Reader,
    read: (reader: Reader, layers: readonly Node[]) => T | Promise<T>,
  ): Promise<T> {
    const reader = new Reader();
    try {
      const value = await read(reader, layers);
      into.include(reader);
      for (const { origin, isOverride } of layers) if (isOverride) this.hits.add(origin);
      return value;
    } catch (error) {
      if (!(error instanceof UnknownPathError)) throw error;
      const kept = layers.filter(({ origin }) => origin !== error.origin);
      if (!this.misses.has(error.origin as Origin) || kept.length === layers.length) throw error;
      this.misses.set(error.origin as Origin, error);
      return this.read(kept, into, read);
    }
  }

  refuseUnused(): void {
    for (const [origin, error] of this.misses) if (error !== undefined && !this.hits.has(origin)) throw error;
  }
}

/** Returns the layers of an entry's count, and of its definition without that. A stat named `count` keeps its meaning. */
export function splitCount(
  { path, nodes }: RosterEntry,
  { layers, counts }: ResolvedEntry,
  { game }: EncounterContext,
): { counts: Node[]; layers: readonly Node[] } {
  if (!hasStat(game, 'count'))
    return {
      counts: [...valuesUnder(layers, 'count'), ...counts],
      layers: layers.map((layer) => withoutKeys(layer, ['count'])),
    };
  const [unclear] = valuesUnder(nodes, 'count');
  if (unclear === undefined) return { counts: [...counts], layers };
  throw new InputError(
    unclear.origin,
    `${path}.count could be how many there are, or the game's stat "count". Rename the stat.`,
  );
}

export function readTags(reader: Reader, input: LayeredValue): readonly string[] {
  refuseInvalidTags(input);
  return (input.layers.some((layer) => valuesUnder([layer], 'tags').length > 0) ? reader : new Reader()).read(
    TAGS,
    valueAt(input, 'tags'),
  );
}

/** A creature among many may name its game, but cannot change that game for all the others. */
export function refuseGameChanges({ layers, path }: LayeredValue, game: GameSource): void {
  refuseOtherGame(layers, game, path.startsWith('party') ? 'member' : 'enemy');
  const [change] = entriesOf(valuesUnder(layers, 'game').map((node) => withoutKeys(node, ['id', 'extends'])));
  if (change === undefined) return;
  throw new InputError(
    change.origin,
    `${path} cannot change the game's "${change.key}". Move that to the scenario's "game".`,
  );
}
