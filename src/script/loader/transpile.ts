// jiti strips a script's types and loads the packages that it imports. `ScriptCopy` runs the script's own files.
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import type { Jiti } from 'jiti';

export function jitiFor(file: string): Jiti {
  // jiti is loaded here, since most workers never need it.
  const { createJiti } = createRequire(import.meta.url)('jiti') as typeof import('jiti');
  return createJiti(file, { moduleCache: false, fsCache: false, sourceMaps: false, debug: false });
}

/** Runs `work` and restores the stack trace settings, which jiti's Babel changes for the whole process. */
export function keepingStackSettings<T>(work: () => T): T {
  const { stackTraceLimit } = Error;
  const prepare = Object.getOwnPropertyDescriptor(Error, 'prepareStackTrace');
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
    if (prepare === undefined) Reflect.deleteProperty(Error, 'prepareStackTrace');
    else Object.defineProperty(Error, 'prepareStackTrace', prepare);
  }
}

/** Returns the body of a CommonJS module, with line numbers unchanged. An `isAsync` body awaits its imports. */
export function transpile(file: string, source: string, isAsync: boolean): string {
  const options = { filename: file, source, ts: /\.[cm]?tsx?$/.test(file), async: isAsync, interopDefault: true };
  return keepingStackSettings(() => jitiFor(file).transform(options));
}

/**
 * Returns true if a body has an `await` outside any function. A class's static block forbids the word, whereas a plain
 * function would read `await (…)` as a call.
 */
export function awaitsAtTop(body: string): boolean {
  if (!body.includes('await')) return false;
  try {
    compileFunction(`(class { static { ${body}\n} })`);
    return false;
  } catch {
    return true;
  }
}
