import { emptyTally, mergeTally, type Tally } from '../stats/tally.js';
import type { Batch } from './chunk.js';

export type FightRange = readonly [from: number, to: number];

/** Tracks which of a batch's fights have been played, and merges their tallies. */
export class BatchProgress {
  readonly batch: Batch;
  /** One tally for each of the batch's definitions. */
  readonly tallies: Tally[];
  /** The played ranges, in rising order. Ranges that touch are joined. */
  played: readonly FightRange[] = [];

  constructor(batch: Batch) {
    this.batch = batch;
    this.tallies = batch.definitions.map(emptyTally);
  }

  /** The number of fights played, summed over all definitions. */
  get fights(): number {
    return this.tallies.reduce((total, { fights }) => total + fights, 0);
  }

  get unplayed(): FightRange[] {
    const edges = [this.batch.from, ...this.played.flat(), this.batch.to];
    return edges.flatMap((from, at) => (at % 2 === 0 && from < edges[at + 1] ? [[from, edges[at + 1]] as const] : []));
  }

  record(ranges: readonly FightRange[], tallies: readonly Tally[]): void {
    const joined: FightRange[] = [];
    for (const [from, to] of [...this.played, ...ranges].sort(([left], [right]) => left - right))
      joined.push([joined.at(-1)?.[1] === from ? (joined.pop() as FightRange)[0] : from, to]);
    this.played = joined;
    for (const [at, tally] of tallies.entries()) mergeTally(this.tallies[at], tally);
  }
}
