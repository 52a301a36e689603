// What can be known of a metric when some fights are unfinished: the least and the most that it could come to, however they end.
import {
  type Bin,
  binsOf,
  type Distribution,
  describeDistribution,
  PERCENTILES,
  percentileOf,
} from '../stats/distribution.js';
import { meanSample, rateSample, type Sample } from '../stats/gate.js';
import { emptyHistogram, type HistogramData, mergeHistogram, removeFromHistogram } from '../stats/histogram.js';
import { type Estimate, mean, populationSd, rate } from '../stats/intervals.js';
import { HISTOGRAMS_OF, histogramOf } from '../stats/tally.js';
import type { Played } from './fight-series.js';
import type { DistributionName, Metric } from './results/metrics.js';
import { winsIn } from './results/result.js';

/** A figure is given while no more than this share of its fights is unfinished. */
export const FEW_UNFINISHED = 0.01;
/** These cannot fall as a fight goes on, so an unfinished fight will end with at least what it has. */
const GROWING: readonly DistributionName[] = ['turns', 'hpLost', 'potionsUsed', 'worstSpike'];

/** With no unfinished fights, the two ends are the same. An end that nothing limits is infinite. */
export interface MetricBounds<T> {
  readonly least: T;
  readonly most: T;
}

export interface BoundedEstimate extends MetricBounds<number> {
  /** Its interval runs from below `least` to above `most`. */
  readonly estimate: Estimate;
  /** False if too many fights are unfinished for `estimate.value` to be shown. The bounds hold all the same. */
  readonly isFigure: boolean;
}

export interface BoundedSample extends MetricBounds<Sample> {
  /** Over the finished fights. Null if too many are unfinished. */
  readonly figure: Sample | null;
}

/** Null where no fight gives the metric, and no unfinished one could. */
export function boundedEstimateOf(metric: Metric, played: Played): BoundedEstimate | null {
  if (metric.distribution === undefined) return rateEstimate(metric, played);
  const values = valuesOf(metric.distribution, played);
  if (values.finished.count + values.open === 0) return null;
  return metric.percentile ? percentileEstimate(PERCENTILES[metric.percentile], values) : meanEstimate(values);
}

/** The estimate of a metric, if it can be shown. */
export function figureOf(metric: Metric, played: Played): Estimate | null {
  const bounded = boundedEstimateOf(metric, played);
  return bounded?.isFigure ? bounded.estimate : null;
}

/** A distribution over the finished fights. Null if there are none, or too many are unfinished. */
export function distributionOf(name: DistributionName, played: Played): Distribution | null {
  const { finished, isFew } = valuesOf(name, played);
  return isFew && finished.count > 0 ? describeDistribution(finished) : null;
}

/** A rate or a mean, for a gate. Null where too few fights give it, and none is unfinished. */
export function boundedSampleOf(metric: Metric, played: Played): BoundedSample | null {
  if (metric.distribution === undefined) {
    const { fights } = played.tally;
    const counts = countsOf(metric, played);
    const figure = counts.isFew ? rateSample(counts.count, counts.among) : null;
    return { least: rateSample(counts.least, fights), most: rateSample(counts.most, fights), figure };
  }
  const { finished, reached, isFew } = valuesOf(metric.distribution, played);
  const sampleOf = (data: HistogramData): Sample | null =>
    data.count < 2 ? null : meanSample(mean(data).value, populationSd(data) / Math.sqrt(data.count - 1));
  if (isFew) {
    const figure = sampleOf(finished);
    return figure && { least: figure, most: figure, figure };
  }
  const least = (reached && sampleOf(reached)) ?? meanSample(-Infinity, 0);
  return { least, most: meanSample(Infinity, 0), figure: null };
}

/** The share of fights in which a distribution is at most `limit`. Null where no fight gives it, or could. */
export function shareUpTo(name: DistributionName, limit: number, played: Played): MetricBounds<Sample> | null {
  const { finished, reached, open } = valuesOf(name, played);
  const total = finished.count + open;
  if (total === 0) return null;
  const countIn = ({ bins }: HistogramData): number =>
    [...bins].reduce((count, [value, fights]) => count + (value <= limit ? fights : 0), 0);
  const surely = countIn(finished);
  return { least: rateSample(surely, total), most: rateSample(reached ? countIn(reached) : surely + open, total) };
}

/** A rate is `count` in `among` fights. Of all the fights, it could come to between `least` and `most`. */
interface Counts extends MetricBounds<number> {
  readonly count: number;
  readonly among: number;
  readonly isFew: boolean;
}

function countsOf({ name }: Metric, { tally, unfinished }: Played): Counts {
  const open = unfinished?.fights ?? 0;
  const isFew = open <= FEW_UNFINISHED * tally.fights;
  const [wins, losses] = [winsIn(tally), tally.histograms.bossHpLeftOnLoss.count];
  if (name === 'timeoutRate') {
    const count = tally.fights - wins - losses;
    return { count, among: tally.fights, least: count - open, most: count, isFew };
  }
  const count = name === 'winRate' ? wins : losses;
  return { count, among: tally.fights - open, least: count, most: count + open, isFew };
}

function rateEstimate(metric: Metric, played: Played): BoundedEstimate {
  const counts = countsOf(metric, played);
  const [least, most] = [counts.least, counts.most].map((count) => rate(count, played.tally.fights));
  const value = counts.among === 0 ? least.value : counts.count / counts.among;
  const estimate = { value, low: least.low, high: most.high };
  return { estimate, least: least.value, most: most.value, isFigure: counts.isFew };
}

/** One distribution's values, with those of unfinished fights set apart. */
interface ValueCounts {
  readonly finished: HistogramData;
  /** The number of unfinished fights. */
  readonly open: number;
  readonly isFew: boolean;
  /** All the fights, the unfinished ones with what they had reached. Null unless that is the least that they can end with. */
  readonly reached: HistogramData | null;
}

function valuesOf(name: DistributionName, { tally, unfinished }: Played): ValueCounts {
  const all = histogramOf(tally, name);
  if (unfinished === null) return { finished: all, open: 0, isFew: true, reached: all };
  const { timeouts } = HISTOGRAMS_OF[name];
  const finished = timeouts
    ? removeFromHistogram(mergeHistogram(emptyHistogram(), all), tally.histograms[timeouts])
    : all;
  const open = unfinished.fights;
  const isFew = open <= FEW_UNFINISHED * (finished.count + open);
  return { finished, open, isFew, reached: GROWING.includes(name) ? all : null };
}

/** A single stalemate would leave a mean without any limit. So a few are left out, and the mean is that of the finished fights. */
function meanEstimate({ finished, reached, isFew }: ValueCounts): BoundedEstimate {
  if (isFew) {
    const estimate = mean(finished);
    return { estimate, least: estimate.value, most: estimate.value, isFigure: true };
  }
  const floor = reached ? mean(reached) : { value: -Infinity, low: null };
  return { estimate: { ...floor, high: null }, least: floor.value, most: Infinity, isFigure: false };
}

function percentileEstimate(percent: number, { finished, reached, open, isFew }: ValueCounts): BoundedEstimate {
  const bins = binsOf(finished);
  const openAt = (value: number): Bin[] => (open === 0 ? [] : [{ from: value, to: value, fights: open }]);
  const [least, most] = [
    reached ? binsOf(reached) : [...openAt(-Infinity), ...bins],
    [...bins, ...openAt(Infinity)],
  ].map((all) => percentileOf(all, finished.count + open, percent));
  const ofFinished = finished.count === 0 ? least.value : percentileOf(bins, finished.count, percent).value;
  const [low, high] = [least.low, most.high].map((end) => (Number.isFinite(end) ? end : null));
  return {
    estimate: { value: Math.max(least.value, Math.min(most.value, ofFinished)), low, high },
    least: least.value,
    most: most.value,
    isFigure: isFew || least.value === most.value,
  };
}
