// What a chart shows, apart from whether it is drawn in characters or as SVG.
import type { Estimate } from '../stats/intervals.js';

/** The measured quantity. A rate is given as a fraction, and shown as a percentage. */
export interface Quantity {
  readonly title: string;
  readonly isRate: boolean;
}

export interface Steps {
  readonly title: string;
  readonly labels: readonly string[];
}

export interface Curve {
  readonly type: 'curve';
  readonly x: Steps;
  readonly series: readonly { readonly name: string; readonly points: readonly (Estimate | null)[] }[];
  /** A level to mark. */
  readonly target?: number;
}

export interface Heatmap {
  readonly type: 'heatmap';
  readonly x: Steps;
  readonly y: Steps;
  /** By y, and then by x. */
  readonly cells: readonly (readonly (Estimate | null)[])[];
}

export interface Bar {
  readonly label: string;
  readonly series?: string;
  readonly estimate: Estimate;
}

/** Bars from 0, to either side. Two series of changes make a tornado. */
export interface Bars {
  readonly type: 'bars';
  readonly bars: readonly Bar[];
  /** The values are changes, so they have signs and a rate is in points. */
  readonly isChange?: boolean;
}

export interface HistogramChart {
  readonly type: 'histogram';
  readonly xTitle: string;
  readonly bins: readonly { readonly from: number; readonly to: number; readonly share: Estimate }[];
}

export type Chart = {
  /** Its file's name, which no other chart of the report has. */
  readonly name: string;
  readonly title: string;
  readonly quantity: Quantity;
} & (Curve | Heatmap | Bars | HistogramChart);

export function scaleOf({ isRate }: Quantity): number {
  return isRate ? 100 : 1;
}

/** Where each label lies on a number line, if all are numbers and none repeats. */
export function positionsOf({ labels }: Steps): number[] | undefined {
  const positions = labels.map((label) => Number(label.replace(/%$/, '')));
  return positions.every(Number.isFinite) && new Set(positions).size === labels.length ? positions : undefined;
}
