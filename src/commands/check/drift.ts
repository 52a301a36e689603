// Matches a suite with its baseline. Each stored metric becomes a guard against drift, and what only one of the two has
// becomes a gap in coverage.
import type { Matchup } from '../../content/scenario/matchup.js';
import type { Gate } from '../../stats/gate.js';
import { type BaselineEntry, dependsOnDefaultTurnCap, fightName } from './baseline.js';
import { baselineGuard, type Guard } from './guards.js';
import type { CoverageGap } from './results.js';
import { type SuiteScenario, scenarioExists } from './suite.js';

export interface LoadedBaseline {
  readonly file: string;
  readonly entries: readonly BaselineEntry[];
}

export function findEntry(
  { entries }: LoadedBaseline,
  { key, scenario }: SuiteScenario,
  matchup: Matchup,
): BaselineEntry | undefined {
  const own = entries.filter((entry) => entry.scenario === key);
  // An encounter's name lists its sides, so it changes with the very inputs whose effect a check should report.
  const isOnlyEncounter = matchup.definition.encounter && own.length === 1 && scenario.matchups.length === 1;
  return isOnlyEncounter ? own[0] : own.find(({ fight }) => fight === fightName(matchup));
}

/** Tells whether an entry's scenario still exists, but was not named for this check. */
export function isLeftOut(
  { scenario }: BaselineEntry,
  suite: readonly SuiteScenario[],
  { file }: LoadedBaseline,
): boolean {
  return !suite.some(({ key }) => key === scenario) && scenarioExists(scenario, file);
}

export function driftGuardsFor(
  suite: readonly SuiteScenario[],
  baseline: LoadedBaseline,
  gate: Gate,
): { guards: Guard[]; gaps: CoverageGap[] } {
  const guards: Guard[] = [];
  const gaps = unmatchedEntries(suite, baseline);
  for (const suiteScenario of suite) {
    for (const matchup of suiteScenario.scenario.matchups) {
      const addGap = (warnOnly: boolean, remark: string): void => {
        gaps.push({ scenario: suiteScenario.name, fight: fightName(matchup), warnOnly, remark });
      };
      const entry = findEntry(baseline, suiteScenario, matchup);
      if (entry === undefined) {
        addGap(suiteScenario.warnOnly, 'The baseline lacks it.');
        continue;
      }
      for (const tolerance of suiteScenario.tolerances) {
        const { name } = tolerance.metric;
        const stored = entry.metrics[name];
        if (stored === undefined) {
          addGap(suiteScenario.warnOnly, `The baseline lacks its ${name}.`);
        } else if (dependsOnDefaultTurnCap(entry, tolerance, matchup)) {
          const remark = `The baseline's ${name} counts fights that a default turn cap stopped, so it was not checked. Set maxTurns to ${matchup.definition.maxTurns} to keep it, or measure it anew.`;
          addGap(true, remark);
        } else {
          if (stored.error > 2 * gate.targetErrorShare * tolerance.around(stored.value))
            addGap(true, `The baseline's ${name} is too rough for its tolerance, so a move could be missed.`);
          guards.push(baselineGuard(matchup, tolerance, stored, suiteScenario.warnOnly));
        }
      }
    }
  }
  return { guards, gaps };
}

/** Returns a gap for each entry of the baseline that no matchup of the suite has. */
function unmatchedEntries(suite: readonly SuiteScenario[], baseline: LoadedBaseline): CoverageGap[] {
  const matched = new Set(
    suite.flatMap((suiteScenario) =>
      suiteScenario.scenario.matchups.map((matchup) => findEntry(baseline, suiteScenario, matchup)),
    ),
  );
  return baseline.entries
    .filter((entry) => !matched.has(entry))
    .map((entry) => {
      const warnOnly = isLeftOut(entry, suite, baseline);
      const remark = warnOnly
        ? 'The baseline has it, but it was not named, so it was not checked.'
        : 'The baseline has it, but no scenario does.';
      return { scenario: entry.scenario, fight: entry.fight, warnOnly, remark };
    });
}
