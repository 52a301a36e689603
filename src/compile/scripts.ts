import type { DeclaredGame } from '../games/game.js';
import type { FightDefinition } from '../model/definition.js';
import type { ScriptCopy } from '../script/loader/script-copy.js';
import { isUserScript, loadScript, type Script } from '../script/script.js';

/** Returns the scripts of the boss and then of its minions. `copy` holds those that are the user's own. */
export async function loadScripts(
  { boss }: FightDefinition,
  game: DeclaredGame,
  copy: ScriptCopy | undefined,
): Promise<Script[]> {
  const scripts = await Promise.all(
    [boss, ...boss.minions].map(({ scriptUrl }) =>
      isUserScript(scriptUrl) && copy !== undefined ? copy.scriptAt(scriptUrl) : loadScript(scriptUrl),
    ),
  );
  if (copy !== undefined) {
    const { checkLayers } = await import('./layer-check.js');
    await checkLayers(
      scripts.flatMap(({ layers = [] }) => layers),
      game,
      copy,
    );
  }
  return scripts;
}
