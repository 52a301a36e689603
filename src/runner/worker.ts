import { compileFight } from '../compile/match.js';
import type { FightDefinition } from '../model/definition.js';
import { InputError } from '../model/errors.js';
import { Pairing } from '../stats/pairing.js';
import type { ChunkResult, DefinitionKey, Task } from './chunk.js';
import { FightPlayer } from './fight-player.js';

/** More than a batch has. Each holds some megabytes of caches. */
const MOST_KEPT = 20;
/** Time that a match has played before it gets code of its own. A variant is likelier than a base to end soon. */
const SPECIALIZE_AFTER = { base: 30, variant: 300 };

/** By shape, the latest used last. They are promises, since two chunks can arrive while one compiles. */
const players = new Map<number, Promise<FightPlayer>>();

function playerFor({ shape, id }: DefinitionKey, definition: FightDefinition): Promise<FightPlayer> {
  const player = players.get(shape) ?? compileFight(definition).then((compiled) => new FightPlayer(compiled, id));
  players.delete(shape);
  players.set(shape, player);
  if (players.size > MOST_KEPT) players.delete(players.keys().next().value as number);
  return player;
}

export default async function playChunk({ keys, definitions, seed, from, to, isLongRun }: Task): Promise<ChunkResult> {
  try {
    const ready = await Promise.all(keys.map((key, at) => playerFor(key, definitions[at])));
    const pairing = ready.length > 1 ? new Pairing(from, to) : undefined;
    const started = performance.now();
    const tallies = ready.map((player, at) => {
      player.turnTo(keys[at].id, definitions[at]);
      if (isLongRun && player.milliseconds >= SPECIALIZE_AFTER[at === 0 ? 'base' : 'variant']) player.specialize();
      return player.play(seed, from, to, pairing);
    });
    return { tallies, milliseconds: performance.now() - started };
  } catch (error) {
    players.clear();
    if (!(error instanceof InputError)) throw error;
    return { refusal: { origin: error.origin, reason: error.reason } };
  }
}

export { loadCodedGames } from '../games/registry.js';
