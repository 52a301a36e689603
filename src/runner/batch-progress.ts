import { emptyTally, mergeTally, type Tally } from '../stats/tally.js';
import type { Batch } from './chunk.js';

export type FightRange = readonly [from: number, to: number];

/** Which of a batch's fights have been played, and what they came to. */
export class BatchProgress {
  readonly batch: Batch;
  /** One for each definition. */
  readonly tallies: Tally[];
  /** In rising order, and never touching. */
  played: readonly FightRange[] = [];

  constructor(batch: Batch) {
    this.batch = batch;
    this.tallies = batch.definitions.map(emptyTally);
  }

  /** The fights in all of its tallies. */
  get fights(): number {
    return this.tallies.reduce((total, { fights }) => total + fights, 0);
  }

  get unplayed(): FightRange[] {
    const edges = [this.batch.from, ...this.played.flat(), this.batch.to];
    return edges.flatMap((from, at) => (at % 2 === 0 && from < edges[at + 1] ? [[from, edges[at + 1]] as const] : []));
  }

  record(spans: readonly FightRange[], tallies: readonly Tally[]): void {
    const joined: FightRange[] = [];
    for (const [from, to] of [...this.played, ...spans].sort(([left], [right]) => left - right))
      joined.push([joined.at(-1)?.[1] === from ? (joined.pop() as FightRange)[0] : from, to]);
    this.played = joined;
    for (const [at, tally] of tallies.entries()) mergeTally(this.tallies[at], tally);
  }
}
