// Reads what a YAML game declares: its stats, and the names of its parameters, statuses and damage types.

import { isDice } from '../../language/dice.js';
import type { Rulebook } from '../../model/definition.js';
import { InputError } from '../../model/errors.js';
import {
  amount,
  chance,
  choice,
  derivable,
  type Field,
  list,
  number,
  optional,
  roll,
  text,
} from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import type { RollShape } from '../../model/roll.js';
import { findName } from '../../model/suggest.js';
import { hasWord } from '../read/amounts.js';
import { authoredKeys, refuseUnknownKeys } from '../read/keys.js';
import { entriesOf, itemsOf, type Node, nestAtPath, valuesUnder } from '../read/node.js';
import { type LayeredValue, Reader, valueAt } from '../read/reader.js';
import { ENDS } from '../read/rolls.js';
import { hasDecimalPoint, textOf } from '../read/scalars.js';
import { isTableNode } from '../read/tables.js';
import { anything, either, type KeySpecs, keys, named } from '../schemas/specs.js';

const TYPES = ['number', 'chance', 'roll'] as const;
/** A creature's statuses are the bits of one 32-bit integer. */
const MOST_STATUSES = 31;

const RULEBOOK = {
  ranges: choice('the shape of a range such as 4-20', ['uniform', 'triangular'], 'uniform'),
  damageTypes: list('the first is the usual one', text('a name')),
};
const STAT = { type: optional(choice('what it holds', TYPES)), about: optional(text('a description')) };
const STAT_KEYS = { default: anything('the value when none is given'), ...STAT };

export const RULEBOOK_KEYS: KeySpecs = {
  ...RULEBOOK,
  stats: named(
    'each stat: its default, or number, chance or roll',
    either('', list('', text('')), keys('', STAT_KEYS), amount(number(''), 'uniform')),
  ),
};

const LOGIC = ['and', 'or', 'not', 'true', 'false', 'distance'];
/** The keys and words that bosses and heroes have in every YAML game, which no stat may be named after. */
const RESERVED_NAMES =
  `name about game extends script hp maxHp hpPct startHp exp lore speed attacks range damageType resistances inflicts
  inflictChance immunities potions variant variants without switches defaults params phases minions drops abilities rules
  cycle pick limit tags when invulnerable status`.split(/\s+/);

/** The words that formulas and conditions read, which no resource may be named after. */
export const RESERVED_WORDS = [
  ...LOGIC,
  ...'hp maxHp hpPct turn potions minions enemies allies party target attacker defender ability status'.split(' '),
];

/** `bossParams` are the parameters of the boss, whose formulas read them. */
export function readRulebook(input: LayeredValue, bossParams: readonly string[] = []): Rulebook {
  const { ranges, damageTypes } = new Reader().readFields(RULEBOOK, input);
  const stats = valueAt(input, 'stats');
  const types = valuesUnder(input.layers, 'damageTypes').slice(-1).flatMap(itemsOf);
  declaredNames(
    types.map((type) => nestAtPath([textOf(type, 'game.damageTypes', 'a name')], type)),
    'a damage type',
    ENDS,
  );
  const params = declaredNames(valuesUnder(input.layers, 'params'), 'a parameter', LOGIC);
  const statuses = declaredNames(valuesUnder(input.layers, 'statuses'), 'a status', [], MOST_STATUSES);
  const locals = declaredNames(valuesUnder(valuesUnder(input.layers, 'attack'), 'let'), 'a value', [
    ...LOGIC,
    ...params,
  ]);
  const fields = declaredNames(stats.layers, 'a stat', RESERVED_NAMES).map(
    (name) => [name, readStat(valueAt(stats, name), ranges)] as const,
  );
  const damage = fields.find(([name]) => findName(name, ['damage']));
  if (damage && (damage[0] !== 'damage' || damage[1].kind !== 'roll'))
    throw new InputError(
      valueAt(stats, 'damage').origin,
      'every game has the roll "damage". Give its default as a roll, as in "damage: 1-4".',
    );
  const written = valuesUnder(input.layers, 'rolls');
  const rolls = declaredNames(written, 'a roll', ['attack']).map((name) => [
    name,
    declaredNames(valuesUnder(valuesUnder(written, name), 'let'), 'a value', [...LOGIC, ...params]),
  ]);
  const abilityWords = abilityWordsIn(
    ['attack', 'rolls', 'statuses', 'abilities', 'triggers'].flatMap((key) => valuesUnder(input.layers, key)),
  );
  return {
    ranges,
    stats: Object.fromEntries(fields),
    params,
    locals,
    damageTypes,
    statuses,
    ...(rolls.length > 0 && { rolls: Object.fromEntries(rolls) }),
    ...(abilityWords.length > 0 && { abilityWords }),
    ...(findName('level', [...params, ...locals, ...bossParams]) && { isLevelTaken: true }),
  };
}

function abilityWordsIn(nodes: readonly Node[]): string[] {
  const wordsIn = (node: Node): string[] => {
    if (node.kind === 'scalar')
      return [...node.text.matchAll(/(?<![\w.])ability\.([a-z]\w*)/gi)].map(([, word]) => word);
    return (node.kind === 'list' ? node.items : node.entries.map(({ value }) => value)).flatMap(wordsIn);
  };
  const words = nodes
    .flatMap(wordsIn)
    .filter((word) => !(word in Object.prototype) && !findName(word, ['on', 'when', 'for']));
  return words.filter((word, at) => words.indexOf(findName(word, words) as string) === at);
}

/** Returns the names that some layers declare. Formulas read them as variables, so each must be one unused word. */
export function declaredNames(
  layers: readonly Node[],
  what: string,
  reserved: readonly string[],
  most: number = LIMITS.entries,
): string[] {
  const names = authoredKeys(layers);
  refuseUnknownKeys(
    layers.filter(({ isOverride }) => !isOverride),
    names,
    what,
  );
  const odd = entriesOf(layers).find(
    ({ key }) => !/^[a-z]\w*$/i.test(key) || isDice(key) || key in Object.prototype || findName(key, reserved),
  );
  if (odd !== undefined)
    throw new InputError(
      odd.origin,
      `"${odd.key}" cannot name ${what}. Use one word of letters and digits that has no meaning yet.`,
    );
  if (names.length > most) throw new InputError(layers[0].origin, `there can be ${most} of these at most.`);
  return names;
}

/** Reads one stat. A bare value is the default, and its form gives the type. A bare type means that there is no default. */
function readStat(input: LayeredValue, ranges: RollShape): Field {
  const layers = input.layers.map((layer) =>
    layer.kind === 'map' && !isTableNode(layer)
      ? layer
      : nestAtPath([layer.kind === 'scalar' && findName(layer.text, TYPES) ? 'type' : 'default'], layer),
  );
  refuseUnknownKeys(layers, Object.keys(STAT_KEYS), input.path);
  const given = valueAt({ ...input, layers }, 'default');
  const { type = typeOf(given.layers[0]), about = "a stat of the game's" } = new Reader().readFields(STAT, {
    ...input,
    layers,
  });
  const field: Field = {
    number: number(about, { min: -LIMITS.amount, max: LIMITS.amount }),
    chance: chance(about),
    roll: amount(roll(about, ranges), ranges),
  }[type];
  const continuous = type === 'number' && given.layers.some(hasDecimalPoint);
  return {
    ...field,
    fallback: new Reader().read(optional(derivable(field, ranges)), given),
    ...(continuous && { continuous }),
  };
}

function typeOf(node: Node | undefined): (typeof TYPES)[number] {
  if (node?.kind === 'map' && isTableNode(node)) {
    const types = node.entries.map(({ value }) => typeOf(value));
    return TYPES.findLast((type) => types.includes(type)) ?? 'number';
  }
  const written = node?.kind === 'scalar' ? node.text : '';
  if (hasWord(written)) return /(?<![a-z])d[\d%]/i.test(written) ? 'roll' : 'number';
  if (node?.kind === 'list' || /\d\s*[-–]\s*\d|d[\d%]/i.test(written)) return 'roll';
  return /[%/]/.test(written) ? 'chance' : 'number';
}
