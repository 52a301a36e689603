// The fields and methods of `a` and `b` that a damage formula can use.
import { RPG_PARAMS } from '../../../model/rpgmaker.js';
import { apply, type Expr, native, ZERO } from '../../form/expr.js';
import { type Battler, MOST_TP, STATS } from '../battler.js';
import { Trait } from '../traits.js';

export type BattlerReader = (battler: Battler) => Expr;

export const FIELDS: ReadonlyMap<string, BattlerReader> = new Map<string, BattlerReader>([
  ...STATS.map((name): [string, BattlerReader] => [name, (battler) => battler.stat(name)]),
  ...(['hp', 'mp', 'tp'] as const).flatMap((name): [string, BattlerReader][] => [
    [name, (battler) => battler[name]],
    [`_${name}`, (battler) => battler[name]],
  ]),
  ['level', (battler) => battler.ofActor('level')],
  ['_level', (battler) => battler.ofActor('level')],
  ['_actorId', (battler) => battler.ofActor('id')],
  ['_classId', (battler) => battler.ofActor('classId')],
  ['_enemyId', (battler) => battler.enemyId()],
]);

/** The methods that take no argument. */
export const PLAIN_METHODS: ReadonlyMap<string, BattlerReader> = new Map<string, BattlerReader>([
  ['hpRate', (battler) => battler.hpRate()],
  ['mpRate', (battler) => battler.mpRate()],
  ['tpRate', (battler) => apply('/', battler.tp, MOST_TP)],
  ['maxTp', () => MOST_TP],
  ['isActor', (battler) => battler.isActor],
  ['isEnemy', (battler) => apply('not', battler.isActor)],
  ['isAlive', (battler) => battler.isAlive],
  ['isDead', (battler) => battler.isDead],
  ['isDeathStateAffected', (battler) => battler.isDead],
  ['isDying', (battler) => battler.isDying()],
  ['isGuard', (battler) => battler.isGuarding()],
  ['canMove', (battler) => battler.canMove()],
]);

type IdReader = (battler: Battler, id: number) => Expr;

/** The methods that take the id of a state or of an element. */
export const ID_METHODS: ReadonlyMap<string, IdReader> = new Map<string, IdReader>([
  ['isStateAffected', (battler, id) => battler.hasState(id)],
  ['isStateResist', (battler, id) => battler.has(Trait.StateResist, id)],
  ['stateRate', (battler, id) => battler.rate(Trait.StateRate, id)],
  ['elementRate', (battler, id) => battler.rate(Trait.ElementRate, id)],
]);

/** The methods that take the id of one of the eight params. */
export const PARAM_METHODS: ReadonlyMap<string, IdReader> = new Map<string, IdReader>([
  ['param', (battler, id) => battler.stat(RPG_PARAMS[id])],
  ['buff', (battler, id) => battler.buffLevel(id)],
  ['isBuffAffected', (battler, id) => native('>', battler.buffLevel(id), ZERO)],
  ['isDebuffAffected', (battler, id) => native('<', battler.buffLevel(id), ZERO)],
]);
