import type { Roll } from '../../engine/dice/roll.js';
import type { Rulebook } from '../../model/definition.js';
import {
  chance,
  choice,
  type Field,
  type Fields,
  factor,
  flag,
  group,
  list,
  number,
  optional,
  pace,
  phrase,
  refused,
  roll,
  whole,
} from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import type { SourceText } from '../../model/origin.js';
import type { GameFields } from '../game.js';

type NamedValues<T> = Readonly<Record<string, T>>;

export interface StatusRules {
  readonly turns: number;
  readonly damage: Roll | undefined;
  readonly damageType: string | undefined;
  readonly skipsTurn: boolean;
  readonly add: NamedValues<number | undefined>;
  readonly multiply: NamedValues<number | undefined>;
}

export interface Settings {
  readonly attack: { readonly let: NamedValues<SourceText>; readonly hit: SourceText; readonly damage: SourceText };
  readonly potion: { readonly heals: SourceText | undefined; readonly cures: boolean };
  readonly statuses: NamedValues<StatusRules>;
  readonly params: NamedValues<number>;
}

/** The stats that every YAML game has, besides those that it declares. */
export interface Stats extends NamedValues<unknown> {
  readonly damage: Roll;
  readonly damageType: string | undefined;
  readonly resistances: NamedValues<number> | undefined;
  readonly inflicts: string | undefined;
  readonly inflictChance: number | undefined;
}

/** The first numbers of every creature, in this order. */
const COMMON_NUMBERS = {
  speed: pace('actions per turn', 1),
  attacks: whole('blows in one attack', { max: 100, fallback: 1 }),
  range: whole('how far it attacks along a clear line', { min: 1, max: LIMITS.mapSide, fallback: 1 }),
};

export const enum CommonNumber {
  Speed,
  Attacks,
  Range,
}

function sameFieldFor(names: readonly string[], field: Field): Fields {
  return Object.fromEntries(names.map((name) => [name, field]));
}

export function statNames({ stats }: Rulebook, sort: 'numbers' | 'rolls'): string[] {
  const own = Object.keys(stats).filter((name) => (stats[name].kind === 'roll') === (sort === 'rolls'));
  return sort === 'numbers' ? [...Object.keys(COMMON_NUMBERS), ...own] : own;
}

export function fieldsOf(rulebook: Rulebook): GameFields {
  const { ranges, stats, params, locals, damageTypes, statuses } = rulebook;
  const [hasTypes, hasStatuses] = [damageTypes.length > 0, statuses.length > 0];
  const noTypes = refused('the game lists no "damageTypes"');
  const noStatuses = refused('the game has no "statuses"');
  const damageType = hasTypes ? choice('the type of its damage', damageTypes, damageTypes[0]) : noTypes;
  const immunities = hasStatuses ? list('statuses that it never gets', choice('a status', statuses)) : noStatuses;
  const numbers = statNames(rulebook, 'numbers');
  const status = group({
    turns: whole("how many of its bearer's turns it lasts", { min: 1, max: LIMITS.turns }),
    damage: optional(roll('dealt as each of those starts', ranges)),
    damageType: optional(damageType),
    skipsTurn: flag('its bearer loses those turns', false),
    add: group(sameFieldFor(numbers, optional(number('added to the stat', { min: -LIMITS.stat })))),
    multiply: group(sameFieldFor(numbers, optional(factor('multiplies the stat')))),
  });
  return {
    settings: {
      attack: group({
        let: group(sameFieldFor(locals, phrase('a formula, worked out once for each blow'))),
        hit: phrase('a formula: whether a blow lands'),
        damage: phrase('a formula: its damage, which is rounded down'),
      }),
      potion: group({
        heals: optional(phrase('a formula: the HP that a potion restores')),
        cures: flag('a potion ends every status', false),
      }),
      statuses: group(sameFieldFor(statuses, status)),
      params: group(sameFieldFor(params, number('a parameter of its formulas', { min: -LIMITS.stat }))),
    },
    stats: {
      damage: roll('damage of a blow', ranges),
      ...stats,
      ...COMMON_NUMBERS,
      damageType,
      resistances: hasTypes
        ? group(sameFieldFor(damageTypes, chance('share of such damage that is stopped', 0)))
        : noTypes,
      inflicts: hasStatuses ? optional(choice('a status that its blows give', statuses)) : noStatuses,
      inflictChance: hasStatuses ? chance('chance that a blow gives it', 1) : noStatuses,
    },
    hero: { potions: whole('healing potions', { fallback: 0 }), immunities },
    monster: { immunities },
  };
}
