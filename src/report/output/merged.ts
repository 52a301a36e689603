import type { CompareReport } from '../../commands/compare.js';
import type { Merged } from '../../commands/merge.js';
import type { RunReport } from '../../commands/run.js';
import type { SweepReport } from '../../commands/sweep.js';
import { scenarioWords, withCommand } from '../command-line.js';
import type { Presentation } from '../document.js';
import { presentCompare } from '../pages/compare.js';
import { presentRun } from '../pages/run.js';
import { presentSweep } from '../pages/sweep.js';
import { type Listener, withOutFolder } from './carry-out.js';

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
