// Turns a hero's class, level and gear into stats and a kit, and refuses gear that the game would not allow.
import type { FieldValues } from '../../../model/definition.js';
import type { Loadout } from '../../game.js';
import type { Settings } from '../fields.js';
import { KIT } from '../items/derived-fields.js';
import { WAND_NAMES } from '../items/fields.js';
import { CLASSES, GEAR_FIELDS, type Gear } from './fields.js';
import { atLevel, DEGRADED, type EffectiveLevel, INTACT, statsOf } from './stats.js';

const PACE = { least: 0.01, most: 100 };

const COLLECTIONS = {
  enchantment: { catalogue: 'enchantments', isSingle: true },
  augments: { catalogue: 'augments' },
  staff: { catalogue: 'wands', numberKey: 'level', isSingle: true },
  wands: { catalogue: 'wands', numberKey: 'level' },
  rings: { catalogue: 'rings', numberKey: 'level' },
  artifacts: { catalogue: 'artifacts', numberKey: 'level' },
  items: { catalogue: 'items', numberKey: 'count' },
} as const;

function heldIn<T>(collection: Readonly<Record<string, T | undefined>>): T[] {
  return Object.values(collection).filter((item) => item !== undefined);
}

/** Derives the hero's stats and item levels after `upgrades` scrolls of upgrade have been read. */
function deriveStatSet(gear: Gear, settings: Settings, upgrades: number, effectiveLevel: EffectiveLevel): FieldValues {
  const [staff] = heldIn(gear.staff);
  const isWielded = staff !== undefined && gear.weapon?.holdsWand === true;
  const chosen = gear.items.upgrade?.on;
  const on = chosen === 'wand' && isWielded ? 'weapon' : chosen;
  const raise = <T extends { level: number }>(item: T | undefined, applies: boolean): T | undefined =>
    item && applies ? { ...item, level: item.level + upgrades } : item;
  const weapon = raise(gear.weapon, on === 'weapon');
  const wands = [
    staff && { level: (isWielded ? weapon : staff)?.level ?? 0 },
    ...WAND_NAMES.map((name) => gear.wands[name]),
  ];
  const first = wands.findIndex((wand) => wand !== undefined);
  return {
    ...statsOf({ ...gear, weapon, armor: raise(gear.armor, on === 'armor') }, settings, effectiveLevel),
    weaponLevel: effectiveLevel(weapon?.level ?? 0),
    wandLevels: wands.map((wand, at) => effectiveLevel(raise(wand, on === 'wand' && at === first)?.level ?? 0)),
  };
}

/** Derives the hero's kit. A hero who carries nothing gets none, which makes its fights faster. */
function kitOf(gear: Gear, settings: Settings): FieldValues | undefined {
  const keepsGrass = gear.class === 'huntress';
  const collections = Object.keys(COLLECTIONS) as (keyof typeof COLLECTIONS)[];
  const carriesNothing = collections.every((key) => heldIn<unknown>(gear[key]).length === 0);
  if (carriesNothing && !gear.missile && !gear.bow && !keepsGrass) return undefined;
  const forms = Array.from({ length: 1 + (gear.items.upgrade?.count ?? 0) }, (_, upgrades) => ({
    plain: deriveStatSet(gear, settings, upgrades, INTACT),
    degraded: deriveStatSet(gear, settings, upgrades, DEGRADED),
  }));
  const carried = Object.entries(gear).filter(([key]) => key in KIT);
  return { ...Object.fromEntries(carried), ammo: gear.missile ? (gear.ammo ?? 1) : 0, keepsGrass, forms };
}

function derive(gear: Gear, settings: Settings): FieldValues {
  const { weapon, armor } = gear;
  const { energy: _energy, thrown: _thrown, bow: _bow, ...stats } = statsOf(gear, settings, INTACT);
  const degraded = statsOf(gear, settings, DEGRADED);
  const kit = kitOf(gear, settings);
  return {
    className: gear.class,
    hp: Math.max(1, atLevel(settings.hero.hp, gear.level)),
    ...stats,
    degraded: { damage: degraded.damage, armor: degraded.armor },
    regenerates: true,
    seal: armor && gear.class === 'warrior' ? armor.tier + armor.level : 0,
    reach: weapon?.reach ?? 1,
    ambush: weapon?.ambush ?? 0,
    ...(kit && { kit, items: gear.items }),
  };
}

function findLoadoutError(
  gear: Gear,
  { speed, delay, accuracy, evasion }: FieldValues,
  isWritten: (key: string) => boolean,
): readonly [string, string] | undefined {
  const { weapon, armor, augments, items } = gear;
  const [staff] = heldIn(gear.staff);
  const hasRings = heldIn(gear.rings).length > 0;
  const exceedsLimits =
    Number(speed) > PACE.most ||
    Number(delay) < PACE.least ||
    !Number.isSafeInteger(Math.ceil(Number(accuracy) + Number(evasion)));
  const upgraded = { weapon, armor, wand: staff ?? heldIn(gear.wands)[0] };
  const faults: [applies: unknown, key: string, reason: string][] = [
    [gear.ammo && !isWritten('missile'), 'ammo', 'there is nothing to throw. Add a weapon, as in "missile: javelin".'],
    [gear.bow?.level, 'bow', "the bow cannot be upgraded, and grows with the hero's level. Remove its +."],
    [
      weapon?.holdsWand && staff?.level !== undefined && staff.level !== weapon.level,
      'staff',
      `its wand shares the level of the weapon. Write "weapon: mage's staff +${staff?.level}".`,
    ],
    [augments.speed && augments.damage, 'augments', 'a weapon takes speed or damage, not both.'],
    [augments.evasion && augments.defense, 'augments', 'armor takes evasion or defense, not both.'],
    [(augments.speed ?? augments.damage) && !weapon, 'augments', 'there is no weapon to augment. Add one.'],
    [(augments.evasion ?? augments.defense) && !armor, 'augments', 'there is no armor to augment. Add some.'],
    [gear.enchantment.grim && !weapon, 'enchantment', 'there is no weapon to enchant. Add one.'],
    [
      items.upgrade && !upgraded[items.upgrade.on],
      'items',
      `there is no ${items.upgrade?.on} to upgrade. Add one, or change hero.items.upgrade.on.`,
    ],
    [
      hasRings && exceedsLimits,
      'rings',
      `they take a stat past its limit, such as ${PACE.most} steps or attacks a turn. Lower their levels.`,
    ],
  ];
  const [, key, reason] = faults.find(([applies]) => applies) ?? [];
  return key === undefined ? undefined : [key, reason as string];
}

export const LOADOUT: Loadout = {
  fields: GEAR_FIELDS,
  classes: CLASSES,
  strengthForAnyArmor: 20,
  classDefaults: 'classes',
  catalogues: { weapon: 'weapons', armor: 'armors', missile: 'missiles', bow: 'bows' },
  collections: COLLECTIONS,
  derive: (gear, settings) => derive(gear as Gear, settings as Settings),
  findError: (gear, values, isWritten) => findLoadoutError(gear as Gear, values, isWritten),
};
