import { formatCount } from '../report/numbers.js';
import type { Progress } from '../session/session.js';

const PLAIN_LINE_MILLISECONDS = 2000;

export interface ProgressDisplay {
  readonly update: (progress: Progress) => void;
  readonly stop: () => void;
}

/** Shows a bar on a terminal. Anywhere else, or if plain output is asked for, it prints a line every few seconds. */
export async function openProgress(): Promise<ProgressDisplay> {
  const isPlain = Boolean(process.env.NO_COLOR) || process.env.TERM === 'dumb';
  return process.stderr.isTTY && !isPlain ? openBar() : openLines();
}

async function openBar(): Promise<ProgressDisplay> {
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: '{bar} {percentage}% of {fights} fights',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    clearOnComplete: true,
    // Otherwise it turns the terminal's wrapping off, and a kill would leave it so.
    linewrap: true,
  });
  return {
    update({ done, total }): void {
      const fights = formatCount(total);
      if (!bar.isActive) bar.start(total, done, { fights });
      bar.setTotal(total);
      bar.update(done, { fights });
    },
    stop: () => bar.stop(),
  };
}

function openLines(): ProgressDisplay {
  let lastLineAt = performance.now();
  return {
    update({ done, total }): void {
      if (performance.now() - lastLineAt < PLAIN_LINE_MILLISECONDS) return;
      lastLineAt = performance.now();
      process.stderr.write(`${Math.floor((100 * done) / total)}% of ${formatCount(total)} fights\n`);
    },
    stop(): void {},
  };
}
