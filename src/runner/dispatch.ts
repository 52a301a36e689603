// The runner plays batches of fights. `dispatch` has a `Chunker` cut them into chunks, hands those to a `ChunkExecutor`
// (`threads/` or `queue/`), and merges each result into a `BatchProgress`, which `journal/` can save.
import { InputError } from '../model/errors.js';
import type { LedgerEntry } from '../model/measures.js';
import type { BatchProgress } from './batch-progress.js';
import type { Chunk, ChunkExecutor } from './chunk.js';
import type { Chunker } from './chunker.js';

/**
 * Plays every unplayed range on the executor. `onPlayed` gets the number of fights in each chunk, once the chunk is
 * recorded.
 */
export async function dispatch(
  executor: ChunkExecutor,
  chunker: Chunker,
  batchProgress: readonly BatchProgress[],
  onPlayed: (fights: number, chunk: Chunk, ledgers?: readonly (readonly LedgerEntry[])[]) => void,
): Promise<void> {
  const work = batchProgress.flatMap((progress) => progress.unplayed.map(([from, to]) => ({ progress, from, to })));
  const failures: { readonly order: number; readonly error: unknown }[] = [];
  let unsentFights = work.reduce((total, { from, to }) => total + to - from, 0);
  let sent = 0;
  /** The chunks that the executor has, each by its place in the order of sending. */
  const inFlight = new Set<number>();
  let isOver = false;
  let wake = (): void => {};

  async function play(progress: BatchProgress, chunk: Chunk): Promise<void> {
    const order = sent++;
    inFlight.add(order);
    try {
      const result = await executor.run(chunk);
      if (isOver) return;
      if ('refusal' in result) throw new InputError(result.refusal.origin, result.refusal.reason);
      progress.record([[chunk.from, chunk.to]], result.tallies);
      chunker.recordTiming(chunk, result.milliseconds, executor.chunkMilliseconds);
      onPlayed((chunk.to - chunk.from) * chunk.keys.length, chunk, result.ledgers);
    } catch (error) {
      failures.push({ order, error });
    }
    inFlight.delete(order);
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
      await until(() => inFlight.size < executor.capacity);
      if (failures.length > 0) break;
      const chunk = chunker.cut({ ...progress.batch, to }, from, Math.ceil(unsentFights / executor.capacity));
      unsentFights -= chunk.to - from;
      from = chunk.to;
      void play(progress, chunk);
    }
  }
  // Chunks that were sent after a failed one are not awaited, since each could take the whole time limit to stop an
  // endless script.
  await until(() => [...inFlight].every((order) => failures.some((failure) => failure.order < order)));
  isOver = true;
  // The earliest failure is thrown, so that the fight which the error names does not depend on timing.
  if (failures.length > 0) throw failures.reduce((first, other) => (other.order < first.order ? other : first)).error;
}
