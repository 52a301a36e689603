import type { DeclaredGame } from '../../games/game.js';
import { CODED_GAMES, loadGame } from '../../games/registry.js';
import type { GameSpec } from '../../model/definition.js';
import { InputError } from '../../model/errors.js';
import { optional, text } from '../../model/fields.js';
import type { Origin } from '../../model/origin.js';
import { GAME } from '../lookup/ids.js';
import { gameFolder } from '../lookup/shipped.js';
import { resolveSource, type Source } from '../lookup/source.js';
import { authoredKeys, refuseUnknownKeys } from '../read/keys.js';
import { type Node, nestAtPath, nodeFrom, valuesUnder } from '../read/node.js';
import { type LayeredValue, Reader, valueAt } from '../read/reader.js';
import { definition, type KeySpecs, named, reference } from '../schemas/specs.js';
import type { GameContext } from './hero.js';
import { libraryKeys, readLibrary } from './kit.js';
import { type Library, libraryOf } from './library.js';
import { RULEBOOK_KEYS, readRulebook } from './rulebook.js';

const EDITION = {
  title: optional(text("the game's name")),
  version: text('the version that is modelled', ''),
  about: optional(text('a description')),
};

const SHARED_BY_BOSSES: KeySpecs = {
  variants: named('named patches that every boss of the game has', definition('patch')),
  defaults: definition('defaults', 'the usual fight of every boss of the game'),
};

export function gameKeys(game: DeclaredGame): KeySpecs {
  const { engine, fields } = game;
  return {
    ...fields.settings,
    id: reference('game', 'the game that these keys change'),
    extends: reference('game', 'an id or a file to start from'),
    formatVersion: text('the format that the file is written in'),
    ...SHARED_BY_BOSSES,
    ...EDITION,
    ...(engine === 'plain' && { ...RULEBOOK_KEYS, ...libraryKeys(game) }),
  };
}

export interface Edition {
  readonly id: string;
  readonly title: string;
  readonly version: string;
}

/** A game's file, with all that it extends. */
export interface GameSource extends Source {
  readonly id: string;
  readonly engine: string;
  /** The place that named the game. */
  readonly namedAt: Origin;
}

/** `game: shattered` is short for `game: { id: shattered }`. */
function expandShorthand(mentions: readonly Node[]): Node[] {
  return mentions.map((mention) => (mention.kind === 'map' ? mention : nestAtPath(['id'], mention)));
}

export function gameAt(mention: Node): GameSource {
  const source = resolveSource(mention, GAME);
  const engine = CODED_GAMES.find((id) => source.folders[0] === gameFolder(id)) ?? 'plain';
  return { ...source, id: source.label ?? 'game', engine, namedAt: mention.origin };
}

export function gameById(id: string): GameSource {
  return gameAt(nodeFrom(id, { origin: { source: 'game' }, folder: process.cwd() }));
}

export function editionOf({ id, origin, layers: own }: GameSource, layers = own): Edition {
  // A game that extends another has its rules, but not its name.
  const ownLayers = layers.slice(own.length - 1);
  const { title = id, version } = new Reader().readFields(EDITION, { path: 'game', layers: ownLayers, origin });
  return { id, title, version };
}

/** Returns what a game gives every boss, such as its variants and a default hero, as layers of a boss. */
export function commonToBosses({ layers }: GameSource): Node[] {
  return Object.keys(SHARED_BY_BOSSES).flatMap((key) =>
    valuesUnder(layers, key).map((value) => nestAtPath([key], value)),
  );
}

/** Returns the game that the last `game` key in these layers names. */
export function gameNamedIn(layers: readonly Node[]): GameSource | undefined {
  const last = expandShorthand(valuesUnder(layers, 'game'))
    .flatMap((mention) => [...valuesUnder([mention], 'extends'), ...valuesUnder([mention], 'id')])
    .at(-1);
  return last && gameAt(last);
}

/** Refuses a boss or a hero of another game, whose numbers mean something else. A game that extends theirs is allowed. */
export function refuseOtherGame(layers: readonly Node[], game: GameSource, part: string): void {
  const own = gameNamedIn(layers);
  if (own === undefined || game.layers.some(({ origin }) => origin.source === own.origin.source)) return;
  throw new InputError(
    own.namedAt,
    `this ${part} is for ${own.id}, but the fight is in ${game.id}. Pick a ${part} of that game.`,
  );
}

function gameInput({ layers, origin }: GameSource, patches: readonly Node[]): LayeredValue {
  return { path: 'game', layers: [...layers, ...expandShorthand(valuesUnder(patches, 'game'))], origin };
}

/** Reads only what `loadGame` needs: the engine, and the names that a YAML game declares. */
export function gameSpecOf(source: GameSource, layers: readonly Node[]): GameSpec {
  const { engine } = source;
  if (engine !== 'plain') return { engine };
  return { engine, rulebook: readRulebook(gameInput(source, layers), authoredKeys(valuesUnder(layers, 'params'))) };
}

/** Reads a game and its settings. `layers` are the boss's and then the scenario's, each of which may patch the game. */
export async function readGame(
  reader: Reader,
  layers: readonly Node[],
  source: GameSource,
): Promise<GameContext & { edition: Edition; spec: GameSpec; library: Library | undefined }> {
  const input = gameInput(source, layers);
  const spec = gameSpecOf(source, layers);
  const game = await loadGame(spec);
  refuseUnknownKeys(input.layers, Object.keys(gameKeys(game)), input.path);
  refuseSharedKeysInPatches(input.layers.slice(source.layers.length));
  const settings = reader.readFields(game.fields.settings, input);
  if (spec.rulebook !== undefined) refuseIdleDamageTypes(valueAt(input, 'statuses'), spec.rulebook.statuses);
  const library = spec.rulebook && libraryOf(input.layers);
  if (library !== undefined) readLibrary(reader, input, game, library);
  return { id: source.engine, game, settings, spec, library, edition: editionOf(source, input.layers) };
}

/** The bosses take their variants and defaults from the game's file, before any patch of the game is known. */
function refuseSharedKeysInPatches(patches: readonly Node[]): void {
  for (const key of Object.keys(SHARED_BY_BOSSES)) {
    const [written] = valuesUnder(patches, key);
    if (written !== undefined)
      throw new InputError(
        written.origin,
        `game.${key} would do nothing here. Move it to the boss, or to the game's own file.`,
      );
  }
}

function refuseIdleDamageTypes(input: LayeredValue, statuses: readonly string[]): void {
  for (const { path, layers } of statuses.map((name) => valueAt(input, name))) {
    const type = valuesUnder(layers, 'damageType').at(-1);
    if (type !== undefined && valuesUnder(layers, 'damage').length === 0)
      throw new InputError(type.origin, `${path} has "damageType" but no "damage". Add that, or remove this.`);
  }
}
