import type { Amount, DamageAmount } from './amount.js';
import { LIMITS } from './limits.js';
import type { SourceText } from './origin.js';
import type { RollShape, RollSpec } from './roll.js';

/** A field describes one key's value. Fields are plain data, so workers can load them without loading the YAML reader. */
export type FieldShape =
  | { readonly kind: 'number'; readonly min: number; readonly max: number; readonly whole: boolean }
  /** A chance whose `min` is below 0 is a signed share, such as a resistance. */
  | { readonly kind: 'chance'; readonly min?: number }
  | { readonly kind: 'flag' | 'phrase' | 'cell' }
  | { readonly kind: 'text'; readonly format?: TextFormat }
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | { readonly kind: 'roll'; readonly shape: RollShape; readonly max?: number }
  | { readonly kind: 'list' | 'map'; readonly of: Field }
  | { readonly kind: 'group'; readonly fields: Fields }
  | { readonly kind: 'refused' };

export interface TextFormat {
  /** The pattern that the text must match, once it is in capitals and has no spaces. */
  readonly pattern: RegExp;
  readonly expected: string;
}

/** The further forms that a number or a roll of a YAML game can take. Its value is then an `Amount` or a `DamageAmount`. */
export interface AmountForms {
  /** The shape of a range. */
  readonly shape: RollShape;
  /** The damage types, if the value can be a map of them. */
  readonly types?: readonly string[];
  /** True for a number that can be a formula or a table, but not a roll. */
  readonly isUnrolled?: boolean;
  /** The words that can be a formula on their own, where any other word is taken for a slip. Without it, all can. */
  readonly words?: readonly string[];
}

export type Field<T = unknown> = FieldShape & {
  readonly about: string;
  /** The value when none is given. Without one, the field is required unless it is `optional`. */
  readonly fallback?: T;
  readonly optional?: boolean;
  /** The value that a percentage scales, where that is not the fallback. */
  readonly base?: T;
  /** True if fractions matter, even where the value is written as a whole number. */
  readonly continuous?: boolean;
  readonly amount?: AmountForms;
};

export type Fields = Readonly<Record<string, Field>>;
export type Values<F> = { readonly [K in keyof F]: F[K] extends Field<infer T> ? T : never };
export type Point = readonly [x: number, y: number];

interface NumberOptions {
  readonly min?: number;
  readonly max?: number;
  readonly fallback?: number;
}

export function number(about: string, { min = 0, max = LIMITS.stat, fallback }: NumberOptions = {}): Field<number> {
  return { kind: 'number', about, min, max, whole: false, fallback };
}

export function whole(about: string, { min = 0, max = LIMITS.stat, fallback }: NumberOptions = {}): Field<number> {
  return { kind: 'number', about, min, max, whole: true, fallback };
}

/** A multiplier on a stat. */
export function factor(about: string, fallback?: number): Field<number> {
  return { ...number(about, { max: 1000, fallback }), continuous: true };
}

/** A speed or a span of time, which cannot be 0 because that would stop the clock. */
export function pace(about: string, fallback?: number): Field<number> {
  return { ...number(about, { min: 0.01, max: 100, fallback }), continuous: true };
}

export function chance(about: string, fallback?: number): Field<number> {
  return { kind: 'chance', about, fallback };
}

/** A share that can be negative, and so reads `-50%` as −0.5. */
export function signedShare(about: string, min: number, fallback?: number): Field<number> {
  return { kind: 'chance', about, min, fallback };
}

export function flag(about: string, fallback?: boolean): Field<boolean> {
  return { kind: 'flag', about, fallback };
}

export function text(about: string, fallback?: string, format?: TextFormat): Field<string> {
  return { kind: 'text', about, fallback, format };
}

export function choice<const T extends string>(about: string, options: readonly T[], fallback?: T): Field<T> {
  return { kind: 'choice', about, options, fallback };
}

export function roll(about: string, shape: RollShape, fixedFallback?: number): Field<RollSpec> {
  const fallback =
    fixedFallback === undefined ? undefined : { terms: [{ min: fixedFallback, max: fixedFallback, shape }] };
  return { kind: 'roll', about, shape, fallback };
}

/** Lets a field take a number, a roll or a formula, and with `types` also a map of those. */
export function amount<T>(field: Field<T>, shape: RollShape, types: readonly string[] = []): Field<T | DamageAmount> {
  const forms = types.length === 0 ? { shape } : { shape, types };
  return { ...field, ...(field.kind === 'roll' && { max: LIMITS.amount }), amount: forms };
}

/** Lets a number or a chance be a formula or a table. */
export function derivable<T>(field: Field<T>, shape: RollShape, words?: readonly string[]): Field<T | Amount> {
  return field.amount === undefined ? { ...field, amount: { shape, isUnrolled: true, words } } : field;
}

/** A condition, a formula or a name, which keeps its origin for the errors of a later stage. */
export function phrase(about: string): Field<SourceText> {
  return { kind: 'phrase', about };
}

export function cell(about: string): Field<Point> {
  return { kind: 'cell', about };
}

export function list<T>(about: string, of: Field<T>): Field<readonly T[]> {
  return { kind: 'list', about, of, fallback: [] };
}

/** A map whose keys the author chooses. */
export function map<T>(about: string, of: Field<T>): Field<Readonly<Record<string, T>>> {
  return { kind: 'map', about, of };
}

export function group<F extends Fields>(fields: F): Field<Values<F>> {
  return { kind: 'group', about: '', fields };
}

/** A key that other games have and this one lacks. Giving it is an error that says why. */
export function refused(reason: string): Field<undefined> {
  return { kind: 'refused', about: reason, optional: true };
}

export function optional<T>(field: Field<T>): Field<T | undefined> {
  return { ...field, optional: true, fallback: undefined };
}

/** Returns the fields with nothing required and no defaults, for a patch on `values` such as a phase. */
export function patchOf(fields: Fields, values: Readonly<Record<string, unknown>> = {}): Fields {
  const loosen = (field: Field, base: unknown): Field =>
    optional(
      field.kind === 'group' ? { ...field, fields: patchOf(field.fields, base as typeof values) } : { ...field, base },
    );
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, loosen(field, values[key])]));
}
