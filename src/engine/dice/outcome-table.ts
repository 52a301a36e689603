const enum Slices {
  Shift = 21,
  Count = 1 << (32 - Shift),
  /** Marks a slice of the range of draws that holds more than one outcome. */
  Mixed = -0x4000_0000,
}

const DRAWS = 2 ** 32;

/**
 * Turns 32 random bits into a whole number with given odds. A higher draw never gives a lower number,
 * so two variants on the same seed get results as alike as their odds allow.
 */
export class OutcomeTable {
  private readonly outcomes: Int32Array;
  /** The exclusive upper end of each outcome's range of draws. */
  private readonly ends: Float64Array;
  /** The outcome by a draw's top bits, which settles nearly all draws without a search. */
  private readonly slices = new Int32Array(Slices.Count).fill(Slices.Mixed);

  /** The outcomes must be in rising order. */
  constructor(odds: readonly (readonly [outcome: number, weight: number])[]) {
    const total = odds.reduce((sum, [, weight]) => sum + weight, 0);
    const perSlice = DRAWS / Slices.Count;
    this.outcomes = Int32Array.from(odds, ([outcome]) => outcome);
    this.ends = new Float64Array(odds.length);
    for (let at = 0, below = 0, start = 0; at < odds.length; at++) {
      below += odds[at][1];
      const end = Math.round((below / total) * DRAWS);
      this.slices.fill(this.outcomes[at], Math.ceil(start / perSlice), Math.floor(end / perSlice));
      this.ends[at] = end;
      start = end;
    }
  }

  /** The number of draws that give the first outcome. */
  get firstOutcomeDraws(): number {
    return this.ends[0];
  }

  at(bits: number): number {
    const outcome = this.slices[bits >>> Slices.Shift];
    return outcome === Slices.Mixed ? this.search(bits) : outcome;
  }

  private search(bits: number): number {
    const draw = bits >>> 0;
    let low = 0;
    for (let high = this.ends.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (draw < this.ends[middle]) high = middle;
      else low = middle + 1;
    }
    return this.outcomes[low];
  }
}
