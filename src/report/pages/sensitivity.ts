// The report of `sensitivity`: a tornado chart, the ranked numbers, and the worth of each ability and item.
import type { Effect, NumberEffect, SensitivityReport } from '../../commands/sensitivity/sensitivity.js';
import { metricNamed } from '../../session/results/metrics.js';
import { halfWidthOf, sideOf } from '../../stats/intervals.js';
import { PAIRED_METRICS } from '../../stats/pairing.js';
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
  } = report;
  const timeouts =
    base.timeouts === 0
      ? ''
      : `${formatRate(base.timeoutRate)} reach the turn cap, and are no wins: maxTurns sets it. `;
  const facts = paragraph(
    `${titleOf(base)}. ${conditionsOf(base)} The hero wins ${formatRate(base.winRate)} of ${formatCount(base.fights)} fights. ${timeouts}` +
      `Each number steps by ${formatExact(step, WIN_RATE)}, and one that is written whole by whole numbers. Seed: ${seed}.`,
  );
  const change = (effect: Effect | null): string[] =>
    effect ? [String(effect.value), formatChange(effect.differences.winRate, WIN_RATE)] : ['', ''];
  const ranking = tableIfAny(
    ['Number', '>Value', '>Down to', 'Win rate', '>Up to', 'Win rate', ''],
    numbers.map((number) => [
      number.path,
      formatSetting(number.value),
      ...change(number.down),
      ...change(number.up),
      isClear(number) ? '' : 'cannot tell',
    ]),
  );
  const worth = tableIfAny(
    ['Without', 'Win rate', 'HP lost', 'What it is'],
    parts.map(({ name, about, differences }) => [
      name,
      formatChange(differences.winRate, WIN_RATE),
      formatChange(differences.hpLost, HP_LOST),
      about,
    ]),
  );
  const partBars = parts.map(({ name, differences }) => ({ label: name, estimate: differences.winRate }));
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
            title: 'Change in win rate without each part',
            quantity: WIN_RATE,
            isChange: true,
            bars: partBars,
          }),
        ]
      : []),
  ];
  const summary = [paragraph(verdictOf(report)), ...tornadoOf(numbers)];
  const footnote = paragraph(
    `Changes in win rate are in points. One interval in 20 misses, so a few small effects are luck. ${footnoteOf(report)}`,
  );
  return [
    heading(1, 'Sensitivity'),
    ...(destination === 'page' ? [...summary, facts, ...details] : [facts, ...details, ...summary.reverse()]),
    footnote,
  ];
}

function phaseNote(numbers: readonly NumberEffect[]): Block[] {
  const paths = numbers
    .filter(({ down, up }) => Object.keys({ ...down?.inPhases, ...up?.inPhases }).length > 0)
    .map(({ path }) => path);
  return paths.length === 0 ? [] : [paragraph(`The phases' own values take the step too in: ${paths.join(', ')}.`)];
}

function idleBlocks({ idle, idleFights, idleDifferences }: SensitivityReport): Block[] {
  if (idleDifferences === null) return [];
  const reach = formatPoints(halfWidthOf(idleDifferences.winRate));
  return [
    heading(2, `Numbers whose steps changed none of ${formatCount(idleFights)} fights`),
    paragraph(idle.join(', ')),
    paragraph(
      `A rarer fight might still change. Each step leaves the win rate the same to within ${reach}, and more --fights narrow that.`,
    ),
  ];
}

function isClear({ down, up }: NumberEffect): boolean {
  return [down, up].some((effect) => effect !== null && sideOf(effect.differences.winRate) !== 0);
}

function verdictOf(report: SensitivityReport): string {
  const [{ winRate }] = report.results;
  const oneSidedNote =
    Math.min(winRate.value, 1 - winRate.value) < ONE_SIDED_MARGIN
      ? ' The fight is so one-sided that little can move it: try an evener hero.'
      : '';
  return sensitivityHeadline(report) + oneSidedNote;
}

function tornadoOf(numbers: readonly NumberEffect[]): Block[] {
  const bars = numbers
    .slice(0, TORNADO_ROWS)
    .flatMap(({ path, down, up }) =>
      Object.entries({ 'step down': down, 'step up': up }).flatMap(([series, effect]) =>
        effect ? [{ label: path, series, estimate: effect.differences.winRate }] : [],
      ),
    );
  return bars.length === 0
    ? []
    : [
        figure({
          type: 'bars',
          name: 'tornado',
          title: 'Change in win rate for a step in each number',
          quantity: WIN_RATE,
          isChange: true,
          bars,
        }),
      ];
}

/** Builds a table with a row for each step, part and idle number. */
function effectTable({ numbers, parts, idle, idleFights, idleDifferences }: SensitivityReport): Table {
  const effectColumns = (effect: Effect | null): Row =>
    Object.assign(
      { to: effect?.value ?? null, fights: effect?.fights ?? idleFights },
      ...PAIRED_METRICS.map((metric) =>
        withInterval(metric, (effect?.differences ?? idleDifferences)?.[metric] ?? null),
      ),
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
