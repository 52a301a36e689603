import type { CompareReport } from '../../commands/compare.js';
import type { MergedRun } from '../../commands/merge.js';
import type { RunReport } from '../../commands/run.js';
import type { SweepReport } from '../../commands/sweep.js';
import { scenarioArguments, withCommand } from '../command-line.js';
import type { Presentation } from '../document.js';
import { presentCompare } from '../pages/compare.js';
import { presentRun } from '../pages/run.js';
import { presentSweep } from '../pages/sweep.js';
import { type OutputListener, withOutFolder } from './execute-plan.js';

/** Hands a merged report to the listener, and saves it if `out` names a folder. */
export function deliverMerged(
  merged: MergedRun,
  out: string | undefined,
  listener: OutputListener = {},
): Promise<void> {
  return withOutFolder(out, { command: merged.command, inputFiles: () => [] }, async (folder) => {
    const presentation = presentMerged(merged);
    await listener.onReport?.(presentation);
    const saved = await folder?.saveReport(presentation);
    if (saved !== undefined) listener.onSaved?.(saved);
  });
}

/** Presents the report just as the unsplit command would have. */
function presentMerged({ command, options, report }: MergedRun): Presentation {
  const presenters = {
    run: () => presentRun(report as RunReport, scenarioArguments(options)),
    sweep: () => presentSweep(report as SweepReport),
    compare: () => presentCompare(report as CompareReport),
  };
  return withCommand(presenters[command](), command, options);
}
