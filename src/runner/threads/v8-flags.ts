import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // The size limits let V8 compile the busy parts of a fight as one function, which more than doubles its speed. Sizes
  // are bytes of bytecode.
  '--max-inlined-bytecode-size=3000',
  '--max-inlined-bytecode-size-cumulative=40000',
  '--max-inlined-bytecode-size-absolute=80000',
  // Only a function that loops over turns makes most calls this often, so the parts of a fight still compile cheaply.
  '--min-inlining-frequency=0.6',
  // `neverOptimize` needs the natives syntax.
  '--allow-natives-syntax',
  // Node 20 can abort if a worker ends while one of its compilations is running in the background.
  '--no-concurrent-recompilation',
];

function nameOf(flag: string): string {
  return flag.replaceAll('_', '-').replace(/^--(no-?)?|=.*/g, '');
}

/**
 * Sets V8's flags for playing fights, except any that the user gave to node. V8 can abort if a flag changes during a compilation,
 * so this must be the first thing that a process of bossrush's own does. The library never calls it in its host.
 */
export function tuneV8(): void {
  const given = process.execArgv.map(nameOf);
  for (const flag of FLAGS) if (!given.includes(nameOf(flag))) setFlagsFromString(flag);
}
