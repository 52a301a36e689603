import { InputError } from '../model/errors.js';
import type { BatchProgress } from './batch-progress.js';
import type { Chunk, ChunkExecutor } from './chunk.js';
import type { Chunker } from './chunker.js';

/** Has a crew play all that is unplayed. `onPlayed` hears the number of fights in each chunk, once it is in its account. */
export async function dispatch(
  executor: ChunkExecutor,
  chunker: Chunker,
  progresses: readonly BatchProgress[],
  onPlayed: (fights: number) => void,
): Promise<void> {
  const work = progresses.flatMap((progress) => progress.unplayed.map(([from, to]) => ({ progress, from, to })));
  const faults: { readonly order: number; readonly error: unknown }[] = [];
  let left = work.reduce((total, { from, to }) => total + to - from, 0);
  let handedOut = 0;
  /** The chunks that the crew has, by the order in which it got them. */
  const inHand = new Set<number>();
  let isOver = false;
  let wake = (): void => {};

  async function play(progress: BatchProgress, chunk: Chunk): Promise<void> {
    const order = handedOut++;
    inHand.add(order);
    try {
      const result = await executor.run(chunk);
      if (isOver) return;
      if ('refusal' in result) throw new InputError(result.refusal.origin, result.refusal.reason);
      progress.record([[chunk.from, chunk.to]], result.tallies);
      chunker.learn(chunk, result.milliseconds, executor.chunkMilliseconds);
      onPlayed((chunk.to - chunk.from) * chunk.keys.length);
    } catch (error) {
      faults.push({ order, error });
    }
    inHand.delete(order);
    wake();
  }

  async function until(holds: () => boolean): Promise<void> {
    while (!holds())
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
  }

  for (const { progress, from: first, to } of work) {
    for (let from = first; from < to; ) {
      await until(() => inHand.size < executor.lanes);
      if (faults.length > 0) break;
      const chunk = chunker.cut({ ...progress.batch, to }, from, Math.ceil(left / executor.lanes));
      left -= chunk.to - from;
      from = chunk.to;
      void play(progress, chunk);
    }
  }
  // Chunks after a fault are not waited for, since each could take as long again to stop an endless script.
  await until(() => [...inHand].every((order) => faults.some((fault) => fault.order < order)));
  isOver = true;
  // The earliest, so that the fight which is named does not depend on timing.
  if (faults.length > 0) throw faults.reduce((first, other) => (other.order < first.order ? other : first)).error;
}
