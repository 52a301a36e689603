import { probit } from 'simple-statistics';
import type { Moments } from './histogram.js';

export const Z = probit(0.975);

/** The ends of a 95% interval. An end is null where there are too few fights to place it. */
export interface Interval {
  readonly low: number | null;
  readonly high: number | null;
}

export interface Estimate extends Interval {
  readonly value: number;
}

/** A share of fights, as a fraction, with its 95% interval. */
export interface Rate extends Estimate {
  readonly low: number;
  readonly high: number;
}

/**
 * Returns a rate with Wilson's interval, which holds its coverage near 0 and 1, where the normal approximation fails.
 */
export function rate(successes: number, trials: number, z = Z): Rate {
  const value = successes / trials;
  const pull = (z * z) / trials;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = (z * Math.sqrt((value * (1 - value) + pull / 4) / trials)) / (1 + pull);
  return { value, low: successes === 0 ? 0 : centre - reach, high: successes === trials ? 1 : centre + reach };
}

/**
 * Returns the change in a rate between two sets of fights on the same seeds, from the fights that gained the outcome
 * and those that lost it. The interval is Bonett and Price's, which holds when such fights are few.
 */
export function pairedRateChange(gained: number, lost: number, trials: number): Rate {
  const [up, down] = [gained, lost].map((count) => (count + 1) / (trials + 2));
  const reach = Z * Math.sqrt((up + down - (up - down) ** 2) / (trials + 2));
  return {
    value: (gained - lost) / trials,
    low: Math.max(-1, up - down - reach),
    high: Math.min(1, up - down + reach),
  };
}

/**
 * Subtracts two rates by Newcombe's method. For fights that share their seeds, the interval is too wide and never too
 * narrow.
 */
export function rateGap(more: Rate, less: Rate): Rate {
  const value = more.value - less.value;
  return {
    value,
    low: value - Math.hypot(more.value - more.low, less.high - less.value),
    high: value + Math.hypot(more.high - more.value, less.value - less.low),
  };
}

/** Returns the longer side of an interval. */
export function halfWidthOf({ value, low, high }: Estimate): number {
  return low === null || high === null ? Infinity : Math.max(value - low, high - value);
}

/** Returns 1 if the whole interval lies above the number, −1 if below, and 0 if it contains the number. */
export function sideOf({ low, high }: Interval, number = 0): number {
  return low !== null && low > number ? 1 : high !== null && high < number ? -1 : 0;
}

/** Estimates how many trials make a rate's interval this narrow, if the rate stays where it is. */
export function trialsForHalfWidth(value: number, halfWidth: number): number {
  return Math.max((Z / halfWidth) ** 2 * value * (1 - value), (Z * Z) / halfWidth);
}

/** Returns the count squared times the population variance. Whole numbers keep the subtraction exact. */
function scaledVariance({ count, sum, squares }: Moments): bigint {
  return BigInt(count) * squares - sum * sum;
}

export function populationSd(moments: Moments): number {
  return Math.sqrt(Number(scaledVariance(moments))) / moments.count;
}

/** Returns a mean with Student's interval. */
export function mean(moments: Moments): Estimate {
  const { count, sum } = moments;
  return withStudentInterval(quotient(sum, BigInt(count)), populationSd(moments) / Math.sqrt(count - 1), count);
}

/**
 * Estimates one total over another, such as hits over attacks. Fights are the independent units, so the delta method
 * applies.
 */
export function ratio(top: Moments, bottom: Moments, products: bigint): Estimate | null {
  if (bottom.sum === 0n) return null;
  const residuals =
    top.squares * bottom.sum ** 2n - 2n * products * top.sum * bottom.sum + bottom.squares * top.sum ** 2n;
  const { count } = top;
  const error = Math.sqrt((Number(residuals) * count) / (count - 1)) / Number(bottom.sum) ** 2;
  return withStudentInterval(quotient(top.sum, bottom.sum), error, count);
}

/**
 * Returns the ranks that bound a percentile, whatever the distribution's shape. In a small sample they can be out of
 * range.
 */
export function percentileRanks(share: number, count: number): [low: number, high: number] {
  const reach = Z * Math.sqrt(count * share * (1 - share));
  return [Math.floor(count * share - reach), Math.ceil(count * share + reach) + 1];
}

/** Divides two totals. A total past 2^53 would round as a float, and then the mean of equal values would not equal them. */
function quotient(top: bigint, bottom: bigint): number {
  if (Number.isSafeInteger(Number(top))) return Number(top) / Number(bottom);
  return Number(top / bottom) + Number(top % bottom) / Number(bottom);
}

function withStudentInterval(value: number, standardError: number, count: number): Estimate {
  if (count < 2) return { value, low: null, high: null };
  // Beside a large value, a small error would round away and the estimate would seem exact.
  const reach =
    standardError === 0 ? 0 : Math.max(studentT(count - 1) * standardError, Math.abs(value) * Number.EPSILON);
  return { value, low: value - reach, high: value + reach };
}

/** Returns the 97.5% point of Student's t: closed forms for 1 and 2 degrees of freedom, then Fisher's expansion. */
function studentT(freedom: number): number {
  if (freedom === 1) return Math.tan(Math.PI * 0.475);
  if (freedom === 2) return 0.95 * Math.sqrt(2 / (1 - 0.95 ** 2));
  const terms = [
    Z,
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
    (79 * Z ** 9 + 776 * Z ** 7 + 1482 * Z ** 5 - 1920 * Z ** 3 - 945 * Z) / 92160,
  ];
  return terms.reduce((total, term, power) => total + term / freedom ** power, 0);
}
