// Tracks the variables of a damage formula, and refuses any use that would reach outside one evaluation.

/** Thrown for a formula outside the supported subset. The message is a clause, such as "it calls b.addState". */
export class UnsupportedFormula extends Error {}

/** Names that the engine's own function or the browser's window already has, so that a change would do more than it seems. */
const TAKEN = new Set([
  ...['a', 'b', 'v', 'item', 'sign', 'value', 'target', 'Math', '$gameVariables'],
  ...['undefined', 'NaN', 'Infinity', 'name', 'top', 'status', 'window', 'location'],
]);

interface FormulaLocal {
  readonly id: number;
  readonly isConstant: boolean;
}

export class FormulaLocals {
  count = 0;
  /** The locals that are sure to have been set by now. */
  private assigned = new Set<number>();
  /** The first scope holds each `var`, and each name that is set with no declaration. */
  private readonly scopes = [new Map<string, FormulaLocal>()];

  add(): number {
    return this.count++;
  }

  /** Runs `lower` in a new scope, which has some names from `let` and `const`. */
  inBlock<T>(declared: readonly (readonly [name: string, isConstant: boolean])[], lower: () => T): T {
    this.scopes.push(new Map(declared.map(([name, isConstant]) => [name, { id: this.add(), isConstant }])));
    const result = lower();
    this.scopes.pop();
    return result;
  }

  /** Lowers two paths of which one is taken. */
  branch<T>(first: () => T, second: () => T): [T, T] {
    const before = new Set(this.assigned);
    const one = first();
    const afterFirst = this.assigned;
    this.assigned = before;
    const other = second();
    this.assigned = new Set([...this.assigned].filter((id) => afterFirst.has(id)));
    return [one, other];
  }

  /** A `var` with no value yet is undefined in each evaluation, and so can be read. */
  declareVar(name: string): number {
    const { id } = this.find(name) ?? this.addOuter(name);
    this.assigned.add(id);
    return id;
  }

  /** Sets a `let` or a `const` for the first time. */
  initialize(name: string): number {
    this.checkName(name);
    return this.declareVar(name);
  }

  write(name: string): number {
    const found = this.find(name);
    if (found?.isConstant) throw new UnsupportedFormula(`it changes the constant ${name}`);
    return found === undefined || found === this.scopes[0].get(name) ? this.declareVar(name) : this.read(name);
  }

  read(name: string): number {
    const found = this.find(name);
    if (found === undefined) throw new UnsupportedFormula(`it uses ${name}`);
    if (!this.assigned.has(found.id)) throw new UnsupportedFormula(`it can use ${name} before setting it`);
    return found.id;
  }

  private find(name: string): FormulaLocal | undefined {
    return this.scopes.findLast((scope) => scope.has(name))?.get(name);
  }

  private addOuter(name: string): FormulaLocal {
    this.checkName(name);
    const added = { id: this.add(), isConstant: false };
    this.scopes[0].set(name, added);
    return added;
  }

  private checkName(name: string): void {
    if (TAKEN.has(name)) throw new UnsupportedFormula(`it sets ${name}, which is a name of the engine's own`);
  }
}
