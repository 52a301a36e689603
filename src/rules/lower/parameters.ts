import type { Origin } from '../../model/origin.js';
import type { RollSpec } from '../../model/roll.js';
import { USUAL_VALUES } from '../../model/usual-values.js';
import { type Expr, literal, type Role } from '../form/expr.js';
import type { Site, Tuning } from '../form/form.js';

/**
 * Gives ids to a definition's values as they are lowered. The ids depend on the order of the calls alone, so lowering
 * must never branch on a number that `shapeOf` leaves out.
 */
export class Parameters implements Tuning {
  readonly numbers: number[] = [];
  readonly rolls: RollSpec[] = [];
  readonly sites: Site[] = [];
  readonly texts: string[] = [];
  readonly ticksPerTurn: number;

  constructor(ticksPerTurn: number) {
    this.ticksPerTurn = ticksPerTurn;
  }

  number(value: number): Expr {
    return { op: 'number', type: 'number', operands: [], id: this.numbers.push(value) - 1 };
  }

  /** Returns the value of a key as a literal if it is the usual one. */
  usual(key: string, value: unknown): Expr | undefined {
    return typeof value === 'number' && value === USUAL_VALUES[key] ? literal(value) : undefined;
  }

  roll(spec: RollSpec): Expr {
    return { op: 'roll', type: 'number', operands: [], id: this.rolls.push(spec) - 1, part: 'whole' };
  }

  /** Adds one number for each kind, and returns a reader of the one that belongs to a unit. */
  numbersByKind(values: readonly number[]): (of: Role) => Expr {
    const id = this.numbers.push(...values) - values.length;
    return (of) => ({ op: 'number', type: 'number', operands: [], id, of });
  }

  rollsByKind(specs: readonly RollSpec[]): (of: Role) => Expr {
    const id = this.rolls.push(...specs) - specs.length;
    return (of) => ({ op: 'roll', type: 'number', operands: [], id, part: 'whole', of });
  }

  /** Adds a number for each of a role's kinds. */
  numberOfKind(of: Role, numberOf: (kind: number) => number): Expr {
    if (of.kinds.length === 1) return this.number(numberOf(of.kinds[0]));
    return this.numbersByKind(tableFor(of, numberOf))(of);
  }

  rollOfKind(of: Role, rollOf: (kind: number) => RollSpec): Expr {
    return of.kinds.length === 1 ? this.roll(rollOf(of.kinds[0])) : this.rollsByKind(tableFor(of, rollOf))(of);
  }

  site(origin: Origin | undefined, subject = 'this formula'): number {
    return this.sites.push({ origin, subject }) - 1;
  }

  text(text: string): number {
    return this.texts.push(text) - 1;
  }
}

/** Lists a value for every kind up to a role's last. The kinds that the role lacks get its first one's. */
function tableFor<T>({ kinds }: Role, lookUp: (kind: number) => T): T[] {
  const table = new Array<T>(Math.max(...kinds) + 1).fill(lookUp(kinds[0]));
  for (const kind of kinds) table[kind] = lookUp(kind);
  return table;
}
