import { InputError } from '../../model/errors.js';
import { abilityName } from '../../model/result-names.js';
import { findName, foldName, suggest } from '../../model/suggest.js';
import { authoredKeys, refuseInvalidNames } from '../read/keys.js';
import { entriesOf, itemsOf, type Node, nestAtPath, nodeFrom, valuesUnder } from '../read/node.js';
import { namesIn, patchesOf, type Variant, variantsOf } from './variants.js';

/** A part of a boss that `without` can switch off, and the patches that do it. */
export interface Switch extends Variant {
  readonly patches: readonly Node[];
}

/** Returns the boss's declared switches, and one for each ability of the boss or a minion. Switches of one name are joined. */
export function switchesOf(layers: readonly Node[]): Switch[] {
  const minions = valuesUnder(layers, 'minions');
  const all = [
    ...declaredSwitches(layers),
    ...abilitySwitches(layers, []),
    ...authoredKeys(minions).flatMap((key) => abilitySwitches(valuesUnder(minions, key), ['minions', key])),
  ];
  return all.flatMap((part) => {
    const namesakes = all.filter(({ name }) => foldName(name) === foldName(part.name));
    return namesakes[0] === part ? [{ ...part, patches: namesakes.flatMap(({ patches }) => patches) }] : [];
  });
}

export function declaredSwitches(layers: readonly Node[]): Switch[] {
  refuseInvalidNames(valuesUnder(layers, 'switches'), 'a switch', ['none']);
  return variantsOf(layers, 'switches').map((part) => {
    const patches = patchesOf(layers, 'switches', part.name);
    if (entriesOf(patches).length > 0) return { ...part, patches };
    throw new InputError(
      patches[0].origin,
      `boss.switches.${part.name} changes nothing. Give the keys of the boss that it changes, as in "{ armor: 0 }".`,
    );
  });
}

function abilitySwitches(owner: readonly Node[], path: readonly string[]): Switch[] {
  const abilities = valuesUnder(owner, 'abilities');
  const phases = valuesUnder(owner, 'phases');
  const listed = abilities
    .filter(({ kind }) => kind === 'list')
    .flatMap(itemsOf)
    .map((item) => (item.kind === 'scalar' ? nestAtPath([item.text.trim()], { ...item, isOverride: false }) : item));
  return authoredKeys([...listed, ...abilities]).map((name) => {
    // A phase that enables the ability would otherwise bring it back.
    const enabling = authoredKeys(phases).filter(
      (phase) => ['abilities', name, 'enabled'].reduce(valuesUnder, valuesUnder(phases, phase)).length > 0,
    );
    return {
      name: abilityName(name, path[1]),
      about: `The ability "${name}".`,
      patches: [path, ...enabling.map((phase) => ['phases', phase])].map((at) =>
        nestAtPath([...at, 'abilities', name, 'enabled'], nodeFrom(false, abilities[0])),
      ),
    };
  });
}

/** Returns the patches that `without` asks for. They go on top, so a part stays off whatever else is set. */
export function switchedOff(layers: readonly Node[]): Node[] {
  const switches = switchesOf(layers);
  const known = switches.map(({ name }) => name);
  return namesIn(valuesUnder(layers, 'without'), 'boss.without').flatMap(({ text, origin }) => {
    const part = switches.find(({ name }) => findName(text, [name]) !== undefined);
    if (part !== undefined) return part.patches;
    if (findName(text, ['none']) !== undefined) return [];
    throw new InputError(origin, `this boss has no part "${text}" to switch off. ${suggest(text, known)}`);
  });
}
