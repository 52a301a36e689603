import type { CheckOptions, CheckReport, CheckResult, CheckStatus } from '../../commands/check/check.js';
import { distinct, groupBy } from '../../model/collections.js';
import { type Metric, metricNamed } from '../../session/results/metrics.js';
import { commandLine } from '../command-line.js';
import {
  type Block,
  code,
  heading,
  type Medium,
  type Presentation,
  paragraph,
  tableFrom,
  tableIfAny,
} from '../document.js';
import { escapeXml } from '../formats/xml.js';
import { formatChange, formatCount, formatLevel, formatQuantity, plural } from '../numbers.js';
import { updateBlocks, updateRow, updateSentence } from './baseline-updates.js';
import { withInterval } from './result-tables.js';

const STATUSES: Readonly<Record<CheckStatus, string>> = {
  pass: 'pass',
  close: 'too close to call',
  warn: 'WARN',
  fail: 'FAIL',
};
const MOST_CHANGES = 10;

/** Adapts a command for a reader who stands in another folder. */
export type CommandFormatter = (command: string) => string;

export function presentCheck(
  report: CheckReport,
  options: CheckOptions,
  place: CommandFormatter = (command) => command,
): Presentation {
  const rows = report.checks.map(({ estimate, allowed, origin: _origin, ...check }) => ({
    ...check,
    ...withInterval('value', estimate),
    allowedLow: allowed?.[0] ?? null,
    allowedHigh: allowed?.[1] ?? null,
  }));
  // `--format csv` prints one table, so what an update changed follows the checks as rows of the kind "update".
  const updates = report.updates.map(updateRow);
  const columns = distinct([...rows.slice(0, 1), ...updates.slice(0, 1), { scenario: '' }].flatMap(Object.keys));
  return {
    report,
    document: (medium) => checkDocument(report, options, medium, place),
    tables: { checks: () => tableFrom([...rows, ...updates], columns) },
    junit: () => toJunit(report, options),
  };
}

export const isTrouble = ({ status }: CheckResult): boolean => status === 'fail' || status === 'warn';

function checkDocument(report: CheckReport, options: CheckOptions, medium: Medium, place: CommandFormatter): Block[] {
  const { checks, passed, updated, baseline, fights, played } = report;
  const counts = groupBy(checks, ({ status }) => status).map(
    ({ length, 0: { status } }) =>
      `${length} ${{ pass: 'passed', close: 'too close to call', warn: 'warned', fail: 'failed' }[status]}`,
  );
  const verdict = [
    heading(1, passed ? 'Check passed' : 'Check failed'),
    paragraph(
      `${plural(checks.length, 'check')} in ${formatCount(fights)} fights${counts.length > 0 ? ': ' : ''}${counts.join(', ')}. Brackets and ± give 95% intervals.`,
    ),
    ...(updated ? [paragraph(`Saved ${plural(played.length, 'result')} in ${baseline}.`)] : []),
  ];
  const troubles = groupBy(checks.filter(isTrouble), ({ scenario, fight }) => `${scenario} ${fight}`).flatMap((own) => [
    heading(2, [own[0].scenario, own[0].fight].filter(Boolean).join(': ')),
    ...own.map((check) => paragraph(`${STATUSES[check.status]}: ${explain(check)}`)),
    ...changesFor(report, own[0]).map(paragraph),
    ...[replayFor(report, own[0], options)].flatMap((line) => (line ? [code([place(line)])] : [])),
  ]);
  const accept = checks.some((check) => isTrouble(check) && isAcceptable(check, report))
    ? [paragraph('If the change is meant, accept it and commit the baseline:'), code([place(acceptLine(options))])]
    : [];
  const table = groupBy(
    checks.filter(({ kind }) => kind !== 'coverage'),
    ({ scenario, fight }) => `${scenario}: ${fight}`,
  ).flatMap((own) => [
    heading(3, `${own[0].scenario}: ${own[0].fight}`),
    ...tableIfAny(
      ['Check', 'Now', 'Baseline', 'Allowed', '>Fights', 'Verdict'],
      own.map((check) => [
        check.subject,
        figureOf(check),
        check.baseline === null ? '' : formatLevel(check.baseline, metricOf(check)),
        rangeOf(check),
        formatCount(check.fights),
        STATUSES[check.status],
      ]),
    ),
  ]);
  const updates = updateBlocks(report.updates);
  return medium === 'page'
    ? [
        ...verdict,
        ...troubles,
        ...accept,
        ...updates,
        ...(table.length > 0 ? [heading(2, 'All checks')] : []),
        ...table,
      ]
    : [...table, ...updates, ...troubles, ...accept, ...verdict];
}

function metricOf({ kind, subject }: CheckResult): Metric {
  return metricNamed(kind === 'ordering' ? 'winRate' : subject);
}

function figureOf(check: CheckResult): string {
  const { kind, estimate } = check;
  return kind === 'ordering' && estimate
    ? `${formatChange(estimate, metricOf(check))} points`
    : formatQuantity(estimate, metricOf(check));
}

function rangeOf(check: CheckResult): string {
  const metric = metricOf(check);
  const isBounded = check.kind === 'baseline';
  const [low, high] = (check.allowed ?? []).map((end) =>
    end === null ? '' : formatLevel(isBounded && metric.isRate ? Math.min(1, Math.max(0, end)) : end, metric),
  );
  return low === '' ? `at most ${high}` : high === '' ? `at least ${low}` : `${low} to ${high}`;
}

function explain(check: CheckResult): string {
  const { kind, subject, estimate, baseline, remark } = check;
  if (kind === 'coverage') return remark as string;
  if (remark !== null || estimate === null)
    return `${subject} is ${figureOf(check)}, and must be ${rangeOf(check)}. ${remark}`;
  if (kind === 'ordering') return `"${subject}" does not hold: the gap in win rate is ${figureOf(check)}.`;
  if (baseline === null) return `${subject} is ${figureOf(check)}, but must be ${rangeOf(check)}.`;
  const metric = metricOf(check);
  const move = estimate.value - baseline;
  const size = metric.isRate
    ? `${(100 * Math.abs(move)).toFixed(1)} points`
    : baseline === 0
      ? formatLevel(Math.abs(move), metric)
      : `${Math.abs((100 * move) / baseline).toFixed(1)}%`;
  return `${subject} ${move > 0 ? 'rose' : 'fell'} by about ${size}, from ${formatLevel(baseline, metric)} to ${figureOf(check)}. It must be ${rangeOf(check)}.`;
}

function playedFor(
  { played }: CheckReport,
  { scenario, fight }: CheckResult,
): CheckReport['played'][number] | undefined {
  return played.find((other) => other.scenario === scenario && other.fight === fight);
}

function changesFor(report: CheckReport, check: CheckResult): string[] {
  const { changes } = playedFor(report, check) ?? {};
  const hasBaseline = report.checks.some(
    ({ kind, scenario, fight }) => kind === 'baseline' && scenario === check.scenario && fight === check.fight,
  );
  if (!hasBaseline || changes === undefined) return [];
  if (changes.length === 0)
    return ['No input differs from the baseline, so the cause lies in code: bossrush or a file that a script imports.'];
  const listed = changes
    .slice(0, MOST_CHANGES)
    .map(({ path, from, to }) =>
      /^#[\da-f]{8}$/.test(String(to)) ? path : `${path} ${from ?? 'none'} → ${to ?? 'none'}`,
    );
  return [
    `Inputs that changed: ${listed.join(', ')}${changes.length > MOST_CHANGES ? ` and ${changes.length - MOST_CHANGES} more` : ''}.`,
  ];
}

function replayFor(report: CheckReport, check: CheckResult, { set }: CheckOptions): string | null {
  const played = playedFor(report, check);
  if (played === undefined) return null;
  const { scenario, cell, seed, samples, raisedMaxTurns } = played;
  const fight =
    (check.subject === 'timeoutRate' ? samples.timeout : null) ?? samples.typicalLoss ?? samples.closestWin ?? 0;
  const line = commandLine('replay', { scenario, set, cell, seed, fight });
  return line && raisedMaxTurns ? `${line} --set maxTurns=${raisedMaxTurns}` : line;
}

/** Tells whether `--update` would settle a check. What is still wrong after an update needs another mend. */
function isAcceptable({ kind }: CheckResult, { baseline, updated }: CheckReport): boolean {
  return baseline !== null && !updated && (kind === 'baseline' || kind === 'coverage');
}

/** The same check, on the same seed and with the same changes, but saving its baseline. */
export function acceptLine(options: CheckOptions): string {
  return commandLine('check', { ...options, update: true }) ?? '';
}

/** All that there is to say of one failure or warning, as lines of plain text. */
export function describeTrouble(
  report: CheckReport,
  check: CheckResult,
  options: CheckOptions,
  place: CommandFormatter = (command) => command,
): string[] {
  const replay = replayFor(report, check, options);
  return [
    explain(check),
    ...changesFor(report, check),
    ...(replay === null ? [] : [place(replay)]),
    ...(isAcceptable(check, report) ? [place(acceptLine(options))] : []),
  ];
}

function toJunit(report: CheckReport, options: CheckOptions): string {
  const totals = (checks: readonly CheckResult[]): string =>
    `tests="${checks.length}" failures="${checks.filter(({ status }) => status === 'fail').length}"`;
  const testCase = (check: CheckResult): string => {
    const text = isTrouble(check)
      ? describeTrouble(report, check, options).join('\n')
      : `${figureOf(check)}, allowed ${rangeOf(check)}: ${STATUSES[check.status]}`;
    const body =
      check.status === 'fail'
        ? `<failure message="${escapeXml(explain(check))}">${escapeXml(text)}</failure>`
        : `<system-out>${check.status === 'warn' ? 'WARN: ' : ''}${escapeXml(text)}</system-out>`;
    return `    <testcase classname="${escapeXml(check.scenario)}" name="${escapeXml(`${check.fight}: ${check.subject} (${check.kind})`)}">${body}</testcase>`;
  };
  const suites = groupBy(report.checks, ({ scenario }) => scenario).flatMap((checks) => [
    `  <testsuite name="${escapeXml(checks[0].scenario)}" ${totals(checks)}>`,
    ...checks.map(testCase),
    '  </testsuite>',
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="bossrush" ${totals(report.checks)}>`,
    ...suites,
    ...updatesAsJunit(report),
    '</testsuites>',
    '',
  ].join('\n');
}

/** A suite with no cases, so that the counts stay those of the checks. */
function updatesAsJunit({ updates }: CheckReport): string[] {
  if (updates.length === 0) return [];
  return [
    '  <testsuite name="baseline" tests="0" failures="0">',
    `    <system-out>${escapeXml(updates.map(updateSentence).join('\n'))}</system-out>`,
    '  </testsuite>',
  ];
}
