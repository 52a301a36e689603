// Shows what `check --update` changed in a baseline, in each format.

import type { BaselineUpdate } from '../../commands/check/baseline.js';
import { groupBy } from '../../model/collections.js';
import { isRateName } from '../../session/results/metrics.js';
import { type Block, heading, type TableValue, tableOf } from '../document.js';
import { formatExact, formatQuantity } from '../numbers.js';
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

/**
 * Puts an update in the columns of a check's CSV row, where `baseline` is the figure before and `value` the one after.
 */
export function updateRow({ scenario, fight, metric, before, after }: BaselineUpdate): Record<string, TableValue> {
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

/** Formats the difference of the two saved figures, with no interval. */
function changeOf({ metric, before, after }: BaselineUpdate): string {
  if (before === null) return 'new';
  if (after === null) return 'dropped';
  if (before.value === after.value) return 'unchanged';
  const move = after.value - before.value;
  return `${move > 0 ? '+' : '-'}${formatExact(Math.abs(move), scaleFor(metric)).replace('%', ' points')}`;
}

/** Recognizes a rate by its name alone, since an old baseline may hold a metric that no longer exists. */
function scaleFor(metric: string): { isRate: boolean } {
  return { isRate: isRateName(metric) };
}
