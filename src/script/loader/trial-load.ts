// The entry point of a process that loads one script, and sends a message if that ends within the time limit.
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { timeLimit } from './time-limit.js';

if (isMainThread) {
  const end = (): void => void process.kill(process.pid, 'SIGKILL');
  const report = (): void => void process.send?.('ended', undefined, undefined, end);
  const worker = new Worker(new URL(import.meta.url), { workerData: process.argv[2] });
  process.on('disconnect', end);
  worker.on('error', report);
  worker.on('message', (step) => (step === 'started' ? setTimeout(end, timeLimit()) : report()));
} else {
  const { ScriptCopy } = await import('./script-copy.js');
  const copy = new ScriptCopy([workerData]);
  parentPort?.postMessage('started');
  // The parent meets any other error again, and reports it.
  await copy.load(false).catch(() => {});
  if (!copy.isStopped) parentPort?.postMessage('ended');
}
