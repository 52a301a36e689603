// The policy actions that use a hero's items.
import { Action } from '../../../engine/fight.js';
import type { Time } from '../../../engine/schedule.js';
import type { Bag } from '../../../model/definition.js';
import type { GameAction, Shooting } from '../../game.js';
import { type ItemUse, inWords, itemAction } from '../../pack.js';
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { STATUSES } from '../statuses.js';
import { canHit } from '../strike.js';
import { cloak, enterStasis, freezeTime, grapple, pull, uncloak } from './artifacts.js';
import { CHARGED_NAMES, Charged, chargedIn } from './charges.js';
import type { Carried, Items } from './fields.js';
import type { ItemName } from './item-fields.js';
import type { Kit } from './kit.js';
import { gather, shootBow, throwWeapon } from './missiles.js';
import { DRINKS, drinkWater } from './potions.js';
import { SCROLLS } from './scrolls.js';
import { FLASKS, STONES } from './thrown-items.js';
import { zap } from './wands.js';

const USE_TIME = 1;

type Use = (fight: ShatteredFight, kit: Kit, mob: Creature) => Time | Action.Impossible;
type Effect = (fight: ShatteredFight, numbers: never, kit: Kit, mob: Creature) => void;
type Entry = readonly [name: string, action: GameAction<ShatteredFight>];

function action(
  name: string,
  about: string,
  needs: (carried: Carried, items: Items) => unknown,
  use: Use,
  isAimed = false,
): Entry {
  return [
    name,
    {
      about,
      isAimed,
      isEquipped: ({ kit, items }: Bag) => kit !== undefined && Boolean(needs(kit as Carried, items as Items)),
      perform: (fight, mob) => (fight.kit === null ? Action.Impossible : use(fight, fight.kit, mob)),
    },
  ];
}

const DRINKING = { verb: 'drink' };
const THROWING = { verb: 'throw', limit: 'the line to the target is clear', isAimed: true, isPossible: canHit };
const READING = {
  verb: 'read',
  limit: 'the hero is not blind',
  isPossible: ({ hero }: ShatteredFight) => !hero.has(STATUSES.blindness),
};

/** Builds an action for each item in a table of effects. `revealsHero` makes the actions end invisibility. */
function itemActions(
  how: Omit<ItemUse<ShatteredFight>, 'apply'>,
  effects: Readonly<Record<string, Effect>>,
  givesAway: boolean,
): Entry[] {
  return (Object.keys(effects) as ItemName[]).map((name) =>
    itemAction<ShatteredFight>(name, {
      ...how,
      apply(fight, mob) {
        const kit = fight.kit as Kit;
        if (givesAway) kit.reveal();
        effects[name](fight, kit.items[name] as never, kit, mob);
        return USE_TIME;
      },
    }),
  );
}

function zapAny(fight: ShatteredFight, kit: Kit, mob: Creature): Time | Action.Impossible {
  for (let wand: Charged = Charged.Staff; wand < Charged.Cloak; wand++) {
    const cost = zap(fight, kit, wand, mob);
    if (cost !== Action.Impossible) return cost;
  }
  return Action.Impossible;
}

const wandActions = CHARGED_NAMES.slice(0, Charged.Cloak).map((name, wand) =>
  action(
    `zap ${inWords(name)}`,
    'zap it at the target, if it has a charge and would hit',
    (carried) => chargedIn(carried)[wand],
    (fight, kit, mob) => zap(fight, kit, wand, mob),
    true,
  ),
);

const hasWand = (carried: Carried): boolean => chargedIn(carried).slice(0, Charged.Cloak).some(Boolean);
const has = (name: keyof Carried['artifacts']) => (carried: Carried) => carried.artifacts[name];

export const KIT_ACTIONS: Readonly<Record<string, GameAction<ShatteredFight>>> = Object.fromEntries([
  action('throw', 'throw a weapon at the target, if the line is clear', ({ missile }) => missile, throwWeapon, true),
  action(
    'shoot bow',
    'shoot the bow at the target, if the line is clear',
    ({ forms }) => forms[0].plain.bow,
    shootBow,
    true,
  ),
  action('gather', 'pick up thrown weapons, or step toward the nearest', ({ missile }) => missile, gather),
  action('zap', 'zap the staff at the target, or else the first wand that can', hasWand, zapAny, true),
  ...wandActions,
  ...itemActions(DRINKING, DRINKS, false),
  action(
    'drink water',
    'heal at once from the waterskin',
    (_carried, items) => items.waterskin,
    (fight, kit) => (drinkWater(fight, kit) ? USE_TIME : Action.Impossible),
  ),
  ...itemActions(THROWING, FLASKS, false),
  ...itemActions(THROWING, STONES, true),
  ...itemActions(READING, SCROLLS, true),
  action('cloak', 'turn the cloak on, if it has a charge', has('cloak'), cloak),
  action('uncloak', 'turn it off, in no time', has('cloak'), uncloak),
  action('pull', 'pull the target toward the hero with the chains', has('chains'), pull, true),
  action('grapple', 'pull the hero toward the target with the chains', has('chains'), grapple, true),
  action('stasis', "go into the hourglass's stasis", has('hourglass'), enterStasis),
  action('freeze time', 'act in no time, for as long as the hourglass pays', has('hourglass'), freezeTime),
]);

/**
 * The `shoot` action uses the bow if the hero has one, and else a thrown weapon. The bow's arrows never run out, so it
 * counts as one missile.
 */
export const SHOOTING: Shooting<ShatteredFight> = {
  ammo: ({ kit }) => (kit === null ? 0 : kit.quiver.inHand + (kit.form.bow === null ? 0 : 1)),
  shoot(fight, mob) {
    const kit = fight.kit as Kit;
    return kit.form.bow === null ? throwWeapon(fight, kit, mob) : shootBow(fight, kit, mob);
  },
};
