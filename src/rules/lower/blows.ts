// Lowers the game's `attack` formulas for one kind of attacker, and the ordinary attack that is built on them.
import type { Slot } from '../../engine/fight/ledger.js';
import type { Amount } from '../../model/amount.js';
import {
  all,
  any,
  apply,
  check,
  choose,
  draw,
  type Expr,
  isLiteral,
  literal,
  local,
  ONE,
  product,
  type Role,
  read,
  TRUE,
  ZERO,
} from '../form/expr.js';
import type { AttackForm, EffectForm, StrikeEffect } from '../form/form.js';
import type { Lowering } from './context.js';
import { rollWords, type Scene, sceneOf, type ValueLowerer, type WeighPart } from './values.js';
import { word } from './words.js';

/** The first two locals of a blow sum its typed damage as it is rolled: all of it, and what resistances let through. */
const enum Weights {
  Rolled,
  Taken,
  Count,
}

export interface BlowRecipe {
  /** Lowers what `attacker.damage` stands for. */
  damage(weigh: WeighPart): Expr;
  /** The type of the damage, if it is not the attacker's own. */
  readonly damageType?: string | undefined;
  readonly accuracyFactor?: Expr | undefined;
  readonly canMiss: boolean;
  readonly isAbility: boolean;
  /** If true, the damage is dealt as it is rolled, without the game's damage formula. */
  readonly skipsFormula?: boolean | undefined;
}

export interface LoweredBlow {
  readonly id: number;
  /** Whether the game's formulas read `attacker.damage`, and `attacker.accuracy`. */
  readonly reads: { damage: boolean; accuracy: boolean };
}

export function lowerBlow(lowering: Lowering, values: ValueLowerer, scene: Scene, recipe: BlowRecipe): LoweredBlow {
  const { attacker, defender } = scene;
  const { attack } = lowering.settings;
  const reads = { damage: false, accuracy: false };
  let isWeighed = false;
  const rolled = (): Expr => {
    reads.damage = true;
    return recipe.damage((part, type) => {
      isWeighed = true;
      return {
        op: 'weigh',
        type: 'number',
        id: Weights.Rolled,
        operands: [part, values.shareTaken(defender, type, scene)],
      };
    });
  };
  const scope = new Map([
    word('isAbility', '', () => literal(recipe.isAbility)),
    word('canMiss', '', () => literal(recipe.canMiss)),
    ...values.sceneWords(scene),
    ...rollWords('attacker.damage', rolled),
  ]);
  const accuracy = scope.get('attacker.accuracy');
  if (accuracy !== undefined)
    scope.set(
      ...word('attacker.accuracy', '', (refuse) => {
        reads.accuracy = true;
        return product(accuracy.lower(refuse), recipe.accuracyFactor ?? ONE);
      }),
    );
  const lets = Object.entries(attack.let).map(([name, source], at) => {
    const value = lowering.formula(source, scope, 'formula');
    scope.set(...word(name, '', () => local(Weights.Count + at, value.type)));
    return value;
  });
  const hit = recipe.canMiss ? lowering.formula(attack.hit, scope, 'formula', 'boolean') : TRUE;
  const dealt = recipe.skipsFormula ? rolled() : lowering.formula(attack.damage, scope, 'formula', 'number');
  const shareOf = (type: string | undefined): Expr => values.shareTaken(defender, type, scene);
  const plainShare =
    recipe.damageType === undefined
      ? lowering.inPhases(attacker.kinds[0], ['damageType'], shareOf)
      : shareOf(recipe.damageType);
  const [total, taken] = [local(Weights.Rolled), local(Weights.Taken)];
  const share = isWeighed ? choose(apply('>', total, ZERO), apply('/', taken, total), plainShare) : plainShare;
  const finite = check('finite', dealt, lowering.parameters.site(attack.damage.origin));
  const damage = apply('floor', product(apply('max', ZERO, finite), share));
  return { id: lowering.blows.push({ lets: [ZERO, ZERO, ...lets], hit, damage }) - 1, reads };
}

/** Lowers one ordinary blow. `given` replaces the attacker's own damage. */
export function lowerStrike(
  lowering: Lowering,
  values: ValueLowerer,
  scene: Scene,
  source: Slot,
  given?: Expr,
): StrikeEffect {
  const { attacker: by, defender: to } = scene;
  const damage = (weigh: WeighPart): Expr => given ?? values.stat(by, ['damage'], scene, weigh);
  const { id } = lowerBlow(lowering, values, scene, { damage, canMiss: true, isAbility: false });
  const { which, variants } = lowering.byPhases(by.kinds[0], [], ['inflicts'], ({ inflicts }: { inflicts?: string }) =>
    inflicts === undefined ? [] : [lowerAffliction(lowering, values, scene, inflicts)],
  );
  const onHit = variants.flatMap((effects, at): EffectForm[] => {
    if (effects.length === 0) return [];
    const isNow = isLiteral(which, 0) ? TRUE : apply('==', which, literal(at));
    return [{ op: 'if', test: all(isNow, draw('chance', [values.stat(by, ['inflictChance'], scene)])), effects }];
  });
  return { op: 'strike', by, to, blow: id, source, isCounted: true, dealsDamage: true, isOrdinary: true, onHit };
}

/** Lowers the giving of a status to a scene's defender. `turns` is the giver's, and replaces the status's own length. */
export function lowerAffliction(
  lowering: Lowering,
  values: ValueLowerer,
  scene: Scene,
  name: string,
  turns?: Amount,
): EffectForm {
  const length =
    turns === undefined
      ? values.count(lowering.settings.statuses[name].turns, scene.defender, scene)
      : values.count(turns, scene.attacker, scene);
  return { op: 'afflict', to: scene.defender, status: lowering.rulebook.statuses.indexOf(name), turns: length };
}

export function lowerAttack(lowering: Lowering, values: ValueLowerer, self: Role, to: Role, source: Slot): AttackForm {
  const scene = { ...sceneOf(self), defender: to };
  const distance = read('distance', [self, to]);
  const range = values.stat(self, ['range'], scene);
  const isInRange = all(apply('<=', distance, range), read('sees', [self, to]));
  const attacks = values.stat(self, ['attacks'], scene);
  const name = lowering.creatures[self.kinds[0]].name;
  const checked = (): Expr => check('finite', attacks, lowering.parameters.site(undefined, `the attacks of ${name}`));
  return {
    isInReach: any(read('isAdjacent', [self, to]), all(apply('>', range, ONE), isInRange)),
    blows: attacks.op === 'number' || attacks.op === 'roll' ? attacks : draw('count', [checked()]),
    strike: lowerStrike(lowering, values, scene, source),
  };
}
