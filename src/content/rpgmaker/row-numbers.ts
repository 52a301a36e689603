// Names the numbers of each kind of row, and reads a scenario's changes to them.
import { groupBy } from '../../model/collections.js';
import { chance, type Field, type Fields, group, number, whole } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import {
  RPG_PARAMS,
  type RpgEffect,
  type RpgEnemy,
  type RpgEnemyAction,
  type RpgState,
  type RpgTrait,
  type RpgUsable,
} from '../../model/rpgmaker.js';
import { type LayeredValue, Reader } from '../read/reader.js';
import type { Setting } from '../read/settings.js';
import { CONDITION, EFFECT, EX_PARAMS, SP_PARAMS, TRAIT } from './codes.js';
import type { RpgProject } from './data/project.js';
import { ENEMY_PARAMS, STATE_NUMBERS, USABLE_NUMBERS, VARIANCE } from './keys.js';

type Steps = readonly (string | number)[];

/** One number of a row: its path below the row's, its field, and where the row keeps it. */
export type RowNumber = readonly [path: readonly string[], field: Field<number>, place: Steps];

/** Rates are often above 1, and can be below 0. */
const rate = (about: string): Field<number> => ({ ...number(about, { min: -1000, max: 1000 }), continuous: true });
const signed = (about: string): Field<number> => whole(about, { min: -LIMITS.stat });

export function plainNumbers(fields: Readonly<Record<string, Field<number>>>): RowNumber[] {
  return Object.entries(fields).map(([key, field]) => [[key], field, [key]]);
}

/** Lists the params and traits of an actor, an enemy or a piece of gear. */
export function statNumbers(
  project: RpgProject,
  { traits }: { readonly traits: readonly RpgTrait[] },
  params: Readonly<Record<string, Field<number>>>,
): RowNumber[] {
  const own = RPG_PARAMS.map((key, at): RowNumber => [[key], params[key], ['params', at]]);
  return [...own, ...traitNumbers(project, traits)];
}

export function enemyNumbers(project: RpgProject, enemy: RpgEnemy): RowNumber[] {
  const actions = listNumbers('actions', enemy.actions, (action) => [
    [project.skills.keyOf(action.skillId)],
    [[['rating'], whole('its rating', { min: 1, max: 9 }), ['rating']], ...conditionNumbers(action)],
  ]);
  return [...statNumbers(project, enemy, ENEMY_PARAMS), ...actions];
}

export function stateNumbers(project: RpgProject, state: RpgState): RowNumber[] {
  const { minTurns, maxTurns, chanceByDamage } = STATE_NUMBERS;
  return [
    ...plainNumbers(state.autoRemovalTiming === 0 ? {} : { minTurns, maxTurns }),
    ...plainNumbers(state.removeByDamage ? { chanceByDamage } : {}),
    ...traitNumbers(project, state.traits),
  ];
}

export function usableNumbers(project: RpgProject, { damage, effects }: RpgUsable): RowNumber[] {
  const variance: RowNumber[] = damage.type === 0 ? [] : [[['variance'], VARIANCE, ['damage', 'variance']]];
  const ofEffects = listNumbers('effects', effects, (effect) => effectNumbers(project, effect));
  return [...plainNumbers(USABLE_NUMBERS), ...variance, ...ofEffects];
}

/** A reader that lists the paths of an unchanged row only when asked, since a plain run of a large project needs none. */
export class RowReader extends Reader {
  private readLater: (() => void) | undefined;

  allSettings(): readonly Setting[] {
    this.readLater?.();
    this.readLater = undefined;
    return this.settings;
  }

  /** Returns the row with the scenario's changes. `others` are keys beside the numbers, which the caller reads. */
  readNumbers<Row>(
    row: Row,
    list: () => readonly RowNumber[],
    input: LayeredValue,
    others: readonly string[] = [],
  ): Row {
    if (input.layers.length === 0) {
      this.readLater = () => this.readFields(fieldsOf(row, list(), 0), input);
      return row;
    }
    const numbers = list();
    const values = this.readGroup(fieldsOf(row, numbers, 0), input, others);
    const changed = structuredClone(row);
    for (const [path, , place] of numbers)
      (partAt(changed, place.slice(0, -1)) as Record<string, unknown>)[place[place.length - 1]] = partAt(values, path);
    return changed;
  }
}

function partAt(value: unknown, steps: Steps): unknown {
  return steps.reduce((part, step) => (part as Record<string, unknown>)[step], value);
}

function fieldsOf(row: unknown, numbers: readonly RowNumber[], depth: number): Fields {
  const entries = groupBy(numbers, ([path]) => path[depth]).map((alike) => {
    const [[path, field, place]] = alike;
    const isLast = path.length === depth + 1;
    return [path[depth], isLast ? { ...field, fallback: partAt(row, place) } : group(fieldsOf(row, alike, depth + 1))];
  });
  return Object.fromEntries(entries);
}

type NamedNumbers = readonly [name: readonly string[], numbers: readonly RowNumber[]];

/** Lists the numbers of a row's list. The second entry with one name is `name#2`. */
function listNumbers<T>(
  key: string,
  entries: readonly T[],
  describe: (entry: T) => NamedNumbers | undefined,
): RowNumber[] {
  const counts = new Map<string, number>();
  return entries.flatMap((entry, at) => {
    const [name, numbers] = describe(entry) ?? [[], []];
    const count = (counts.get(name.join()) ?? 0) + 1;
    counts.set(name.join(), count);
    const unique = count === 1 ? name : [...name.slice(0, -1), `${name.at(-1)}#${count}`];
    return numbers.map(([path, field, place]): RowNumber => [[key, ...unique, ...path], field, [key, at, ...place]]);
  });
}

function traitNumbers({ elements, states }: RpgProject, traits: readonly RpgTrait[]): RowNumber[] {
  return listNumbers('traits', traits, ({ code, dataId }) => {
    const value = (field: Field<number>, ...name: (string | undefined)[]): NamedNumbers | undefined =>
      name.includes(undefined) ? undefined : [name as string[], [[[], field, ['value']]]];
    switch (code) {
      case TRAIT.elementRate:
        return value(rate('multiplies damage of this element'), 'elementRate', elements.keyOf(dataId));
      case TRAIT.debuffRate:
        return value(rate('multiplies the chance of this debuff'), 'debuffRate', RPG_PARAMS[dataId]);
      case TRAIT.stateRate:
        return value(rate('multiplies the chance of this state'), 'stateRate', states.keyOf(dataId));
      case TRAIT.paramRate:
        return value(rate('multiplies this param'), 'paramRate', RPG_PARAMS[dataId]);
      case TRAIT.exParam:
        return value(rate('added to this ex-parameter'), EX_PARAMS[dataId]);
      case TRAIT.spParam:
        return value(rate('multiplies this sp-parameter'), SP_PARAMS[dataId]);
      case TRAIT.attackState:
        return value(rate('the chance that Attack adds this state'), 'attackState', states.keyOf(dataId));
      case TRAIT.attackSpeed:
        return value(signed('added to the speed of Attack'), 'attackSpeed');
      case TRAIT.attackTimes:
        return value(number('extra hits of Attack', { min: -99, max: 99 }), 'attackTimes');
      case TRAIT.extraAction:
        return value(rate('the chance of one more action'), 'extraAction');
      default:
        return undefined;
    }
  });
}

function effectNumbers({ states }: RpgProject, { code, dataId }: RpgEffect): NamedNumbers | undefined {
  const value = (field: Field<number>, ...name: string[]): NamedNumbers => [name, [[[], field, ['value1']]]];
  const gain = (name: string): NamedNumbers => [
    [name],
    [
      [['share'], rate(`the share of max ${name.toUpperCase()} that the target gains`), ['value1']],
      [['amount'], signed(`${name.toUpperCase()} that the target gains besides`), ['value2']],
    ],
  ];
  const turns = whole('the turns that it lasts', { max: 9999 });
  switch (code) {
    case EFFECT.hp:
      return gain('hp');
    case EFFECT.mp:
      return gain('mp');
    case EFFECT.tp:
      return value(signed('TP that the target gains'), 'tp');
    case EFFECT.addState:
      return dataId === 0
        ? value(rate("multiplies the chances of the user's attack states"), 'attackStates')
        : value(rate('the chance to add this state'), 'addState', states.keyOf(dataId));
    case EFFECT.removeState:
      return value(rate('the chance to remove this state'), 'removeState', states.keyOf(dataId));
    case EFFECT.buff:
      return value(turns, 'buff', String(RPG_PARAMS[dataId]));
    case EFFECT.debuff:
      return value(turns, 'debuff', String(RPG_PARAMS[dataId]));
    case EFFECT.grow:
      return value(signed('added to this param for good'), 'grow', String(RPG_PARAMS[dataId]));
    default:
      return undefined;
  }
}

function conditionNumbers({ conditionType }: RpgEnemyAction): RowNumber[] {
  const first = (key: string, field: Field<number>): RowNumber => [[key], field, ['conditionParam1']];
  const second = (key: string, field: Field<number>): RowNumber => [[key], field, ['conditionParam2']];
  switch (conditionType) {
    case CONDITION.turn:
      return [first('turn', whole('its first turn')), second('every', whole('the turns until it comes again, or 0'))];
    case CONDITION.hp:
      return [first('minHp', chance('the least share of HP')), second('maxHp', chance('the greatest share of HP'))];
    case CONDITION.mp:
      return [first('minMp', chance('the least share of MP')), second('maxMp', chance('the greatest share of MP'))];
    case CONDITION.partyLevel:
      return [first('partyLevel', whole("the least level of the party's highest"))];
    default:
      return [];
  }
}
