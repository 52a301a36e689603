import { type LedgerEntry, Measure, Outcome } from '../model/measures.js';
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
  /** Each side's slot that says whether any member fell, or -1 if it has no party. Empty if the base has none. */
  private readonly downSlots: Int32Array;
  private readonly baseDowns: Uint8Array;
  /** The fights in which someone fell only in the variant, and those in which someone fell only in the base. */
  private downChanges = [0, 0];
  private side = 0;

  /** `ledgers` has the entries of the base, and then those of each variant. */
  constructor(from: number, to: number, ledgers: readonly (readonly LedgerEntry[])[] = []) {
    const slots = ledgers.map((entries) => entries.find(({ section }) => section === 'party')?.slot ?? -1);
    this.from = from;
    this.downSlots = Int32Array.from(slots[0] >= 0 ? slots : []);
    this.baseDowns = new Uint8Array(slots[0] >= 0 ? to - from : 0);
    this.base = new Float64Array((to - from) * METRICS);
  }

  add(index: number, outcome: Outcome, ledger: Float64Array): void {
    const row = (index - this.from) * METRICS;
    for (let at = 0; at < METRICS; at++) {
      const value =
        at < OUTCOME_LIST.length ? Number(outcome === OUTCOME_LIST[at]) : ledger[SLOT_LIST[at - OUTCOME_LIST.length]];
      if (this.side === 0) this.base[row + at] = value;
      const gap = Math.abs(value - this.base[row + at]);
      if (gap > 0) this.squares.addProduct(at, gap, gap);
    }
    if (!this.pairsDowns()) return;
    const down = ledger[this.downSlots[this.side]];
    if (this.side === 0) this.baseDowns[index - this.from] = down;
    else if (down !== this.baseDowns[index - this.from]) this.downChanges[1 - down]++;
  }

  /**
   * Ends the base's or a variant's fights, and returns the squared differences in the order of `PAIRED_METRICS`. If both
   * sides have a party, the two counts of `downChanges` follow.
   */
  drain(): bigint[] {
    const downChanges = this.pairsDowns() ? this.downChanges.map(BigInt) : [];
    this.downChanges = [0, 0];
    this.side++;
    return [...this.squares.drain(), ...downChanges];
  }

  private pairsDowns(): boolean {
    return this.side < this.downSlots.length && this.downSlots[this.side] >= 0;
  }
}
