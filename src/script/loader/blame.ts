import { relative } from 'node:path';
import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';

/** Returns a place in a script, without a column, since stripping types keeps lines but moves columns. */
export function originOf(file: string, line?: number): Origin {
  return { source: relative(process.cwd(), file), ...(line !== undefined && { line }) };
}

/**
 * Finds the innermost stack frame that lies in one of the files. Paths are compared as plain text, since they can hold
 * any character.
 */
export function originInStack(error: unknown, files: readonly string[]): Origin | undefined {
  for (const frame of (error instanceof Error ? (error.stack ?? '') : '').split('\n')) {
    const [, path, line] = /^\s+at (.*):(\d+):\d+\)?$/.exec(frame) ?? [];
    const file = files.find((one) => path === one || path?.endsWith(`(${one}`) || path === `async ${one}`);
    if (file !== undefined) return originOf(file, Number(line));
  }
  return undefined;
}

/** Turns what a script threw into an `InputError` at `origin`. */
export function scriptFailure(origin: Origin, error: unknown): InputError {
  const message = error instanceof Error ? error.message : String(error);
  return new InputError(origin, `the script failed: ${message.split('\n')[0].trim().replace(/\.$/, '')}.`);
}
