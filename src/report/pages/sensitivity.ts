// The report of `sensitivity`: a tornado chart, the ranked numbers, and the worth of each ability and item.
import {
  type Effect,
  type NumberEffect,
  RANKING_METRICS,
  type RankingMetric,
  type SensitivityReport,
} from '../../commands/sensitivity/sensitivity.js';
import { metricsIn } from '../../session/results/differences.js';
import { metricNamed } from '../../session/results/metrics.js';
import { type Estimate, halfWidthOf, sideOf } from '../../stats/intervals.js';
import {
  type Block,
  type Destination,
  figure,
  heading,
  type Presentation,
  paragraph,
  type Table,
  tableFrom,
  tableIfAny,
} from '../document.js';
import { formatChange, formatCount, formatExact, formatPoints, formatRate, formatSetting } from '../numbers.js';
import { sensitivityHeadline } from './headlines.js';
import { conditionsOf, footnoteOf, titleOf } from './labels.js';
import { type Row, summaryTable, withInterval } from './result-tables.js';
import { haveParties, RATE_NOUNS, wordingFor } from './wording.js';

const WIN_RATE = metricNamed('winRate');
const HP_LOST = metricNamed('hpLost');
const TORNADO_ROWS = 12;
/** Nearer than this to 0% or 100%, the win rate has little room to move. */
const ONE_SIDED_MARGIN = 0.03;

export function presentSensitivity(report: SensitivityReport): Presentation {
  return {
    report,
    document: (destination) => sensitivityDocument(report, destination),
    tables: { sensitivity: () => effectTable(report), summary: () => summaryTable(report) },
  };
}

function sensitivityDocument(report: SensitivityReport, destination: Destination): Block[] {
  const {
    results: [base],
    numbers,
    parts,
    untried,
    step,
    seed,
    metric = 'winRate',
  } = report;
  const [{ title }, noun, words] = [metricNamed(metric), RATE_NOUNS[metric], wordingFor([base])];
  const downs = base.anyDownRate && haveParties([base]) ? `Someone goes down in ${formatRate(base.anyDownRate)}. ` : '';
  const timeouts =
    base.timeouts === 0
      ? ''
      : `${formatRate(base.timeoutRate)} reach the turn cap, and are no wins: maxTurns sets it. `;
  const facts = paragraph(
    `${titleOf(base)}. ${conditionsOf(base)} ${words.theHero} wins ${formatRate(base.winRate)} of ${formatCount(base.fights)} ${words.fight}s. ${downs}${timeouts}` +
      `Each number steps by ${formatExact(step, WIN_RATE)}, and one that is written whole by whole numbers. Seed: ${seed}.`,
  );
  const change = (effect: Effect | null): string[] =>
    effect ? [String(effect.value), formatChange(changeIn(effect, metric), WIN_RATE)] : ['', ''];
  const ranking = tableIfAny(
    ['Number', '>Value', '>Down to', title, '>Up to', title, ''],
    numbers.map((number) => [
      number.path,
      formatSetting(number.value),
      ...change(number.down),
      ...change(number.up),
      isClear(number, metric) ? '' : 'cannot tell',
    ]),
  );
  const worth = tableIfAny(
    ['Without', title, 'HP lost', 'What it is'],
    parts.map((part) => [
      part.name,
      formatChange(changeIn(part, metric), WIN_RATE),
      formatChange(part.differences.hpLost, HP_LOST),
      part.about,
    ]),
  );
  const partBars = parts.map((part) => ({ label: part.name, estimate: changeIn(part, metric) }));
  const details = [
    ...(numbers.length > 0 ? [heading(2, 'Numbers that changed a fight'), ...ranking, ...phaseNote(numbers)] : []),
    ...idleBlocks(report),
    ...(untried.length > 0 ? [paragraph(`Not tried, as the fight refuses the change: ${untried.join(', ')}.`)] : []),
    ...(parts.length > 0 ? [heading(2, 'What each ability and item is worth'), ...worth] : []),
    ...(parts.length > 0 && destination === 'page'
      ? [
          figure({
            type: 'bars',
            name: 'parts',
            title: `Change in ${noun} without each part`,
            quantity: metricNamed(metric),
            isChange: true,
            bars: partBars,
          }),
        ]
      : []),
  ];
  const summary = [paragraph(verdictOf(report)), ...tornadoOf(report)];
  const footnote = paragraph(
    `Changes in ${noun} are in points. One interval in 20 misses, so a few small effects are luck. ${footnoteOf(report)}`,
  );
  return [
    heading(1, 'Sensitivity'),
    ...(destination === 'page' ? [...summary, facts, ...details] : [facts, ...details, ...summary.reverse()]),
    footnote,
  ];
}

function changeIn({ differences }: Pick<Effect, 'differences'>, metric: RankingMetric): Estimate {
  return differences[metric] as Estimate;
}

function phaseNote(numbers: readonly NumberEffect[]): Block[] {
  const paths = numbers
    .filter(({ down, up }) => Object.keys({ ...down?.inPhases, ...up?.inPhases }).length > 0)
    .map(({ path }) => path);
  return paths.length === 0 ? [] : [paragraph(`The phases' own values take the step too in: ${paths.join(', ')}.`)];
}

function idleBlocks({ idle, idleFights, idleDifferences, metric = 'winRate' }: SensitivityReport): Block[] {
  if (idleDifferences === null) return [];
  const reach = formatPoints(halfWidthOf(changeIn({ differences: idleDifferences }, metric)));
  return [
    heading(2, `Numbers whose steps changed none of ${formatCount(idleFights)} fights`),
    paragraph(idle.join(', ')),
    paragraph(
      `A rarer fight might still change. Each step leaves the ${RATE_NOUNS[metric]} the same to within ${reach}, and more --fights narrow that.`,
    ),
  ];
}

function isClear({ down, up }: NumberEffect, metric: RankingMetric): boolean {
  return [down, up].some((effect) => effect !== null && sideOf(changeIn(effect, metric)) !== 0);
}

function verdictOf(report: SensitivityReport): string {
  const { results, metric = 'winRate' } = report;
  const [base] = results;
  const isOneSided = (rate: Estimate | undefined): boolean =>
    rate === undefined || Math.min(rate.value, 1 - rate.value) < ONE_SIDED_MARGIN;
  if (!isOneSided(base[metric])) return sensitivityHeadline(report);
  const other = RANKING_METRICS.find((name) => !isOneSided(base[name]));
  const advice = other ? `--metric ${other}` : `an evener ${wordingFor(results).hero.toLowerCase()}`;
  return `${sensitivityHeadline(report)} The fight is so one-sided that little can move it: try ${advice}.`;
}

function tornadoOf({ numbers, metric = 'winRate' }: SensitivityReport): Block[] {
  const bars = numbers
    .slice(0, TORNADO_ROWS)
    .flatMap(({ path, down, up }) =>
      Object.entries({ 'step down': down, 'step up': up }).flatMap(([series, effect]) =>
        effect ? [{ label: path, series, estimate: changeIn(effect, metric) }] : [],
      ),
    );
  return bars.length === 0
    ? []
    : [
        figure({
          type: 'bars',
          name: 'tornado',
          title: `Change in ${RATE_NOUNS[metric]} for a step in each number`,
          quantity: metricNamed(metric),
          isChange: true,
          bars,
        }),
      ];
}

/** Builds a table with a row for each step, part and idle number. */
function effectTable({ numbers, parts, idle, idleFights, idleDifferences }: SensitivityReport): Table {
  const effects = [...numbers.flatMap(({ down, up }) => [down, up]), ...parts];
  const metrics = metricsIn([idleDifferences, ...effects.map((effect) => effect?.differences)]);
  const effectColumns = (effect: Effect | null): Row =>
    Object.assign(
      { to: effect?.value ?? null, fights: effect?.fights ?? idleFights },
      ...metrics.map((metric) => withInterval(metric, (effect?.differences ?? idleDifferences)?.[metric] ?? null)),
    );
  const rows = [
    ...numbers.flatMap(({ path, value, down, up }) =>
      Object.entries({ down, up }).flatMap(([change, effect]) =>
        effect ? [{ name: path, change, from: value as string | number, ...effectColumns(effect) }] : [],
      ),
    ),
    ...parts.map((part) => ({ name: part.name, change: 'without', ...effectColumns(part) })),
    ...idle.map((name) => ({ name, change: 'idle', ...effectColumns(null) })),
  ];
  return tableFrom(rows, ['name', 'change', 'from', ...Object.keys(effectColumns(null))]);
}
