import type { FightDefinition } from '../../model/definition.js';
import type { ScriptCopy } from '../../script/loader/script-copy.js';
import type { LoadedFight } from '../loaded-fight.js';

/** Compiles on the game's own engine. `copy` holds the loaded scripts that `userScriptsOf` lists for the definition. */
export async function compileWith(definition: FightDefinition, copy: ScriptCopy | undefined): Promise<LoadedFight> {
  if (definition.rpgmaker !== undefined) return (await import('./rpgmaker.js')).loadBattle(definition);
  try {
    return definition.game.rulebook === undefined
      ? await (await import('./coded.js')).loadCoded(definition, copy)
      : await (await import('./compiled.js')).loadCompiled(definition, copy);
  } catch (error) {
    throw copy?.blame(error) ?? error;
  }
}
