// The YAML keys of each item that a hero can list. Their values are in heroes/shattered/gear/.
import { chance, choice, factor, group, number, optional, pace, whole } from '../../../model/fields.js';
import { COUNTED, collection } from '../../pack.js';

const small = (about: string, min = 0) => whole(about, { min, max: 100 });
const points = (about: string) => whole(about, { max: 10_000 });
const turns = (about: string) => whole(about, { min: 1, max: 10_000 });
const gas = (about: string) => whole(about, { max: 100_000 });
const growth = (about: string) => number(about, { min: 1, max: 2 });
const level = whole('upgrade level', { max: 1000, fallback: 0 });

export const DAMAGE_BY_LEVEL = {
  min: points('least damage at +0'),
  minPerLevel: points('added to the least damage per upgrade'),
  max: points('most damage at +0'),
  maxPerLevel: points('added to the most damage per upgrade'),
};

const BLAST = group({
  ...DAMAGE_BY_LEVEL,
  radius: small('how far the cone reaches', 1),
  angle: whole('degrees across the cone', { min: 1, max: 180 }),
  fire: small('turns of fire on each cell'),
  cripple: small('turns of cripple'),
  paralysis: small('turns of paralysis'),
});

const WAND_KINDS = {
  magicMissile: { ...DAMAGE_BY_LEVEL, boostTurns: small("turns in which a weaker wand's next zap gets its level") },
  fireblast: {
    share: chance('share of its charges that a zap spends, from 1 to 3'),
    one: BLAST,
    two: BLAST,
    three: BLAST,
  },
  corrosion: {
    gas: gas('gas at +0'),
    gasPerLevel: points('added to that per upgrade'),
    strength: points('first damage of the corrosion, before its level is added'),
  },
  blastWave: {
    ...DAMAGE_BY_LEVEL,
    knockback: small('cells that the victim in the centre is thrown, before its level is added'),
    sideKnockback: small('the same for those around, before half its level is added'),
  },
};

const CHARGING = {
  charges: small('charges at +0; each upgrade adds one'),
  mostCharges: small('the most that it can hold'),
  fastest: number('turns per charge, before the next is added', { min: 1, max: 10_000 }),
  slower: number('turns more, eased once for each missing charge', { max: 10_000 }),
  easing: chance('multiplies those, per missing charge'),
  holstered: chance('the easing of a wand in a holster'),
  staffEasing: chance('the easing in a staff'),
  staffCharges: small('charges that a staff adds'),
};

export const WAND_NAMES = Object.keys(WAND_KINDS) as (keyof typeof WAND_KINDS)[];
export const WANDS = collection({ level, ...CHARGING }, WAND_KINDS);
export const STAFF = collection(
  {
    level: optional(whole("upgrade level, unless it is wielded: then it has the weapon's", { max: 1000 })),
    ...CHARGING,
  },
  WAND_KINDS,
);

export const RINGS = collection(
  { level, factor: growth('applied once, and again for each upgrade') },
  { haste: {}, accuracy: {}, evasion: {}, furor: {}, energy: {} },
);

export const ARTIFACTS = collection(
  {
    level: whole('upgrade level', { max: 10, fallback: 0 }),
    charges: small('charges at +0'),
    chargesPerLevel: small('added to that per upgrade'),
    mostCharges: small('the most that it can hold'),
    turns: turns('turns per charge, before the next is taken off'),
    turnsPerMissing: small('taken off that, per missing charge'),
    mystical: factor('charge per turn of mystical energy'),
  },
  {
    cloak: {
      turnsPerCharge: turns('turns of invisibility that a charge buys'),
      quickAbove: small('each upgrade past this speeds its recharge'),
      quickening: number('by this many turns', { max: 100 }),
    },
    chains: {},
    hourglass: {
      stasisTurns: turns('turns of stasis per charge'),
      stasisCharges: small('the most that one stasis spends', 1),
      freezeTurns: turns('turns of free actions per charge'),
    },
  },
);

export const ENCHANTMENT = collection(
  {},
  {
    grim: {
      chance: chance('chance to finish a victim at the end of its HP'),
      perLevel: chance('added to that per upgrade'),
    },
  },
);

const WEAPON_AUGMENT = {
  damage: number("multiplies the weapon's own roll", { max: 10 }),
  delay: pace('multiplies its delay'),
};
const ARMOR_AUGMENT = {
  evasion: whole("added to evasion, times the armor's level and 2", { min: -100, max: 100 }),
  armor: whole('added to the top of its roll, times the same', { min: -100, max: 100 }),
};

export const AUGMENTS = collection(
  {},
  { speed: WEAPON_AUGMENT, damage: WEAPON_AUGMENT, evasion: ARMOR_AUGMENT, defense: ARMOR_AUGMENT },
);

const duration = { turns: turns('how long it lasts') };
const speedBoost = { ...duration, speed: pace('multiplies speed') };
const decayingArmor = {
  base: points('top of its roll, at level 0'),
  levelsPerPoint: small("the hero's levels for each point more", 1),
  turnsPerPoint: turns('turns until it loses a point'),
};
const blastScroll = {
  ofMaxHp: chance("share of each victim's max HP"),
  ofHp: chance('share of its present HP'),
  blindness: points('turns of blindness, for the hero too'),
  weakness: points("turns of the hero's weakness"),
  weakened: chance("multiplies the hero's weapon damage meanwhile"),
};

const ITEM_KINDS = {
  invisibility: duration,
  haste: speedBoost,
  stamina: speedBoost,
  dragonsBlood: { ...duration, ignites: chance('chance that a hit ignites') },
  toxicEssence: {
    ...duration,
    gas: points('gas per turn on each cell around'),
    lingers: points('turns more of immunity'),
  },
  earthenArmor: decayingArmor,
  arcaneArmor: decayingArmor,
  mindVision: { ...duration, radius: small('how far the hero sees through walls') },
  shielding: { share: factor('the barrier, as a share of max HP'), bonus: points('points added to that') },
  waterskin: { heal: chance('share of max HP that a drop heals') },
  toxicGas: { gas: gas('gas on the cell') },
  paralyticGas: { gas: gas('gas on the cell'), ...duration },
  liquidFlame: { fire: small('turns of fire on the cell and those around') },
  blink: {},
  aggression: {
    ...duration,
    bossTurns: turns('how long it lasts on a boss or a miniboss'),
    bossShare: chance('share of their damage that such a one takes from other mobs'),
  },
  recharging: { ...duration, charge: factor('charge per turn for each wand') },
  mysticalEnergy: duration,
  challenge: {
    ...duration,
    damage: chance('multiplies damage to the hero inside the zone'),
    roomy: points('with this many cells in view, the zone reaches 2 steps'),
    vast: points('with this many, 3'),
  },
  retribution: {
    ...blastScroll,
    perMissingHp: factor("its power, which multiplies ofHp, is the hero's share of missing HP times this"),
    mostPower: factor('the most power'),
  },
  psionicBlast: {
    ...blastScroll,
    backlash: chance("share of the hero's max HP that it costs"),
    perVictim: chance('multiplies that, per mob in view'),
  },
  upgrade: { on: choice('what it is read on', ['weapon', 'armor', 'wand']) },
};

export type ItemName = keyof typeof ITEM_KINDS;
export const ITEM_NAMES = Object.keys(ITEM_KINDS) as ItemName[];
export const ITEMS = collection(COUNTED, ITEM_KINDS);
