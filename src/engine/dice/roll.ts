import { type RollSpec, type RollTerm, rollEnd, valueOfDraw } from '../../model/roll.js';
import { OutcomeTable } from './outcome-table.js';
import type { Stream } from './random.js';

/** Wider rolls are drawn directly: their tables would cost more to build than they save. */
const WIDEST_TABLED = 1024;

/** A rolled stat such as `2-8`, ready to draw. `draw` defines the roll, and `odds` gives its distribution. */
export class Roll {
  readonly spec: RollSpec;
  readonly min: number;
  readonly max: number;
  /** The factor on the sum of the terms. The product is rounded once. */
  private readonly multiplier: number;
  private readonly timesCache = new Map<number, Roll>();
  private readonly topRaisedCache = new Map<number, Roll>();
  private readonly stretchedCache = new Map<number, Roll>();
  private readonly plusUpToCache = new Map<number, Roll>();
  /** Undefined until first used, and null for a roll too wide to tabulate. */
  private table: OutcomeTable | null | undefined;

  constructor(spec: RollSpec, multiplier = spec.factor ?? 1) {
    this.spec = spec;
    this.multiplier = multiplier;
    this.min = Math.round(rollEnd({ terms: spec.terms }, 'min') * multiplier);
    this.max = Math.round(rollEnd({ terms: spec.terms }, 'max') * multiplier);
  }

  draw(dice: Stream): number {
    const { terms } = this.spec;
    let total = 0;
    for (let at = 0; at < terms.length; at++) {
      for (let left = terms[at].dice ?? 1; left > 0; left--) total += drawTerm(terms[at], dice);
    }
    return Math.round(Math.max(0, total) * this.multiplier);
  }

  /** Draws with the same odds as `draw`, but from a single random number where the roll can be tabulated. */
  drawAtOnce(dice: Stream): number {
    if (this.table === undefined) {
      const odds = this.odds();
      this.table = odds && new OutcomeTable(Array.from(odds, (chance, step) => [this.min + step, chance]));
    }
    return this.table === null ? this.draw(dice) : this.table.at(dice.bits());
  }

  /** Returns the chance of each result from `min` up, or null for a roll too wide to tabulate. */
  odds(): Float64Array | null {
    const terms = this.spec.terms.flatMap((term) => new Array<RollTerm>(term.dice ?? 1).fill(term));
    const span = terms.reduce((total, { min, max }) => total + max - min, 0);
    if (Math.max(span, this.max - this.min) >= WIDEST_TABLED) return null;
    const odds = new Float64Array(this.max - this.min + 1);
    for (const [total, chance] of terms.reduce(addTerm, new Map([[0, 1]]))) {
      odds[Math.round(Math.max(0, total) * this.multiplier) - this.min] += chance;
    }
    return odds;
  }

  /** Returns a roll whose results are this roll's times a factor, rounded. */
  times(factor: number): Roll {
    if (factor === 1) return this;
    return (
      this.timesCache.get(factor) ?? remember(this.timesCache, factor, new Roll(this.spec, this.multiplier * factor))
    );
  }

  /** Returns a roll with both ends scaled. It has the mean of `times`, but can give every number in between. */
  stretched(factor: number): Roll {
    return this.stretchedCache.get(factor) ?? remember(this.stretchedCache, factor, this.stretch(factor));
  }

  plus(term: RollTerm): Roll {
    return new Roll({ terms: [...this.spec.terms, term] }, this.multiplier);
  }

  /** Returns this roll plus a separate triangular roll from 0 to `top`. */
  plusUpTo(top: number): Roll {
    const cached = this.plusUpToCache.get(top);
    return cached ?? remember(this.plusUpToCache, top, this.plus({ min: 0, max: top, shape: 'triangular' }));
  }

  /** Returns this roll with `bonus` added to the maximum of its first term, which never falls below the minimum. */
  withTopRaised(bonus: number): Roll {
    if (bonus === 0) return this;
    return this.topRaisedCache.get(bonus) ?? remember(this.topRaisedCache, bonus, this.raiseTop(bonus));
  }

  private raiseTop(bonus: number): Roll {
    const [first, ...rest] = this.spec.terms;
    return new Roll({ terms: [{ ...first, max: Math.max(first.min, first.max + bonus) }, ...rest] }, this.multiplier);
  }

  private stretch(factor: number): Roll {
    const scale = (end: number): number => Math.round(end * factor);
    const terms = this.spec.terms.map((term) => ({ ...term, min: scale(term.min), max: scale(term.max) }));
    return new Roll({ terms }, this.multiplier);
  }
}

function remember(cache: Map<number, Roll>, key: number, roll: Roll): Roll {
  cache.set(key, roll);
  return roll;
}

export function drawTriangular(dice: Stream, min: number, max: number): number {
  return min + Math.floor(((dice.next() + dice.next()) * (max - min + 1)) / 2);
}

export function drawUniform(dice: Stream, min: number, max: number): number {
  return min + dice.below(max - min + 1);
}

function drawTerm(term: RollTerm, dice: Stream): number {
  const { min, max, shape } = term;
  if (min === max) return valueOfDraw(term, min);
  return valueOfDraw(term, shape === 'triangular' ? drawTriangular(dice, min, max) : drawUniform(dice, min, max));
}

/** Returns the odds of each total after one more term is added. */
function addTerm(totals: Map<number, number>, term: RollTerm): Map<number, number> {
  const { min, max, shape } = term;
  const width = max - min + 1;
  const below = shape === 'triangular' ? triangularCdf : (share: number): number => share;
  const sums = new Map<number, number>();
  for (let step = 0; step < width; step++) {
    const value = valueOfDraw(term, min + step);
    const chance = below((step + 1) / width) - below(step / width);
    for (const [total, before] of totals) sums.set(total + value, (sums.get(total + value) ?? 0) + before * chance);
  }
  return sums;
}

/** Returns the chance that the mean of two uniform draws is below `share`. */
function triangularCdf(share: number): number {
  return share <= 0.5 ? 2 * share * share : 1 - 2 * (1 - share) * (1 - share);
}

/** A roll that always gives 0. */
export const NO_ROLL = new Roll({ terms: [{ min: 0, max: 0, shape: 'uniform' }] });

/** Draws a real number between two ends, most likely near the middle. */
export function drawTriangularReal(dice: Stream, min: number, max: number): number {
  return min + ((dice.next() + dice.next()) * (max - min)) / 2;
}
