// Gives a chart of large values a unit such as billions, since an axis has no room for fifteen digits.
import type { Estimate } from '../stats/intervals.js';
import { type Chart, type ChartAxis, positionsOf } from './chart.js';
import { unitFor } from './numbers.js';

export function inLargeUnits(chart: Chart): Chart {
  if (chart.type === 'histogram') return chart;
  const own = chart.type === 'bars' ? chart : { ...chart, x: axisInUnits(chart.x) };
  const unit = unitOf(estimatesOf(own).map((estimate) => estimate?.value ?? 0));
  if (unit === undefined) return own;
  const { size, word } = unit;
  const end = (value: number | null): number | null => (value === null ? null : value / size);
  const shrink = ({ value, low, high }: Estimate): Estimate => ({
    value: value / size,
    low: end(low),
    high: end(high),
  });
  const shrinkAll = (row: readonly (Estimate | null)[]) => row.map((estimate) => estimate && shrink(estimate));
  const titles = {
    title: `${own.title}, in ${word}`,
    quantity: { ...own.quantity, title: `${own.quantity.title} (${word})` },
  };
  switch (own.type) {
    case 'bars':
      return { ...own, ...titles, bars: own.bars.map((bar) => ({ ...bar, estimate: shrink(bar.estimate) })) };
    case 'heatmap':
      return { ...own, ...titles, cells: own.cells.map(shrinkAll) };
    case 'curve':
      return {
        ...own,
        ...titles,
        series: own.series.map(({ name, points }) => ({ name, points: shrinkAll(points) })),
        ...(own.target !== undefined && { target: own.target / size }),
      };
  }
}

function estimatesOf(chart: Exclude<Chart, { type: 'histogram' }>): (Estimate | null)[] {
  if (chart.type === 'bars') return chart.bars.map(({ estimate }) => estimate);
  return chart.type === 'heatmap' ? chart.cells.flat() : chart.series.flatMap(({ points }) => points);
}

function unitOf(values: readonly number[]): ReturnType<typeof unitFor> {
  return unitFor(values.reduce((most, value) => Math.max(most, Math.abs(value)), 0));
}

function axisInUnits(axis: ChartAxis): ChartAxis {
  const positions = axis.labels.some((label) => label.endsWith('%')) ? undefined : positionsOf(axis);
  const unit = positions && unitOf(positions);
  if (positions === undefined || unit === undefined) return axis;
  return { title: `${axis.title} (${unit.word})`, labels: positions.map((position) => `${position / unit.size}`) };
}
