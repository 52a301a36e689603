export const enum ExitCode {
  /** A check failed, or a target is out of reach. */
  NotMet = 1,
  BadInput = 2,
  /** A bug in bossrush, or a fault of the machine such as a full disk. */
  Failure = 3,
  Interrupted = 130,
}

/** Calls `stop` on Ctrl-C, or on the signal with which a CI service cancels a job. */
export function onInterrupt(stop: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
}
