// Runs a script's files with a module registry of their own. Node's registry would keep each module for ever, and share
// it with the library's host.
import nodeModule from 'node:module';
import { dirname } from 'node:path';
import timers from 'node:timers';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { originOf, scriptFailure } from './blame.js';
import { guardedFs } from './guarded-fs.js';
import type { ScriptEnvironment } from './script-environment.js';
import { ownFileImportedAs } from './script-files.js';
import type { ScriptSource } from './script-source.js';
import { jitiFor, keepingStackSettings } from './transpile.js';

/** The names that jiti's output expects to be in scope. */
const PARAMETERS = 'exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve';

interface Module {
  exports: { __JITI_ERROR__?: { line: number; code: string; message: string } };
}

export interface ModulesSetup {
  readonly sources: readonly ScriptSource[];
  readonly environment: ScriptEnvironment;
  /** The script API, by each name that it is imported as. */
  readonly apis: Readonly<Record<string, unknown>>;
  /** Called when a script uses a file that its hash does not cover. */
  refuse(file: string, reason: string): never;
}

/** Holds one instance of each file of some scripts, which those scripts share. */
export class Modules {
  /** True if some file has a top-level `await`, in which case all files must await their imports. */
  readonly isAsync: boolean;
  private readonly setup: ModulesSetup;
  private readonly provided: ReadonlyMap<string, unknown>;
  private readonly loaded = new Map<string, Module>();

  constructor(setup: ModulesSetup) {
    const { sources, environment, apis, refuse } = setup;
    this.setup = setup;
    this.isAsync = sources.some(({ awaitsAtTop }) => awaitsAtTop);
    for (const source of sources) source.transpileAll(this.isAsync);
    const fs = guardedFs(
      new Map<string, string | Buffer>(sources.flatMap(({ files }) => [...files.code, ...files.data])),
      refuse,
    );
    const { console, process } = environment.globals;
    const createRequire = (from: string | URL) =>
      this.requireFrom(String(from).startsWith('file:') ? fileURLToPath(from) : String(from));
    const builtIns = {
      fs,
      'fs/promises': fs.promises,
      console: Object.assign(console as object, { Console: globalThis.console.Console }),
      process,
      timers: { ...timers, ...environment.timers.functions },
      module: { ...nodeModule, createRequire },
    };
    this.provided = new Map([
      ...Object.entries(apis),
      ...Object.entries(builtIns).flatMap(([name, one]) => [[name, one] as const, [`node:${name}`, one] as const]),
    ]);
  }

  /** Returns a file's exports, or a promise of them if `isAsync`. */
  load(file: string, isAsync: boolean): unknown {
    const known = this.loaded.get(file);
    if (known !== undefined) return known.exports;
    const { sources, environment, refuse } = this.setup;
    const source = sources.find(({ files }) => files.code.has(file) || files.data.has(file));
    if (source === undefined)
      return refuse(
        file,
        'but no import names that file in full, so a change in it would go unnoticed. Write the path out',
      );
    const module: Module = { exports: {} };
    this.loaded.set(file, module);
    // The globals have a scope of their own, so that a file can declare the same names.
    const wrapper = `return ${isAsync ? 'async ' : ''}function (${PARAMETERS}) { ${source.bodyOf(file, isAsync)}\n}`;
    const { globals } = environment;
    const run = compileFunction(wrapper, Object.keys(globals), { filename: file })(...Object.values(globals));
    const require = this.requireFrom(file);
    const load = async (name: string): Promise<unknown> => this.imported(name, file, this.isAsync);
    const resolve = (name: string): string => pathToFileURL(require.resolve(name)).href;
    const running = run.call(module.exports, module.exports, require, module, file, dirname(file), load, resolve);
    return isAsync ? running.then(() => exportsOf(module, file)) : exportsOf(module, file);
  }

  private requireFrom(file: string) {
    const resolve = (name: string): string => ownFileImportedAs(name, file) ?? jitiFor(file).resolve(name);
    return Object.assign((name: string) => this.imported(name, file, false), { resolve });
  }

  private imported(name: string, importer: string, isAsync: boolean): unknown {
    if (this.provided.has(name)) return this.provided.get(name);
    const file = ownFileImportedAs(name.startsWith('file:') ? fileURLToPath(name) : name, importer);
    return file === undefined ? keepingStackSettings(() => jitiFor(importer)(name)) : this.load(file, isAsync);
  }
}

/** Returns a module's exports, or throws its syntax error, which jiti delivers as an export. */
function exportsOf({ exports }: Module, file: string): unknown {
  const fault = exports?.__JITI_ERROR__;
  if (fault === undefined) return exports;
  throw scriptFailure(
    originOf(file, fault.line || undefined),
    `${fault.code}: ${fault.message.replace(`${file}: `, '')}`,
  );
}
