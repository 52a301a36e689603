import type { Matchup } from '../../content/scenario/matchup.js';
import { FALLBACK_RULE, useCountName } from '../../model/result-names.js';
import type { Estimate } from '../../stats/intervals.js';

/** What a matchup's warnings depend on, besides its fights. Shard parts store these keys. */
export interface WarningInputs {
  readonly maxTurns: number;
  readonly abilities: readonly string[];
  /**
   * A flag for each rule of the policy: true if the rule cannot apply here, so that never taking it earns no warning.
   */
  readonly mootRules: readonly boolean[];
  /** Warnings about changes that a phase's own value hides, and percentages that had only a 0 to scale. */
  readonly hiddenChanges: readonly string[];
}

export function warningInputsOf(matchup: Matchup): WarningInputs {
  const { boss, policy, maxTurns } = matchup.definition;
  // A general policy has rules for minions, even where there are none.
  const mootRules = policy.rules.map(({ target }) => boss.minions.length === 0 && /minion/i.test(target?.text ?? ''));
  const scaledZeros = matchup.scaledZeros.map(
    (path) => `${path} is 0, so a percentage leaves it at 0. Give the value itself.`,
  );
  return {
    maxTurns,
    abilities: boss.abilities,
    mootRules,
    hiddenChanges: [...changesThatPhasesHide(matchup), ...scaledZeros],
  };
}

/** Lists what a reader should know before trusting a result. */
export function warningsOf(
  { maxTurns, abilities, mootRules, hiddenChanges }: WarningInputs,
  timeouts: number,
  rules: Readonly<Record<string, Estimate>>,
  counts: Readonly<Record<string, Estimate>>,
): string[] {
  const unusedRules = Object.keys(rules).filter(
    (name, at) => rules[name].value === 0 && name !== FALLBACK_RULE && !mootRules[at],
  );
  const unusedAbilities = abilities.filter((name) => counts[useCountName(name)].value === 0);
  const unfinished = `Fights still open after ${maxTurns} turns count as timeouts, not losses: ${timeouts} here. maxTurns sets the limit.`;
  return [
    ...(timeouts > 0 ? [unfinished] : []),
    ...(counts.summonsRefused.value > 0
      ? [
          'Some summons were refused, as their kind was at its limit or no cell was free. Raise boss.minions.<kind>.limit, or use a larger arena.',
        ]
      : []),
    ...hiddenChanges,
    ...unusedRules.map((name) => `The rule "${name}" was never taken.`),
    ...unusedAbilities.map((name) => `The boss never used "${name}".`),
  ];
}

/** Warns of overrides that a phase hides. A percentage scales a phase's own value too, but a plain value does not. */
function changesThatPhasesHide({ params, settings }: Matchup): string[] {
  const changed = Object.keys(params).map((path) => path.replace(/\.(min|max)$/, ''));
  return settings.flatMap(({ path, replaces, isScaled }) =>
    replaces !== undefined && changed.includes(replaces) && !changed.includes(path) && !isScaled
      ? [`${replaces} was changed, but the ${path.split('.')[2]} phase has its own: ${path}.`]
      : [],
  );
}
