import { join } from 'node:path';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { folderWith } from './cli.js';

export const RAT = { hp: 6, damage: '1-3' };
export const KNIGHT = { hp: 60, damage: '6-12' };

/** Reads a scenario of the plain game. It has a knight against a rat, unless it names other sides. */
export async function readEncounter(scenario, set = [], options = {}) {
  const sides = {
    ...(!scenario.hero && { party: { knight: KNIGHT } }),
    ...(!scenario.boss && !scenario.stages && { enemies: { rat: RAT } }),
  };
  const [matchup] = (await loadScenario({ scenario: { game: 'plain', ...sides, ...scenario }, set, ...options }))
    .matchups;
  return matchup && described(matchup);
}

/** Reads `fight.yaml` among some files. */
export async function readFiles(files, set = []) {
  return described((await loadScenario({ scenario: join(folderWith(files), 'fight.yaml'), set })).matchups[0]);
}

function described(matchup) {
  const paths = Object.fromEntries(matchup.settings.map(({ path, value }) => [path, value]));
  return { matchup, paths, ...matchup.definition.encounter };
}

export const linesOf = (rules) =>
  rules.map(({ use, target, when }) => [use, target, when].flatMap((part) => part?.text ?? []).join(' | '));
