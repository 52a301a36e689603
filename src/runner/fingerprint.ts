// What tells whether two runs, or two machines, would play the same fights.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

/** The built tree, which has `src/` and `bosses/`. */
export const BUILT = new URL('../../', import.meta.url);
/** The code that a worker runs. */
const FIGHT_CODE = [
  'bosses',
  ...['runner', 'compile', 'abilities', 'script', 'games', 'language', 'engine', 'stats', 'model'].map(
    (layer) => `src/${layer}`,
  ),
];

let build: string | undefined;

/** Two builds of one version can differ, as two commits do. */
export function buildHash(): string {
  if (build !== undefined) return build;
  const hash = createHash('sha256');
  for (const folder of FIGHT_CODE.map((name) => new URL(`${name}/`, BUILT))) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll('\\', '/'));
    for (const name of files.filter((file) => file.endsWith('.js')).sort())
      hash.update(readFileSync(new URL(name, folder)));
  }
  build = hash.digest('hex').slice(0, 12);
  return build;
}

/** A script's name on any machine: a shipped one's path in the package, or `#` and the hash of a user's. */
export function portableName(scriptUrl: string): string {
  const hashAt = scriptUrl.indexOf('#');
  return scriptUrl.slice(hashAt < 0 ? BUILT.href.length : hashAt);
}

/** Of plain data, less where it was written and where its scripts lie. */
export function fingerprintOf(value: unknown): string {
  const text = JSON.stringify([value], (key, part) => {
    if (key === 'origin' && part?.source !== undefined) return undefined;
    return key === 'scriptUrl' && typeof part === 'string' ? portableName(part) : part;
  });
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}
