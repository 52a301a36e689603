import { metricNamed } from '../analysis/metrics.js';
import type { TipResult } from '../analysis/tips.js';
import { sideOf } from '../stats/intervals.js';
import { type Block, figure, paragraph, tableOf } from './document.js';
import { formatChange, formatCount, formatEstimate, formatRate } from './numbers.js';
import { type Row, withInterval } from './run-tables.js';

const WIN_RATE = metricNamed('winRate');
const NOTABLE_TIMEOUTS = 0.01;
const VERDICTS = ['Harms', 'Cannot tell', 'Helps'];

function verdictOf({ differences }: TipResult): string {
  return VERDICTS[sideOf(differences.winRate) + 1];
}

/** A fight that never ends is no win, so many such fights are part of the story. */
function timeoutsOf(tip: TipResult): string[] {
  return (['without', 'with'] as const)
    .filter((side) => tip[side].timeoutRate.value >= NOTABLE_TIMEOUTS)
    .map((side) => `Timeouts ${side} it: ${formatRate(tip[side].timeoutRate)}.`);
}

export function tipBlocks(tips: readonly TipResult[], seed: number, version: string): Block[] {
  if (tips.length === 0) return [];
  const drinks = tips.some((tip) => tip.without.potionsUsed.value + tip.with.potionsUsed.value > 0);
  const rows = tips.map((tip) => [
    tip.name,
    verdictOf(tip),
    formatChange(tip.differences.winRate, WIN_RATE),
    formatRate(tip.without.winRate),
    formatRate(tip.with.winRate),
    ...(drinks ? [tip.without, tip.with].map(({ potionsUsed }) => formatEstimate(potionsUsed)) : []),
  ]);
  const titles = ['Tip', 'Verdict', '>Change, in points', '>Wins without', '>Wins with'];
  const method =
    `Method: ${formatCount(tips[0].fights)} simulated fights a side on the same seeds, by bossrush ${version} with seed ${seed}. ` +
    'Each tip has a hero of its own, for whom the fight could go either way, and is played as described. Another way of following it may do better. Brackets and ± give 95% intervals.';
  return [
    tableOf([...titles, ...(drinks ? ['>Potions without', '>Potions with'] : [])], rows),
    {
      kind: 'list',
      items: tips.map((tip) => [tip.name, [tip.about, ...timeoutsOf(tip), `(${tip.id})`].join(' ').trim()]),
    },
    paragraph(method),
  ];
}

export function tipChart(tips: readonly TipResult[], name: string): Block {
  const bars = tips
    .map(({ name, differences }) => ({ label: name, estimate: differences.winRate }))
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
    verdict: verdictOf(tip).toLowerCase(),
    ...withInterval('winRateWithout', tip.without.winRate),
    ...withInterval('winRateWith', tip.with.winRate),
    ...withInterval('winRateChange', differences.winRate),
    ...withInterval('hpLostChange', differences.hpLost),
    ...withInterval('potionsChange', differences.potionsUsed),
  };
}
