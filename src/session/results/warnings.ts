import type { Matchup } from '../../content/scenario/matchup.js';
import { FALLBACK_RULE, useCountName } from '../../model/result-names.js';
import type { Estimate } from '../../stats/intervals.js';

/** What a cell's warnings go by, besides its fights. */
export interface WarningInputs {
  readonly maxTurns: number;
  readonly abilities: readonly string[];
  /** For each rule of the policy, whether it is no news that it was never taken. */
  readonly mootRules: readonly boolean[];
  readonly hiddenChanges: readonly string[];
}

export function warningInputsOf(matchup: Matchup): WarningInputs {
  const { boss, policy, maxTurns } = matchup.definition;
  // A general policy has rules for minions, even where there are none.
  const mootRules = policy.rules.map(({ target }) => boss.minions.length === 0 && /minion/i.test(target?.text ?? ''));
  return { maxTurns, abilities: boss.abilities, mootRules, hiddenChanges: changesThatPhasesHide(matchup) };
}

/** What a reader should know before trusting a result. */
export function warningsOf(
  { maxTurns, abilities, mootRules, hiddenChanges }: WarningInputs,
  timeouts: number,
  rules: Readonly<Record<string, Estimate>>,
  counts: Readonly<Record<string, Estimate>>,
): string[] {
  const idle = Object.keys(rules).filter(
    (name, at) => rules[name].value === 0 && name !== FALLBACK_RULE && !mootRules[at],
  );
  const unused = abilities.filter((name) => counts[useCountName(name)].value === 0);
  const unfinished = `Fights still open after ${maxTurns} turns count as timeouts, not losses: ${timeouts} here. maxTurns sets the limit.`;
  return [
    ...(timeouts > 0 ? [unfinished] : []),
    ...(counts.summonsRefused.value > 0
      ? ['Some summons were refused, as their kind was at its limit. Raise boss.minions.<kind>.limit.']
      : []),
    ...hiddenChanges,
    ...idle.map((name) => `The rule "${name}" was never taken.`),
    ...unused.map((name) => `The boss never used "${name}".`),
  ];
}

/** A percentage reaches the phases, and a new value does not. */
function changesThatPhasesHide({ params, settings }: Matchup): string[] {
  const changed = Object.keys(params).map((path) => path.replace(/\.(min|max)$/, ''));
  return settings.flatMap(({ path, replaces, isScaled }) =>
    replaces !== undefined && changed.includes(replaces) && !changed.includes(path) && !isScaled
      ? [`${replaces} was changed, but the ${path.split('.')[2]} phase has its own: ${path}.`]
      : [],
  );
}
