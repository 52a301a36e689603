// Tells a GitHub Actions job how a command ended, with annotations on the files at fault and a summary.
import { appendFileSync, existsSync, fstatSync, realpathSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { CheckOptions, CheckReport } from '../../commands/check/check.js';
import type { ValidateReport } from '../../commands/validate.js';
import { isShippedFile } from '../../content/lookup/shipped.js';
import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';
import { type Block, code, heading, paragraph } from '../../report/document.js';
import { toMarkdown } from '../../report/formats/markdown.js';
import { presentCheck } from '../../report/pages/check.js';
import { describeProblem, isProblem } from '../../report/pages/check-text.js';
import { presentValidation } from '../../report/pages/project.js';
import { isInside, portablePath } from '../../system/paths.js';
import { quoteOperand } from '../../system/shell.js';
import { withoutPasswords } from '../log.js';
import { type Annotation, annotate } from './log.js';

export { guardLog } from './log.js';

/** GitHub drops a step's whole summary if it is over 1 MiB. */
const MOST_SUMMARY_BYTES = 1_000_000;

export function reportCheck(report: CheckReport, options: CheckOptions): void {
  for (const check of report.checks.filter(isProblem)) {
    // A scenario that is gone or built in has no file in the repository, so the baseline gets the annotation.
    const source = check.origin?.file ?? report.baseline ?? undefined;
    annotate({
      level: check.status === 'fail' ? 'error' : 'warning',
      ...annotationLocation({ source, line: check.origin?.line ?? undefined }),
      title: [check.scenario, check.fight].filter(Boolean).join(': '),
      message: describeProblem(report, check, options, runFromRoot).join('\n'),
    });
  }
  if (!printsIntoSummary()) appendSummary(presentCheck(report, options, runFromRoot).document('page'));
}

export function reportValidation(report: ValidateReport): void {
  for (const { severity, message, ...origin } of report.findings)
    if (severity !== 'note') annotate({ level: severity, ...annotationLocation(origin), message });
  if (printsIntoSummary()) return;
  appendSummary([
    heading(1, report.errors > 0 ? 'Validation failed' : 'Validation passed'),
    ...presentValidation(report).document('page'),
  ]);
}

export function reportError(error: unknown): void {
  const isBadInput = error instanceof InputError;
  const message = withoutPasswords(error instanceof Error ? error.message : String(error));
  annotate({ level: 'error', ...annotationLocation((isBadInput && error.origin) || {}), message });
  appendSummary([
    heading(1, isBadInput ? 'bossrush was given bad input' : 'bossrush failed'),
    code(message.split('\n')),
  ]);
}

/** Returns the root with symbolic links resolved, as they are in the working folder's path. */
function repositoryRoot(): string {
  const workspace = process.env.GITHUB_WORKSPACE;
  return workspace && existsSync(workspace) ? realpathSync(workspace) : process.cwd();
}

/** Returns where an annotation goes. A flag, or a file outside the repository, has no location. */
function annotationLocation({
  source,
  line,
  column,
}: { [Key in keyof Origin]?: Origin[Key] | undefined }): Pick<Annotation, 'file' | 'line' | 'col'> {
  if (source === undefined || source.startsWith('--')) return {};
  const exists = existsSync(source);
  const path = exists ? realpathSync(source) : resolve(source);
  const isFile = exists ? statSync(path).isFile() : extname(path) !== '';
  if (!isFile || isShippedFile(path) || !isInside(repositoryRoot(), path)) return {};
  return { file: portablePath(repositoryRoot(), path), line: line ?? 1, col: column };
}

/** Makes a command run from the repository's root, where the reader of a pull request is, wherever the step ran. */
function runFromRoot(command: string): string {
  const folder = portablePath(repositoryRoot(), process.cwd());
  return folder === '.' ? command : `(cd ${quoteOperand(folder)} && ${command})`;
}

/**
 * Tells whether stdout is the summary's file, as with `>> "$GITHUB_STEP_SUMMARY"`. The report is then there already.
 */
function printsIntoSummary(): boolean {
  const file = process.env.GITHUB_STEP_SUMMARY ?? '';
  if (!existsSync(file)) return false;
  const [summary, stdout] = [statSync(file, { bigint: true }), fstatSync(process.stdout.fd, { bigint: true })];
  return summary.ino === stdout.ino && summary.dev === stdout.dev;
}

function appendSummary(blocks: readonly Block[]): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  try {
    const summary = statSync(file, { throwIfNoEntry: false });
    appendFileSync(file, `${toMarkdown(fitInto(blocks, MOST_SUMMARY_BYTES - (summary?.size ?? 0)))}\n`);
  } catch (error) {
    annotate({ level: 'warning', message: `cannot write the job's summary: ${(error as Error).message}` });
  }
}

/** Keeps the leading blocks that fit. A page opens with its verdict and its failures, so those survive. */
function fitInto(blocks: readonly Block[], bytes: number): readonly Block[] {
  let used = 0;
  const end = blocks.findIndex((block) => {
    used += Buffer.byteLength(toMarkdown([block])) + 1;
    return used > bytes;
  });
  return end < 0
    ? blocks
    : [...blocks.slice(0, end), paragraph("The rest is too long for a summary. See the job's log.")];
}
