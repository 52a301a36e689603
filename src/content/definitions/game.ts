import { CODED_GAMES, loadGame } from '../../games/registry.js';
import type { GameSpec } from '../../model/definition.js';
import { InputError } from '../../model/errors.js';
import { optional, text } from '../../model/fields.js';
import type { Origin } from '../../model/origin.js';
import { GAME } from '../lookup/ids.js';
import { gameFolder } from '../lookup/shipped.js';
import { resolveSource, type Source } from '../lookup/source.js';
import { type Node, nest, nodeFrom, under } from '../read/node.js';
import { Reader } from '../read/reader.js';
import type { GameContext } from './hero.js';
import { RULEBOOK_KEYS, readRulebook } from './rulebook.js';

export const EDITION = {
  title: optional(text("the game's name")),
  version: text('the version that is modelled', ''),
  about: optional(text('a description')),
};

const OF_BOSSES = ['variants', 'defaults'];

export interface Edition {
  readonly id: string;
  readonly title: string;
  readonly version: string;
}

/** A game's file, with all that it extends. */
export interface GameSource extends Source {
  readonly id: string;
  readonly engine: string;
  /** Where it was asked for. */
  readonly namedAt: Origin;
}

/** `game: shattered` is short for `game: { id: shattered }`. */
function spellOut(mentions: readonly Node[]): Node[] {
  return mentions.map((mention) => (mention.kind === 'map' ? mention : nest(['id'], mention)));
}

export function gameAt(reference: Node): GameSource {
  const source = resolveSource(reference, GAME);
  const engine = CODED_GAMES.find((id) => source.folders[0] === gameFolder(id)) ?? 'plain';
  return { ...source, id: source.label ?? 'game', engine, namedAt: reference.origin };
}

export function gameById(id: string): GameSource {
  return gameAt(nodeFrom(id, { origin: { source: 'game' }, folder: process.cwd() }));
}

export function editionOf({ id, origin, layers: own }: GameSource, layers = own): Edition {
  // A game that extends another has its rules, but not its name.
  const named = layers.slice(own.length - 1);
  const { title = id, version } = new Reader().readFields(EDITION, { path: 'game', layers: named, origin });
  return { id, title, version };
}

/** What every boss of a game has, such as its difficulties and a hero to meet, as layers of a boss. */
export function commonToBosses({ layers }: GameSource): Node[] {
  return OF_BOSSES.flatMap((key) => under(layers, key).map((value) => nest([key], value)));
}

/** The game that the last of some layers' `game` keys names. */
export function gameNamedIn(layers: readonly Node[]): GameSource | undefined {
  const named = spellOut(under(layers, 'game'))
    .flatMap((mention) => [...under([mention], 'extends'), ...under([mention], 'id')])
    .at(-1);
  return named && gameAt(named);
}

/** Numbers written for one game mean something else in another, unless that extends it. */
export function refuseOtherGame(layers: readonly Node[], game: GameSource, part: string): void {
  const own = gameNamedIn(layers);
  if (own === undefined || game.layers.some(({ origin }) => origin.source === own.origin.source)) return;
  throw new InputError(
    own.namedAt,
    `this ${part} is for ${own.id}, but the fight is in ${game.id}. Pick a ${part} of that game.`,
  );
}

/** `layers` are the boss's and then the scenario's, each of which may patch the game. */
export async function readGame(
  reader: Reader,
  layers: readonly Node[],
  source: GameSource,
): Promise<GameContext & { edition: Edition; spec: GameSpec }> {
  const { engine, origin } = source;
  const input = { path: 'game', layers: [...source.layers, ...spellOut(under(layers, 'game'))], origin };
  const spec = engine === 'plain' ? { engine, rulebook: readRulebook(input) } : { engine };
  const game = await loadGame(spec);
  const others = [
    'id',
    'extends',
    'formatVersion',
    ...OF_BOSSES,
    ...Object.keys(EDITION),
    ...(spec.rulebook ? RULEBOOK_KEYS : []),
  ];
  const settings = reader.readGroup(game.fields.settings, input, others);
  return { id: engine, game, settings, spec, edition: editionOf(source, input.layers) };
}
