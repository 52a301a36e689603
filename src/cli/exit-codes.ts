export const enum ExitCode {
  /** A check failed, or a target is out of reach. */
  NotMet = 1,
  BadInput = 2,
  /** A fault of ours, or of the machine's. */
  Failure = 3,
  Interrupted = 130,
}

/** Ctrl-C, or the signal with which a CI service cancels a job. */
export function onInterrupt(stop: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
}
