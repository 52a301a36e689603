/**
 * Compiled factories by their source. The source holds no numbers, so matchups that differ only in numbers share code.
 */
const factories = new Map<string, (bound: unknown[]) => unknown>();

/** Builds JavaScript from fixed fragments. Every value, the user's numbers included, is bound and never spliced in. */
export class Program {
  private readonly bound: unknown[] = [];

  /** Binds a value, and returns the identifier by which the code can read it. */
  bind(value: unknown): string {
    return `v${this.bound.push(value) - 1}`;
  }

  /** Compiles and evaluates `code`, which is an expression and usually a function. */
  link<T>(code: string): T {
    const names = this.bound.map((_, at) => `const v${at} = bound[${at}];`);
    const source = `'use strict'; ${names.join(' ')} return ${code};`;
    const factory = factories.get(source) ?? (new Function('bound', source) as (bound: unknown[]) => unknown);
    factories.set(source, factory);
    return factory(this.bound) as T;
  }
}
