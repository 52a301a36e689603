// Reads one JSON file of a project, and checks it against a shape.
import { InputError } from '../../../model/errors.js';
import { LIMITS } from '../../../model/limits.js';
import type { Origin } from '../../../model/origin.js';
import { readTextFile, shownPath } from '../../read/files.js';
import { parseJson } from '../../sheets/formats/json.js';

const MISSING = 'is missing';
const ADVICE = 'Save the project again in RPG Maker, or restore the file.';

/** Returns the checked value, or throws a `Misfit`. */
export type DataShape<T> = (value: unknown) => T;

/** A value of the wrong kind. Each enclosing shape adds its key as the error passes. */
class Misfit extends Error {
  place = '';
}

function misfit(expected: string, value: unknown): Misfit {
  const found = JSON.stringify(value)?.replace(/(?<=^.{40}).+/, '…');
  return new Misfit(found === undefined ? MISSING : `must be ${expected}, but is ${found}`);
}

function within<T>(key: string, shape: DataShape<T>, value: unknown): T {
  try {
    return shape(value);
  } catch (error) {
    if (error instanceof Misfit) error.place = key + error.place;
    throw error;
  }
}

function scalar<T>(expected: string, fits: (value: unknown) => boolean): DataShape<T> {
  return (value) => {
    if (fits(value)) return value as T;
    throw misfit(expected, value);
  };
}

export const aNumber = scalar<number>('a number', Number.isFinite);
export const aFlag = scalar<boolean>('true or false', (value) => typeof value === 'boolean');
export const aText = scalar<string>('text', (value) => typeof value === 'string');

/** A name is one line without control characters, so that it can neither break a table nor drive a terminal. */
export const aName: DataShape<string> = (value) =>
  aText(value)
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

export function aCode(most: number): DataShape<number> {
  const fits = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
  return scalar(`a whole number from 0 to ${most}`, fits);
}

export function orElse<T>(shape: DataShape<T>, fallback: T): DataShape<T> {
  return (value) => (value === undefined || value === null ? fallback : shape(value));
}

/** With a `length`, the list must have that many values. Any more belong to a plugin, and are left out. */
export function aList<T>(shape: DataShape<T>, length?: number): DataShape<T[]> {
  return (value) => {
    if (!Array.isArray(value) || value.length < (length ?? 0))
      throw misfit(length === undefined ? 'a list' : `a list of ${length} values`, value);
    return value.slice(0, length).map((item, at) => within(`[${at}]`, shape, item));
  };
}

/** Keeps only the named fields. */
export function aRecord<T>(shapes: { readonly [K in keyof T]: DataShape<T[K]> }): DataShape<T> {
  const fields = Object.entries<DataShape<unknown>>(shapes).map(([key, shape]) => [key, `.${key}`, shape] as const);
  return (value) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) throw misfit('an object', value);
    const record: Record<string, unknown> = {};
    for (const [key, step, shape] of fields) record[key] = within(step, shape, (value as typeof record)[key]);
    return record as T;
  };
}

export function readDataFile<T>(path: string, shape: DataShape<T>, namedAt: Origin): T {
  return fit(shape, parseFile(path, namedAt), path, '');
}

/** Reads a list of rows. The engine finds a row by its place in the list, so that is its id. */
export function readRows<T>(path: string, shape: DataShape<T>, namedAt: Origin): (T & { id: number })[] {
  const rows = readDataFile(
    path,
    aList((row) => row as { name?: unknown } | null),
    namedAt,
  );
  return rows.flatMap((row, id) => {
    if (row === null || id === 0) return [];
    try {
      const name = typeof row.name === 'string' && row.name !== '' ? ` (${aName(row.name)})` : '';
      return [{ ...fit(shape, row, path, `row ${id}${name}`), id }];
    } catch (error) {
      // A tool may write a blank row with few of its fields.
      if (row.name === '' && (error as Error).message.includes(MISSING)) return [];
      throw error;
    }
  });
}

function fit<T>(shape: DataShape<T>, value: unknown, path: string, row: string): T {
  try {
    return shape(value);
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    const field = error.place.replace(/^\./, '');
    const subject = field && row ? `in ${row}, ${field}` : field || row || 'the file';
    throw new InputError({ source: shownPath(path) }, `${subject} ${error.message}. ${ADVICE}`);
  }
}

function parseFile(path: string, namedAt: Origin): unknown {
  const text = readTextFile(path, namedAt, LIMITS.sheetBytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    // This slower parser knows the line of the fault. It accepts comments, which the game does not.
    parseJson(text, shownPath(path));
    const cause = aName((error as Error).message);
    throw new InputError({ source: shownPath(path) }, `this is not valid JSON: ${cause}. ${ADVICE}`);
  }
}
