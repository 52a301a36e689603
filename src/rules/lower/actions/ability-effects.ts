// Lowers what an ability does. Each effect comes with the test that it could change something, since an ability that
// cannot is skipped.

import type { Slot } from '../../../engine/fight/ledger.js';
import type { AbilityValues, RollRules } from '../../../games/plain/values.js';
import type { Amount } from '../../../model/amount.js';
import type { MinionDefinition } from '../../../model/definition.js';
import { InputError, reportError } from '../../../model/errors.js';
import type { Origin } from '../../../model/origin.js';
import { rollEnd } from '../../../model/roll.js';
import type { EffectForm } from '../../form/actions.js';
import {
  all,
  any,
  apply,
  contains,
  draw,
  type Expr,
  held,
  isRandom,
  isWhole,
  type Role,
  read,
  TRUE,
  ZERO,
} from '../../form/expr.js';
import type { Lowering } from '../context.js';
import { partOfRoll } from '../roll-parts.js';
import type { Scene, ValueLowerer, WeighPart } from '../values.js';
import { type WordEntry, word } from '../words.js';
import { abilityWordsIn, lowerAffliction, lowerBlow } from './blows.js';
import { amountsIn, CostLowerer } from './costs.js';

export interface AbilityContext {
  readonly scene: Scene;
  readonly name: string;
  readonly origin: Origin | undefined;
  /** If true, what helps goes to the user, and not to the target. */
  readonly isHostile: boolean;
  /** Whether a heal gets a target up from 0 HP, and whether it gets the user up. */
  readonly raises: boolean;
  readonly raisesUser: boolean;
  source(): Slot;
}

interface Outcomes {
  readonly effects: EffectForm[];
  readonly tests: Expr[];
}

export class AbilityEffects {
  readonly holds: Expr[] = [];
  private readonly lowering: Lowering;
  private readonly values: ValueLowerer;
  private readonly ability: AbilityValues;
  private readonly context: AbilityContext;
  private readonly scene: Scene;
  private readonly words: WordEntry[];
  private readonly target: Outcomes = { effects: [], tests: [] };
  private readonly user: Outcomes = { effects: [], tests: [] };

  constructor(lowering: Lowering, values: ValueLowerer, ability: AbilityValues, context: AbilityContext) {
    this.lowering = lowering;
    this.values = values;
    this.ability = ability;
    this.context = context;
    this.words = [...(context.scene.words ?? [])];
    this.scene = { ...context.scene, words: this.words };
    const { attacker, defender } = this.scene;
    this.addWords();
    this.addSummons();
    if (context.isHostile) this.addHelp(this.user, attacker, context.raisesUser);
    else this.addHelp(this.target, defender, context.raises || (context.raisesUser && defender === attacker));
    this.addBlow();
    this.addGains(this.user, attacker, ability.gain);
    this.addTeleport();
  }

  get onTarget(): readonly EffectForm[] {
    return this.target.effects;
  }

  get onUser(): readonly EffectForm[] {
    return this.user.effects;
  }

  get mattersToTarget(): Expr {
    return any(...this.target.tests);
  }

  get mattersToUser(): Expr {
    return any(...this.user.tests);
  }

  /** Lowers the test that an amount can come out above a bound. The test rolls nothing. */
  canExceed(amount: Amount, bound: Expr, isRoundedDown = false): Expr {
    const most = partOfRoll(this.amount(amount), 'max');
    return most === undefined || !isKnown(most) ? TRUE : apply('>', isRoundedDown ? apply('floor', most) : most, bound);
  }

  private amount(amount: Amount): Expr {
    return this.values.amount(amount, this.scene.attacker, this.scene);
  }

  private hold(value: Expr): Expr {
    return { ...held(this.holds.push(value), value.type), isWhole: isWhole(value) } as Expr;
  }

  private add({ effects, tests }: Outcomes, effect: EffectForm, ...matters: Expr[]): void {
    effects.push(effect);
    tests.push(all(...matters));
  }

  private addWords(): void {
    const { lowering, values, ability, scene, words } = this;
    for (const [name, source] of Object.entries(ability.let ?? {})) {
      if (source === undefined) continue;
      const value = this.hold(lowering.formula(source, values.scope(scene.attacker, scene), 'formula'));
      words.push(word(name, '', () => value));
    }
    const before = { ...scene, words: [...words] };
    for (const name of abilityWordsIn(lowering)) {
      const given = ability[name] as Amount | undefined;
      words.push(
        word(`ability.${name}`, '', (refuse) => {
          if (given !== undefined) return values.amount(given, scene.attacker, before);
          if (ability.roll === undefined || ability.roll === 'attack') return ZERO;
          throw refuse(`the ability "${this.context.name}" uses this roll, but has no "${name}". Add it.`);
        }),
      );
    }
  }

  /** Adds the damage, and the status and `restore` that come with a blow which lands. */
  private addBlow(): void {
    const { lowering, values, ability, scene, context } = this;
    const { attacker: by, defender: to } = scene;
    const { damage, status, statusChance } = ability;
    const onHit: Outcomes = { effects: [], tests: [] };
    if (status !== undefined) {
      const id = lowering.rulebook.statuses.indexOf(status);
      const test = statusChance === undefined ? TRUE : draw('chance', [lowering.parameters.number(statusChance)]);
      const most = lowering.parameters.number(lowering.settings.statuses[status].stacks);
      const effects = [lowerAffliction(lowering, values, scene, status, ability.statusTurns)];
      this.add(
        onHit,
        { op: 'if', test, effects },
        context.isHostile ? TRUE : apply('<', read('stacks', [to], [id]), most),
      );
    }
    this.addGains(onHit, to, ability.restore);
    const rules = this.rollRules();
    const isRolled = damage !== undefined || (rules.hit !== undefined && onHit.effects.length > 0);
    if (!isRolled && onHit.effects.length === 0) return;
    const flags = { isCounted: rules.hit !== undefined, dealsDamage: damage !== undefined, isOrdinary: false };
    const effects: EffectForm[] = isRolled
      ? [
          {
            op: 'strike',
            by,
            to,
            blow: this.lowerBlow(rules),
            source: context.source(),
            ...flags,
            onHit: onHit.effects,
          },
        ]
      : onHit.effects;
    const matters = damage === undefined ? any(...onHit.tests) : TRUE;
    this.add(this.target, { op: 'if', test: context.isHostile ? read('isVulnerable', [to]) : TRUE, effects }, matters);
  }

  /** An ability with no roll of its own goes through the game's damage formula, and misses only if it says that it can. */
  private rollRules(): RollRules {
    const { roll, accuracyFactor, ignoresArmor, damage } = this.ability;
    const { attack, rolls = {} } = this.lowering.settings;
    const rules = rolls[roll ?? ''] ?? attack;
    const hit = roll === undefined && accuracyFactor === undefined ? undefined : rules.hit;
    if (damage === undefined) return { let: rules.let, hit };
    return { ...rules, hit, damage: ignoresArmor ? undefined : rules.damage };
  }

  private lowerBlow(rules: RollRules): number {
    const { lowering, values, scene } = this;
    const { damage, damageType, accuracyFactor, oneRoll } = this.ability;
    const shared = new Map<string, Expr>();
    const once = (part: Expr, type: string): Expr => {
      if (oneRoll && !shared.has(type)) shared.set(type, this.hold(part));
      return shared.get(type) ?? part;
    };
    const rolled = (weigh: WeighPart): Expr => {
      if (damage === undefined) return ZERO;
      const isByType = typeof damage === 'object' && 'byType' in damage;
      const whole = values.damage(damage, scene.attacker, scene, (part, type) => weigh(once(part, type), type));
      return isByType ? whole : once(whole, '');
    };
    const factor = accuracyFactor === undefined ? undefined : lowering.parameters.number(accuracyFactor);
    const { id, reads } = lowerBlow(lowering, values, scene, {
      rules,
      damage: rolled,
      damageType,
      accuracyFactor: factor,
      isAbility: true,
    });
    if (!reads.damage)
      this.refuse(
        'has a damage that would do nothing, since the game\'s attack.damage never reads attacker.damage. Let that formula read it, or add "ignoresArmor: true" to deal the ability\'s damage as it is.',
      );
    if (factor !== undefined && accuracyFactor !== 1 && !reads.accuracy)
      this.refuse(
        'has an accuracyFactor that would multiply nothing, since the game\'s formulas never read attacker.accuracy. Write "accuracyFactor: 1" for an ordinary roll to hit.',
      );
    return id;
  }

  private addHelp(outcomes: Outcomes, to: Role, raises: boolean): void {
    const { lowering, values, scene } = this;
    const { heal, shield, invulnerable, cure = [], oneRoll } = this.ability;
    const by = scene.attacker;
    if (heal !== undefined) {
      const points = values.points(heal, by, scene);
      const cause = lowering.parameters.text(this.context.name);
      const isHurt = apply('<', read('hp', [to]), read('maxHp', [to]));
      this.add(
        outcomes,
        { op: 'heal', to, by, amount: oneRoll ? this.hold(points) : points, cause, raises },
        this.canExceed(heal, ZERO),
        isHurt,
      );
    }
    if (shield !== undefined)
      this.add(
        outcomes,
        { op: 'shield', to, points: values.points(shield, by, scene) },
        this.canExceed(shield, read('shield', [to]), true),
      );
    if (invulnerable !== undefined)
      this.add(
        outcomes,
        { op: 'guard', to, turns: values.size(invulnerable, by, scene) },
        this.canExceed(invulnerable, ZERO),
        read('isVulnerable', [to]),
      );
    if (cure.length === 0) return;
    const statuses = values
      .statusesOf(to)
      .filter((id) => cure.includes('all') || cure.includes(lowering.rulebook.statuses[id]));
    this.add(outcomes, { op: 'cure', to, statuses }, any(...statuses.map((id) => read('has', [to], [id]))));
  }

  private addGains(outcomes: Outcomes, to: Role, gains: AbilityValues['gain']): void {
    const { lowering, values, scene } = this;
    const costs = new CostLowerer(lowering, values);
    for (const [name, written] of amountsIn(gains)) {
      const amount = values.amount(written, scene.attacker, scene);
      this.add(
        outcomes,
        costs.gain(to, name, amount, scene),
        isKnown(amount) ? costs.canGain(to, name, amount, scene) : TRUE,
      );
    }
  }

  private addSummons(): void {
    const { lowering, scene } = this;
    const { summon, count = 1 } = this.ability;
    if (summon === undefined) return;
    const by = scene.attacker;
    const { master } = lowering.cast[by.kinds[0]];
    const kind = lowering.cast.findIndex(
      (other) => other.isSummoned && other.master === master && (other.creature as MinionDefinition).key === summon,
    );
    const { limit } = lowering.cast[kind];
    this.add(
      this.user,
      { op: 'summon', by, kind, count: this.values.count(count, by, scene) },
      this.canExceed(count, ZERO),
      limit === undefined ? TRUE : apply('<', read('living', [], [kind]), lowering.parameters.number(limit)),
      read('hasRoomNear', [by]),
    );
  }

  private addTeleport(): void {
    const { teleport } = this.ability;
    if (teleport === undefined) return;
    const { attacker: to, defender } = this.scene;
    const from = this.context.isHostile ? defender : this.values.sceneOf(to).defender;
    const [least, most] = (['min', 'max'] as const).map((end) =>
      this.lowering.parameters.number(rollEnd(teleport, end)),
    );
    this.add(this.user, { op: 'teleport', to, from, least, most }, read('hasLanding', [from], [], least, most));
  }

  private refuse(reason: string): void {
    reportError(new InputError(this.context.origin, `the ability "${this.context.name}" ${reason}`));
  }
}

/** Returns true for a value that can be worked out before the ability is used, with no roll. */
function isKnown(value: Expr): boolean {
  return !isRandom(value) && !contains(value, ({ op }) => op === 'held');
}
