import { HOOK_NAMES } from '../../engine/fight/hooks.js';
import type { DeclaredGame } from '../../games/game.js';
import { InputError } from '../../model/errors.js';
import { suggest } from '../../model/suggest.js';
import type { Script } from '../../script/script.js';
import { valuesUnder } from '../read/node.js';
import type { LayeredValue } from '../read/reader.js';

const DECLARATIONS = ['game', 'params', 'state', 'counts', 'sources', 'layers', 'minions', 'facts', 'timers'];

/** Checks a script's declarations and hooks. Nothing type-checks a user's script, so a misspelt hook would never be called. */
export function checkScript(script: Script | undefined, game: DeclaredGame, input: LayeredValue): void {
  const origin = valuesUnder(input.layers, 'script').at(-1)?.origin;
  if (origin === undefined) return;
  const from = `defineScript from "bossrush/script/${game.engine}"`;
  if (script?.game === undefined)
    throw new InputError(origin, `the script must export, as its default, a call of ${from}.`);
  if (script.game !== game.engine)
    throw new InputError(origin, `the script is written for ${script.game}. Use ${from}.`);
  if (Object.values(script.params ?? [undefined]).some((field) => field?.kind === undefined))
    throw new InputError(
      origin,
      'the script must declare its params as fields, as in { params: { heal: field.whole("HP") } }, or as {}.',
    );
  const hooks = [...HOOK_NAMES, ...(game.hooks ?? [])].filter((name) => !game.uncalledHooks?.includes(name));
  const known = [...DECLARATIONS, ...hooks];
  const stray = Object.keys(script).find((key) => !known.includes(key));
  if (stray !== undefined)
    throw new InputError(
      origin,
      `the script has "${stray}", which is no hook of this game's. ${suggest(stray, known)}`,
    );
}
