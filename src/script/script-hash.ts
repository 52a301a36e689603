import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"](\.{1,2}\/[^'"\n]*)['"]/g;

/** The files that TypeScript would look for. */
function fileImportedAs(path: string): string | undefined {
  const candidates = [
    path,
    path.replace(/\.([cm]?)js$/, '.$1ts'),
    `${path}.ts`,
    `${path}.js`,
    `${path}/index.ts`,
    `${path}/index.js`,
  ];
  return candidates.find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** Of a user's script and of the files that it imports by a relative path. It does not depend on where they lie. */
export function scriptHash(path: string): string {
  const hash = createHash('sha256');
  const files = new Set([path]);
  for (const file of files) {
    const bytes = readFileSync(file);
    hash.update(bytes);
    for (const [, name] of bytes.toString().matchAll(RELATIVE_IMPORT))
      files.add(fileImportedAs(resolve(dirname(file), name)) ?? path);
  }
  return hash.digest('hex').slice(0, 16);
}
