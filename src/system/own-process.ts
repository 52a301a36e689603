let isOwn = false;

/** Marks this thread as bossrush's own: the command line's, or one that bossrush started to play fights. */
export function claimProcess(): void {
  isOwn = true;
}

/**
 * Returns false in a program that uses the library. bossrush must not touch such a host's flags, signals or console.
 */
export function ownsProcess(): boolean {
  return isOwn;
}

let scriptStop: unknown;

/** Keeps the error of a script that called `process.exit` or reached its time limit, since a command may skip over it. */
export function noteScriptStop(error: unknown): void {
  if (isOwn) scriptStop ??= error;
}

export function throwIfScriptStopped(): void {
  if (scriptStop !== undefined) throw scriptStop;
}
