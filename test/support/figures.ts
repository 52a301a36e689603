// Plays a scenario in this process through `Simulation`, so that a test sees only what a user could.
import { expect } from 'vitest';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { metadataOf } from '#src/session/results/metadata.js';
import { summarize } from '#src/session/results/result.js';
import { loadSimulation } from '#src/simulation/load.js';
import { figuresOf } from './parity.js';

export async function simulationOf(scenario, set = {}) {
  const {
    matchups: [matchup],
    seed,
  } = await loadScenario({ scenario, set });
  const { definition } = matchup;
  const simulation = await loadSimulation(definition);
  const tallyOf = (from, to) => simulation.play({ definition, definitionId: 0, seed, from, to });
  return { matchup, simulation, tallyOf };
}

/** Returns the result that `run` would give, without the cost of starting its processes. */
export async function resultOf(scenario, fights, set = {}) {
  const { matchup, simulation, tallyOf } = await simulationOf(scenario, set);
  return summarize(metadataOf(matchup, simulation.entries), await tallyOf(0, fights));
}

/** Returns `[mean, standard error]` for each figure that is not always 0, such as `hpLost` or `count usedSlam`. */
export async function measure(scenario, fights, set = {}) {
  const { simulation, tallyOf } = await simulationOf(scenario, set);
  return figuresOf(await tallyOf(0, fights), simulation.entries);
}

/** Holds means to their true values: exactly if every fight gave the same, and else within four standard errors. */
export async function expectMeans(scenario, expected, fights = 2000) {
  const figures = await measure(scenario, fights);
  for (const [name, value] of Object.entries<number>(expected)) {
    const [mean, error] = figures[name] ?? [0, 0];
    if (error === 0) expect(mean, name).toBe(value);
    else expect(Math.abs(mean - value), `${name} is ${mean}, and not ${value}`).toBeLessThan(4 * error);
  }
}

export async function replayOf(scenario, index = 0) {
  return (await simulationOf(scenario)).simulation.replay(1, index, false);
}

/** Returns the HP that the hero loses in each turn of one fight. */
export async function lossesByTurn(scenario) {
  const { log, error } = await replayOf(scenario);
  expect(error).toBeUndefined();
  return log.slice(1).map(({ hero }, at) => log[at].hero.hp - hero.hp);
}

/** Returns a scenario of the plain game, in which nobody misses, deals damage or dies unless the parts say so. */
export function duel({ game = {}, boss = {}, hero = {}, ...rest }) {
  return {
    game: { extends: 'plain', damageTypes: ['physical', 'fire'], ...game },
    boss: { hp: 1000, damage: 0, ...boss },
    hero: { hp: 1000, damage: 0, ...hero },
    policy: 'brawler',
    maxTurns: 1,
    ...rest,
  };
}
