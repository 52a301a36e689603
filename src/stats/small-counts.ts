import { Measure, Outcome } from '../model/measures.js';
import type { Histogram } from './histogram.js';

/** The table counts values from 0 up to this power of two, each of which has a histogram bin of its own. */
const enum SmallValues {
  Count = 2048,
}

const enum CountRow {
  Turns,
  HpLost,
  NetHpLost,
  Potions,
  WorstSpike,
  /** The hero's lowest HP in a win, or the boss's HP left in a loss. */
  Margin,
  Count,
}

/** The histogram that each row belongs to: first the rows of wins, and then those of losses. */
const HISTOGRAM_OF_ROW = [
  ...(['winTurns', 'winHpLost', 'winNetHpLost', 'potionsUsed', 'worstSpike', 'lowestHpInWin'] as const),
  ...(['otherTurns', 'otherHpLost', 'otherNetHpLost', 'potionsUsed', 'worstSpike', 'bossHpLeftOnLoss'] as const),
];

export const enum Counted {
  No,
  Yes,
  /** No earlier fight in the table had this outcome and margin, so this one may be worth replaying. */
  WithNewMargin,
}

/**
 * A short cut to the histograms for wins and losses whose values are all small, as nearly all are. One check covers
 * every value, and one table holds every count.
 */
export class SmallCounts {
  private readonly counts = new Float64Array(HISTOGRAM_OF_ROW.length * SmallValues.Count);
  /** Every bit that some counted value has. No value is above it, so a drain can stop there. */
  private bits = 0;

  /** Counts a win or a loss, unless one of its values is negative or large. */
  add(outcome: Outcome, ledger: Float64Array): Counted {
    const side = outcome - Outcome.Win;
    const potions = ledger[Measure.Potions];
    const hpLost = ledger[Measure.HpLost];
    const turns = ledger[Measure.Turns];
    const worstSpike = ledger[Measure.WorstSpike];
    const netHpLost = ledger[Measure.NetHpLost];
    const margin = ledger[Measure.LowestHp + side * (Measure.BossHpLeft - Measure.LowestHp)];
    // The bits of a value say nothing of its size unless it fits in 31 of them.
    if (!(potions + hpLost + turns + worstSpike + Math.abs(netHpLost) + margin < 2 ** 31)) return Counted.No;
    const bits = potions | hpLost | turns | worstSpike | netHpLost | margin;
    if ((bits & -SmallValues.Count) !== 0) return Counted.No;
    this.bits |= bits;
    const { counts } = this;
    const first = side * CountRow.Count * SmallValues.Count;
    counts[first | turns]++;
    counts[(first + CountRow.HpLost * SmallValues.Count) | hpLost]++;
    counts[(first + CountRow.NetHpLost * SmallValues.Count) | netHpLost]++;
    counts[(first + CountRow.Potions * SmallValues.Count) | potions]++;
    counts[(first + CountRow.WorstSpike * SmallValues.Count) | worstSpike]++;
    return counts[(first + CountRow.Margin * SmallValues.Count) | margin]++ > 0 ? Counted.Yes : Counted.WithNewMargin;
  }

  /** Moves every count to its histogram. */
  drainInto(histograms: Readonly<Record<(typeof HISTOGRAM_OF_ROW)[number], Histogram>>): void {
    const { counts, bits } = this;
    for (const [row, name] of HISTOGRAM_OF_ROW.entries()) {
      for (let value = 0, at = row * SmallValues.Count; value <= bits; value++, at++) {
        if (counts[at] === 0) continue;
        histograms[name].addSmall(value, counts[at]);
        counts[at] = 0;
      }
    }
    this.bits = 0;
  }
}
