import { InputError } from '../../model/errors.js';
import type { SourceText } from '../../model/origin.js';
import { findName, suggest } from '../../model/suggest.js';
import { authoredKeys, refuseUnknownKeys } from '../read/keys.js';
import { entriesOf, itemsOf, type Node, valuesUnder, withoutKeys } from '../read/node.js';
import { readText } from '../read/scalars.js';

export const NOT_PATCHABLE = ['variant', 'variants', 'without', 'script', 'extends'];
const NO_VARIANT = ['none', 'default'];

export interface Variant {
  readonly name: string;
  readonly about: string;
}

/** Variants and switches are both named patches. */
type PatchSection = 'variants' | 'switches';

export function variantsOf(layers: readonly Node[], section: PatchSection = 'variants'): Variant[] {
  const declared = valuesUnder(layers, section);
  const names = authoredKeys(declared);
  refuseUnknownKeys(declared, names, `boss.${section}`);
  return names.map((name) => {
    const about = valuesUnder(valuesUnder(declared, name), 'about').at(-1);
    return { name, about: about === undefined ? '' : readText(about, `boss.${section}.${name}.about`) };
  });
}

/** Reads a list of names, or names joined by "+" or ",". Overrides replace a file's names, and add to each other. */
export function namesIn(choices: readonly Node[], path: string): SourceText[] {
  const overrides = choices.filter((choice) => choice.isOverride);
  return (overrides.length > 0 ? overrides : choices.slice(-1)).flatMap(itemsOf).flatMap((item) =>
    readText(item, path)
      .split(/[+,]/)
      .map((text) => ({ text: text.trim(), origin: item.origin })),
  );
}

/** Returns the variants that `variant` asks for. */
export function chosenVariants(layers: readonly Node[]): string[] {
  const known = variantsOf(layers).map(({ name }) => name);
  const chosen = new Set<string>();
  for (const { text, origin } of namesIn(valuesUnder(layers, 'variant'), 'boss.variant')) {
    const name = findName(text, known);
    if (name !== undefined) chosen.add(name);
    else if (findName(text, NO_VARIANT) !== undefined) chosen.clear();
    else throw new InputError(origin, `this boss has no variant "${text}". ${suggest(text, known)}`);
  }
  return [...chosen];
}

export function patchesOf(layers: readonly Node[], section: PatchSection, name: string): Node[] {
  const patches = valuesUnder(valuesUnder(layers, section), name);
  const stray = entriesOf(patches).find(({ key }) => findName(key, NOT_PATCHABLE) !== undefined);
  if (stray === undefined) return patches.map((patch) => withoutKeys(patch, ['about']));
  const noun = section === 'variants' ? 'a variant' : 'a switch';
  throw new InputError(stray.origin, `${noun} cannot change "${stray.key}". Move it to the boss.`);
}

/** Each patch goes just above the layer that declares it, so a boss that extends another still has the last word. */
export function withVariants(layers: readonly Node[], chosen: readonly string[]): Node[] {
  return layers.flatMap((layer) => [layer, ...chosen.flatMap((name) => patchesOf([layer], 'variants', name))]);
}

/**
 * Lays a game's variants around a boss. What they change of the game goes beneath the boss, and what they change of
 * the boss goes above it, but for the keys that the boss's own variant of that name gives.
 */
export function withGameVariants(common: readonly Node[], boss: readonly Node[], chosen: readonly string[]): Node[] {
  const [beneath, above]: Node[][] = [[], []];
  for (const name of chosen) {
    const lower = ['game', 'defaults', ...authoredKeys(patchesOf(boss, 'variants', name))];
    for (const patch of patchesOf(common, 'variants', name)) {
      const upper = withoutKeys(patch, lower);
      beneath.push(withoutKeys(patch, authoredKeys([upper])));
      above.push(upper);
    }
  }
  return [...common, ...beneath, ...withVariants(boss, chosen), ...above];
}
