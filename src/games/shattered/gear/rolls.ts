import { Roll } from '../../../engine/dice/roll.js';
import type { RollTerm } from '../../../model/roll.js';
import type { HeroTraits, Stats } from '../fields.js';

/** The hero's damage and armor rolls, for gear that is either intact or degraded. */
export interface GearRolls {
  readonly damage: Roll;
  /** The weapon's roll with its low end raised, for a surprise. */
  readonly ambush: Roll;
  readonly armor: Roll;
}

/**
 * Builds the hero's rolls. A roll in `limits` replaces the hero's own if its top is lower. `augment` multiplies the
 * weapon's own term, and not what strength adds to it.
 */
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
  return { damage, armor, ambush: ambushRoll(damage, ambush) };
}

/** Returns a damage roll with the weapon's low end raised by `share` of its range. */
export function ambushRoll(damage: Roll, share: number): Roll {
  const [{ min, max }] = damage.spec.terms;
  return withWeaponTerm(damage, { min: min + Math.round(share * (max - min)) });
}

function withWeaponTerm({ spec }: Roll, change: Partial<RollTerm>): Roll {
  const [weapon, ...bonuses] = spec.terms;
  return new Roll({ ...spec, terms: [{ ...weapon, ...change }, ...bonuses] });
}
