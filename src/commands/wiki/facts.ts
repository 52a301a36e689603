// Reads a boss's stats and drops from the definition that its fights use, and samples its attacks.

import type { Setting } from '../../content/read/settings.js';
import type { Matchup } from '../../content/scenario/matchup.js';
import type { FieldValues } from '../../model/definition.js';
import { inputsOf } from '../../session/results/changes.js';
import { loadCheckedSimulation } from '../../simulation/load.js';
import { type Estimate, mean, type Rate, rate } from '../../stats/intervals.js';

export const SAMPLED_ATTACKS = 100_000;

export interface CreatureFacts {
  /** `boss`, or a minion's key. */
  readonly key: string;
  readonly name: string;
  /** The values by their path below the creature, such as `hp` or `pump.chance`. */
  readonly values: Readonly<Record<string, Setting['value']>>;
  readonly types: Readonly<Record<string, Setting['type']>>;
  /** The paths in `values` that are stats of the game. */
  readonly stats: readonly string[];
  /** The settings of the creature's abilities, phases and script. */
  readonly abilityNumbers: readonly Setting[];
  readonly immunities: readonly string[];
  readonly resistances: readonly string[];
}

export interface DropFacts {
  readonly name: string;
  readonly chance: number;
  readonly count: string;
  readonly weights: readonly number[];
  /** The hero classes that alone get the drop, and those that never do. */
  readonly onlyFor: readonly string[];
  readonly notFor: readonly string[];
}

export interface AttackFacts {
  readonly creature: string;
  readonly hitRate: Rate;
  /** The mean damage per attack, misses included. */
  readonly damage: Estimate;
}

export function creaturesOf(matchup: Matchup): CreatureFacts[] {
  const { boss } = matchup.definition;
  const { fields, immunitiesOf, resistancesOf } = matchup.game;
  const inputs = inputsOf(matchup);
  return [{ ...boss, key: 'boss' }, ...boss.minions].map(({ key, name, values }, at) => {
    const prefix = at === 0 ? 'boss.' : `boss.minions.${key}.`;
    const own = matchup.settings
      .filter(({ path }) => path.startsWith(prefix) && (at > 0 || !path.startsWith('boss.minions.')))
      .map((setting) => ({ ...setting, path: setting.path.slice(prefix.length) }));
    const isAbilityNumber = ({ path }: Setting): boolean => {
      const [head] = path.split('.');
      const isOwn =
        head in values
          ? !(head in fields.stats || head in fields.monster)
          : at === 0 && (head in boss.params || head === 'phases');
      return isOwn && inputs.has(prefix + path) && String(inputs.get(prefix + path)).length < 80;
    };
    const listed = (list: FieldValues[string]): string[] => (Array.isArray(list) ? list : []);
    return {
      key,
      name: at === 0 && name === 'Boss' ? matchup.boss : name,
      values: Object.fromEntries(own.map(({ path, value }) => [path, value])),
      types: Object.fromEntries(own.map(({ path, type }) => [path, type])),
      stats: own
        .map(({ path }) => path)
        .filter((path) => path.split('.')[0] in fields.stats && inputs.has(prefix + path)),
      abilityNumbers: own.filter(isAbilityNumber),
      immunities: immunitiesOf?.(values) ?? listed(values.immunities),
      resistances: resistancesOf?.(values) ?? listed(values.resistances),
    };
  });
}

/**
 * Returns the drops for every class. The settings are read, since the definition has only the drops for its hero's
 * class.
 */
export function dropsOf({ settings }: Matchup): DropFacts[] {
  const keys = settings.flatMap(({ path }) => /^boss\.drops\.(.+)\.chance$/.exec(path)?.[1] ?? []);
  const drops = keys.map((key) => {
    const part = (name: string): Setting['value'] | undefined =>
      settings.find(({ path }) => path === `boss.drops.${key}.${name}`)?.value;
    const [weights, onlyFor, notFor] = ['weights', 'onlyFor', 'notFor'].map(
      (name) => String(part(name)).match(/[^[\], ]+/g) ?? [],
    );
    return {
      name: String(part('name') ?? key),
      chance: Number(part('chance')),
      count: String(part('count')),
      weights: weights.map(Number),
      onlyFor,
      notFor,
    };
  });
  return drops.filter(({ chance }) => chance > 0);
}

/** Rolls each creature's ordinary attack with its game's own code. A creature that never hits is left out. */
export async function sampleAttacks({ definition }: Matchup, seed: number): Promise<AttackFacts[]> {
  const simulation = await loadCheckedSimulation(definition);
  return simulation.sampleAttacks(seed, SAMPLED_ATTACKS).flatMap(({ creature, hitsByDamage }) => {
    const totals = { count: SAMPLED_ATTACKS, hits: 0, sum: 0n, squares: 0n };
    for (const [dealt, times] of hitsByDamage) {
      totals.hits += times;
      totals.sum += BigInt(dealt) * BigInt(times);
      totals.squares += BigInt(dealt) ** 2n * BigInt(times);
    }
    return totals.hits === 0 ? [] : [{ creature, hitRate: rate(totals.hits, SAMPLED_ATTACKS), damage: mean(totals) }];
  });
}

export function settingOf({ settings }: Matchup, path: string): string | number | undefined {
  return settings.find((setting) => setting.path === path)?.value as string | number | undefined;
}
