import { expect, it } from 'vitest';
import { execute } from '../../support/cli.js';

// A worker's answer is left waiting in its port, so it arrives only after the pool has forgotten the task.
const PROGRAM = `
  const { takeThreads } = await import('#src/runner/threads/threads.js');
  const pool = takeThreads(1);
  const ask = () => pool.run(undefined, { name: 'preloadEngines' }).catch(() => {});
  await ask();
  ask();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  await pool.destroy();
  console.log('ended');`;

it('ends quietly while an answer is on its way', async () => {
  expect(await execute(process.execPath, ['--input-type=module', '-e', PROGRAM])).toEqual({
    code: 0,
    stdout: 'ended\n',
    stderr: '',
  });
});
