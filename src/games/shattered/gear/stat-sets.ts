// The hero's stats for each count of scrolls of upgrade read, with and without degrade.
import { Roll } from '../../../engine/dice/roll.js';
import { mapValues } from '../../../model/collections.js';
import type { HeroTraits, Stats } from '../fields.js';
import type { Carried, DerivedStatSet } from '../items/derived-fields.js';
import { ambushRoll, type GearRolls, gearRolls } from './rolls.js';

export interface RangedAttack {
  readonly damage: Roll;
  readonly ambush: Roll;
  /** `far` is the accuracy at range, and `near` the accuracy at distance 1. */
  readonly far: number;
  readonly near: number;
  readonly delay: number;
  readonly surprises: boolean;
}

export interface HeroStatSet {
  readonly stats: Stats;
  readonly gear: GearRolls;
  readonly thrown: RangedAttack | null;
  readonly bow: RangedAttack | null;
  readonly energy: number;
  readonly weaponLevel: number;
  readonly wandLevels: readonly number[];
}

function isSame(one: unknown, other: unknown): boolean {
  return one instanceof Roll && other instanceof Roll
    ? JSON.stringify(one.spec) === JSON.stringify(other.spec)
    : one === other;
}

/** Builds two stat sets for each count of upgrades: the intact one, and then the degraded one. */
export function buildStatSets(carried: Carried, stats: Stats, traits: HeroTraits): HeroStatSet[] {
  const start = carried.forms[0].plain;
  const augment = (carried.augments.speed ?? carried.augments.damage)?.damage;
  // If the hero's YAML overrides its accuracy, ranged accuracy changes in proportion.
  const accuracyFactor = start.accuracy > 0 ? stats.accuracy / start.accuracy : 1;
  // A stat that the hero's YAML overrides keeps that value. The others follow the gear.
  const statsFor = (derived: DerivedStatSet): Stats =>
    mapValues<unknown, unknown>(stats, (value, key) =>
      isSame(value, start[key as keyof DerivedStatSet]) ? derived[key as keyof DerivedStatSet] : value,
    ) as Stats;
  return carried.forms.flatMap(({ plain, degraded }, upgrades) => {
    const limits = [undefined, upgrades === 0 ? traits.degraded : degraded];
    return [plain, degraded].map((derived, at) => ({
      stats: statsFor(derived),
      gear: gearRolls(statsFor(plain), traits, limits[at], augment),
      thrown: rangedAttackOf(derived.thrown, accuracyFactor),
      bow: rangedAttackOf(derived.bow, accuracyFactor),
      energy: derived.energy,
      weaponLevel: derived.weaponLevel,
      wandLevels: derived.wandLevels,
    }));
  });
}

function rangedAttackOf(shot: DerivedStatSet['thrown'], accuracyFactor: number): RangedAttack | null {
  if (shot === undefined) return null;
  const { damage, delay, surprises } = shot;
  const [far, near] = [shot.far, shot.near].map((factor) => Math.floor(accuracyFactor * shot.accuracy * factor));
  return { damage, ambush: ambushRoll(damage, shot.ambush), far, near, delay, surprises };
}
