// The statistics layer. A `TallyBuilder` folds finished fights into a `Tally` of exact totals, and tallies merge in any
// order. `intervals.ts` and `distribution.ts` turn the totals into estimates.
import { Measure, Outcome, RATIOS } from '../model/measures.js';
import { ExactSums } from './exact-sums.js';
import { emptyHistogram, Histogram, type HistogramData, mergeHistogram } from './histogram.js';
import { emptySamples, mergeSamples, SamplePicker, type Samples } from './samples.js';

const HISTOGRAMS = [
  'winTurns',
  'winHpLost',
  'winNetHpLost',
  'otherTurns',
  'otherHpLost',
  'otherNetHpLost',
  'potionsUsed',
  'worstSpike',
  'lowestHpInWin',
  'bossHpLeftOnLoss',
  // The histograms above include the timeouts. The ones below hold the timeouts alone, so that they can be subtracted.
  'timeoutTurns',
  'timeoutHpLost',
  'timeoutNetHpLost',
  'timeoutPotionsUsed',
  'timeoutWorstSpike',
] as const;
export type HistogramName = (typeof HISTOGRAMS)[number];

/** Maps each distribution of a result to the histograms that add up to it, and to the one that holds its timeouts. */
export const HISTOGRAMS_OF = {
  turns: { parts: ['winTurns', 'otherTurns'], timeouts: 'timeoutTurns' },
  hpLost: { parts: ['winHpLost', 'otherHpLost'], timeouts: 'timeoutHpLost' },
  netHpLost: { parts: ['winNetHpLost', 'otherNetHpLost'], timeouts: 'timeoutNetHpLost' },
  potionsUsed: { parts: ['potionsUsed'], timeouts: 'timeoutPotionsUsed' },
  worstSpike: { parts: ['worstSpike'], timeouts: 'timeoutWorstSpike' },
  turnsInWins: { parts: ['winTurns'], timeouts: null },
  hpLostInWins: { parts: ['winHpLost'], timeouts: null },
  netHpLostInWins: { parts: ['winNetHpLost'], timeouts: null },
  lowestHpInWins: { parts: ['lowestHpInWin'], timeouts: null },
  bossHpLeftInLosses: { parts: ['bossHpLeftOnLoss'], timeouts: null },
} as const satisfies Record<string, { parts: readonly HistogramName[]; timeouts: HistogramName | null }>;

const RATIO_SLOTS = Int32Array.from(Object.values(RATIOS).flat());

/** The totals of a set of fights. All are whole numbers, so merging is exact in any order. */
export interface Tally {
  fights: number;
  readonly histograms: Record<HistogramName, HistogramData>;
  /** `sums`, `squares` and `deaths` are indexed by ledger slot. */
  readonly sums: bigint[];
  readonly squares: bigint[];
  readonly deaths: number[];
  /** The summed products of each ratio's two measures, in the order of `RATIOS`. */
  readonly products: bigint[];
  /** The squared differences from the base's fights, from a `Pairing`. Empty for fights that were not paired. */
  readonly gaps: bigint[];
  readonly samples: Samples;
}

function eachHistogram<T>(make: (name: HistogramName) => T): Record<HistogramName, T> {
  return Object.fromEntries(HISTOGRAMS.map((name) => [name, make(name)])) as Record<HistogramName, T>;
}

export function emptyTally(): Tally {
  const histograms = eachHistogram(emptyHistogram);
  return { fights: 0, histograms, sums: [], squares: [], deaths: [], products: [], gaps: [], samples: emptySamples() };
}

/** Returns a new histogram with all of a tally's values for one distribution. */
export function histogramOf({ histograms }: Tally, name: keyof typeof HISTOGRAMS_OF): HistogramData {
  return HISTOGRAMS_OF[name].parts.map((part) => histograms[part]).reduce(mergeHistogram, emptyHistogram());
}

export function mergeTally(into: Tally, other: Tally): Tally {
  into.fights += other.fights;
  for (const name of HISTOGRAMS) mergeHistogram(into.histograms[name], other.histograms[name]);
  for (const part of ['sums', 'squares', 'products', 'gaps'] as const) {
    for (const [index, total] of other[part].entries()) into[part][index] = (into[part][index] ?? 0n) + total;
  }
  for (const [slot, deaths] of other.deaths.entries()) into.deaths[slot] = (into.deaths[slot] ?? 0) + deaths;
  mergeSamples(into.samples, other.samples);
  return into;
}

/** Folds finished fights into a tally. The builder keeps nothing per fight, so its memory is flat. */
export class TallyBuilder {
  private fights = 0;
  private readonly histograms = eachHistogram(() => new Histogram());
  private readonly sums: ExactSums;
  private readonly squares: ExactSums;
  private readonly products = new ExactSums(RATIO_SLOTS.length / 2);
  private readonly deaths: Int32Array;
  private readonly samples = new SamplePicker();

  constructor(ledgerSize: number) {
    this.sums = new ExactSums(ledgerSize);
    this.squares = new ExactSums(ledgerSize);
    this.deaths = new Int32Array(ledgerSize);
  }

  /** Adds a finished fight. Fights must come in rising order of index. */
  add(index: number, outcome: Outcome, ledger: Float64Array): void {
    this.fights++;
    this.addDistributions(index, outcome, ledger);
    this.addTotals(ledger);
  }

  /** Keeps every value of the named histograms, however large, until the next `drain`. */
  countExactly(names: readonly string[] = []): void {
    for (const name of names) this.histograms[name as HistogramName].countExactly();
  }

  /** Returns the tally so far, and resets the builder. */
  drain(): Tally {
    const tally: Tally = {
      fights: this.fights,
      histograms: eachHistogram((name) => this.histograms[name].drain()),
      sums: this.sums.drain(),
      squares: this.squares.drain(),
      deaths: [...this.deaths],
      products: this.products.drain(),
      gaps: [],
      samples: this.samples.drain(),
    };
    this.fights = 0;
    this.deaths.fill(0);
    return tally;
  }

  private addDistributions(index: number, outcome: Outcome, ledger: Float64Array): void {
    const { histograms } = this;
    const won = outcome === Outcome.Win;
    (won ? histograms.winTurns : histograms.otherTurns).add(ledger[Measure.Turns]);
    (won ? histograms.winHpLost : histograms.otherHpLost).add(ledger[Measure.HpLost]);
    (won ? histograms.winNetHpLost : histograms.otherNetHpLost).add(ledger[Measure.NetHpLost]);
    histograms.potionsUsed.add(ledger[Measure.Potions]);
    histograms.worstSpike.add(ledger[Measure.WorstSpike]);
    if (won) {
      histograms.lowestHpInWin.add(ledger[Measure.LowestHp]);
      this.samples.win(index, ledger[Measure.LowestHp]);
    } else if (outcome === Outcome.Loss) {
      histograms.bossHpLeftOnLoss.add(ledger[Measure.BossHpLeft]);
      this.deaths[ledger[Measure.Killer] | 0]++;
      this.samples.loss(index, ledger[Measure.BossHpLeft]);
    } else {
      this.addTimeout(index, ledger);
    }
  }

  private addTimeout(index: number, ledger: Float64Array): void {
    const { histograms } = this;
    histograms.timeoutTurns.add(ledger[Measure.Turns]);
    histograms.timeoutHpLost.add(ledger[Measure.HpLost]);
    histograms.timeoutNetHpLost.add(ledger[Measure.NetHpLost]);
    histograms.timeoutPotionsUsed.add(ledger[Measure.Potions]);
    histograms.timeoutWorstSpike.add(ledger[Measure.WorstSpike]);
    this.samples.timeout(index);
  }

  private addTotals(ledger: Float64Array): void {
    const { sums, squares, products } = this;
    for (let slot: number = Measure.Turns; slot < ledger.length; slot++) {
      const value = ledger[slot];
      if (value === 0) continue;
      sums.addProduct(slot, value, 1);
      squares.addProduct(slot, value, value);
    }
    for (let at = 0; at < RATIO_SLOTS.length; at += 2) {
      products.addProduct(at >> 1, ledger[RATIO_SLOTS[at]], ledger[RATIO_SLOTS[at + 1]]);
    }
  }
}
