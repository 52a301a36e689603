// Lowers what actions cost and gain: a unit's own resources, and the party's items.
import type { ResourceValues } from '../../../games/plain/values.js';
import type { Amount } from '../../../model/amount.js';
import { InputError } from '../../../model/errors.js';
import type { EffectForm } from '../../form/actions.js';
import { all, apply, type Expr, isRandom, type Role, read, ZERO } from '../../form/expr.js';
import type { ResourceForm } from '../../form/form.js';
import { type Lowering, valueUnder } from '../context.js';
import { partOfRoll } from '../roll-parts.js';
import type { Scene, ValueLowerer } from '../values.js';

export type Amounts = Readonly<Record<string, Amount | undefined>> | undefined;

export function amountsIn(amounts: Amounts): [name: string, amount: Amount][] {
  return Object.entries(amounts ?? {}).filter((entry): entry is [string, Amount] => entry[1] !== undefined);
}

export class CostLowerer {
  private readonly lowering: Lowering;
  private readonly values: ValueLowerer;

  constructor(lowering: Lowering, values: ValueLowerer) {
    this.lowering = lowering;
    this.values = values;
  }

  resourceOf(kind: number, name: string): ResourceValues | undefined {
    return valueUnder(this.lowering.cast[kind].creature.values, ['resources', name]) as ResourceValues | undefined;
  }

  /** An action that is paid for with a resource which refills each turn takes no time. */
  isFree(kind: number, cost: Amounts): boolean {
    return amountsIn(cost).some(([name]) => this.resourceOf(kind, name)?.refill.includes('turn'));
  }

  /** Lowers the test that a unit can pay. A rolled cost needs the most that it can come to. */
  canPay(payer: Role, cost: Amounts): Expr {
    const scene = this.values.sceneOf(payer);
    return all(
      ...amountsIn(cost).map(([name, amount]) => {
        const price = this.values.amount(amount, payer, scene);
        return apply('>=', this.stock(payer, name), isRandom(price) ? (partOfRoll(price, 'max') ?? price) : price);
      }),
    );
  }

  pay(payer: Role, cost: Amounts): EffectForm[] {
    const scene = this.values.sceneOf(payer);
    return amountsIn(cost).map(([name, amount]) =>
      this.set(
        payer,
        name,
        apply('max', ZERO, apply('-', this.stock(payer, name), this.values.size(amount, payer, scene))),
      ),
    );
  }

  /** Adds to a resource, which stays between 0 and its max. */
  gain(to: Role, name: string, amount: Expr, scene: Scene): EffectForm {
    const total = apply('max', ZERO, apply('+', this.stock(to, name), amount));
    return this.set(
      to,
      name,
      this.itemId(name) >= 0 ? total : apply('min', total, this.values.mostOf(to, name, scene)),
    );
  }

  /** Lowers the test that a gain of a fixed size would change something. */
  canGain(to: Role, name: string, amount: Expr, scene: Scene): Expr {
    const { value } = this.gain(to, name, amount, scene) as EffectForm & { value: Expr };
    return apply('!=', value, this.stock(to, name));
  }

  resources(self: Role): ResourceForm[] {
    const { lowering, values } = this;
    const scene = values.sceneOf(self);
    return lowering.namesAt(self.kinds[0], 'resources').map((name) => {
      const { regen, refill } = this.resourceOf(self.kinds[0], name) as ResourceValues;
      return {
        id: lowering.resources.indexOf(name),
        start: this.startOf(self, name),
        refillsEachTurn: refill.includes('turn'),
        regen: regen === undefined ? undefined : this.gain(self, name, values.amount(regen, self, scene), scene),
      };
    });
  }

  /** Sets a member's resources back to their start, if they refill on one of some occasions. */
  refill(self: Role, occasions: readonly string[]): EffectForm[] {
    return this.lowering
      .namesAt(self.kinds[0], 'resources')
      .filter((name) => this.resourceOf(self.kinds[0], name)?.refill.some((occasion) => occasions.includes(occasion)))
      .map((name) => this.set(self, name, this.startOf(self, name)));
  }

  private startOf(self: Role, name: string): Expr {
    const { start, max } = this.resourceOf(self.kinds[0], name) as ResourceValues;
    return this.values.size(start ?? max, self, this.values.sceneOf(self));
  }

  private itemId(name: string): number {
    return Object.keys(this.lowering.definition.encounter?.items ?? {}).findIndex((item) => `party.${item}` === name);
  }

  private stock(of: Role, name: string): Expr {
    const item = this.itemId(name);
    return item >= 0 ? read('item', [], [item]) : read('resource', [of], [this.resourceId(name)]);
  }

  private set(to: Role, name: string, value: Expr): EffectForm {
    const item = this.itemId(name);
    return item >= 0 ? { op: 'setItem', id: item, value } : { op: 'setResource', to, id: this.resourceId(name), value };
  }

  private resourceId(name: string): number {
    const id = this.lowering.resources.indexOf(name);
    if (id < 0) throw new InputError(undefined, `no creature has the resource "${name}". Add it under "resources".`);
    return id;
  }
}
