// Formats counts, estimates and rates as text, each with as many decimals as its error warrants.
import { type Estimate, halfWidthOf, type Interval, type Rate } from '../stats/intervals.js';
import { type Quantity, scaleOf } from './chart.js';

const MOST_DECIMALS = 6;

export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Returns enough decimals to show the error, and no more. */
function decimalsFor(error: number): number {
  return Math.min(MOST_DECIMALS, Math.max(0, -Math.floor(Math.log10(error / 3))));
}

/** Formats as `23.97 ± 0.03` or, with a `scale` of 100 and a `unit` of %, as `60.5% ± 0.1`. */
export function formatEstimate(estimate: Estimate | null, scale = 1, unit = ''): string {
  if (estimate === null) return 'none';
  const value = scale * estimate.value;
  if (estimate.high === null) return `${Number(value.toFixed(2))}${unit} ± ?`;
  const error = scale * estimate.high - value;
  if (error === 0) return `${Number(value.toFixed(2))}${unit} ± 0`;
  const decimals = decimalsFor(error);
  return `${value.toFixed(decimals)}${unit} ± ${error.toFixed(decimals)}`;
}

/** Formats as `49.9% (49.6–50.2)`. Wilson's interval is asymmetric, so both its ends are given. */
export function formatRate({ value, low, high }: Rate): string {
  const decimals = decimalsFor(50 * (high - low));
  const percent = (share: number): string =>
    share === 0 || share === 1 ? String(100 * share) : (100 * share).toFixed(decimals);
  return `${percent(value)}% (${percent(low)}–${percent(high)})`;
}

/** Formats as `80 (78–83)`, or as `80` if the interval is that one value. */
export function formatPercentile(value: number, { low, high }: Interval): string {
  return low !== null && low === high ? `${value}` : `${value} (${low ?? '?'}–${high ?? '?'})`;
}

export function formatPoints(share: number): string {
  const points = Number((100 * share).toPrecision(3));
  return `±${points} ${points === 1 ? 'point' : 'points'}`;
}

export function formatQuantity(estimate: Estimate | null, { isRate }: Pick<Quantity, 'isRate'>): string {
  if (estimate === null) return 'none';
  if (isRate) return formatRate(estimate as Rate);
  const { value, low, high } = estimate;
  const isAsymmetric = low !== null && high !== null && Math.abs(high + low - 2 * value) > 1e-6 * (high - low);
  return isAsymmetric ? formatPercentile(value, estimate) : formatEstimate(estimate);
}

/** Formats as `+1.25 ± 0.08`. A change in a rate is in percentage points. */
export function formatChange(change: Estimate, quantity: Quantity): string {
  const error = halfWidthOf(change);
  if (error === 0 && change.value === 0) return '0';
  const text = formatEstimate(
    { ...change, high: Number.isFinite(error) ? change.value + error : null },
    scaleOf(quantity),
  );
  return change.value > 0 ? `+${text}` : text;
}

/** Formats a number that has no error to show, such as a target. */
export function formatExact(value: number, { isRate }: Pick<Quantity, 'isRate'>): string {
  return isRate ? `${Number((100 * value).toFixed(2))}%` : `${Number(value.toFixed(2))}`;
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Formats a setting's value, with a fraction cut to six significant digits. */
export function formatSetting(value: number | boolean | string): string {
  return String(typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(6)) : value);
}
