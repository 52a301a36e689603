import type { FightDefinition } from '../../model/definition.js';
import { InputError } from '../../model/errors.js';
import { SuspendedError } from '../../script/loader/suspended-error.js';
import { transpiled } from '../../script/loader/transpiled.js';
import { FightPlayer, type Player } from '../../simulation/match/fight-player.js';
import { compileUnprobed } from '../../simulation/match/load-match.js';
import { Pairing } from '../../stats/pairing.js';
import type { Tally } from '../../stats/tally.js';
import { claimProcess } from '../../system/own-process.js';
import type { ChunkResult, DefinitionKey, Task } from '../chunk.js';

/** More than a batch has. Each holds some megabytes of caches. */
const MOST_KEPT = 20;
/** Time that a match has played before it gets code of its own. A variant is likelier than a base to end soon. */
const SPECIALIZE_AFTER = { base: 30, variant: 300 };

/** By shape, the latest used last. */
const players = new Map<number, Player>();
/** A second chunk can arrive while the first awaits something, and both may need the same match. */
let lastChunk: Promise<unknown> = Promise.resolve();

claimProcess();

async function newPlayer(id: number, definition: FightDefinition): Promise<Player> {
  const compiled = await compileUnprobed(definition);
  const { scripts } = compiled;
  if (scripts === undefined) return new FightPlayer(compiled, id);
  const { WatchedPlayer } = await import('../../simulation/match/watched-player.js');
  return new WatchedPlayer({ ...compiled, scripts }, id, definition);
}

async function playerFor({ shape, id }: DefinitionKey, definition: FightDefinition): Promise<Player> {
  const player = players.get(shape) ?? (await newPlayer(id, definition));
  players.delete(shape);
  players.set(shape, player);
  if (players.size > MOST_KEPT) players.delete(players.keys().next().value as number);
  return player;
}

async function play(task: Task): Promise<ChunkResult> {
  const { keys, definitions, seed, from, to, isLongRun } = task;
  for (const [url, bodies] of task.transpiled) if (!transpiled.has(url)) transpiled.set(url, bodies);
  try {
    const ready: Player[] = [];
    for (const [at, key] of keys.entries()) ready.push(await playerFor(key, definitions[at]));
    const pairing = ready.length > 1 ? new Pairing(from, to) : undefined;
    const started = performance.now();
    const tallies: Tally[] = [];
    for (const [at, player] of ready.entries()) {
      player.turnTo(keys[at].id, definitions[at]);
      if (isLongRun && player.milliseconds >= SPECIALIZE_AFTER[at === 0 ? 'base' : 'variant']) player.specialize();
      tallies.push(await player.play(seed, from, to, pairing));
    }
    return { tallies, milliseconds: performance.now() - started };
  } catch (error) {
    players.clear();
    if (error instanceof SuspendedError) return play(task);
    if (!(error instanceof InputError)) throw error;
    return { refusal: { origin: error.origin, reason: error.reason } };
  }
}

export default function playChunk(task: Task): Promise<ChunkResult> {
  const result = lastChunk.then(() => play(task));
  lastChunk = result.catch(() => {});
  return result;
}

export { loadCodedGames } from '../../games/registry.js';
