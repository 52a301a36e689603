import type { FightDefinition } from '../../model/definition.js';
import { userScriptsOf } from '../../script/script.js';
import { compileWith } from '../engines/choose.js';
import type { LoadedFight } from '../loaded-fight.js';

/**
 * Makes a definition playable. Throws an `InputError` for an unknown word or action, and for a user's script that never
 * ends or that depends on more than the seed.
 */
export async function compileFight(definition: FightDefinition, signal?: AbortSignal): Promise<LoadedFight> {
  const compiled = await compileUnprobed(definition);
  if (compiled.scripts !== undefined) await (await import('./probe.js')).probeScripts(definition, signal);
  return compiled;
}

/** Compiles without the trial fights, for a caller that checks a user's script by itself. */
export async function compileUnprobed(definition: FightDefinition): Promise<LoadedFight> {
  const urls = userScriptsOf(definition);
  if (urls.length === 0) return compileWith(definition, undefined);
  const { ScriptCopy } = await import('../../script/loader/script-copy.js');
  return compileWith(definition, await new ScriptCopy(urls).load(false));
}
