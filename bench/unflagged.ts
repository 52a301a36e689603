// Plays one scenario on this process's own thread, with V8 as Node leaves it, and prints the speed as JSON.
import { loadScenario } from '../src/content/scenario/scenario.js';
import { loadSimulation } from '../src/simulation/load.js';

/** About the size of a worker's chunk, so that the tallies are drained as often as in a run. */
const CHUNK_MILLISECONDS = 50;

const [scenario, fights] = [process.argv[2], Number(process.argv[3])];
const [{ definition }] = (await loadScenario({ scenario, set: process.argv.slice(4) })).matchups;
// A process imports the compiler once, however many scenarios it compiles.
await import('../src/simulation/engines/compiled.js');
const started = performance.now();
const simulation = await loadSimulation(definition);
const compileMilliseconds = performance.now() - started;
for (let from = 0, size = 1000; from < fights; ) {
  const [to, begun] = [Math.min(fights, from + size), performance.now()];
  await simulation.play({ definition, definitionId: 0, seed: 1, from, to });
  if (performance.now() - begun < CHUNK_MILLISECONDS / 2) size *= 2;
  from = to;
}
const fightsPerSecond = (1000 * fights) / (performance.now() - started);
process.stdout.write(`${JSON.stringify({ fightsPerSecond, compileMilliseconds })}\n`);
