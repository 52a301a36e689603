import { Console } from 'node:console';
import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';

const STDERR = 2;

/** Writes at once, since a worker's `process.stderr` waits for an event loop that a fight never lets run. */
function writeToStderr(bytes: Buffer): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(STDERR, bytes, written);
    } catch (error) {
      // A closed stderr is no reason to lose the run. A full one gets a millisecond to drain.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Stands in for a script's stdout, stderr and console. All output goes to stderr, since stdout holds the results. */
export class ScriptLog {
  isMuted = false;
  readonly stream = Object.assign(
    new Writable({
      write: (bytes: Buffer, _encoding, done) => {
        if (!this.isMuted) writeToStderr(bytes);
        done();
      },
    }),
    { fd: STDERR },
  );
  readonly console = new Console({ stdout: this.stream, ignoreErrors: false });
}
