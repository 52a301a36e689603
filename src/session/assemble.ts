// Builds the reports of run, sweep and compare from plain data and tallies, as `merge` also must.

import type { CompareReport, Comparison } from '../commands/compare.js';
import type { RunReport } from '../commands/run.js';
import type { SweepReport, SweepResult } from '../commands/sweep.js';
import type { Tally } from '../stats/tally.js';
import type { Stop } from './precision.js';
import { differencesOf, isUnchanged } from './results/differences.js';
import { matrixOf } from './results/matrix.js';
import type { ResultMetadata } from './results/metadata.js';
import { type RunResult, summarize, withoutHistograms } from './results/result.js';
import type { Stamp } from './version.js';

/** What a report says besides its results. Its lists go by job. */
export type Outline = { readonly seed: number } & (
  | { readonly command: 'run' }
  | ({ readonly command: 'sweep'; readonly places: readonly Pick<SweepResult, 'row' | 'steps'>[] } & Pick<
      SweepReport,
      'metric' | 'axes'
    >)
  | { readonly command: 'compare'; readonly variants: ByJob<VariantOutline> }
);

/** Shards of 0.2.0 do not say whether the two sides are identical. */
type VariantOutline = Pick<Comparison, 'label' | 'changes'> & { readonly isIdentical?: boolean };

export interface Reports {
  readonly run: RunReport;
  readonly sweep: SweepReport;
  readonly compare: CompareReport;
}

type ByJob<T> = readonly (readonly T[])[];

export function assemble(
  stamp: Stamp,
  outline: Outline,
  briefs: ByJob<ResultMetadata>,
  tallies: ByJob<Tally>,
  stops: readonly Stop[] = [],
): Reports[keyof Reports] {
  const head = { ...stamp, seed: outline.seed };
  const resultOf = (job: number, at: number): RunResult => summarize(briefs[job][at], tallies[job][at], stops[job]);
  if (outline.command === 'sweep') {
    const results = outline.places.map((place, job) => ({ ...withoutHistograms(resultOf(job, 0)), ...place }));
    return { ...head, metric: outline.metric, axes: outline.axes, results };
  }
  const results = briefs.flatMap((ofJob, job) => ofJob.map((_brief, at) => resultOf(job, at)));
  if (outline.command === 'run') return { ...head, results, matrix: matrixOf(results) };
  const comparisons = outline.variants.flatMap((variants, job) => {
    const base = briefs.slice(0, job).flat().length;
    return variants.map(({ label, changes, isIdentical = false }, at) => ({
      base,
      variant: base + at + 1,
      label,
      changes,
      isIdentical,
      isUnchanged: isUnchanged(tallies[job][at + 1]),
      differences: differencesOf(tallies[job][0], tallies[job][at + 1], isIdentical),
    }));
  });
  return { ...head, results, differences: comparisons[0].differences, comparisons };
}
