import { loadScenario, type ScenarioOptions } from '../content/scenario/scenario.js';
import { InputError } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { Measure, Outcome } from '../model/measures.js';
import { readWholeOption, refuseUnknownOptions, SCENARIO_OPTIONS } from '../session/options.js';
import { pickMatchup, type Subject, subjectOf } from '../session/results/subject.js';
import { STAMP, type Stamp } from '../session/version.js';
import { legendFor } from '../simulation/match/draw-map.js';
import { compileUnprobed } from '../simulation/match/load-match.js';
import { Narrator, type ReplayTurn } from '../simulation/match/narrator.js';
import { digestOf, playAgain, playWatched } from '../simulation/match/watched-fights.js';

export interface ReplayOptions extends ScenarioOptions {
  /** The fight's index in the run, from 0. */
  readonly fight?: number | string | undefined;
  readonly seed?: number | string | undefined;
  /** Which result of a matrix, from 1. */
  readonly cell?: number | string | undefined;
  /** Draw the map after each turn. */
  readonly map?: boolean | undefined;
}

export interface ReplayReport extends Stamp, Subject {
  readonly seed: number;
  readonly fight: number;
  readonly arena: string;
  readonly outcome: 'win' | 'loss' | 'timeout' | 'error';
  /** What stopped a fight whose script or policy failed. The log runs up to there. */
  readonly error?: string;
  readonly turns: number;
  readonly hpLost: number;
  readonly lowestHp: number;
  readonly drops: Readonly<Record<string, number>>;
  readonly log: readonly ReplayTurn[];
  /** What the maps' characters stand for. */
  readonly legend?: Readonly<Record<string, string>>;
}

/** Plays one fight again, exactly as it went in a run with the same scenario and seed. */
export async function replay(options: ReplayOptions): Promise<ReplayReport> {
  refuseUnknownOptions(options, [...SCENARIO_OPTIONS, 'fight', 'seed', 'cell', 'map']);
  const index = readWholeOption('fight', options.fight ?? 0, 0, LIMITS.fights);
  const scenario = await loadScenario(options, { seed: options.seed });
  const matchup = pickMatchup(scenario, options.cell);
  const { seed } = scenario;
  const { match, scripts } = await compileUnprobed(matchup.definition);
  const { fight } = match;
  const narrator = new Narrator(match, options.map ?? false);
  fight.log = narrator;
  let error: string | undefined;
  try {
    if (scripts === undefined) match.play(seed, index);
    else await playWatched({ match, scripts }, { seed, indices: [index], onFight: () => {} });
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    error = thrown.message;
  }
  // The checks come second, so that a script which fails or never ends still shows its fight and its logs.
  if (scripts !== undefined && error === undefined) {
    const { buildTrial, probeScripts } = await import('../simulation/match/probe.js');
    await playAgain(await buildTrial(matchup.definition, 'high'), { seed, indices: [index] }, () => digestOf(match));
    await probeScripts(matchup.definition);
  }
  const { outcome } = fight;
  const log = narrator.finish();
  const { ledger } = fight;
  const dropped = match.index.entries.filter(({ section, slot }) => section === 'drop' && ledger[slot] > 0);
  return {
    ...STAMP,
    ...subjectOf(matchup),
    seed,
    fight: index,
    arena: matchup.definition.rooms[match.roomOf(seed, index)].name,
    ...(error !== undefined && { error }),
    outcome:
      error !== undefined ? 'error' : outcome === Outcome.Win ? 'win' : outcome === Outcome.Loss ? 'loss' : 'timeout',
    turns: ledger[Measure.Turns],
    hpLost: ledger[Measure.HpLost],
    lowestHp: ledger[Measure.LowestHp],
    drops: Object.fromEntries(dropped.map(({ name, slot }) => [name, ledger[slot]])),
    log,
    ...(options.map && {
      legend: legendFor(
        fight,
        log.flatMap(({ map = [] }) => map),
      ),
    }),
  };
}
