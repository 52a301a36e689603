import { distinct } from '../../model/collections.js';
import type { MatrixRow } from '../../session/results/matrix.js';
import { metricNamed } from '../../session/results/metrics.js';
import type { Chart } from '../chart.js';
import { type Block, figure, heading, type Medium, tableOf } from '../document.js';
import { formatChange, formatQuantity } from '../numbers.js';
import { anyDiffer } from './headlines.js';
import { bossLabel } from './labels.js';

const WIN_RATE = metricNamed('winRate');

/** The difficulty curve runs down the table, and the skill gap across it. */
export function matrixBlocks(matrix: readonly MatrixRow[], medium: Medium): Block[] {
  const policies = distinct(matrix.flatMap(({ winRates }) => Object.keys(winRates)));
  const rows = matrix.map((row) => [
    bossLabel(row),
    row.hero,
    ...policies.map((policy) => formatQuantity(row.winRates[policy] ?? null, WIN_RATE)),
    skillGapOf(row),
  ]);
  const table = [
    heading(3, 'Win rate by policy'),
    tableOf(['Boss', 'Hero', ...policies, 'Skill gap, in points'], rows),
  ];
  return [
    ...(matrix.some(({ skillGap }) => skillGap !== null) ? table : []),
    ...(medium === 'page' && matrix.length > 0 ? [figure(difficultyChart(matrix))] : []),
  ];
}

/** Of several equal policies one comes out best by luck, so a gap above 0 shows nothing by itself. */
function skillGapOf({ skillGap, winRates }: MatrixRow): string | null {
  if (skillGap === null) return null;
  const gap = formatChange(skillGap, WIN_RATE);
  return anyDiffer(Object.values(winRates)) ? gap : `${gap}, cannot tell`;
}

function difficultyChart(matrix: readonly MatrixRow[]): Chart {
  const bosses = distinct(matrix.map(bossLabel)).length;
  const labelOf = (row: MatrixRow): string =>
    bosses === matrix.length ? bossLabel(row) : bosses === 1 ? row.hero : `${bossLabel(row)}, ${row.hero}`;
  const bars = matrix.flatMap((row) =>
    Object.entries(row.winRates).map(([series, estimate]) => ({ label: labelOf(row), series, estimate })),
  );
  return { type: 'bars', name: 'difficulty', title: 'Difficulty curve', quantity: WIN_RATE, bars };
}
