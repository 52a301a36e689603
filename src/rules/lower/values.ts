// Lowers stats and amounts: a number, a roll or a formula, as phases and statuses leave it.
import { statNames } from '../../games/plain/fields.js';
import {
  type Amount,
  type AmountTable,
  type DamageAmount,
  isDamageByType,
  isFormula,
  isRoll,
  isTable,
} from '../../model/amount.js';
import { InputError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import type { SourceText } from '../../model/origin.js';
import { rangeRoll } from '../../model/roll.js';
import { USUAL_VALUES } from '../../model/usual-values.js';
import {
  apply,
  check,
  choose,
  draw,
  type Expr,
  literal,
  ONE,
  product,
  type Role,
  type RollPart,
  read,
  sum,
  ZERO,
} from '../form/expr.js';
import { Side } from '../form/form.js';
import { type Lowering, type ValuePath, valueUnder } from './context.js';
import type { Scope } from './formula.js';
import { statusesFor } from './reachable.js';
import { partOfRoll } from './roll-parts.js';
import { healthWords, parameterWords, scopeOf, sideWords, statusWords, type WordEntry, word } from './words.js';

/** Whom `attacker.` and `defender.` name. */
export interface Scene {
  readonly attacker: Role;
  readonly defender: Role;
  /** The words of the ability that is being used. */
  readonly words?: readonly WordEntry[] | undefined;
  /** True inside a status's `add` or `multiply`, whose formulas read stats as they are without statuses. */
  readonly ignoresStatuses?: boolean;
}

/** Wraps one type's part of some damage. */
export type WeighPart = (part: Expr, type: string) => Expr;

const ROLL_PARTS: readonly RollPart[] = ['whole', 'dice', 'flat', 'min', 'max'];
const NO_DICE = rangeRoll(0, 0, 'uniform');
/** Formulas that read other formulas are written out in place, and so must not grow without end. */
const MOST_NESTED_FORMULAS = 2_000;

/** Returns the words for a rolled value and its parts, as in `damage` and `damage.max`. */
export function rollWords(name: string, lower: () => Expr): WordEntry[] {
  return ROLL_PARTS.map((part) =>
    word(part === 'whole' ? name : `${name}.${part}`, '', (refuse) => {
      const value = lower();
      const found = partOfRoll(value, part);
      if (found === undefined) throw refuse(`the ${part} of "${name}" cannot be worked out from its formula.`);
      return part === 'dice' || part === 'flat' || value.op === 'roll' ? found : apply('max', ZERO, found);
    }),
  );
}

export class ValueLowerer {
  /** The ids of the statuses that each side can get. */
  private readonly statusesBySide: readonly (readonly number[])[];
  private readonly lowering: Lowering;
  private readonly underWay: { readonly source: SourceText; readonly owner: string }[] = [];
  private nestedFormulas = 0;

  constructor(lowering: Lowering) {
    this.lowering = lowering;
    this.statusesBySide = [Side.Party, Side.Enemies].map((side) => statusesFor(lowering, side));
  }

  /** Returns the scene of a unit that acts outside any blow: itself against the first of its opponents. */
  sceneOf(self: Role): Scene {
    return { attacker: self, defender: this.lowering.lead(1 - this.lowering.sideOf(self)) };
  }

  statusesOf({ kinds }: Role): readonly number[] {
    const sides = new Set([kinds[0], kinds[kinds.length - 1]].map((kind) => this.lowering.cast[kind].side));
    return [...new Set([...sides].flatMap((side) => this.statusesBySide[side]))];
  }

  /** Lowers a unit's stat as it is now. */
  stat(of: Role, path: ValuePath, scene: Scene, weigh?: WeighPart): Expr {
    return this.underStatuses(of, path, this.ownStat(of, path, scene, weigh), scene);
  }

  /** Lowers a unit's stat as its phases leave it, without its statuses. */
  ownStat(of: Role, path: ValuePath, scene: Scene, weigh?: WeighPart): Expr {
    const { lowering } = this;
    const isTabled = (kind: number): boolean => {
      const [{ value = 0 }, ...patches] = lowering.layersAt(kind, path);
      return patches.length === 0 && (this.isRollStat(path) ? isRoll(value) : typeof value === 'number');
    };
    const lowerFor = (kind: number): Expr =>
      lowering.inPhases<DamageAmount>(kind, path, (value = 0) =>
        this.damage(value, { ...of, kinds: [kind] }, { ...scene, words: undefined }, weigh),
      );
    const isUsual = (kind: number): boolean =>
      lowering.layersAt(kind, path).every(({ value }) => lowering.parameters.usual(path.join(), value));
    if (of.kinds.every(isUsual)) return literal(USUAL_VALUES[path.join()] as number);
    const special = of.kinds.filter((kind) => !isTabled(kind));
    const general = special.length < of.kinds.length ? this.tableAt(path)(of) : lowerFor(special.pop() as number);
    return special.reduce(
      (otherwise, kind) => choose(read('isKind', [of], [kind]), lowerFor(kind), otherwise),
      general,
    );
  }

  /** Applies the `add` and then the `multiply` of each status that the unit has. */
  underStatuses(of: Role, path: ValuePath, own: Expr, scene: Scene): Expr {
    if (scene.ignoresStatuses) return own;
    const changes = (key: 'add' | 'multiply'): Expr[] =>
      this.statusesOf(of).flatMap((id) => {
        const rules = this.lowering.settings.statuses[this.lowering.rulebook.statuses[id]];
        const written = valueUnder(rules[key], path) as Amount | undefined;
        if (written === undefined) return [];
        const change = this.amount(written, of, { ...scene, words: undefined, ignoresStatuses: true });
        const stacked =
          rules.stacks > 1 ? apply(key === 'add' ? '*' : 'pow', change, read('stacks', [of], [id])) : change;
        return [choose(read('has', [of], [id]), stacked, key === 'add' ? ZERO : ONE)];
      });
    return product(sum(own, ...changes('add')), ...changes('multiply'));
  }

  /** Lowers damage as one number, which for several types is their sum. */
  damage(value: DamageAmount, owner: Role, scene: Scene, weigh: WeighPart = (part) => part): Expr {
    if (!isDamageByType(value)) return this.amount(value, owner, scene);
    const parts = Object.entries(value.byType).filter(([, part]) => part !== undefined);
    return sum(...parts.map(([type, part]) => weigh(this.amount(part, owner, scene), type)));
  }

  /** Lowers an amount. A formula reads its owner's words with no prefix. */
  amount(value: Amount, owner: Role, scene: Scene): Expr {
    const { lowering, underWay } = this;
    if (typeof value === 'number') return lowering.parameters.number(value);
    if (isTable(value)) return this.table(value, owner, scene);
    if (!isFormula(value)) return lowering.parameters.roll(value);
    const step = { source: value, owner: `${owner.variable} ${owner.kinds} ${scene.ignoresStatuses}` };
    if (underWay.some(({ source, owner: other }) => source === value && other === step.owner))
      throw new InputError(value.origin, 'this formula depends on its own value. Let it read other stats.');
    this.nestedFormulas = underWay.length === 0 ? 0 : this.nestedFormulas + 1;
    if (underWay.length > LIMITS.nesting || this.nestedFormulas > MOST_NESTED_FORMULAS)
      throw new InputError(value.origin, 'too many formulas read each other here. Let them read plain numbers.');
    underWay.push(step);
    try {
      const amount = lowering.formula(value, this.scope(owner, scene), 'formula', 'number');
      return check('finite', amount, lowering.parameters.site(value.origin));
    } finally {
      underWay.pop();
    }
  }

  /** Returns the words of an amount's formula. */
  scope(owner: Role, scene: Scene): Scope {
    const { lowering } = this;
    return scopeOf(() => [
      ...this.sceneWords(scene, owner),
      ...parameterWords(lowering, lowering.cast[owner.kinds[0]].params),
      ...this.unitWords(owner, '', scene),
      ...(scene.words ?? []),
    ]);
  }

  /** Lowers an amount that can be neither negative nor endless. */
  size(value: Amount, owner: Role, scene: Scene): Expr {
    const amount = this.amount(value, owner, scene);
    return isFormula(value) || isTable(value) ? apply('max', ZERO, amount) : amount;
  }

  /** Lowers an amount of HP, which is rounded down. */
  points(value: Amount, owner: Role, scene: Scene): Expr {
    const size = this.size(value, owner, scene);
    return size.op === 'apply' ? apply('floor', size) : size;
  }

  /** Lowers a number of things or turns, whose fraction is the chance of one more. */
  count(value: Amount, owner: Role, scene: Scene): Expr {
    const size = this.size(value, owner, scene);
    return size.op === 'apply' ? draw('count', [size]) : size;
  }

  /** Returns the share of one type of damage that gets past a unit's resistance. */
  shareTaken(of: Role, type: string | undefined, scene: Scene): Expr {
    if (type === undefined) return ONE;
    return apply('max', ZERO, apply('-', ONE, this.stat(of, ['resistances', type], scene)));
  }

  /** Returns the words of every formula: the game's parameters, and all about the attacker and the defender. */
  sceneWords(scene: Scene, owner = scene.attacker): WordEntry[] {
    const { attacker, defender } = scene;
    return [
      word('turn', '', () => read('turn')),
      ...sideWords(this.lowering, owner),
      ...parameterWords(this.lowering, this.lowering.settings.params),
      ...this.unitWords(attacker, 'attacker.', scene),
      ...this.unitWords(defender, 'defender.', scene),
      ...this.unitWords(defender, 'target.', scene),
      word('distance', '', () => read('distance', [attacker, defender])),
    ];
  }

  /** Returns the words for a unit's numbers and resources, which conditions can read too. */
  numberWords(of: Role, prefix: string, scene: Scene, whose = ''): WordEntry[] {
    const { rulebook, resources } = this.lowering;
    return [
      ...statNames(rulebook, 'numbers').map((name) =>
        word(prefix + name, `${whose} stat`, () => this.stat(of, [name], scene)),
      ),
      ...resources.flatMap((name, id) => [
        word(prefix + name, `${whose} resource`, () => read('resource', [of], [id])),
        word(`${prefix}${name}.max`, 'the most that it can be', () => this.mostOf(of, name, scene)),
      ]),
    ];
  }

  /** Lowers the max of a resource, which is 0 for a unit that lacks it. */
  mostOf(of: Role, resource: string, scene: Scene): Expr {
    return this.ownStat(of, ['resources', resource, 'max'], scene);
  }

  private unitWords(of: Role, prefix: string, scene: Scene): WordEntry[] {
    const rolls = ['damage', ...statNames(this.lowering.rulebook, 'rolls')];
    return [
      ...healthWords(of, prefix, ''),
      ...statusWords(this.lowering, of, prefix, ''),
      ...this.numberWords(of, prefix, scene),
      ...rolls.flatMap((name) => rollWords(prefix + name, () => this.stat(of, [name], scene))),
    ];
  }

  private table({ by, steps }: AmountTable, owner: Role, scene: Scene): Expr {
    const { parameters } = this.lowering;
    const key = this.amount(by, owner, scene);
    const [{ from: least }, ...rest] = steps;
    const [first, ...values] = steps.map(({ value }) => this.amount(value, owner, scene));
    const site = parameters.site(by.origin, `this table starts at ${least}, but "${by.text}"`);
    // The check gives 0, and is there only to fail below the first step.
    const lowest = sum(check('inTable', apply('-', key, parameters.number(least)), site), first);
    return rest.reduce(
      (below, { from }, at) => choose(apply('>=', key, parameters.number(from)), values[at], below),
      lowest,
    );
  }

  private isRollStat([name]: ValuePath): boolean {
    return name === 'damage' || this.lowering.rulebook.stats[name]?.kind === 'roll';
  }

  private tableAt(path: ValuePath): (of: Role) => Expr {
    const { tables, cast, parameters } = this.lowering;
    const known = tables.get(path.join());
    if (known !== undefined) return known;
    const values = cast.map(({ creature }) => valueUnder(creature.values, path));
    const table = this.isRollStat(path)
      ? parameters.rollsByKind(values.map((value) => (isRoll(value) ? value : NO_DICE)))
      : parameters.numbersByKind(values.map((value) => (typeof value === 'number' ? value : 0)));
    tables.set(path.join(), table);
    return table;
  }
}
