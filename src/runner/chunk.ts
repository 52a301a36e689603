import type { FightDefinition } from '../model/definition.js';
import type { Origin } from '../model/origin.js';
import type { Bodies } from '../script/loader/transpiled.js';
import type { Tally } from '../stats/tally.js';

/** A range of fights, played once for each definition. Any after the first is paired with it, fight by fight. */
export interface Batch {
  readonly definitions: readonly FightDefinition[];
  readonly seed: number;
  readonly from: number;
  readonly to: number;
}

/** Tells a worker what it has ready: a match of the same shape needs only retuning, and of the same id not even that. */
export interface DefinitionKey {
  readonly id: number;
  readonly shape: number;
}

/** A part of a batch: what a worker is handed. */
export interface Chunk extends Batch {
  readonly keys: readonly DefinitionKey[];
}

/** A chunk on its way to a thread. */
export interface Task extends Chunk {
  /** Many more fights are likely, so code made for one match alone will pay. */
  readonly isLongRun: boolean;
  /** The user's scripts with their types stripped, by URL, where the sender has them. */
  readonly transpiled: readonly (readonly [url: string, bodies: Bodies])[];
}

/** An error loses its class between threads, so bad input comes back as data. */
export type ChunkResult =
  | { readonly tallies: Tally[]; readonly milliseconds: number }
  | { readonly refusal: { readonly origin: Origin | undefined; readonly reason: string } };

/** Whoever plays chunks: this machine's threads, or the workers on a queue. */
export interface ChunkExecutor {
  /** How many chunks it should have in hand. */
  readonly lanes: number;
  /** How long a chunk should take, so that messages cost nothing and yet all finish together. */
  readonly chunkMilliseconds: number;
  run(chunk: Chunk): Promise<ChunkResult>;
  /** Stops at once, even in the middle of a fight. */
  close(): Promise<void>;
}
