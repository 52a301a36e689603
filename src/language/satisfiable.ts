import { foldName } from '../model/suggest.js';
import type { Expression } from './syntax.js';

const MOST_TRIES = 50_000;
const COMPARISONS: Readonly<Record<string, (left: number, right: number) => boolean>> = {
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
  '==': (left, right) => left === right,
  '!=': (left, right) => left !== right,
};

/** Returns the least and the greatest value that a variable can have. */
export type VariableBounds = (variable: string) => readonly [least: number, most: number];

/**
 * Returns false only if a condition can never hold. Each variable is tried at and around the numbers that it is
 * compared with. Anything subtler, such as arithmetic, is assumed to be able to go either way.
 */
export function isSatisfiable(condition: Expression, boundsOf: VariableBounds): boolean {
  const tries = new Map<string, number[]>();
  const values = new Map<string, number>();
  const fixed = (part: Expression): number | undefined => {
    const [least, most] = part.kind === 'word' ? boundsOf(part.name) : [0, 1];
    return part.kind === 'number' ? part.value : least === most ? least : undefined;
  };

  function compile(part: Expression): () => boolean {
    if (part.kind === 'unary' && part.operator === 'not') {
      const operand = compile(part.operand);
      return () => !operand();
    }
    if (part.kind === 'binary' && (part.operator === 'and' || part.operator === 'or')) {
      const [left, right] = [compile(part.left), compile(part.right)];
      return part.operator === 'and' ? () => left() && right() : () => left() || right();
    }
    const comparison = part.kind === 'binary' ? compileComparison(part) : undefined;
    if (comparison !== undefined) return comparison;
    if (part.kind === 'word' && /^(true|false)$/i.test(part.name)) return () => foldName(part.name) === 'true';
    const key = part.kind === 'word' ? foldName(part.name) : `@${part.at}`;
    tries.set(key, [0, 1]);
    return () => values.get(key) === 1;
  }

  function compileComparison({ operator, left, right }: Expression & { kind: 'binary' }): (() => boolean) | undefined {
    const [first, second] = [fixed(left), fixed(right)];
    const [variable, number] = first === undefined ? [left, second] : [right, first];
    const compare = COMPARISONS[operator];
    if (first !== undefined && second !== undefined) return () => compare(first, second);
    if (variable.kind !== 'word' || number === undefined) return undefined;
    const [least, most] = boundsOf(variable.name);
    const key = foldName(variable.name);
    // A fixed step would be lost in a large number's rounding.
    const step = Math.max(1e-6, Math.abs(number) * 2 ** -50);
    const near = [number - step, number, number + step].map((value) => Math.min(most, Math.max(least, value)));
    tries.set(key, [...(tries.get(key) ?? []), ...near]);
    return () => compare(first ?? (values.get(key) as number), second ?? (values.get(key) as number));
  }

  const holds = compile(condition);
  const entries = [...tries];
  const holdsFrom = (at: number): boolean =>
    at === entries.length
      ? holds()
      : entries[at][1].some((value) => values.set(entries[at][0], value) && holdsFrom(at + 1));
  return entries.reduce((product, [, options]) => product * options.length, 1) > MOST_TRIES || holdsFrom(0);
}
