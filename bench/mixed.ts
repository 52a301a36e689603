// Measures whether a boss is as fast in a run of all nine as it is alone.
import { type RunOptions, run } from '../src/index.js';

/** Returns each boss's milliseconds, from its first finished chunk to its last. A run plays its bosses in order. */
async function timeEach(fightsFor: Readonly<Record<string, number>>): Promise<number[]> {
  const counts = Object.values(fightsFor);
  const times: number[] = [];
  let awaited = counts[0];
  let started: number | undefined;
  const onProgress: RunOptions['onProgress'] = ({ done }) => {
    started ??= performance.now();
    if (done !== awaited) return;
    awaited += counts[times.push(performance.now() - started)];
    started = undefined;
  };
  await run({ scenario: { boss: Object.keys(fightsFor), policy: 'careful', fightsFor }, workers: 1, onProgress });
  return times;
}

/** Returns each boss's time in the mixed run, divided by its time alone. */
export async function measureMixedRatios(fightsFor: Readonly<Record<string, number>>): Promise<number[]> {
  const ratios = await timeEach(fightsFor);
  for (const [at, [boss, fights]] of Object.entries(fightsFor).entries())
    ratios[at] /= (await timeEach({ [boss]: fights }))[0];
  return ratios;
}
