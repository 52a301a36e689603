import { definitionSiteOf, type LayerType } from '../engine/grid/layer.js';
import { CellFlag } from '../engine/grid/terrain.js';
import type { DeclaredGame } from '../games/game.js';
import { InputError } from '../model/errors.js';
import type { Origin } from '../model/origin.js';
import { originInStack, originOf } from '../script/loader/blame.js';
import type { ScriptCopy } from '../script/loader/script-copy.js';

/** The cell flags that a layer can have. */
const LAYER_FLAGS = Array.from(
  { length: Math.log2(CellFlag.OneOccupant / CellFlag.FirstLayer) },
  (_flag, bit) => CellFlag.FirstLayer << bit,
);

/** Refuses a script's layer whose flag is out of range or already in use. Either would silently corrupt the map. */
export async function checkLayers(
  layers: readonly LayerType[],
  game: DeclaredGame,
  scripts: ScriptCopy,
): Promise<void> {
  const api: object = await import(`../script/${game.engine}.js`);
  const ofGame = Object.values(api).filter((part): part is LayerType => typeof part?.flag === 'number');
  const owners = new Map(ofGame.map((layer) => [layer.flag, layer]));
  const flags = LAYER_FLAGS.filter((flag) => flag >= (game.firstScriptLayer ?? 0) && !owners.has(flag));
  for (const layer of new Set(layers)) {
    if (ofGame.includes(layer)) continue;
    const refuse = (reason: string, other = layer): never => {
      const origin = originOfLayer(layer, scripts) ?? originOfLayer(other, scripts) ?? scripts.origin;
      throw new InputError(origin, `the layer "${layer?.name}" ${reason}`);
    };
    const owner = owners.get(layer?.flag);
    if (owner !== undefined)
      refuse(
        `has the same number as the layer "${owner.name}". Give each layer of a boss and its minions its own.`,
        owner,
      );
    if (!flags.includes(layer?.flag)) {
      const shifts = flags.map((flag) => LAYER_FLAGS.indexOf(flag));
      refuse(
        `has the flag ${layer?.flag}. Use CellFlag.FirstLayer << n, with n from ${shifts[0]} to ${shifts.at(-1)}.`,
      );
    }
    owners.set(layer.flag, layer);
  }
}

/** Finds where a layer was defined. A layer that was written as a plain object is found by searching for its name. */
function originOfLayer(layer: LayerType, { code }: ScriptCopy): Origin | undefined {
  const called = originInStack(definitionSiteOf.get(layer), [...code.keys()]);
  if (called !== undefined) return called;
  for (const [file, text] of code) {
    const at = text.split('\n').findIndex((line) => line.split(/['"`]/).includes(layer?.name));
    if (at >= 0) return originOf(file, at + 1);
  }
  return undefined;
}
