import { setImmediate as nextTurn } from 'node:timers/promises';
import { noteScriptStop, ownsProcess } from '../../system/own-process.js';
import type { Script } from '../script.js';
import { ScriptCopy } from './script-copy.js';
import { ScriptSource } from './script-source.js';
import { timeLimit } from './time-limit.js';

const scripts = new WeakMap<ScriptSource, Script>();

/** Loads a script to read its declarations. Each compiled fight loads a copy of its own to play. */
export async function loadUserScript(url: string): Promise<Script> {
  const source = ScriptSource.at(url);
  if (!scripts.has(source)) {
    const copy = new ScriptCopy([url]);
    // Code that follows an `await` cannot be stopped on this thread, and a library's host must not be blocked or ended.
    if ((source.awaitsAtTop || !ownsProcess()) && copy.earlierStopError === undefined) {
      const { tryApart } = await import('./try-apart.js');
      const call = { module: import.meta.url, name: tryLoading.name, input: url, milliseconds: timeLimit() };
      await tryApart(copy, call).catch((error) => {
        noteScriptStop(error);
        throw error;
      });
    }
    scripts.set(source, (await copy.load(true)).scriptAt(url));
  }
  return scripts.get(source) as Script;
}

/** Throws only if the script had to be stopped. The parent meets any other error again, along with the script's logs. */
export async function tryLoading(url: string): Promise<void> {
  const copy = new ScriptCopy([url]);
  await copy.load(false).catch((error) => {
    if (copy.isStopped) throw error;
  });
  // A promise that the script left rejected fails the trial by the next turn.
  await nextTurn();
}
