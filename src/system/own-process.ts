let isOwn = false;

/** Marks this thread as bossrush's own: the command line's, or one that bossrush started to play fights. */
export function claimProcess(): void {
  isOwn = true;
}

/** False in a program that uses the library. Such a host's flags, signals and console are not bossrush's to touch. */
export function ownsProcess(): boolean {
  return isOwn;
}
