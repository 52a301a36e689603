// Finds the files that make up a user's script without running it, since a queue's worker looks through a whole folder.
import { isUtf8 } from 'node:buffer';
import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, isAbsolute, resolve, sep } from 'node:path';
import { dataNamedIn, isFile } from './named-data.js';

const IMPORT = /\b(?:from|import|require)\s*\(?\s*(['"`])([./#].*?)\1/g;
/** Matches any call with a relative path, since the function that `createRequire` returns can have any name. */
const CALL_WITH_PATH = /\(\s*(['"`])(\.\.?\/.*?)\1\s*\)/g;
const ENDINGS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs', '.tsx', '.json', '/index.ts', '/index.js'];

/** The contents of a script's files, by real path. */
export interface ScriptFiles {
  /** The script itself comes first, and then what it imports. */
  readonly code: ReadonlyMap<string, string>;
  readonly data: ReadonlyMap<string, Buffer>;
}

export function readScriptFiles(path: string): ScriptFiles {
  const code = new Map<string, string>();
  const files = new Set([realpathSync(path)]);
  for (const file of files) {
    const text = normalizeText(readFileSync(file, 'utf8'));
    code.set(file, text);
    for (const [, , name] of text.matchAll(IMPORT)) {
      const imported = ownFileImportedAs(name, file);
      if (imported !== undefined) files.add(imported);
    }
    for (const [, , name] of text.includes('createRequire') ? text.matchAll(CALL_WITH_PATH) : []) {
      const required = ownFileImportedAs(name, file);
      if (required !== undefined && ENDINGS.includes(extname(required))) files.add(required);
    }
  }
  return { code, data: new Map(dataNamedIn(code).map((file) => [file, readData(file)])) };
}

/** Resolves an import as TypeScript would. Returns undefined for a package, or if there is no such file. */
export function ownFileImportedAs(name: string, importer: string): string | undefined {
  if (name.startsWith('#')) return name.startsWith('#script/') ? undefined : subpathImport(name, importer);
  if (!name.startsWith('.') && !isAbsolute(name)) return undefined;
  const path = resolve(dirname(importer), name);
  const file = [path, path.replace(/\.([cm]?)js$/, '.$1ts'), ...ENDINGS.map((ending) => path + ending)].find(isFile);
  return file && realpathSync(file);
}

/** Follows the `imports` of the user's package.json. */
function subpathImport(name: string, importer: string): string | undefined {
  try {
    const file = createRequire(importer).resolve(name);
    return isInPackage(file) ? undefined : file;
  } catch {
    return undefined;
  }
}

export function isInPackage(file: string): boolean {
  return file.split(sep).includes('node_modules');
}

/** Drops a byte order mark and turns CRLF into LF, so that a file means the same however it was saved. */
export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}

/** Reads a data file. Text is normalized as by `normalizeText`, and any other file is returned as it is. */
export function readData(file: string): Buffer {
  const bytes = readFileSync(file);
  return isUtf8(bytes) && !bytes.includes(0) ? Buffer.from(normalizeText(bytes.toString())) : bytes;
}
