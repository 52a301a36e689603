import { statNames } from '../../games/plain/fields.js';
import { rangeRoll } from '../../model/roll.js';
import { choose, type Expr, type Role, read } from '../form/expr.js';
import { Lead, type ScriptingForm } from '../form/form.js';
import { lowerStrike } from './actions/blows.js';
import type { Lowering } from './context.js';
import { attackSourceOf } from './kinds.js';
import type { ValueLowerer } from './values.js';

/** Lowers what a duel's scripts can ask for. */
export function lowerScripting(lowering: Lowering, values: ValueLowerer): ScriptingForm {
  const { rulebook, settings, parameters, cast, kindsBySide } = lowering;
  const everyKind = [...cast.keys()];
  const ofEitherSide = (lower: (self: Role) => Expr): Expr => {
    const [hero, enemy] = kindsBySide.map((kinds) => lower(lowering.role('self', kinds)));
    return choose(read('isKind', [lowering.role('self', everyKind)], [Lead.Hero]), hero, enemy);
  };
  const given = parameters.roll(rangeRoll(0, 0, 'uniform')) as Expr & { op: 'roll' };
  return {
    stats: statNames(rulebook, 'numbers').map((name) =>
      ofEitherSide((self) => values.stat(self, [name], values.sceneOf(self))),
    ),
    statusTurns: rulebook.statuses.map((name) =>
      ofEitherSide((self) =>
        values.count(settings.statuses[name].turns, self, { attacker: values.sceneOf(self).defender, defender: self }),
      ),
    ),
    strikes: everyKind.map((kind) => {
      const scene = { attacker: lowering.role('self', [kind]), defender: lowering.role('other', everyKind) };
      const source = attackSourceOf(lowering, kind);
      return [lowerStrike(lowering, values, scene, source), lowerStrike(lowering, values, scene, source, given)];
    }),
    givenRoll: given.id,
  };
}
