// The keys of a scenario for an RPG Maker project, for its readers and for the schemas.
import { mapValues } from '../../model/collections.js';
import { choice, flag, list, number, text, whole } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { RPG_PARAMS } from '../../model/rpgmaker.js';
import { anything, either, type KeySpecs, keys, listOf, named, oneOrMore, type ValueSpec } from '../schemas/specs.js';

export const IGNORABLE = ['events', 'formulas', 'timeProgress'] as const;
export type Ignorable = (typeof IGNORABLE)[number];

export const IGNORE = list('what to play on without', choice('', IGNORABLE));
export const MAX_TURNS = whole('a fight still open after this many turns is a timeout', {
  min: 1,
  max: LIMITS.turns,
  fallback: 200,
});
export const LEVEL = whole('the level', { min: 1, max: 9999 });
export const VARIABLE = number('a game variable', { min: -LIMITS.stat });
export const SWITCH = flag('a switch', false);
export const BUILT_IN_POLICIES = ['auto', 'attack'] as const;

const signed = (about: string) => whole(about, { min: -LIMITS.stat });
const PARAM_TITLES = ['max HP', 'max MP', 'attack', 'defense', 'magic attack', 'magic defense', 'agility', 'luck'];
const paramsBy = <T>(field: (title: string, at: number) => T): Record<string, T> =>
  Object.fromEntries(RPG_PARAMS.map((key, at) => [key, field(PARAM_TITLES[at], at)]));

export const ENEMY_PARAMS = paramsBy((title, at) => whole(title, { min: at === 0 ? 1 : 0 }));
export const ACTOR_PARAMS = paramsBy((title, at) => whole(`${title} at this level, without gear`, { min: +!at }));
export const GEAR_PARAMS = paramsBy((title) => signed(`added to ${title}`));
export const USABLE_NUMBERS = {
  speed: signed('added to the speed of the action'),
  successRate: whole('the chance to land, in percent', { max: 100 }),
  repeats: whole('hits on each target', { min: 1, max: 99 }),
  tpGain: whole('TP that the user gains for each hit', { max: 100 }),
};
export const VARIANCE = whole('the spread of the amount, in percent', { max: 100 });
export const SKILL_COSTS = { mpCost: whole('its MP cost'), tpCost: whole('its TP cost', { max: 100 }) };
export const ITEM_COUNT = whole('how many the party has', { max: 9999 });
export const STATE_NUMBERS = {
  minTurns: whole('the fewest turns that it lasts', { max: 9999 }),
  maxTurns: whole('the most turns that it lasts', { max: 9999 }),
  chanceByDamage: whole('the chance that damage ends it, in percent', { max: 100 }),
};

const TRAITS = { traits: anything('the values of its traits, as "bossrush show" lists them') };
const USABLE: KeySpecs = {
  ...USABLE_NUMBERS,
  variance: VARIANCE,
  formula: text('a damage formula, in place of its own'),
  effects: anything('the values of its effects, as "bossrush show" lists them'),
};
const RULE = keys('', {
  use: text('attack, guard, a skill or an item'),
  when: text('the condition'),
  target: text('first, random, lowest <formula> or highest <formula>'),
  name: text('what results call the rule'),
});
const RULES = listOf(either('', text(''), RULE));
const MEMBER = keys('', {
  level: LEVEL,
  gear: either('weapons and armors, as a list or by slot', listOf(text('')), named('', text(''))),
  skills: oneOrMore('skills that the actor knows besides those of its class', text('')),
  rules: { ...RULES, about: "the actor's own rules, in place of the policy" },
  ...ACTOR_PARAMS,
  ...TRAITS,
});

const ROW_KEYS: Readonly<Record<string, KeySpecs>> = {
  enemies: { ...ENEMY_PARAMS, ...TRAITS, actions: anything('the rating and condition of each action, by its skill') },
  skills: { ...USABLE, ...SKILL_COSTS },
  states: { ...STATE_NUMBERS, ...TRAITS },
  weapons: { ...GEAR_PARAMS, ...TRAITS },
  armors: { ...GEAR_PARAMS, ...TRAITS },
};

export const PROJECT_KEYS: KeySpecs = {
  rpgmaker: text("an RPG Maker MV or MZ project's folder, which holds data/ or www/data/"),
  troop: oneOrMore("a troop's id or name, or a list of them; every troop if not given", text('')),
  policy: oneOrMore(
    'auto, attack, rules by actor, a file of such rules, or a list of policies',
    either('', text(''), named('', either('', text(''), RULES))),
  ),
  maxTurns: MAX_TURNS,
  ignore: IGNORE,
  party: either("the actors, in place of the editor's test party", text(''), listOf(text('')), named('', MEMBER)),
  level: { ...LEVEL, about: "every actor's level" },
  items: named(
    "the party's items, as in { Potion: 3 }",
    either('', ITEM_COUNT, keys('', { ...USABLE, count: ITEM_COUNT })),
  ),
  variables: named('game variables, by id or name', VARIABLE),
  switches: either('the switches that are on, by id or name', oneOrMore('', text('')), named('', SWITCH)),
  ...mapValues<KeySpecs, ValueSpec>(ROW_KEYS, (specs, table) => named(`changes to ${table}, by name`, keys('', specs))),
};
