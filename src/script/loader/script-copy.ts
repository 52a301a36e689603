// Loads a user's TypeScript with no build step. It is code, and runs with the user's rights.
import { ENGINES } from '../../games/registry.js';
import { InputError, reportError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';
import { ownsProcess } from '../../system/own-process.js';
import type { Script } from '../script.js';
import { originOf, placeOf, scriptFailure } from './blame.js';
import { Modules } from './modules.js';
import { ScriptLog } from './script-log.js';
import { ScriptSource } from './script-source.js';
import { Surroundings, type Trial } from './surroundings.js';
import { SuspendedError } from './suspended-error.js';
import { finishesInTime, timeLimit } from './time-limit.js';

/** The scripts that were last stopped, so that a command does not wait out the limit again for each chunk or file. */
let lastStopped: { readonly urls: string; readonly error: Error; readonly at: number } | undefined;

/** Only `validate` collects errors and reads on, and it lists each once however often it hears it. */
function isCollected(error: Error): boolean {
  try {
    reportError(error);
    return true;
  } catch {
    return false;
  }
}

/** A script gets this very copy of the API, whether or not its folder has bossrush installed. */
async function loadApis(): Promise<Record<string, unknown>> {
  const apis: Record<string, unknown> = {};
  for (const game of ENGINES) {
    const api = { ...(await import(`../${game}.js`)) };
    // The second name is the shipped bosses', which a copy of one still has.
    for (const name of [`bossrush/script/${game}`, `#script/${game}`]) apis[name] = api;
  }
  return apis;
}

/** The user's scripts of one boss and its minions, loaded afresh. They share the modules that they import, with each other only. */
export class ScriptCopy {
  readonly surroundings: Surroundings;
  /** Set once the scripts have been stopped at the time limit. */
  isStopped = false;
  private readonly urls: readonly string[];
  private readonly sources: readonly ScriptSource[];
  private readonly trial: Trial | undefined;
  private readonly scripts = new Map<string, Script>();
  /** The script that is loading or in a hook, if that is known. */
  private running: ScriptSource | undefined;
  /** Kept, since a script could catch it. */
  private refusal: InputError | undefined;

  constructor(urls: readonly string[], trial?: Trial) {
    this.urls = [...new Set(urls)];
    this.sources = this.urls.map(ScriptSource.at);
    this.trial = trial;
    this.surroundings = new Surroundings(trial);
  }

  /** The scripts' files, and the text of each. */
  get code(): ReadonlyMap<string, string> {
    return new Map(this.sources.flatMap(({ files }) => [...files.code]));
  }

  /** Names the running script, or else all of them. */
  get origin(): Origin {
    const suspects = this.running === undefined ? this.sources : [this.running];
    return { source: suspects.map(({ entry }) => originOf(entry).source).join(' or ') };
  }

  /** Only the first copy `logsAtLoad`, so that a user reads each line once. */
  async load(logsAtLoad: boolean): Promise<this> {
    const { sources, surroundings } = this;
    // A package that a script imports has the real console.
    if (ownsProcess()) globalThis.console = new ScriptLog().console;
    const refuse = (file: string, reason: string): never => this.refuse(file, reason);
    const modules = new Modules({ sources, surroundings, apis: await loadApis(), refuse });
    surroundings.log.isMuted = !logsAtLoad;
    for (const [at, source] of sources.entries()) {
      this.running = source;
      let exports: unknown;
      try {
        await this.runInTime('loading', () => {
          exports = modules.load(source.entry, modules.isAsync);
        });
        const { __esModule, default: script } = ((await exports) ?? {}) as { __esModule?: boolean; default: Script };
        this.scripts.set(this.urls[at], this.marked(__esModule ? script : (script ?? (await exports)), source));
      } catch (error) {
        throw error instanceof SuspendedError ? error : this.blame(error);
      }
    }
    this.running = undefined;
    surroundings.log.isMuted = this.trial !== undefined;
    return this;
  }

  scriptAt(url: string): Script {
    return this.scripts.get(url) as Script;
  }

  /** Runs work that calls the scripts, and stops it if it is endless. `explain` can add the fight's name to that error. */
  async runInTime(task: string, work: () => void, explain = (error: InputError): Error => error): Promise<void> {
    const { wasStopped } = this;
    if (wasStopped === undefined && (await finishesInTime(work))) {
      if (this.refusal !== undefined) throw this.refusal;
      return;
    }
    this.isStopped = true;
    throw wasStopped ?? this.stop(task, explain);
  }

  /** The error that these scripts were stopped with, earlier in the same command. A host's next call gets a new try. */
  get wasStopped(): Error | undefined {
    if (lastStopped?.urls !== this.urls.join() || performance.now() - lastStopped.at > timeLimit()) return undefined;
    return ownsProcess() || isCollected(lastStopped.error) ? lastStopped.error : undefined;
  }

  /** Gives the error for a script that has reached the time limit in `task`. */
  stop(task: string, explain = (error: InputError): Error => error): Error {
    const reason = `the script was stopped after ${timeLimit() / 1000} seconds without finishing ${task}. Look for a loop that never ends.`;
    lastStopped = {
      urls: this.urls.join(),
      error: explain(new InputError(this.origin, reason)),
      at: performance.now(),
    };
    return lastStopped.error;
  }

  /** Makes an error that came up in or under the scripts into bad input at its line. */
  blame(error: unknown): InputError {
    const origin = placeOf(error, [...this.code.keys()]) ?? this.origin;
    this.running = undefined;
    return error instanceof InputError ? error : scriptFailure(origin, error);
  }

  private refuse(file: string, reason: string): never {
    const origin = placeOf(new Error(), [...this.code.keys()]) ?? this.origin;
    this.refusal = new InputError(origin, `the script reads ${originOf(file).source}, ${reason}.`);
    throw this.refusal;
  }

  /** Stopped code leaves no stack. So where there are several scripts, each hook notes which one is running. */
  private marked(script: Script, source: ScriptSource): Script {
    if (this.sources.length === 1) return script;
    const mark = (hook: (...values: unknown[]) => unknown) => {
      return (...values: unknown[]): unknown => {
        const outer = this.running;
        this.running = source;
        const result = hook.apply(script, values);
        this.running = outer;
        return result;
      };
    };
    return Object.fromEntries(
      Object.entries(script).map(([key, part]) => [key, typeof part === 'function' ? mark(part) : part]),
    ) as unknown as Script;
  }
}
