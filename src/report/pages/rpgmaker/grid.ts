// The report of a sweep of one axis over an RPG Maker project: a grid of troops, and the level at which each is fair.
import type { FairLevel } from '../../../commands/rpgmaker/fair-levels.js';
import type { SweepReport } from '../../../commands/sweep.js';
import { distinct, groupBy } from '../../../model/collections.js';
import {
  type Block,
  type Destination,
  figure,
  heading,
  paragraph,
  type Table,
  tableFrom,
  tableOf,
} from '../../document.js';
import { formatCount, formatExact, formatQuantity, formatRate, plural } from '../../numbers.js';
import { footnoteOf, gameLabel, rowLabels } from '../labels.js';
import { withInterval } from '../result-tables.js';
import { metricFor } from '../wording.js';

/** A heatmap with more rows than this is slow to draw, and too tall to read. */
const MOST_CHARTED_ROWS = 200;

export function gridDocument(report: SweepReport, destination: Destination): Block[] {
  const { results, seed, axes, fairLevels = [] } = report;
  const metric = metricFor(report.metric, results);
  const x = { title: axes[0].paths.join(' & '), labels: axes[0].values.map((values) => distinct(values).join(' & ')) };
  const rows = groupBy(results, ({ row }) => row);
  const names = rowLabels(rows.map(([first]) => first)).map((label, at) => label || rows[at][0].boss);
  const cells = rows.map((row) =>
    x.labels.map((_label, step) => {
      const result = row.find(({ steps }) => steps[0] === step);
      return result === undefined ? null : metric.of(result);
    }),
  );
  const title = `${metric.title} by ${x.title}`;
  const y = { title: 'Troop', labels: names };
  const chart = figure({ type: 'heatmap', name: 'sweep', title, quantity: metric, x, y, cells });
  const table = tableOf(
    ['Troop', ...x.labels.map((label) => `>${label}`)],
    cells.map((row, at) => [names[at], ...row.map((cell) => formatQuantity(cell, metric))]),
  );
  const fights = formatCount(results.reduce((total, result) => total + result.fights, 0));
  const timeouts = results.filter((result) => result.timeouts > 0).length;
  const isPage = destination === 'page';
  return [
    heading(1, `Sweep of ${x.title}`),
    paragraph(`${gameLabel(results[0].game)}. ${plural(results.length, 'cell')}, ${fights} fights. Seed: ${seed}.`),
    ...(!isPage || rows.length <= MOST_CHARTED_ROWS ? [chart] : []),
    ...(isPage ? [table] : []),
    ...(timeouts > 0 ? [paragraph(`Note: ${plural(timeouts, 'cell')} had timeouts, which are not wins.`)] : []),
    ...(fairLevels.length > 0 ? fairBlocks(report, fairLevels, names) : []),
    paragraph(footnoteOf(report)),
  ];
}

export function fairTable({ fairLevels = [] }: SweepReport): Table {
  return tableFrom(fairLevels.map(({ winRate, ...rest }) => ({ ...rest, ...withInterval('winRate', winRate) })));
}

function fairBlocks({ fair = 0 }: SweepReport, levels: readonly FairLevel[], names: readonly string[]): Block[] {
  const rows = levels.map(({ status, level, winRate }, at) => [
    names[at],
    { found: `${level}`, close: `about ${level}`, below: `${level} or below`, above: `above ${level}` }[status],
    `${formatRate(winRate)} at ${level}`,
  ]);
  return [
    heading(2, 'Fair levels'),
    paragraph(
      `The level from which the party wins at least ${formatExact(fair, { isRate: true })} of fights. --fair sets that share.`,
    ),
    tableOf(['Troop', '>Fair at level', 'Wins'], rows),
  ];
}
