// A check's report as JUnit XML, with a test suite for each scenario and a test case for each check.
import type { CheckOptions, CheckReport } from '../../commands/check/check.js';
import type { CheckResult } from '../../commands/check/results.js';
import { groupBy } from '../../model/collections.js';
import { escapeXml } from '../formats/xml.js';
import { updateSentence } from './baseline-updates.js';
import { describeProblem, explain, formatAllowed, formatFigure, isProblem, STATUSES } from './check-text.js';

export function toJunit(report: CheckReport, options: CheckOptions): string {
  const totals = (checks: readonly CheckResult[]): string =>
    `tests="${checks.length}" failures="${checks.filter(({ status }) => status === 'fail').length}"`;
  const testCase = (check: CheckResult): string => {
    const text = isProblem(check)
      ? describeProblem(report, check, options).join('\n')
      : `${formatFigure(check)}, allowed ${formatAllowed(check)}: ${STATUSES[check.status]}`;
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

/** Lists a baseline's updates in a suite with no cases, so that the totals count only the checks. */
function updatesAsJunit({ updates }: CheckReport): string[] {
  if (updates.length === 0) return [];
  return [
    '  <testsuite name="baseline" tests="0" failures="0">',
    `    <system-out>${escapeXml(updates.map(updateSentence).join('\n'))}</system-out>`,
    '  </testsuite>',
  ];
}
