import { binOf } from './histogram.js';

/** Fights worth replaying. Ties go to the lowest index, so the picks do not depend on how the fights were split. */
export interface Samples {
  closestWin: { readonly index: number; readonly lowestHp: number };
  /** The index of the first timeout. Like `closestWin.index`, it is Infinity if there is no such fight. */
  firstTimeout: number;
  /**
   * The first loss in each histogram bin of the boss's HP left. All are kept, since the median bin is known only at the
   * end.
   */
  readonly firstLosses: Map<number, number>;
}

export function emptySamples(): Samples {
  return { closestWin: { index: Infinity, lowestHp: Infinity }, firstTimeout: Infinity, firstLosses: new Map() };
}

export function mergeSamples(into: Samples, other: Samples): void {
  const [mine, theirs] = [into.closestWin, other.closestWin];
  if (theirs.lowestHp < mine.lowestHp || (theirs.lowestHp === mine.lowestHp && theirs.index < mine.index)) {
    into.closestWin = theirs;
  }
  into.firstTimeout = Math.min(into.firstTimeout, other.firstTimeout);
  for (const [bin, index] of other.firstLosses) {
    into.firstLosses.set(bin, Math.min(index, into.firstLosses.get(bin) ?? Infinity));
  }
}

/** Picks samples from fights that come in rising order of index. */
export class SamplePicker {
  private samples = emptySamples();

  win(index: number, lowestHp: number): void {
    if (lowestHp < this.samples.closestWin.lowestHp) this.samples.closestWin = { index, lowestHp };
  }

  loss(index: number, bossHpLeft: number): void {
    const { firstLosses } = this.samples;
    const [bin] = binOf(bossHpLeft);
    if (!firstLosses.has(bin)) firstLosses.set(bin, index);
  }

  timeout(index: number): void {
    this.samples.firstTimeout = Math.min(this.samples.firstTimeout, index);
  }

  drain(): Samples {
    const { samples } = this;
    this.samples = emptySamples();
    return samples;
  }
}
