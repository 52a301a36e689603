// Whether a boss is as fast in a run of all nine as it is alone.
import { type RunOptions, run } from '../src/index.js';

/** Milliseconds for each result, from the end of the one before. A run plays its bosses in order. */
async function timeEach(fightsFor: Readonly<Record<string, number>>): Promise<number[]> {
  const counts = Object.values(fightsFor);
  const ends: number[] = [];
  let awaited = counts[0];
  let started = 0;
  const onProgress: RunOptions['onProgress'] = ({ done }) => {
    // From the first chunk on, since reading nine bosses takes longer than reading one.
    started ||= performance.now();
    if (done === awaited) awaited += counts[ends.push(performance.now())];
  };
  await run({ scenario: { boss: Object.keys(fightsFor), policy: 'careful', fightsFor }, workers: 1, onProgress });
  return ends.map((end, at) => end - (ends[at - 1] ?? started));
}

/** For each boss, its time in the mixed run over its time alone. */
export async function measureMixedRatios(fightsFor: Readonly<Record<string, number>>): Promise<number[]> {
  const ratios = await timeEach(fightsFor);
  for (const [at, [boss, fights]] of Object.entries(fightsFor).entries())
    ratios[at] /= (await timeEach({ [boss]: fights }))[0];
  return ratios;
}
