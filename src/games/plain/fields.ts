import type { Amount, DamageAmount } from '../../model/amount.js';
import { mapValues } from '../../model/collections.js';
import type { Rulebook } from '../../model/definition.js';
import {
  amount,
  chance,
  choice,
  derivable,
  type Field,
  type Fields,
  factor,
  flag,
  group,
  list,
  map,
  number,
  optional,
  pace,
  phrase,
  refused,
  roll,
  signedShare,
  text,
  whole,
} from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import type { SourceText } from '../../model/origin.js';
import { findName } from '../../model/suggest.js';
import type { GameFields } from '../game.js';
import type { OrderRules, RollRules } from './values.js';

type NamedValues<T> = Readonly<Record<string, T>>;

export interface StatusRules {
  readonly turns: Amount;
  readonly damage: DamageAmount | undefined;
  readonly damageType: string | undefined;
  readonly heal: Amount | undefined;
  readonly stacks: number;
  readonly skipsTurn: boolean;
  /** `add` and `multiply` hold an amount for each stat that they change, and a map of amounts under `resistances`. */
  readonly add: NamedValues<unknown>;
  readonly multiply: NamedValues<unknown>;
}

export interface Settings {
  /** `cost` is what an ordinary attack costs a creature that has those resources. */
  readonly attack: RollRules & {
    readonly hit: SourceText;
    readonly damage: SourceText;
    readonly cost?: NamedValues<Amount | undefined>;
  };
  readonly rolls?: NamedValues<RollRules>;
  readonly order?: OrderRules | undefined;
  /** What lasts from one stage into the next: `cooldowns`, `statuses`, or the names of single statuses. */
  readonly carryOver?: readonly string[];
  readonly potion: { readonly heals: SourceText | undefined; readonly cures: boolean };
  readonly statuses: NamedValues<StatusRules>;
  readonly params: NamedValues<number>;
}

/** The numbers that every creature has, besides those that its game declares. */
const COMMON_NUMBERS = {
  speed: pace('actions per turn', 1),
  attacks: whole('blows in one attack', { max: 100, fallback: 1 }),
  range: whole('how far it attacks along a clear line', { min: 1, max: LIMITS.mapSide, fallback: 1 }),
};

const CREATURE_WORDS = ['damage', 'hp', 'maxHp', 'hpPct', 'turn'];
const LEVEL = whole('its level, for formulas and tables to read', { min: 1, fallback: 1 });

/** The lowest resistance, at which a creature takes 11 times the damage. A slip such as -50 for -50% is below it. */
const LOWEST_RESISTANCE = -10;
const MOST_STACKS = 1_000_000;
const NO_TYPES = refused('the game lists no "damageTypes"');
const ANY_SIGN = { min: -LIMITS.amount, max: LIMITS.amount };

function sameFieldFor(names: readonly string[], field: Field): Fields {
  return Object.fromEntries(names.map((name) => [name, field]));
}

/** Returns the stat `level`, unless the game has its own meaning for that name. */
export function levelField({ stats, isLevelTaken }: Rulebook): Fields {
  return isLevelTaken || findName('level', Object.keys(stats)) ? {} : { level: LEVEL };
}

export function statNames(rulebook: Rulebook, sort: 'numbers' | 'rolls'): string[] {
  const { stats } = rulebook;
  const own = Object.keys(stats).filter((name) => (stats[name].kind === 'roll') === (sort === 'rolls'));
  return sort === 'numbers' ? [...Object.keys(COMMON_NUMBERS), ...own, ...Object.keys(levelField(rulebook))] : own;
}

/** Returns a status's `add` and `multiply`, each of which has a key for every stat that is a number or a roll. */
function statChanges(rulebook: Rulebook): Fields {
  const { ranges, stats, damageTypes } = rulebook;
  const names = [
    ...statNames(rulebook, 'numbers'),
    ...statNames(rulebook, 'rolls'),
    'damage',
    'maxHp',
    'inflictChance',
  ];
  const changes = (toNumber: Field, toChance: Field, toResistance: Field): Field => {
    const entry = (field: Field): Field => optional(amount(field, ranges));
    const isChance = (name: string): boolean => name === 'inflictChance' || stats[name]?.kind === 'chance';
    return group({
      ...Object.fromEntries(names.map((name) => [name, entry(isChance(name) ? toChance : toNumber)])),
      resistances: damageTypes.length > 0 ? group(sameFieldFor(damageTypes, entry(toResistance))) : NO_TYPES,
    });
  };
  const times = factor('multiplies the stat');
  return {
    add: changes(
      number('added to the stat', ANY_SIGN),
      signedShare('added to the chance', -1),
      signedShare('added to the resistance', LOWEST_RESISTANCE),
    ),
    multiply: changes(times, times, times),
  };
}

function amountsByName(about: string, { ranges }: Rulebook, min = 0): Field {
  return optional(map(about, amount(whole(about, { min, max: LIMITS.amount }), ranges)));
}

/** Returns the keys that an ability has only in a YAML game. */
function abilityKeys(rulebook: Rulebook): Fields {
  const { ranges, statuses, rolls = {}, abilityWords = [] } = rulebook;
  return {
    ...sameFieldFor(abilityWords, optional(amount(number("a value for the game's formulas", ANY_SIGN), ranges))),
    time: { ...optional(number('turns that using it takes', { max: 100 })), continuous: true, base: 1 },
    recharge: optional(chance('chance that it is ready again, as each turn starts')),
    target: optional(phrase('whom it can reach, such as enemy, ally, self, fallen ally or all enemies')),
    cost: amountsByName('what it uses up', rulebook),
    gain: amountsByName('what its user gains', rulebook, -LIMITS.amount),
    restore: amountsByName('what each target gains', rulebook, -LIMITS.amount),
    do: optional(list('abilities, or attack, that it makes in turn', text('an ability'))),
    let: optional(map('named formulas', phrase('a formula, worked out once for each use'))),
    roll: optional(choice("which of the game's rolls it makes", ['attack', ...Object.keys(rolls)])),
    oneRoll: optional(flag('all targets share one roll')),
    cure: optional(list('statuses that it ends', choice('a status', ['all', ...statuses]))),
  };
}

export function fieldsOf(rulebook: Rulebook): GameFields {
  const { ranges, stats, params, locals, damageTypes, statuses } = rulebook;
  const [hasTypes, hasStatuses] = [damageTypes.length > 0, statuses.length > 0];
  const noStatuses = refused('the game has no "statuses"');
  const damageType = hasTypes ? choice('the type of its damage', damageTypes, damageTypes[0]) : NO_TYPES;
  const immunities = hasStatuses ? list('statuses that it never gets', choice('a status', statuses)) : noStatuses;
  const { damage: declaredDamage = roll('damage of a blow', ranges), ...ownStats } = stats;
  const damage = amount(declaredDamage, ranges, damageTypes);
  const words = [...statNames(rulebook, 'numbers'), ...statNames(rulebook, 'rolls'), ...params, ...CREATURE_WORDS];
  const status = group({
    turns: amount(whole("how many of its bearer's turns it lasts", { min: 1, max: LIMITS.turns }), ranges),
    stacks: whole('the most of it that can be on a creature', { min: 1, max: MOST_STACKS, fallback: 1 }),
    damage: optional(amount(roll('dealt as each of its turns starts', ranges), ranges, damageTypes)),
    damageType: optional(damageType),
    heal: optional(amount(roll('HP restored as each of its turns starts', ranges), ranges)),
    skipsTurn: flag('its bearer loses those turns', false),
    ...statChanges(rulebook),
  });
  const blow = (names: readonly string[]) => ({
    let: group(sameFieldFor(names, phrase('a formula, worked out once for each blow'))),
    hit: phrase('a formula: whether a blow lands'),
    damage: phrase('a formula: its damage, which is rounded down'),
    missDamage: optional(phrase('a formula: the damage of a blow that misses')),
  });
  const namedRoll = (names: readonly string[]): Field => {
    const fields = blow(names);
    return group({ ...fields, hit: optional(fields.hit), damage: optional(fields.damage) });
  };
  return {
    settings: {
      attack: group({ ...blow(locals), cost: amountsByName('what an ordinary attack uses up', rulebook) }),
      rolls: optional(group(mapValues(rulebook.rolls ?? {}, namedRoll))),
      order: optional(
        group({
          each: choice('how often the order of turns is worked out', ['fight', 'round'], 'fight'),
          by: phrase('a formula: the highest goes first'),
        }),
      ),
      carryOver: optional(
        list('what lasts into the next stage', choice('a status or a kind', ['cooldowns', 'statuses', ...statuses])),
      ),
      potion: group({
        heals: optional(phrase('a formula: the HP that a potion restores')),
        cures: flag('a potion ends every status', false),
      }),
      statuses: group(sameFieldFor(statuses, status)),
      params: group(sameFieldFor(params, number('a parameter of its formulas', ANY_SIGN))),
    },
    stats: {
      damage,
      ...mapValues({ ...ownStats, ...COMMON_NUMBERS, ...levelField(rulebook) }, (stat: Field) =>
        derivable(stat, ranges, words),
      ),
      attacks: amount(COMMON_NUMBERS.attacks, ranges),
      damageType,
      resistances: hasTypes
        ? group(
            sameFieldFor(
              damageTypes,
              signedShare('share of such damage that is stopped; below 0, a weakness', LOWEST_RESISTANCE, 0),
            ),
          )
        : NO_TYPES,
      inflicts: hasStatuses ? optional(choice('a status that its blows give', statuses)) : noStatuses,
      inflictChance: hasStatuses ? derivable(chance('chance that a blow gives it', 1), ranges, words) : noStatuses,
    },
    hero: { potions: whole('healing potions', { fallback: 0 }), immunities },
    monster: { immunities },
    ability: abilityKeys(rulebook),
  };
}
