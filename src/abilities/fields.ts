import type { DeclaredGame, Live } from '../games/game.js';
import type { AbilityTarget } from '../games/plain/values.js';
import {
  amount,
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
  refused,
  roll,
  whole,
} from '../model/fields.js';
import { LIMITS } from '../model/limits.js';
import type { RollSpec } from '../model/roll.js';

const MOST_TURNS = 10_000;

function fieldsFor({ fields, verbs }: DeclaredGame, minionKeys: readonly string[]) {
  const { damage } = fields.stats;
  // A YAML game's own compiler reads its abilities, so `Ability` types each amount as the coded games have it.
  const varying = <T>(field: Field<T>, types?: readonly string[]): Field<T> =>
    damage.amount === undefined ? field : (amount(field, damage.amount.shape, types) as Field<T>);
  const points = { max: damage.amount === undefined ? LIMITS.stat : LIMITS.amount };
  return {
    enabled: flag('it can be used', true),
    cooldown: varying(number('turns from one use until it is ready again', { max: MOST_TURNS, fallback: 0 })),
    uses: optional(whole('how often it can be used in all')),
    time: pace('turns that using it takes', 1),
    telegraph: varying(whole('turns of warning before it takes effect', { max: 100, fallback: 0 })),

    at: optional(choice("whose cell its area is around; its target's, if not given", ['hero', 'self'])),
    radius: optional(whole('how far its area reaches from that cell', { max: 20 })),
    ray: optional(flag('its area is a line through its target, up to the next wall')),
    range: optional(whole('its target must be this near', { min: 1, max: LIMITS.mapSide })),
    clearLine: optional(flag('no terrain or creature may stand between it and its target')),

    damage: optional(
      varying(
        roll('damage to each target that it reaches', damage.kind === 'roll' ? damage.shape : 'uniform'),
        damage.amount?.types,
      ),
    ),
    damageType: verbs?.damageTypes?.length
      ? optional(choice("the type of that; its user's, if not given", verbs.damageTypes))
      : refused('this game has no damage types'),
    ignoresArmor: optional(flag('armor does not reduce that')),
    accuracyFactor: optional(factor('it makes a hit roll at this times the accuracy; without one it cannot miss')),
    status: optional(choice('what a target that it hits gets', verbs?.statuses ?? [])),
    statusTurns: optional(varying(whole('how long that lasts; for bleeding, its level', { min: 1, max: MOST_TURNS }))),
    statusChance: optional(chance('chance that a hit gives it; certain, if not given')),
    hazard: optional(choice('what it leaves on its area', verbs?.hazards.map(({ name }) => name) ?? [])),
    hazardAmount: optional(whole('how much on each cell: turns of fire, or units of gas', { min: 1, max: 1_000_000 })),

    summon:
      minionKeys.length === 0
        ? refused('there are no minions. Add one under the boss\'s "minions"')
        : optional(choice('the minion that appears next to it', minionKeys)),
    count: optional(varying(whole('how many; 1, if not given', { max: LIMITS.minions }))),
    teleport: optional(roll('it moves to a random cell this far from its target', 'uniform')),
    shield: optional(varying(whole('its shield is raised to this many points', points))),
    heal: optional(varying(whole('HP that its user regains, or the ally that it targets', points))),
    invulnerable: optional(varying(number('turns for which nothing can hurt it', { max: MOST_TURNS }))),
  };
}

export type Ability = Live<ReturnType<typeof fieldsFor>>;

/** Returns the keys of one ability. A word such as `ability.damage` reads the key that is there already. */
export function abilityField(game: DeclaredGame, minionKeys: readonly string[]): Fields {
  const common = fieldsFor(game, minionKeys);
  const own = game.fields.ability;
  return own === undefined ? common : { ...common, ...own, ...common, time: own.time };
}

export const ORDINARY_ACTIONS = ['attack', 'approach', 'wait'];
/** The actions that choose among a monster's other moves. */
export const PATTERNS = ['cycle', 'pick'] as const;

/**
 * Declares a monster's abilities and patterns as extra parameters, so that paths, phases and variants can change them.
 */
export function abilityFields(game: DeclaredGame, names: readonly string[], minionKeys: readonly string[]): Fields {
  if (game.verbs === undefined) return {};
  const moves = [...names, ...ORDINARY_ACTIONS];
  const ability = names.length === 0 ? undefined : group(abilityField(game, minionKeys));
  return {
    ...(ability && { abilities: group(Object.fromEntries(names.map((name) => [name, ability]))) }),
    cycle: optional(list('moves that it makes in turn', choice('a move', moves))),
    pick: optional(
      group(Object.fromEntries(moves.map((move) => [move, optional(number('its weight among the moves'))]))),
    ),
  };
}

type AbilityKey =
  keyof Ability | 'recharge' | 'target' | 'cost' | 'gain' | 'restore' | 'do' | 'roll' | 'oneRoll' | 'cure';
type WrittenAbility = { readonly [K in AbilityKey]?: unknown };

export function hasArea({ damage, status, hazard }: WrittenAbility): boolean {
  return (damage ?? status ?? hazard) !== undefined;
}

const KEY_DEPENDENCIES: readonly (readonly [key: keyof Ability, needed: keyof Ability])[] = [
  ['count', 'summon'],
  ['ignoresArmor', 'damage'],
  ['damageType', 'damage'],
  ['statusTurns', 'status'],
  ['statusChance', 'status'],
  ['hazardAmount', 'hazard'],
  ['hazard', 'hazardAmount'],
];
const AREA_KEYS = ['at', 'radius', 'ray', 'accuracyFactor'] as const;
const SELF_EFFECT_KEYS = ['summon', 'teleport', 'shield', 'heal', 'invulnerable'] as const;
const YAML_EFFECT_KEYS = ['cure', 'gain', 'restore', 'do'] as const;
const SEQUENCE_KEYS = ['do', 'enabled', 'cost', 'gain', 'cooldown', 'uses', 'recharge', 'time'];

type AbilityFault = readonly [key: string, reason: string] | undefined;

/**
 * Returns the key at fault and the reason if an ability's keys do not fit together. A key that would do nothing counts
 * as an error.
 */
export function findAbilityError(
  ability: WrittenAbility,
  { verbs, fields }: DeclaredGame,
  target?: AbilityTarget,
): AbilityFault {
  const has = (key: AbilityKey): boolean => ability[key] !== undefined;
  if (has('recharge') && ability.cooldown !== 0)
    return ['recharge', 'has both "recharge" and "cooldown", which each say when it is ready again. Keep one.'];
  if (has('do')) return findSequenceError(ability);
  const effects = [...SELF_EFFECT_KEYS, ...(fields.ability ? YAML_EFFECT_KEYS : [])];
  const [key, needed] = KEY_DEPENDENCIES.find(([given, other]) => has(given) && !has(other)) ?? [];
  if (key !== undefined) return [key, `has "${key}" but no "${needed}". Add that, or remove this.`];
  const stray = hasArea(ability) ? undefined : AREA_KEYS.find(has);
  if (stray !== undefined)
    return [stray, `has "${stray}", but no damage, status or hazard for it to apply to. Add one.`];
  if (!hasArea(ability) && !effects.some(has))
    return ['', `does nothing. Give it one of: damage, status, hazard, ${effects.join(', ')}.`];
  if (ability.ray && (ability.radius || ability.at === 'self'))
    return ['ray', 'is a ray, which has no radius and aims at the hero. Remove "ray", or "radius" and "at".'];
  if (ability.at === 'self' && !has('radius') && !has('hazard'))
    return ['at', 'covers only its own cell, where the hero never is. Add "radius".'];
  if (has('accuracyFactor') && !has('damage') && !has('status'))
    return [
      'accuracyFactor',
      'has "accuracyFactor", but a hazard makes no hit roll. Remove it, or add damage or a status.',
    ];
  const distances = (ability.teleport as RollSpec | undefined)?.terms ?? [];
  if (distances.length > 1 || distances.some(({ dice, max }) => dice !== undefined || max < 1))
    return ['teleport', 'teleports to any cell within a range of distances, of 1 or more. Write one, as in 3-5.'];
  if (has('status') && !has('statusTurns') && !verbs?.statusesWithDuration.includes(ability.status as string))
    return ['status', `gives ${ability.status}, but not for how long. Add "statusTurns".`];
  if (has('roll') && !has('damage') && !has('status'))
    return ['roll', 'has "roll", but no damage or status for it to decide. Add one, or remove this.'];
  if (has('oneRoll') && !has('damage') && !has('heal'))
    return ['oneRoll', 'has "oneRoll", but no damage or heal to roll. Add one, or remove this.'];
  return target && findTargetError(ability, target);
}

function findSequenceError(ability: WrittenAbility): AbilityFault {
  if ((ability.do as readonly string[]).length === 0) return ['do', 'has no steps. List some, as in [bite, claw].'];
  const [stray] =
    Object.entries(ability).find(
      ([key, value]) => value !== undefined && !SEQUENCE_KEYS.includes(key) && !(key === 'telegraph' && value === 0),
    ) ?? [];
  return stray === undefined ? undefined : [stray, `has "${stray}" beside "do". Move it to one of the steps.`];
}

function findTargetError(ability: WrittenAbility, { among, count, isRandom }: AbilityTarget): AbilityFault {
  if (among === 'fallen' && ability.heal === undefined)
    return ['target', 'reaches the fallen, but has no "heal" for them to get up with. Add one.'];
  if (among === 'enemies' && !hasArea(ability) && ability.restore === undefined)
    return ['target', 'reaches enemies, but has no damage, status or restore for them. Add one, or change "target".'];
  const isOneEnemy = among === 'enemies' && count === 1 && !isRandom;
  const area = isOneEnemy ? undefined : (['at', 'radius', 'ray'] as const).find((key) => ability[key] !== undefined);
  return area && [area, `has both "${area}" and "target", which each say whom it reaches. Keep one.`];
}
