// The policy actions that use a hero's items.
import { Action } from '../../../engine/fight/fight.js';
import type { Time } from '../../../engine/fight/schedule.js';
import type { FieldValues } from '../../../model/definition.js';
import type { GameAction, Shooting } from '../../game.js';
import { type ItemUse, itemAction, toSpacedWords } from '../../pack.js';
import { heroHasLineOfFire } from '../combat/mob-attack.js';
import { STATUSES } from '../combat/statuses.js';
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { cloak, enterStasis, freezeTime, grapple, pull, uncloak } from './artifacts.js';
import { CHARGED_NAMES, ChargedItem, chargedItemsOf } from './charges.js';
import type { Carried, Items } from './derived-fields.js';
import type { ItemName } from './fields.js';
import type { Kit } from './kit.js';
import { gather, shootBow, throwWeapon } from './missiles.js';
import { drinkWater, POTIONS } from './potions.js';
import { SCROLLS } from './scrolls.js';
import { STONES, THROWN_POTIONS } from './thrown-items.js';
import { zap } from './wands.js';

const USE_TIME = 1;

type KitAction = (fight: ShatteredFight, kit: Kit, mob: Creature) => Time | Action.Impossible;
type ItemEffect = (fight: ShatteredFight, numbers: never, kit: Kit, mob: Creature) => void;
type NamedAction = readonly [name: string, action: GameAction<ShatteredFight>];

function action(
  name: string,
  about: string,
  needs: (carried: Carried, items: Items) => unknown,
  use: KitAction,
  isAimed = false,
): NamedAction {
  return [
    name,
    {
      about,
      isAimed,
      isEquipped: ({ kit, items }: FieldValues) => kit !== undefined && Boolean(needs(kit as Carried, items as Items)),
      perform: (fight, mob) => (fight.kit === null ? Action.Impossible : use(fight, fight.kit, mob)),
    },
  ];
}

const DRINKING = { verb: 'drink' };
const THROWING = {
  verb: 'throw',
  condition: 'the line to the target is clear',
  isAimed: true,
  isPossible: heroHasLineOfFire,
};
const READING = {
  verb: 'read',
  condition: 'the hero is not blind',
  isPossible: ({ hero }: ShatteredFight) => !hero.has(STATUSES.blindness),
};

/** Builds an action for each item in a table of effects. `revealsHero` makes the actions end invisibility. */
function itemActions(
  how: Omit<ItemUse<ShatteredFight>, 'apply'>,
  effects: Readonly<Record<string, ItemEffect>>,
  revealsHero: boolean,
): NamedAction[] {
  return (Object.keys(effects) as ItemName[]).map((name) =>
    itemAction<ShatteredFight>(name, {
      ...how,
      apply(fight, mob) {
        const kit = fight.kit as Kit;
        if (revealsHero) kit.reveal();
        effects[name](fight, kit.items[name] as never, kit, mob);
        return USE_TIME;
      },
    }),
  );
}

function zapAny(fight: ShatteredFight, kit: Kit, mob: Creature): Time | Action.Impossible {
  for (let wand: ChargedItem = ChargedItem.Staff; wand < ChargedItem.Cloak; wand++) {
    const cost = zap(fight, kit, wand, mob);
    if (cost !== Action.Impossible) return cost;
  }
  return Action.Impossible;
}

const wandActions = CHARGED_NAMES.slice(0, ChargedItem.Cloak).map((name, wand) =>
  action(
    `zap ${toSpacedWords(name)}`,
    'zap it at the target, if it has a charge and would hit',
    (carried) => chargedItemsOf(carried)[wand],
    (fight, kit, mob) => zap(fight, kit, wand, mob),
    true,
  ),
);

const hasWand = (carried: Carried): boolean => chargedItemsOf(carried).slice(0, ChargedItem.Cloak).some(Boolean);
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
  ...itemActions(DRINKING, POTIONS, false),
  action(
    'drink water',
    'heal at once from the waterskin',
    (_carried, items) => items.waterskin,
    (fight, kit) => (drinkWater(fight, kit) ? USE_TIME : Action.Impossible),
  ),
  ...itemActions(THROWING, THROWN_POTIONS, false),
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
  ammo: ({ kit }) => (kit === null ? 0 : kit.quiver.inHand + (kit.statSet.bow === null ? 0 : 1)),
  shoot(fight, mob) {
    const kit = fight.kit as Kit;
    return kit.statSet.bow === null ? throwWeapon(fight, kit, mob) : shootBow(fight, kit, mob);
  },
};
