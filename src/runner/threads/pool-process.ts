// The entry point of the process in which a pool's threads play. `ChildThreads` is the other end.
import type { Reply, Request } from './child-threads.js';
import { setV8Mode, type V8Mode } from './v8-flags.js';

const [count, mode] = process.argv.slice(2);
setV8Mode(mode as V8Mode);

/** Kills this process, which has nothing to save. Unlike an exit, a kill waits for no thread. */
function end(): void {
  process.kill(process.pid, 'SIGKILL');
}

function reply(message: Reply): void {
  process.send?.(message, undefined, undefined, (error) => error && end());
}

process.on('disconnect', end);
if (!process.connected) end();
// A terminal sends Ctrl-C to the host's children too, but the host decides what it means.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});

const threads = (await import('./threads.js')).takeThreads(Number(count));
process.on('message', ({ number, task }: Request) => {
  threads.run(task).then(
    (result) => reply({ number, result }),
    (error: unknown) => reply({ number, error }),
  );
});
