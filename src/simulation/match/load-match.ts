import { buildFight, type CompiledFight } from '../../compile/build.js';
import type { FightDefinition } from '../../model/definition.js';
import { userScriptsOf } from '../../script/script.js';

/**
 * Makes a definition playable. Throws an `InputError` for an unknown word or action, and for a user's script that never
 * ends or that depends on more than the seed.
 */
export async function compileFight(definition: FightDefinition, signal?: AbortSignal): Promise<CompiledFight> {
  const compiled = await compileUnprobed(definition);
  if (compiled.scripts !== undefined) await (await import('./probe.js')).probeScripts(definition, signal);
  return compiled;
}

/** Compiles without the trial fights, for a caller that checks a user's script by itself. */
export async function compileUnprobed(definition: FightDefinition): Promise<CompiledFight> {
  const urls = userScriptsOf(definition);
  if (urls.length === 0) return buildFight(definition, undefined);
  const { ScriptCopy } = await import('../../script/loader/script-copy.js');
  return buildFight(definition, await new ScriptCopy(urls).load(false));
}
