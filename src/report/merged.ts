import type { CompareReport } from '../analysis/compare.js';
import type { Merged } from '../analysis/merge.js';
import type { RunReport } from '../analysis/run.js';
import type { SweepReport } from '../analysis/sweep.js';
import { type Listener, withOutFolder } from './carry-out.js';
import { presentCompare } from './compare-document.js';
import type { Presentation } from './document.js';
import { scenarioWords, withCommand } from './replay-command.js';
import { presentRun } from './run-document.js';
import { presentSweep } from './sweep-document.js';

/** Hands a merged report to the listener, and saves it if `out` names a folder. */
export function deliverMerged(merged: Merged, out: string | undefined, listener: Listener = {}): Promise<void> {
  return withOutFolder(out, { command: merged.command, inputFiles: () => [] }, async (folder) => {
    const presentation = presentMerged(merged);
    await listener.onReport?.(presentation);
    const saved = await folder?.saveReport(presentation);
    if (saved !== undefined) listener.onSaved?.(saved);
  });
}

/** Just as the command would have presented it, had it not been split. */
function presentMerged({ command, options, report }: Merged): Presentation {
  const presenters = {
    run: () => presentRun(report as RunReport, scenarioWords(options)),
    sweep: () => presentSweep(report as SweepReport),
    compare: () => presentCompare(report as CompareReport),
  };
  return withCommand(presenters[command](), command, options);
}
