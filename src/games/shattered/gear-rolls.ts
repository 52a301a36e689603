import { Roll } from '../../engine/roll.js';
import type { RollTerm } from '../../model/roll.js';
import type { HeroTraits, Stats } from './fields.js';

/** The hero's rolls, with gear as it is or as degrade leaves it. */
export interface GearRolls {
  readonly damage: Roll;
  /** The weapon's roll with its low end raised, for a surprise. */
  readonly ambush: Roll;
  readonly armor: Roll;
}

/** `augment` multiplies the weapon's own roll, and not what strength adds to it. */
export function gearRolls(
  stats: Stats,
  { ambush }: HeroTraits,
  limits: HeroTraits['degraded'],
  augment?: number,
): GearRolls {
  const [plain, armor] = (['damage', 'armor'] as const).map((name) =>
    limits !== undefined && limits[name].max < stats[name].max ? limits[name] : stats[name],
  );
  const damage = augment === undefined ? plain : withWeaponTerm(plain, { times: augment });
  return { damage, armor, ambush: ambushOf(damage, ambush) };
}

export function ambushOf(damage: Roll, share: number): Roll {
  const [{ min, max }] = damage.spec.terms;
  return withWeaponTerm(damage, { min: min + Math.round(share * (max - min)) });
}

function withWeaponTerm({ spec }: Roll, change: Partial<RollTerm>): Roll {
  const [weapon, ...bonuses] = spec.terms;
  return new Roll({ terms: [{ ...weapon, ...change }, ...bonuses] });
}
