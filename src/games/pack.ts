// The code that every game's consumable items share: their keys, their counts, and their policy words and actions.
import { Action, type Fight } from '../engine/fight/fight.js';
import type { LedgerIndex, Slot } from '../engine/fight/ledger.js';
import type { Time } from '../engine/fight/schedule.js';
import { mapValues } from '../model/collections.js';
import { type Field, type Fields, group, optional, type Values, whole } from '../model/fields.js';
import { capitalize } from '../model/result-names.js';
import type { GameAction, GameVariable } from './game.js';

type OptionalKinds<Common, Kinds> = { readonly [K in keyof Kinds]: Field<Values<Common & Kinds[K]> | undefined> };
type ItemCounts = Readonly<Record<string, { readonly count: number } | undefined>>;

/** Builds the field of a `Collection`: a group with an optional part for each kind of item. */
export function collection<Common extends Fields, Kinds extends Readonly<Record<string, Fields>>>(
  common: Common,
  kinds: Kinds,
): Field<Values<OptionalKinds<Common, Kinds>>> {
  return group(mapValues(kinds, (own) => optional(group({ ...common, ...own }))) as OptionalKinds<Common, Kinds>);
}

export const COUNTED = { count: whole('how many uses the hero has', { max: 100, fallback: 1 }) };

/** A hero's items. Uses are counted in the ledger, so a spent item stays spent when an ankh restarts the fight. */
export class Pack<Items extends ItemCounts> {
  readonly items: Partial<Items>;
  private readonly used: Readonly<Record<keyof Items, Slot>>;

  constructor(items: Items | undefined, index: LedgerIndex) {
    const held = Object.keys(items ?? {}).filter((name) => items?.[name] !== undefined);
    const slots = held.map((name) => [name, index.slotOf('count', `used${capitalize(name)}`)]);
    this.items = items ?? {};
    this.used = Object.fromEntries(slots);
  }

  spent({ ledger }: Fight, name: keyof Items): number {
    return this.items[name] === undefined ? 0 : ledger[this.used[name]];
  }

  left(fight: Fight, name: keyof Items): number {
    return (this.items[name]?.count ?? 0) - this.spent(fight, name);
  }

  spend(fight: Fight, name: keyof Items, count = 1): void {
    fight.count(this.used[name], count);
  }
}

type FightWithPack = Fight & { readonly pack: Pack<ItemCounts> };

/** Turns `toxicGas` into `toxic gas`. */
export function toSpacedWords(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export function itemVariables<F extends FightWithPack>(names: readonly string[]): Record<string, GameVariable<F>> {
  const variables = names.map((name): [string, GameVariable<F>] => [
    `items.${name}`,
    { about: 'how many are left', type: 'number', read: (fight) => fight.pack.left(fight, name) },
  ]);
  return Object.fromEntries(variables);
}

export interface ItemUse<F extends Fight> {
  readonly verb: string;
  /** A further condition for the action's description, which follows "if one is left and". */
  readonly condition?: string;
  readonly isAimed?: boolean;
  isPossible?(fight: F, target: F['hero']): boolean;
  /** Applies the item's effect, and returns the time taken. */
  apply(fight: F, target: F['hero']): Time;
}

/** Builds the action that spends one of an item, under a name such as `drink haste`. */
export function itemAction<F extends FightWithPack>(item: string, use: ItemUse<F>): [string, GameAction<F>] {
  const { verb, condition, isAimed, isPossible, apply } = use;
  const logText = `${verb}s ${toSpacedWords(item)}`;
  return [
    `${verb} ${toSpacedWords(item)}`,
    {
      about: `${verb} it, if one is left${condition ? ` and ${condition}` : ''}`,
      isAimed,
      isEquipped: ({ items }) => (items as ItemCounts | undefined)?.[item] !== undefined,
      perform(fight, target) {
        if (fight.pack.left(fight, item) === 0 || isPossible?.(fight, target) === false) return Action.Impossible;
        fight.pack.spend(fight, item);
        fight.log?.note(fight.hero, logText);
        return apply(fight, target);
      },
    },
  ];
}
