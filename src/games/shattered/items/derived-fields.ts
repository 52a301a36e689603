// The values that a loadout derives for a fight, besides flat stats.
import { chance, flag, group, list, number, optional, pace, roll, whole } from '../../../model/fields.js';
import type { Live } from '../../game.js';
import { GEAR_FIELDS } from '../gear/fields.js';

const RANGED_STATS = optional(
  group({
    damage: roll('damage of a hit', 'triangular'),
    accuracy: number('before the range is applied'),
    far: number('multiplies it from a distance'),
    near: number('multiplies it at distance 1'),
    delay: pace('turns per shot'),
    ambush: chance("as a weapon's"),
    surprises: flag('it is not too heavy'),
  }),
);

/** The stats that the gear gives. A scroll of upgrade or degrade changes them in the middle of a fight. */
const STAT_SET = group({
  accuracy: number("as the hero's"),
  evasion: number("as the hero's"),
  damage: roll("as the hero's", 'triangular'),
  armor: roll("as the hero's", 'triangular'),
  speed: pace("as the hero's"),
  delay: pace("as the hero's"),
  energy: number('multiplies passive recharge'),
  weaponLevel: whole("the weapon's level"),
  wandLevels: list("the staff's, and then each kind of wand's", whole('a level')),
  thrown: RANGED_STATS,
  bow: RANGED_STATS,
});

const { level, enchantment, augments, missile, ammo, staff, wands, holster, artifacts, items, looseScrolls } =
  GEAR_FIELDS;

export const KIT = {
  level,
  enchantment,
  augments,
  missile,
  ammo,
  staff,
  wands,
  holster,
  artifacts,
  looseScrolls,
  keepsGrass: flag('tall grass still blocks sight after its step'),
  /** The stat sets, indexed by the number of scrolls of upgrade that have been read. */
  forms: list('what the gear comes to', group({ plain: STAT_SET, degraded: STAT_SET })),
};

export type Carried = Live<typeof KIT>;
export type DerivedStatSet = Carried['forms'][number]['plain'];
export type Items = Live<typeof GEAR_FIELDS>['items'];

/** A hero who carries anything has both `kit` and `items`, and any other hero has neither. */
export const DERIVED = { kit: optional(group(KIT)), items: optional(items) };
