import { setImmediate as nextTurn } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';
import { isMainThread } from 'node:worker_threads';
import { ownsProcess } from '../../system/own-process.js';
import { SuspendedError } from './suspended-error.js';

/** A timeout that comes this much too late means that the whole process was suspended, as after Ctrl-Z. */
const SUSPENSION_MILLISECONDS = 1000;

const CALL = new Script('work()');
const context = createContext({ work: undefined });

/** The milliseconds that a script may take to load, or for one turn of a fight. Tests shorten it. */
export function timeLimit(): number {
  return Number(process.env.BOSSRUSH_TEST_TIME_LIMIT ?? 20_000);
}

/**
 * Runs synchronous work, and stops it at the time limit. Returns whether it finished. `exit` replaces `process.exit`
 * while the work runs, since a package that a script imports has the real `process`.
 */
export async function finishesInTime(work: () => void, exit: () => void): Promise<boolean> {
  // A SIGINT listener cannot run while a script does, so Node must break in. Breaking in drops a signal that is still
  // pending, so the event loop gets to deliver that first.
  const breakOnSigint = ownsProcess() && isMainThread && process.listenerCount('SIGINT') > 0;
  if (isMainThread) await nextTurn().then(() => nextTurn());
  const started = performance.now();
  const realExit = process.exit;
  process.exit = exit as () => never;
  context.work = work;
  try {
    CALL.runInContext(context, { timeout: timeLimit(), breakOnSigint, displayErrors: false });
    return true;
  } catch (error) {
    // The listener for SIGINT needs the real exit.
    process.exit = realExit;
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') process.emit('SIGINT', 'SIGINT');
    if (code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    if (performance.now() - started < timeLimit() + SUSPENSION_MILLISECONDS) return false;
    throw new SuspendedError('the process was suspended while a script was running. Start the command again.');
  } finally {
    process.exit = realExit;
    context.work = undefined;
  }
}
