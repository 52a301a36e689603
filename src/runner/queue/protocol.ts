// What a run and its workers say to each other. All of it is JSON, and all of it is said again, since Redis may forget.
import type { FightDefinition, ScriptedDefinition } from '../../model/definition.js';
import type { Origin } from '../../model/origin.js';
import type { StoredTally } from '../../stats/stored-tally.js';
import type { Chunk } from '../chunk.js';

export const BEAT_MILLISECONDS = 500;
/** Whoever has been silent for this long is gone. */
export const SILENCE_MILLISECONDS = 5000;
/** What a run leaves behind when it is killed. */
export const LITTER_MILLISECONDS = 120_000;

export const PREFIX = 'bossrush';

/** Each run has a BullMQ queue of its own, named by its id. So a worker that refuses it never takes its jobs. */
export const KEYS = {
  /** Written for a moment, to learn whether the server takes writes. */
  probe: `${PREFIX}:probe`,
  /** A set of ids. */
  runs: `${PREFIX}:runs`,
  /** A `Notice`, which expires. */
  notice: (run: string) => `${PREFIX}:${run}:notice`,
  /** A hash of each worker's `Answer`. */
  answers: (run: string) => `${PREFIX}:${run}:answers`,
  /** A list of `Receipt`. */
  receipts: (run: string) => `${PREFIX}:${run}:receipts`,
};

/** What a worker must have to join a run. */
export interface RunAnnouncement {
  readonly version: string;
  readonly build: string;
  /** The user's own scripts: each one's file name, by its portable name. */
  readonly scripts: Readonly<Record<string, string>>;
}

export interface WorkerAnswer {
  /** It rises with each answer, so that no two machines need agree on the time. */
  readonly beat: number;
  readonly threads: number;
  readonly refusal?: string | undefined;
  /** What the server last refused this worker, until it next plays a chunk. */
  readonly serverRefusal?: string | undefined;
}

/** Its scripts go by their portable names. */
export interface Ticket {
  readonly number: number;
  readonly chunk: Chunk;
}

export type Receipt = { readonly number: number } & (
  | { readonly tallies: readonly StoredTally[]; readonly milliseconds: number }
  | { readonly refusal: { readonly origin: Origin | undefined; readonly reason: string } }
  | { readonly failure: string }
);

export function withScripts(chunk: Chunk, rename: (script: string) => string): Chunk {
  const renamed = <T extends ScriptedDefinition>(monster: T): T => ({
    ...monster,
    scriptUrl: monster.scriptUrl && rename(monster.scriptUrl),
  });
  const definitions = chunk.definitions.map(
    (definition): FightDefinition => ({
      ...definition,
      boss: { ...renamed(definition.boss), minions: definition.boss.minions.map(renamed) },
    }),
  );
  return { ...chunk, definitions };
}
