import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Script } from '../script.js';
import { ScriptCopy } from './script-copy.js';
import { ScriptSource } from './script-source.js';

const scripts = new WeakMap<ScriptSource, Script>();

/** Loads a script to read its declarations. Each compiled fight loads a copy of its own to play. */
export async function loadUserScript(url: string): Promise<Script> {
  const source = ScriptSource.at(url);
  if (!scripts.has(source)) {
    const copy = new ScriptCopy([url]);
    if (source.awaitsAtTop && copy.earlierStopError === undefined && !(await loadsInTime(url)))
      throw copy.stop('loading');
    scripts.set(source, (await copy.load(true)).scriptAt(url));
  }
  return scripts.get(source) as Script;
}

/** Code that follows an `await` cannot be stopped on this thread, so such a script is first tried in another process. */
async function loadsInTime(url: string): Promise<boolean> {
  const child = fork(new URL('./trial-load.js', import.meta.url), [url], { execArgv: [], stdio: 'ignore' });
  let hasLoaded = false;
  child.on('message', () => {
    hasLoaded = true;
  });
  await once(child, 'close');
  return hasLoaded;
}
