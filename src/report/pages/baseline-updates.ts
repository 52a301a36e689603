// What `check --update` changed in a baseline, for each format.
import type { BaselineUpdate } from '../../commands/check/baseline.js';
import { groupBy } from '../../model/collections.js';
import { type Block, heading, tableOf, type Value } from '../document.js';
import { formatLevel, formatQuantity } from '../numbers.js';
import { withInterval } from './result-tables.js';

export function updateBlocks(updates: readonly BaselineUpdate[]): Block[] {
  if (updates.length === 0) return [];
  return [
    heading(2, 'The baseline, before and after'),
    ...groupBy(updates, titleOf).flatMap((own) => [
      heading(3, titleOf(own[0])),
      tableOf(
        ['Metric', 'Before', 'After', 'Change'],
        own.map((update) => [update.metric, ...figuresOf(update), changeOf(update)]),
      ),
    ]),
  ];
}

export function updateSentence(update: BaselineUpdate): string {
  return `${titleOf(update)}: ${update.metric} ${figuresOf(update).join(' → ')}, ${changeOf(update)}`;
}

/** In the columns of a check's row, where `baseline` is the figure before and `value` the one after. */
export function updateRow({ scenario, fight, metric, before, after }: BaselineUpdate): Record<string, Value> {
  return {
    scenario,
    fight,
    kind: 'update',
    subject: metric,
    baseline: before?.value ?? null,
    ...withInterval('value', after),
  };
}

function titleOf({ scenario, fight }: BaselineUpdate): string {
  return `${scenario}: ${fight}`;
}

function figuresOf({ metric, before, after }: BaselineUpdate): string[] {
  return [before, after].map((estimate) => formatQuantity(estimate, scaleFor(metric)));
}

/** The plain difference of the two saved figures. */
function changeOf({ metric, before, after }: BaselineUpdate): string {
  if (before === null) return 'new';
  if (after === null) return 'dropped';
  if (before.value === after.value) return 'unchanged';
  const move = after.value - before.value;
  return `${move > 0 ? '+' : '-'}${formatLevel(Math.abs(move), scaleFor(metric)).replace('%', ' points')}`;
}

/** By its name alone, since an old baseline may hold a metric that no scenario can ask for. */
function scaleFor(metric: string): { isRate: boolean } {
  return { isRate: metric.endsWith('Rate') };
}
