import { CellFlag, field, type Self, TileFlag } from '#script/shattered';

export const enum Dm300Ability {
  None,
  Gas,
  Rocks,
}

/** The flags of the cells that the live floor electrifies. */
export const CONDUCTORS = CellFlag.Water | TileFlag.Wire;

const small = (about: string) => field.whole(about, { max: 100 });
const time = (about: string) => field.number(about, { max: 100 });
const gas = (about: string) => field.whole(about, { max: 1_000_000 });
const STAMP = { pattern: /^[#.?]+$/, expected: 'rows of # for wall, . for floor and ? for no change' };
const stamps = (about: string) => field.list(about, field.text('a square stamp', undefined, STAMP));

export const DM_300 = {
  params: {
    wires: field.group({
      shield: field.whole('a step onto a dead wire raises its barrier to this'),
      perMissingHp: field.chance('added to that, per HP that it has lost'),
      stacks: field.flag('every step on a wire adds that much, and it never decays'),
    }),
    pace: field.group({
      cooldown: field.roll('it uses an ability once more actions than this have passed', 'triangular'),
      outOfReach: field.whole('actions between abilities, while it cannot get at the hero'),
      repeat: field.chance('chance to repeat its last ability'),
      needsSight: field.flag('it must be hunting, and must see a hero that it can get at'),
    }),
    gas: field.group({
      vents: field.flag('without it, an ordinary action takes the place of each vent'),
      perCell: gas('on each cell of the line to the hero'),
      onHero: gas("more on the hero's cell"),
      least: gas('a shorter line is made up to this much, around itself'),
      cone: field.number('degrees within which it can gas a hero that it cannot get at', { max: 180 }),
    }),
    rocks: field.group({
      fall: field.flag('without it, an ordinary action takes the place of each rockfall'),
      knockback: small('cells that an adjacent hero is thrown; one fewer for each cell further off'),
      radius: small('how far they fall from the hero'),
      longestWarning: field.whole('they wait for a slow hero, up to this many turns', { min: 1, max: 100 }),
      paralysis: time('turns for which they paralyse'),
    }),
    charge: field.group({
      count: small('supercharges, at even shares of its max HP'),
      delay: time('turns that it loses as one starts'),
      digs: field.flag('it digs toward a hero that it cannot get at'),
      digTime: time('turns to dig, besides the step'),
      floorDamage: field.roll('damage per turn on water and wires', 'triangular'),
      anyPylon: field.flag('the pylon nearest to the hero can be drawn too'),
      floorStaysLive: field.flag('the floor stays live after the last pylon'),
      headStart: small('actions counted toward its next ability, at least, as one ends'),
    }),
    cave: field.group({
      water: field.chance('share of the floor that is water'),
      smoothing: small('passes that round the pools'),
      wires: field.chance('chance that a dry cell is a wire'),
      ladder: field.cell('the stamps are mirrored about it, and it is walled up as the fight starts'),
      trigger: small('the fight starts with the hero this near to a pylon'),
      centreAt: field.cell("the centre stamp's corner"),
      centres: stamps('one is drawn'),
      cornerAt: field.cell("the corner stamp's corner"),
      corners: stamps('one is drawn'),
    }),
  },
  /** `sinceAbility` counts actions since the latest ability, and is −1 until DM-300 is first roused. */
  state: {
    sinceAbility: -1,
    cooldown: 0,
    lastAbility: Dm300Ability.None,
    charges: 0,
    isCharged: false,
    isFloorLive: false,
  },
  counts: ['gasVents', 'rockfalls', 'rockHits', 'supercharges', 'bossDigs', 'bossShieldGains'],
  sources: ['electrifiedFloor'],
  minions: ['pylon'],
} as const;

export type Dm300 = Self<typeof DM_300>;
