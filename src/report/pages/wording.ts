// The words in which a report on an encounter differs from one on a hero against a boss.
import { type Metric, metricNamed } from '../../session/results/metrics.js';
import type { RunResult } from '../../session/results/result.js';

const DUEL = {
  hero: 'Hero',
  boss: 'Boss',
  turn: 'turn',
  turns: 'Turns',
  fight: 'fight',
  fights: 'Fights',
  theHero: 'The hero',
  death: 'death',
  deaths: 'deaths',
};
const ENCOUNTER = { boss: 'Enemies', turn: 'round', turns: 'Rounds' };
const PARTY = { hero: 'Party', theHero: 'The party', death: 'defeat', deaths: 'defeats' };
/** A run through stages has many fights, so the unit that is counted needs another name. */
const STAGED = { fight: 'run', fights: 'Runs' };

const ENCOUNTER_TITLES = [
  [/^Turns/, 'Rounds'],
  [/^Boss HP left/, 'Enemy HP left'],
  [/^Worst loss between actions/, 'Worst loss in a round'],
] as const;

/** What a sentence calls the rates by which changes are judged. */
export const RATE_NOUNS = { winRate: 'win rate', anyDownRate: 'chance that anyone goes down' } as const;

export type Wording = Readonly<typeof DUEL>;
type Worded = Pick<RunResult, 'members' | 'stages'>;

/** Results of several kinds that share a table get the words of a duel. */
export function wordingFor(results: readonly Worded[]): Wording {
  if (!areEncounters(results)) return DUEL;
  return {
    ...DUEL,
    ...ENCOUNTER,
    ...(haveParties(results) && PARTY),
    ...(results.every(({ stages }) => stages !== undefined) && STAGED),
  };
}

/** Tells whether any result has several members. A lone hero goes down about when it loses, so that is not told twice. */
export function haveParties(results: readonly Worded[]): boolean {
  return results.some(({ members = {} }) => Object.keys(members).length > 1);
}

function areEncounters(results: readonly Worded[]): boolean {
  return results.every(({ members }) => members !== undefined);
}

/** Returns a metric with the title that fits these results. */
export function metricFor(name: string, results: readonly Worded[]): Metric {
  const metric = metricNamed(name);
  if (!areEncounters(results)) return metric;
  return { ...metric, title: ENCOUNTER_TITLES.reduce((title, [from, to]) => title.replace(from, to), metric.title) };
}
