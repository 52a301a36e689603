// The tips section of a wiki page, as blocks, a chart and CSV rows.
import type { TipResult } from '../../../commands/wiki/tips.js';
import { explainUnfinished } from '../../../session/fight-series.js';
import { metricNamed } from '../../../session/results/metrics.js';
import { type Block, figure, paragraph, tableOf } from '../../document.js';
import { formatChange, formatCount, formatEstimate, formatRate } from '../../numbers.js';
import { type Row, withInterval } from '../result-tables.js';
import { sentenceCase } from './stat-block.js';

const WIN_RATE = metricNamed('winRate');
const NOTABLE_TIMEOUTS = 0.01;

/** Describes a tip's timeouts and unfinished fights. Neither is a win, so many of them help to explain a verdict. */
function timeoutsOf(tip: TipResult): string[] {
  return (['without', 'with'] as const).flatMap((side) => {
    const { timeoutRate, unfinished } = tip[side];
    if (timeoutRate === null && unfinished !== null)
      return [`${sentenceCase(side)} it, ${explainUnfinished(unfinished, tip.fights)}`];
    return timeoutRate && timeoutRate.value >= NOTABLE_TIMEOUTS
      ? [`Timeouts ${side} it: ${formatRate(timeoutRate)}.`]
      : [];
  });
}

export function tipBlocks(tips: readonly TipResult[], seed: number, version: string): Block[] {
  if (tips.length === 0) return [];
  const usesPotions = tips.some((tip) =>
    [tip.without, tip.with].some(({ potionsUsed }) => (potionsUsed?.value ?? 0) > 0),
  );
  const rows = tips.map((tip) => [
    tip.name,
    tip.verdict[0].toUpperCase() + tip.verdict.slice(1),
    tip.differences ? formatChange(tip.differences.winRate, WIN_RATE) : '—',
    ...[tip.without, tip.with].map(({ winRate }) => (winRate ? formatRate(winRate) : '—')),
    ...(usesPotions
      ? [tip.without, tip.with].map(({ potionsUsed }) => (potionsUsed ? formatEstimate(potionsUsed) : '—'))
      : []),
  ]);
  const titles = ['Tip', 'Verdict', '>Change, in points', '>Wins without', '>Wins with'];
  const method =
    `Method: ${formatCount(tips[0].fights)} simulated fights a side on the same seeds, by bossrush ${version} with seed ${seed}. ` +
    'Each tip has a hero of its own, for whom the fight could go either way, and is played as described. Another way of following it may do better. Brackets and ± give 95% intervals.';
  return [
    tableOf([...titles, ...(usesPotions ? ['>Potions without', '>Potions with'] : [])], rows),
    {
      kind: 'list',
      items: tips.map((tip) => [tip.name, [tip.about, ...timeoutsOf(tip), `(${tip.id})`].join(' ').trim()]),
    },
    paragraph(method),
  ];
}

export function tipChart(tips: readonly TipResult[], name: string): Block {
  const bars = tips
    .flatMap(({ name, differences }) => (differences ? [{ label: name, estimate: differences.winRate }] : []))
    .sort((left, right) => right.estimate.value - left.estimate.value);
  return figure({
    type: 'bars',
    name,
    title: 'What each tip does to the win rate',
    quantity: WIN_RATE,
    isChange: true,
    bars,
  });
}

export function tipRow(tip: TipResult): Row {
  const { id, name, hero, fights, differences } = tip;
  return {
    tip: name,
    scenario: id,
    hero,
    fights,
    verdict: tip.verdict,
    ...withInterval('winRateWithout', tip.without.winRate),
    ...withInterval('winRateWith', tip.with.winRate),
    ...withInterval('winRateChange', differences?.winRate),
    ...withInterval('hpLostChange', differences?.hpLost),
    ...withInterval('potionsChange', differences?.potionsUsed),
    unfinishedWithout: tip.without.unfinished?.fights ?? 0,
    unfinishedWith: tip.with.unfinished?.fights ?? 0,
  };
}
