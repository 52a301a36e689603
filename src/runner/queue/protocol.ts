// The messages between a run and its workers. All are JSON, and all can be sent again, since Redis may lose its data.
// The run announces itself at every heartbeat, and each worker answers whether it joins. The run then queues a
// `ChunkJob` for each chunk, and a worker pushes a `ChunkReply` for each job.
import type { BossDefinition, FightDefinition, ScriptedDefinition } from '../../model/definition.js';
import type { Origin } from '../../model/origin.js';
import type { StoredTally } from '../../stats/stored-tally.js';
import type { Chunk } from '../chunk.js';

export const HEARTBEAT_MILLISECONDS = 500;
/** A run or a worker that has been silent for this long counts as gone. */
export const SILENCE_MILLISECONDS = 5000;
/** The keys that workers write expire after this long, in case the run is killed before it can delete them. */
export const KEY_EXPIRY_MILLISECONDS = 120_000;

export const PREFIX = 'bossrush';

/**
 * The Redis keys. Each run also has its own BullMQ queue, named by its id, so a worker that refuses a run never takes
 * its jobs.
 */
export const KEYS = {
  /** A key that is written for a moment, to learn whether the server takes writes. */
  probe: `${PREFIX}:probe`,
  /** The set of the ids of all runs. */
  runs: `${PREFIX}:runs`,
  /** A run's `RunAnnouncement`, which expires unless it is renewed. */
  announcement: (run: string) => `${PREFIX}:${run}:notice`,
  /** A hash of each worker's `WorkerAnswer`, by the worker's name. */
  answers: (run: string) => `${PREFIX}:${run}:answers`,
  /** A list of `ChunkReply`. */
  replies: (run: string) => `${PREFIX}:${run}:receipts`,
};

/** What a worker must have to join a run. */
export interface RunAnnouncement {
  readonly version: string;
  readonly build: string;
  /** The user's own scripts: each one's file name, by its portable name. */
  readonly scripts: Readonly<Record<string, string>>;
}

export interface WorkerAnswer {
  /** A counter that rises with each answer, so that no two machines need agree on the time. */
  readonly beat: number;
  readonly threads: number;
  /** Why the worker will not join the run. */
  readonly refusal?: string | undefined;
  /** The server's latest refusal of this worker's commands. Playing a chunk clears it. */
  readonly serverRefusal?: string | undefined;
}

/** A chunk on the queue. The chunk refers to scripts by their portable names. */
export interface ChunkJob {
  readonly number: number;
  readonly chunk: Chunk;
}

export type ChunkReply = { readonly number: number } & (
  | { readonly tallies: readonly StoredTally[]; readonly milliseconds: number }
  | { readonly refusal: { readonly origin: Origin | undefined; readonly reason: string } }
  | { readonly failure: string }
);

/** Returns the chunk with each script's URL or name passed through `rename`. */
export function withScripts(chunk: Chunk, rename: (script: string) => string): Chunk {
  const renamed = <T extends ScriptedDefinition>(monster: T): T => ({
    ...monster,
    scriptUrl: monster.scriptUrl && rename(monster.scriptUrl),
  });
  const withMinions = <T extends BossDefinition>(enemy: T): T => ({
    ...renamed(enemy),
    minions: enemy.minions.map(renamed),
  });
  const definitions = chunk.definitions.map((definition): FightDefinition => {
    const { boss, encounter } = definition;
    return {
      ...definition,
      boss: withMinions(boss),
      ...(encounter && { encounter: { ...encounter, enemies: encounter.enemies.map(withMinions) } }),
    };
  });
  return { ...chunk, definitions };
}
