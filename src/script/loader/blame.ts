import { relative } from 'node:path';
import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';

/** Lines survive the stripping of types, and columns do not. */
export function originOf(file: string, line?: number): Origin {
  return { source: relative(process.cwd(), file), ...(line !== undefined && { line }) };
}

/** The innermost place in an error's stack that lies in one of these files. A path can hold any character, so it is sought as it is. */
export function placeOf(error: unknown, files: readonly string[]): Origin | undefined {
  for (const frame of (error instanceof Error ? (error.stack ?? '') : '').split('\n')) {
    const [, path, line] = /^\s+at (.*):(\d+):\d+\)?$/.exec(frame) ?? [];
    const file = files.find((one) => path === one || path?.endsWith(`(${one}`) || path === `async ${one}`);
    if (file !== undefined) return originOf(file, Number(line));
  }
  return undefined;
}

/** Makes what a script threw into bad input at `origin`. */
export function scriptFailure(origin: Origin, error: unknown): InputError {
  const message = error instanceof Error ? error.message : String(error);
  return new InputError(origin, `the script failed: ${message.split('\n')[0].trim().replace(/\.$/, '')}.`);
}
