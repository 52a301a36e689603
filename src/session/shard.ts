// One machine's share of a run, a sweep or a comparison.
import { InputError } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import type { RunInputs } from '../runner/journal/journal-file.js';
import type { Seal } from '../runner/journal/sealed.js';
import type { StoredTally } from '../stats/stored-tally.js';
import type { ResultMetadata } from './results/metadata.js';
import type { Stamp } from './version.js';

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly of: number;
}

/** What a report says besides its results. Each command adds fields of its own. */
export interface Outline {
  readonly command: 'run' | 'sweep' | 'compare';
  readonly seed: number;
}

/** What `merge` takes. It holds all that the report needs, so merging reads no scenario and runs no script. */
export interface ShardPart extends Stamp, Seal {
  readonly shard: Shard;
  /** The same in every part of one run. */
  readonly inputs: RunInputs;
  readonly outline: Outline;
  /** The command's own, from which a report says how to make it again. */
  readonly options: object;
  /** These two go by job, and then by cell. */
  readonly briefs: readonly (readonly ResultMetadata[])[];
  readonly tallies: readonly (readonly StoredTally[])[];
}

export function readShard(text: unknown): Shard {
  const [index, of] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(String(text))?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= of && of <= LIMITS.shards) return { index, of };
  throw new InputError(
    { source: '--shard' },
    `expected a shard and the number of shards, as in 2/8, and not "${text}". They count from 1, and there can be ${LIMITS.shards} at most.`,
  );
}

/** As in `2-of-8`, for the names of a shard's files. */
export function shardName({ index, of }: Shard): string {
  return `${index}-of-${of}`;
}

/** The range of fights that this shard plays. */
export function shareOf({ index, of }: Shard, fights: number): { from: number; to: number } {
  return { from: Math.floor((fights * (index - 1)) / of), to: Math.floor((fights * index) / of) };
}
