// Lowers an ability or a trigger: when it is ready, whom it can be aimed at, and what it costs.
import type { AbilityValues, TriggerValues } from '../../../games/plain/values.js';
import type { Amount } from '../../../model/amount.js';
import type { Origin } from '../../../model/origin.js';
import { abilityName, useCountName } from '../../../model/result-names.js';
import type { AbilityForm, AbilityVariant, TargetPool } from '../../form/actions.js';
import { all, any, apply, choose, type Expr, held, literal, type Role, read, TRUE, ZERO } from '../../form/expr.js';
import { Side } from '../../form/form.js';
import type { Lowering } from '../context.js';
import { isFriendly, writtenTarget } from '../reachable.js';
import type { Scene, ValueLowerer } from '../values.js';
import { word } from '../words.js';
import { AbilityEffects } from './ability-effects.js';
import { CostLowerer } from './costs.js';

const AIMED_KEYS = ['damage', 'status', 'restore', 'range', 'clearLine'] as const;
const AREA_KEYS = ['at', 'radius', 'ray'] as const;

export class AbilityLowerer {
  readonly id: number;
  readonly form: AbilityForm;
  /** The ability as its user has it outside any phase. */
  readonly written: Partial<TriggerValues>;
  /** The scene in which its amounts and a trigger's condition are read. */
  readonly scene: Scene;
  private readonly lowering: Lowering;
  private readonly values: ValueLowerer;
  private readonly costs: CostLowerer;
  private readonly user: Role;
  private readonly name: string;
  private readonly path: readonly string[];
  private readonly index: number;

  constructor(lowering: Lowering, values: ValueLowerer, user: Role, path: readonly [string, string], index: number) {
    const { parameters } = lowering;
    const [[kind], [, name]] = [user.kinds, path];
    const layers = lowering.layersAt(kind, path).map(({ value }) => value as Partial<TriggerValues>);
    this.lowering = lowering;
    this.values = values;
    this.costs = new CostLowerer(lowering, values);
    this.user = user;
    this.name = name;
    this.path = path;
    this.index = index;
    [this.written] = layers;
    const { on, recharge } = this.written;
    const { pool, count, isRandom } = this.aimOf(layers);
    const words = on === undefined ? [] : [word('amount', '', () => held(0))];
    this.scene = { attacker: user, defender: pool.role, words };
    const keys = [...new Set(layers.flatMap((layer) => Object.keys(layer)))];
    const { which, variants } = lowering.byPhases(kind, path, keys, (ability: AbilityValues) =>
      this.lowerVariant(ability, pool, count),
    );
    this.form = {
      ...{ which, variants, user, index, pool, count, isRandom },
      uses: lowering.index.slotOf('count', useCountName(name, lowering.cast[kind].prefix)),
      texts: { use: parameters.text(`uses ${name}`), telegraph: parameters.text(`prepares ${name}`) },
      threatens: lowering.sideOf(user) === Side.Enemies && !isFriendly(this.written),
      isEnabled: this.inPhases('enabled', (enabled) => literal(enabled !== false)),
      isReady: this.isReady(),
      accepts: variants
        .map(({ accepts }) => accepts)
        .reduce((otherwise, accepts, at) => choose(apply('==', which, literal(at)), accepts, otherwise)),
      recharge: layers.some((layer) => layer.recharge !== undefined)
        ? this.inPhases('recharge', (chance = recharge ?? 1) => parameters.number(chance as number))
        : undefined,
    };
    this.id = lowering.abilities.push(this.form) - 1;
  }

  /** Lowers the test that the ability is enabled, is off its cooldown, has uses left, and can be paid for. */
  isReady(): Expr {
    const { lowering, user, index } = this;
    const layersOf = (key: string): unknown[] =>
      lowering.layersAt(user.kinds[0], [...this.path, key]).map(({ value }) => value);
    const canCool =
      layersOf('recharge').some((chance) => chance !== undefined) ||
      layersOf('cooldown').some((turns = 0) => turns !== 0);
    return all(
      this.inPhases('enabled', (enabled) => literal(enabled !== false)),
      canCool ? read('isCooled', [user], [index]) : TRUE,
      this.inPhases('uses', (uses) =>
        uses === undefined
          ? TRUE
          : apply('<', read('uses', [user], [index]), lowering.parameters.number(uses as number)),
      ),
      this.inPhases('cost', (cost) => this.costs.canPay(user, cost as AbilityValues['cost'])),
    );
  }

  private inPhases(key: string, lower: (value: unknown) => Expr): Expr {
    return this.lowering.inPhases(this.user.kinds[0], [...this.path, key], lower);
  }

  /** Without a `target`, an ability that does nothing to an enemy needs none, and a trigger answers its event. */
  private aimOf(layers: readonly Partial<TriggerValues>[]): Pick<AbilityForm, 'pool' | 'count' | 'isRandom'> {
    const { lowering, user, written } = this;
    const isAimed = layers.some((layer) => AIMED_KEYS.some((key) => layer[key] !== undefined));
    const unwritten = !isAimed ? 'self' : ['hit', 'hurt', '0 hp'].includes(written.on ?? '') ? 'other' : 'enemies';
    const { among, count, isRandom } = writtenTarget(written) ?? {
      among: unwritten,
      count: 1,
      isRandom: written.on !== undefined,
    };
    if (among === 'self') return { pool: { among, role: user }, count: 1, isRandom: false };
    const role = isFriendly(written) ? lowering.allies(user, 'other') : lowering.opponents(user, 'other');
    const pools = { other: 'event', fallen: 'fallen', enemies: 'standing', allies: 'standing' } as const;
    return { pool: { among: pools[among], role }, count, isRandom };
  }

  private lowerVariant(
    ability: AbilityValues,
    pool: TargetPool,
    count: AbilityForm['count'],
  ): AbilityVariant & { accepts: Expr } {
    const { lowering, values, user, costs } = this;
    const { parameters, hasPositions, cast } = lowering;
    const [[kind], to] = [user.kinds, pool.role];
    const { on } = this.written;
    const isHostile = !isFriendly(this.written) && pool.among !== 'self';
    const raises = pool.among === 'fallen' || (on === 'ally falls' && pool.among === 'event');
    const effects = new AbilityEffects(lowering, values, ability, {
      ...{ scene: this.scene, name: this.name, isHostile, raises, origin: this.origin() },
      raisesUser: on === '0 hp' || on === 'fallen turn',
      source: () => lowering.index.slotOf('source', abilityName(this.name, cast[kind].prefix)),
    });
    const radius = parameters.number(ability.radius ?? 0);
    const isPoint = AREA_KEYS.every((key) => ability[key] === undefined);
    const hasArea = hasPositions && effects.onTarget.length > 0 && (!isPoint || (isHostile && count === 1));
    const isBurst = hasArea && ability.at === 'self';
    const reaches = all(
      ability.range === undefined ? TRUE : apply('<=', read('distance', [user, to]), parameters.number(ability.range)),
      ability.clearLine ? read('isLineClear', [user, to]) : TRUE,
    );
    // A burst matters if it covers the target, or if the target could still walk into its warning.
    const isCaught = isBurst
      ? any(effects.canExceed(ability.telegraph, ZERO), read('isInBurst', [user, to], [], radius))
      : TRUE;
    const needsSight = effects.onTarget.length > 0 && !isBurst && count === 1 && pool.among === 'standing';

    const sizeOf = (key: string, amount: Amount): Expr =>
      parameters.usual(key, amount) ?? values.size(amount, user, values.sceneOf(user));
    return {
      accepts: all(
        reaches,
        needsSight ? read('sees', [user, to]) : TRUE,
        ability.do?.length ? TRUE : any(all(effects.mattersToTarget, isCaught), effects.mattersToUser),
      ),
      pay: costs.pay(user, ability.cost),
      cooldown: ability.recharge === undefined ? sizeOf('cooldown', ability.cooldown ?? 0) : undefined,
      time:
        ability.time === undefined ? literal(costs.isFree(kind, ability.cost) ? 0 : 1) : sizeOf('time', ability.time),
      telegraph: on === undefined ? sizeOf('telegraph', ability.telegraph) : ZERO,
      area: hasArea ? { centre: isBurst ? user : to, radius, isRay: ability.ray === true, isPoint } : undefined,
      holds: effects.holds,
      reaches,
      onTarget: effects.onTarget,
      onUser: effects.onUser,
    };
  }

  /** Returns the place of a rule that uses the ability, or of one of its own texts. */
  private origin(): Origin | undefined {
    const { rules } = this.lowering.cast[this.user.kinds[0]];
    return (rules.find(({ use }) => use.text === this.name)?.use ?? this.written.target ?? rules[0]?.use)?.origin;
  }
}
