// The library: a function for each command, which takes its options and gives its JSON.
import { type CheckOptions, type CheckReport, planCheck } from './commands/check/check.js';
import { type CompareOptions, type CompareReport, planCompare } from './commands/compare.js';
import { type MergeOptions, mergeParts } from './commands/merge.js';
import { planRun, type RunOptions, type RunReport } from './commands/run.js';
import {
  planSensitivity,
  type SensitivityOptions,
  type SensitivityReport,
} from './commands/sensitivity/sensitivity.js';
import { planSweep, type SweepOptions, type SweepReport } from './commands/sweep.js';
import { planTune, type TuneOptions, type TuneReport } from './commands/tune/tune.js';
import { planWiki, type WikiOptions, type WikiReport } from './commands/wiki/wiki.js';
import { scenarioWords, withCommand } from './report/command-line.js';
import { carryOut } from './report/output/carry-out.js';
import { deliverMerged } from './report/output/merged.js';
import { presentCheck } from './report/pages/check.js';
import { presentCompare } from './report/pages/compare.js';
import { presentRun } from './report/pages/run.js';
import { presentSensitivity } from './report/pages/sensitivity.js';
import { presentSweep } from './report/pages/sweep.js';
import { presentTune } from './report/pages/tune.js';
import { presentWiki } from './report/pages/wiki/page.js';
import type { SessionOptions } from './session/session.js';
import type { ShardPart } from './session/shard.js';

export type { CheckReport, CheckResult } from './commands/check/check.js';
export type { CompareReport, Comparison } from './commands/compare.js';
export { type InitOptions, type InitReport, init } from './commands/init/init.js';
export { type ListReport, list } from './commands/list.js';
export { type ReplayOptions, type ReplayReport, replay } from './commands/replay.js';
export type { RunReport } from './commands/run.js';
export type { SensitivityReport } from './commands/sensitivity/sensitivity.js';
export { type ShowOptions, type ShowReport, show } from './commands/show.js';
export type { SweepReport } from './commands/sweep.js';
export type { TuneReport } from './commands/tune/tune.js';
export { type ValidateOptions, type ValidateReport, validate } from './commands/validate.js';
export type { WikiReport } from './commands/wiki/wiki.js';
export { type WorkerOptions, type WorkerReport, worker } from './commands/worker.js';
export { InputError } from './model/errors.js';
export type { Differences } from './session/results/differences.js';
export type { PhaseResult, RunResult } from './session/results/result.js';
export type { Progress } from './session/session.js';
export type { Distribution } from './stats/distribution.js';
export type { Estimate, Rate } from './stats/intervals.js';
export type {
  CheckOptions,
  CompareOptions,
  MergeOptions,
  RunOptions,
  SensitivityOptions,
  ShardPart,
  SweepOptions,
  TuneOptions,
  WikiOptions,
};

/** Options with which a command gives a part for `merge`, in place of its report. */
type Sharded<Options> = Options & { readonly shard: string };

/** Plays many fights on a pool of threads. Bad input rejects with an `InputError`, here as in every command. */
export function run(options: Sharded<RunOptions>): Promise<ShardPart>;
export function run(options: RunOptions): Promise<RunReport>;
export async function run(options: RunOptions): Promise<RunReport | ShardPart> {
  return carryOut('run', await planRun(options), options, (report) =>
    withCommand(presentRun(report, scenarioWords(options)), 'run', options),
  );
}

/** Plays a fight for each step of some values. */
export function sweep(options: Sharded<SweepOptions>): Promise<ShardPart>;
export function sweep(options: SweepOptions): Promise<SweepReport>;
export async function sweep(options: SweepOptions): Promise<SweepReport | ShardPart> {
  return carryOut('sweep', await planSweep(options), options, (report) =>
    withCommand(presentSweep(report), 'sweep', options),
  );
}

/** Sets a fight against changed ones, on the same seeds. */
export function compare(options: Sharded<CompareOptions>): Promise<ShardPart>;
export function compare(options: CompareOptions): Promise<CompareReport>;
export async function compare(options: CompareOptions): Promise<CompareReport | ShardPart> {
  return carryOut('compare', await planCompare(options), options, (report) =>
    withCommand(presentCompare(report), 'compare', options),
  );
}

/** Ranks every number, ability and item by what it does to the win rate. */
export async function sensitivity(options: SensitivityOptions): Promise<SensitivityReport> {
  return carryOut('sensitivity', await planSensitivity(options), options, (report) =>
    withCommand(presentSensitivity(report), 'sensitivity', options),
  );
}

/** Finds the value of a path that meets a target. One that is out of reach is a row's `status`, and no error. */
export async function tune(options: TuneOptions): Promise<TuneReport> {
  return carryOut('tune', await planTune(options), options, (report) =>
    withCommand(presentTune(report), 'tune', options),
  );
}

/** Holds scenarios to their bands and to a baseline. A failure is `passed: false`, and no error. */
export async function check(options: CheckOptions): Promise<CheckReport> {
  return carryOut('check', await planCheck(options), options, (report) => presentCheck(report, options));
}

/** Gathers what a wiki's tables say of some bosses. */
export async function wiki(options: WikiOptions = {}): Promise<WikiReport> {
  return carryOut('wiki', await planWiki(options), options, presentWiki);
}

/** Joins the parts of a run, a sweep or a comparison into the report that it would have given unsplit. */
export async function merge(
  options: MergeOptions & Pick<SessionOptions, 'out'>,
): Promise<RunReport | SweepReport | CompareReport> {
  const merged = await mergeParts(options);
  await deliverMerged(merged, options.out);
  return merged.report;
}
