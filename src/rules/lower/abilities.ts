import type { Amount, DamageAmount } from '../../model/amount.js';
import type { ScriptedDefinition } from '../../model/definition.js';
import { InputError, reportError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';
import { abilityName, useCountName } from '../../model/result-names.js';
import { type RollSpec, rollEnd } from '../../model/roll.js';
import { all, any, apply, draw, type Expr, FALSE, isRandom, type Role, read, TRUE, ZERO } from '../form/expr.js';
import { type AbilityVariant, type EffectForm, Lead } from '../form/form.js';
import { lowerAffliction, lowerBlow } from './blows.js';
import { HERO, type Lowering } from './context.js';
import { partOfRoll } from './roll-parts.js';
import { sceneOf, type ValueLowerer, type WeighPart } from './values.js';

/** An ability's keys, as docs/abilities.md describes them. */
interface AbilityValues {
  readonly enabled: boolean;
  readonly cooldown: Amount;
  readonly uses?: number;
  readonly time: number;
  readonly telegraph: Amount;
  readonly at?: 'hero' | 'self';
  readonly radius?: number;
  readonly ray?: boolean;
  readonly range?: number;
  readonly clearLine?: boolean;
  readonly damage?: DamageAmount;
  readonly damageType?: string;
  readonly ignoresArmor?: boolean;
  readonly accuracyFactor?: number;
  readonly status?: string;
  readonly statusTurns?: Amount;
  readonly statusChance?: number;
  readonly summon?: string;
  readonly count?: Amount;
  readonly teleport?: RollSpec;
  readonly shield?: Amount;
  readonly heal?: Amount;
  readonly invulnerable?: Amount;
}

/** Lowers one ability of one kind of monster, and adds it to the form. */
export class AbilityLowerer {
  readonly id: number;
  private readonly lowering: Lowering;
  private readonly values: ValueLowerer;
  private readonly user: Role;
  private readonly name: string;
  private readonly index: number;
  private readonly source: number;
  /** The place of the rule that uses the ability. */
  private readonly origin: Origin | undefined;

  constructor(lowering: Lowering, values: ValueLowerer, user: Role, index: number) {
    const { parameters, definition, creatures } = lowering;
    const [kind] = user.kinds;
    const { abilities, rules } = creatures[kind] as ScriptedDefinition;
    const [name, owner] = [abilities[index], definition.boss.minions[kind - Lead.Count]?.key];
    this.lowering = lowering;
    this.values = values;
    this.user = user;
    this.name = name;
    this.index = index;
    this.origin = (rules.find(({ use }) => use.text === name) ?? rules[0])?.use.origin;
    this.source = lowering.index.slotOf('source', abilityName(name, owner));
    const path = ['abilities', name];
    const keys = [...new Set(lowering.layersAt(kind, path).flatMap(({ value }) => Object.keys(value as object)))];
    const variants = lowering.byPhases(kind, path, keys, (ability: AbilityValues) => this.lowerVariant(ability));
    const texts = { use: parameters.text(`uses ${name}`), telegraph: parameters.text(`prepares ${name}`) };
    const uses = lowering.index.slotOf('count', useCountName(name, owner));
    this.id = lowering.abilities.push({ ...variants, user, index, uses, texts }) - 1;
  }

  /** Lowers the test that the ability is enabled, is off its cooldown, and has uses left. */
  isReady(): Expr {
    const { lowering, user, index, name } = this;
    const lowerKey = <T>(key: string, lower: (value: T) => Expr): Expr =>
      lowering.inPhases(user.kinds[0], ['abilities', name, key], lower);
    return all(
      lowerKey('enabled', (enabled) => (enabled ? TRUE : FALSE)),
      read('isCooled', [user], [index]),
      lowerKey<number | undefined>('uses', (uses) =>
        uses === undefined ? TRUE : apply('<', read('uses', [user], [index]), lowering.parameters.number(uses)),
      ),
    );
  }

  private lowerVariant(ability: AbilityValues): AbilityVariant {
    const { values, user } = this;
    const { parameters } = this.lowering;
    const scene = sceneOf(user);
    const hasArea = ability.damage !== undefined || ability.status !== undefined;
    const radius = parameters.number(ability.radius ?? 0);
    const centre = ability.at === 'self' ? user : HERO;
    const area = hasArea ? { centre, radius, isRay: ability.ray === true } : undefined;
    const uses = this.effectsOnUser(ability);
    // A burst matters if it covers the hero, or if the hero could still walk into its warning.
    const burstMatters = hasArea
      ? any(this.canExceed(ability.telegraph, ZERO), read('isInBurst', [user, HERO], [], radius))
      : FALSE;
    return {
      isUsable: all(
        this.isReady(),
        ability.range === undefined
          ? TRUE
          : apply('<=', read('distance', [user, HERO]), parameters.number(ability.range)),
        ability.clearLine ? read('isLineClear', [user, HERO]) : TRUE,
        hasArea && centre === HERO
          ? read('sees', [user, HERO])
          : any(burstMatters, ...uses.map(({ matters }) => matters)),
      ),
      cooldown: values.size(ability.cooldown, user, scene),
      time: parameters.number(ability.time),
      telegraph: values.size(ability.telegraph, user, scene),
      area,
      onCaught: hasArea ? [{ op: 'if', test: read('isVulnerable', [HERO]), effects: this.effectsOnHero(ability) }] : [],
      onUser: uses.map(({ effect }) => effect),
    };
  }

  private effectsOnHero(ability: AbilityValues): EffectForm[] {
    const { lowering, values, user, source } = this;
    const { damage, damageType, accuracyFactor, status, statusChance } = ability;
    const scene = sceneOf(user);
    const test = statusChance === undefined ? TRUE : draw('chance', [lowering.parameters.number(statusChance)]);
    const onHit: EffectForm[] =
      status === undefined
        ? []
        : [{ op: 'if', test, effects: [lowerAffliction(lowering, values, scene, status, ability.statusTurns)] }];
    const [dealsDamage, canMiss] = [damage !== undefined, accuracyFactor !== undefined];
    if (!dealsDamage && !canMiss) return onHit;
    const { id, reads } = lowerBlow(lowering, values, scene, {
      damage: (weigh: WeighPart) => (damage === undefined ? ZERO : values.damage(damage, user, scene, weigh)),
      damageType,
      accuracyFactor: accuracyFactor === undefined ? undefined : lowering.parameters.number(accuracyFactor),
      canMiss,
      isAbility: true,
      skipsFormula: ability.ignoresArmor || !dealsDamage,
    });
    if (!reads.damage)
      this.refuse(
        'has a damage that would do nothing, since the game\'s attack.damage never reads attacker.damage. Let that formula read it, or add "ignoresArmor: true" to deal the ability\'s damage as it is.',
      );
    if (canMiss && accuracyFactor !== 1 && !reads.accuracy)
      this.refuse(
        'has an accuracyFactor that would multiply nothing, since the game\'s formulas never read attacker.accuracy. Write "accuracyFactor: 1" for an ordinary roll to hit.',
      );
    return [
      { op: 'strike', by: user, to: HERO, blow: id, source, isCounted: canMiss, dealsDamage, isOrdinary: false, onHit },
    ];
  }

  /** Each effect comes with the test that it could change something, since an ability that cannot is skipped. */
  private effectsOnUser(ability: AbilityValues): { effect: EffectForm; matters: Expr }[] {
    const { lowering, values, user: to } = this;
    const { summon, count = 1, heal, shield, invulnerable, teleport } = ability;
    const scene = sceneOf(to);
    const uses: { effect: EffectForm; matters: Expr }[] = [];
    const add = (effect: EffectForm, ...tests: Expr[]): unknown => uses.push({ effect, matters: all(...tests) });
    if (summon !== undefined) {
      const at = lowering.definition.boss.minions.findIndex(({ key }) => key === summon);
      const [kind, { limit }] = [Lead.Count + at, lowering.definition.boss.minions[at]];
      add(
        { op: 'summon', by: to, kind, count: values.count(count, to, scene) },
        this.canExceed(count, ZERO),
        limit === undefined ? TRUE : apply('<', read('living', [], [kind]), lowering.parameters.number(limit)),
        read('hasRoomNear', [to]),
      );
    }
    if (heal !== undefined)
      add(
        { op: 'heal', to, amount: values.points(heal, to, scene), cause: lowering.parameters.text(this.name) },
        this.canExceed(heal, ZERO),
        apply('<', read('hp', [to]), read('maxHp', [to])),
      );
    if (shield !== undefined)
      add(
        { op: 'shield', to, points: values.points(shield, to, scene) },
        this.canExceed(shield, read('shield', [to]), true),
      );
    if (invulnerable !== undefined)
      add(
        { op: 'guard', to, turns: values.size(invulnerable, to, scene) },
        this.canExceed(invulnerable, ZERO),
        read('isVulnerable', [to]),
      );
    if (teleport !== undefined) {
      const [least, most] = (['min', 'max'] as const).map((end) => lowering.parameters.number(rollEnd(teleport, end)));
      add({ op: 'teleport', to, least, most }, read('hasLanding', [], [], least, most));
    }
    return uses;
  }

  /** Lowers the test that an amount can come out above a bound. The test rolls nothing. */
  private canExceed(amount: Amount, bound: Expr, isRoundedDown = false): Expr {
    const most = partOfRoll(this.values.amount(amount, this.user, sceneOf(this.user)), 'max');
    return most === undefined || isRandom(most) ? TRUE : apply('>', isRoundedDown ? apply('floor', most) : most, bound);
  }

  private refuse(reason: string): void {
    reportError(new InputError(this.origin, `the ability "${this.name}" ${reason}`));
  }
}
