import { setFlagsFromString } from 'node:v8';

/**
 * Flags of V8's that a pool needs for a while. They belong to the whole process and a worker cannot have its own,
 * so they go back to their usual values when the last pool lets go. One that the user gave to node stands.
 */
class BorrowedFlags {
  private readonly flags: readonly (readonly [wanted: string, usual: string])[];
  private holders = 0;

  constructor(flags: readonly (readonly [wanted: string, usual: string])[]) {
    const nameOf = (flag: string): string => flag.replaceAll('_', '-').replace(/^--(no-?)?|=.*/g, '');
    this.flags = flags.filter(([wanted]) => !process.execArgv.some((given) => nameOf(given) === nameOf(wanted)));
  }

  /** Gives the function that lets go. */
  hold(): () => void {
    if (this.holders++ === 0) for (const [wanted] of this.flags) setFlagsFromString(wanted);
    return () => {
      if (--this.holders === 0) for (const [, usual] of this.flags) setFlagsFromString(usual);
    };
  }
}

/**
 * A worker that starts under this optimizes on its own thread. Node 20 can abort the whole process
 * if a worker ends while a large compilation of its is still running in the background.
 */
export const FOREGROUND_COMPILING = new BorrowedFlags([
  ['--no-concurrent-recompilation', '--concurrent-recompilation'],
]);

/** Lets V8 compile the busy parts of a fight as one function, which more than doubles its speed. In bytes of bytecode. */
export const WIDE_INLINING = new BorrowedFlags([
  ['--max-inlined-bytecode-size=3000', '--max-inlined-bytecode-size=460'],
  ['--max-inlined-bytecode-size-cumulative=40000', '--max-inlined-bytecode-size-cumulative=920'],
  ['--max-inlined-bytecode-size-absolute=80000', '--max-inlined-bytecode-size-absolute=4600'],
]);
