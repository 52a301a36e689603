import { type Seal, seal } from '../runner/journal/sealed.js';
import { storeTally } from '../stats/stored-tally.js';
import type { Tally } from '../stats/tally.js';
import type { ShardPart } from './shard.js';
import { STAMP, type Stamp } from './version.js';

export function sealPart(
  head: Omit<ShardPart, keyof Stamp | keyof Seal | 'tallies'>,
  tallies: readonly Tally[][],
): ShardPart {
  return seal({ ...STAMP, ...head, tallies: tallies.map((ofJob) => ofJob.map(storeTally)) });
}
