import { fileURLToPath } from 'node:url';
import { InputError } from '../../model/errors.js';
import { originOf } from './blame.js';
import { readScriptFiles, type ScriptFiles } from './script-files.js';
import { hashOf } from './script-hash.js';
import { awaitsAtTop, transpile } from './transpile.js';
import { type ModuleBodies, transpiled } from './transpiled.js';

/** The cache is bounded, since a program that uses the library may edit a script any number of times. */
const MOST_CACHED = 100;

/** The cached sources by URL, the oldest first. */
const sources = new Map<string, ScriptSource>();

/** A script's files as they were when its URL was made. An edit during a run therefore changes no fight. */
export class ScriptSource {
  readonly files: ScriptFiles;
  /** The script's own file. */
  readonly entry: string;
  readonly awaitsAtTop: boolean;
  private readonly bodies: ModuleBodies;

  static at(url: string): ScriptSource {
    const source = sources.get(url) ?? new ScriptSource(url);
    sources.set(url, source);
    const [oldest] = sources.keys();
    if (sources.size > MOST_CACHED) for (const cache of [sources, transpiled]) cache.delete(oldest);
    return source;
  }

  private constructor(url: string) {
    this.files = readScriptFiles(fileURLToPath(url));
    [this.entry] = this.files.code.keys();
    if (`#${hashOf(this.files)}` !== new URL(url).hash)
      throw new InputError(
        originOf(this.entry),
        'the script, or a file that it uses, changed during the run. Start the run again.',
      );
    this.bodies = transpiled.get(url) ?? new Map();
    transpiled.set(url, this.bodies);
    this.awaitsAtTop = this.transpileAll(false).some(awaitsAtTop);
  }

  /** Transpiles every file ahead of loading, so that Babel's time does not count against the script's limit. */
  transpileAll(isAsync: boolean): string[] {
    return [...this.files.code.keys()].map((file) => this.bodyOf(file, isAsync));
  }

  bodyOf(file: string, isAsync: boolean): string {
    const key = `${isAsync} ${file}`;
    const text = this.files.code.get(file) ?? String(this.files.data.get(file));
    const body =
      this.bodies.get(key) ??
      (file.endsWith('.json')
        ? `module.exports = JSON.parse(${JSON.stringify(text)});`
        : transpile(file, text, isAsync));
    this.bodies.set(key, body);
    return body;
  }
}
