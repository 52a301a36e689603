// Lowers a game's `attack` formulas or one of its named rolls, and the ordinary attack that is built on them.
import type { RollRules } from '../../../games/plain/values.js';
import type { Amount } from '../../../model/amount.js';
import type { SourceText } from '../../../model/origin.js';
import type { AttackForm, EffectForm, StrikeEffect } from '../../form/actions.js';
import {
  all,
  any,
  apply,
  check,
  choose,
  draw,
  type Expr,
  FALSE,
  isLiteral,
  literal,
  local,
  ONE,
  product,
  type Role,
  read,
  TRUE,
  ZERO,
} from '../../form/expr.js';
import type { Lowering } from '../context.js';
import { rollWords, type Scene, type ValueLowerer, type WeighPart } from '../values.js';
import { word } from '../words.js';
import { amountsIn, CostLowerer } from './costs.js';

/** The first two locals of a blow sum its typed damage as it is rolled: all of it, and what resistances let through. */
const enum Weights {
  Rolled,
  Taken,
  Count,
}

export interface BlowRecipe {
  readonly rules: RollRules;
  /** Lowers what `attacker.damage` stands for. */
  damage(weigh: WeighPart): Expr;
  /** The type of the damage, if it is not the attacker's own. */
  readonly damageType?: string | undefined;
  readonly accuracyFactor?: Expr | undefined;
  readonly isAbility: boolean;
}

export interface LoweredBlow {
  readonly id: number;
  /** Whether the formulas read `attacker.damage`, and `attacker.accuracy`. */
  readonly reads: { damage: boolean; accuracy: boolean };
}

export function lowerBlow(lowering: Lowering, values: ValueLowerer, scene: Scene, recipe: BlowRecipe): LoweredBlow {
  const { attacker, defender } = scene;
  const { rules } = recipe;
  const reads = { damage: false, accuracy: false };
  const shareOf = (type: string | undefined): Expr => values.shareTaken(defender, type, scene);
  let isWeighed = false;
  const rolled = (): Expr => {
    reads.damage = true;
    return recipe.damage((part, type) => {
      isWeighed = true;
      return { op: 'weigh', type: 'number', id: Weights.Rolled, operands: [part, shareOf(type)] };
    });
  };
  const scope = new Map([
    word('isAbility', '', () => literal(recipe.isAbility)),
    word('canMiss', '', () => literal(rules.hit !== undefined)),
    // An ordinary attack has no keys of an ability's, so it reads each as 0.
    ...abilityWordsIn(lowering).map((name) => word(`ability.${name}`, '', () => ZERO)),
    ...values.sceneWords(scene),
    ...(scene.words ?? []).filter(([name]) => name.startsWith('ability.')),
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
  const lets = Object.entries(rules.let).map(([name, source], at) => {
    const value = lowering.formula(source, scope, 'formula');
    scope.set(...word(name, '', () => local(Weights.Count + at, value.type)));
    return value;
  });
  const hit = rules.hit === undefined ? TRUE : lowering.formula(rules.hit, scope, 'formula', 'boolean');
  const dealt = (source: SourceText | undefined): Expr => {
    const amount = source === undefined ? rolled() : lowering.formula(source, scope, 'formula', 'number');
    const plainShare =
      recipe.damageType === undefined
        ? lowering.inPhases(attacker.kinds[0], ['damageType'], shareOf)
        : shareOf(recipe.damageType);
    const [total, taken] = [local(Weights.Rolled), local(Weights.Taken)];
    const share = isWeighed ? choose(apply('>', total, ZERO), apply('/', taken, total), plainShare) : plainShare;
    const finite = check(
      'finite',
      amount,
      lowering.parameters.site(source?.origin, source ? 'this formula' : "an ability's damage"),
    );
    return apply('floor', product(apply('max', ZERO, finite), share));
  };
  const [damage, missDamage] = [dealt(rules.damage), rules.hit && rules.missDamage && dealt(rules.missDamage)];
  return { id: lowering.blows.push({ lets: [ZERO, ZERO, ...lets], hit, damage, missDamage }) - 1, reads };
}

/** Lists the names that a game's formulas read as `ability.<name>`. */
export function abilityWordsIn({ settings }: Lowering): string[] {
  const sources = [settings.attack, ...Object.values(settings.rolls ?? {})].flatMap((rules) => [
    ...Object.values(rules.let),
    rules.hit,
    rules.damage,
    rules.missDamage,
  ]);
  return [
    ...new Set(
      sources.flatMap((source) => [...(source?.text ?? '').matchAll(/\bability\.(\w+)/gi)].map(([, name]) => name)),
    ),
  ];
}

/** Lowers one ordinary blow. `given` replaces the attacker's own damage. */
export function lowerStrike(
  lowering: Lowering,
  values: ValueLowerer,
  scene: Scene,
  source: StrikeEffect['source'],
  given?: Expr,
): StrikeEffect {
  const { attacker: by, defender: to } = scene;
  const damage = (weigh: WeighPart): Expr => given ?? values.stat(by, ['damage'], scene, weigh);
  const { id } = lowerBlow(lowering, values, scene, { rules: lowering.settings.attack, damage, isAbility: false });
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
  const { attacker: by, defender: to } = scene;
  const length =
    turns === undefined
      ? values.count(lowering.settings.statuses[name].turns, to, { ...scene, words: undefined })
      : values.count(turns, by, scene);
  return { op: 'afflict', to, by, status: lowering.rulebook.statuses.indexOf(name), turns: length };
}

export function lowerAttack(
  lowering: Lowering,
  values: ValueLowerer,
  self: Role,
  source: StrikeEffect['source'],
): AttackForm {
  const [kind] = self.kinds;
  const to = lowering.opponents(self, 'other');
  const scene = { attacker: self, defender: to };
  const range = values.stat(self, ['range'], scene);
  const isInRange = all(
    isLiteral(range, 1) ? FALSE : apply('>', range, ONE),
    apply('<=', read('distance', [self, to]), range),
    read('sees', [self, to]),
  );
  const attacks = values.stat(self, ['attacks'], scene);
  const checked = (): Expr =>
    check('finite', attacks, lowering.parameters.site(undefined, `the attacks of ${lowering.cast[kind].name}`));
  const costs = new CostLowerer(lowering, values);
  const isMember = lowering.cast[kind].policy !== undefined;
  const cost = Object.fromEntries(
    amountsIn(lowering.settings.attack.cost).filter(
      ([name]) => costs.resourceOf(kind, name) || (isMember && name.startsWith('party.')),
    ),
  );
  return {
    isReady: costs.canPay(self, cost),
    pay: costs.pay(self, cost),
    isFree: costs.isFree(kind, cost),
    isInReach: any(read('isAdjacent', [self, to]), isInRange),
    blows: ['literal', 'number', 'roll'].includes(attacks.op) ? attacks : draw('count', [checked()]),
    strike: lowerStrike(lowering, values, scene, source),
  };
}
