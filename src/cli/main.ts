#!/usr/bin/env node
import { createRequire } from 'node:module';

// `require` reads the same ES modules as `import` does, without four trips through the event loop for each file.
const load = createRequire(import.meta.url);
const args = process.argv.slice(2);
if (args[0] === 'run' && !args.some((word) => word.startsWith('--queue'))) {
  (load('../runner/threads.js') as typeof import('../runner/threads.js')).startEarlyThread();
  load('./run.js');
}
await (load('./program.js') as typeof import('./program.js')).runProgram(args);
