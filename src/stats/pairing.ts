import { Measure, Outcome } from '../model/measures.js';
import { ExactSums } from './exact-sums.js';

const OUTCOMES = { winRate: Outcome.Win, lossRate: Outcome.Loss, timeoutRate: Outcome.Timeout } as const;
const SLOTS = {
  turns: Measure.Turns,
  hpLost: Measure.HpLost,
  netHpLost: Measure.NetHpLost,
  potionsUsed: Measure.Potions,
  worstSpike: Measure.WorstSpike,
} as const;

export type PairedMetric = keyof typeof OUTCOMES | keyof typeof SLOTS;
export const PAIRED_METRICS = Object.keys({ ...OUTCOMES, ...SLOTS }) as PairedMetric[];

const OUTCOME_LIST = Int32Array.from(Object.values(OUTCOMES));
const SLOT_LIST = Int32Array.from(Object.values(SLOTS));
const METRICS = PAIRED_METRICS.length;

/**
 * Compares fights with the same index. The base plays a range first, and then each variant's squared differences from
 * it are summed.
 */
export class Pairing {
  private readonly base: Float64Array;
  private readonly from: number;
  private readonly squares = new ExactSums(METRICS);
  private isOnBase = true;

  constructor(from: number, to: number) {
    this.from = from;
    this.base = new Float64Array((to - from) * METRICS);
  }

  add(index: number, outcome: Outcome, ledger: Float64Array): void {
    const row = (index - this.from) * METRICS;
    for (let at = 0; at < METRICS; at++) {
      const value =
        at < OUTCOME_LIST.length ? Number(outcome === OUTCOME_LIST[at]) : ledger[SLOT_LIST[at - OUTCOME_LIST.length]];
      if (this.isOnBase) this.base[row + at] = value;
      const gap = Math.abs(value - this.base[row + at]);
      if (gap > 0) this.squares.addProduct(at, gap, gap);
    }
  }

  /** Ends the base's or a variant's fights, and returns the squared differences in the order of `PAIRED_METRICS`. */
  drain(): bigint[] {
    this.isOnBase = false;
    return this.squares.drain();
  }
}
