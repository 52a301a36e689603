export type ValueType = 'number' | 'boolean';

/** A function that a formula can call. Its operands are numbers. */
export interface Callable {
  readonly operands: number;
  readonly gives: ValueType;
  /** Takes the operands, and then the formula's target. */
  readonly run: (...operands: never[]) => number | boolean;
}

/** The tolerance that makes 10 × (1 − 0.9) round down to 1, despite floating-point error. */
const EPSILON = 1e-9;

export function roundDown(value: number): number {
  return Math.floor(value + EPSILON);
}

const numeric = (operands: number, run: Callable['run']): Callable => ({ operands, gives: 'number', run });

/** The functions that need no dice, and so work in conditions as well as formulas. */
export const FUNCTIONS: Readonly<Record<string, Callable>> = {
  min: numeric(2, (left: number, right: number) => Math.min(left, right)),
  max: numeric(2, (left: number, right: number) => Math.max(left, right)),
  clamp: numeric(3, (value: number, least: number, most: number) => Math.min(most, Math.max(least, value))),
  floor: numeric(1, roundDown),
  ceil: numeric(1, (value: number) => Math.ceil(value - EPSILON)),
  round: numeric(1, (value: number) => roundDown(value + 0.5)),
  abs: numeric(1, (value: number) => Math.abs(value)),
  sqrt: numeric(1, (value: number) => Math.sqrt(value)),
  pow: numeric(2, (value: number, power: number) => value ** power),
};
