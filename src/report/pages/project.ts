import { join, resolve } from 'node:path';
import type { InitReport } from '../../commands/init/init.js';
import type { ValidateReport } from '../../commands/validate.js';
import { quoteOperand } from '../../system/shell.js';
import { code, type Presentation, paragraph, tableFrom, tableOf } from '../document.js';
import { launcher } from '../launcher.js';
import { plural } from '../numbers.js';

export function presentInit(report: InitReport): Presentation {
  const { folder, created, changed, refreshed, kept, hasBaseline, obstacle } = report;
  const statuses = { created, 'changed for CI': changed, refreshed, 'kept as it was': kept };
  const files = tableOf(
    ['File', 'Status'],
    Object.entries(statuses).flatMap(([status, names]) => names.map((name) => [join(folder, name), status])),
  );
  const forCi =
    obstacle === null
      ? `${hasBaseline ? 'Commit' : 'Make the baseline with the last command below. Then commit'} these files, and GitHub will check the fights on each pull request.`
      : `The workflow cannot run yet: ${obstacle}`;
  return {
    report,
    document: () => [files, paragraph(forCi), paragraph('Next:'), code(nextSteps(report))],
    tables: { files: () => files },
  };
}

function nextSteps({ folder, scenario, repository, isInGit, hasBaseline }: InitReport): string[] {
  const bossrush = launcher(resolve(folder));
  return [
    ...(isInGit ? [] : [repository === '.' ? 'git init' : `git init ${quoteOperand(repository)}`]),
    ...(folder === '.' ? [] : [`cd ${quoteOperand(folder)}`]),
    `${bossrush} run ${scenario}`,
    `${bossrush} check scenarios --baseline baseline.json${hasBaseline ? '' : ' --update'}`,
  ];
}

export function presentValidation(report: ValidateReport): Presentation {
  const { findings, errors, checked } = report;
  const warnings = findings.filter(({ severity }) => severity === 'warning').length;
  const lines = findings.map(({ severity, message }) => `${severity}: ${message}`);
  const total = paragraph(
    `Checked ${checked.length === 1 ? checked[0] : plural(checked.length, 'file')}: ${plural(errors, 'error')}, ${plural(warnings, 'warning')}.`,
  );
  const rows = findings.map(({ isSheet: _isSheet, ...finding }) => finding);
  return {
    report,
    document: () => [...(lines.length > 0 ? [code(lines)] : []), total],
    tables: { findings: () => tableFrom(rows, ['severity', 'source', 'line', 'column', 'heading', 'message']) },
  };
}
