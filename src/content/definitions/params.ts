import { InputError } from '../../model/errors.js';
import { number } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { findName } from '../../model/suggest.js';
import { authoredKeys, joinPath, refuseUnknownKeys } from '../read/keys.js';
import { valuesUnder } from '../read/node.js';
import { type LayeredValue, type Reader, valueAt } from '../read/reader.js';
import { named } from '../schemas/specs.js';

/**
 * The words that no parameter may be named after. The list is fixed, so that a new variable cannot break a file:
 * a parameter with that variable's name hides it.
 */
const CORE_WORDS = [
  'and',
  'or',
  'not',
  'true',
  'false',
  'hp',
  'maxHp',
  'hpPct',
  'potions',
  'ammo',
  'minions',
  'distance',
  'turn',
  'threatened',
];

export const PARAMETER = number('a parameter of its conditions', { min: -LIMITS.amount, max: LIMITS.amount });
export const PARAMS = named('numbers for its conditions', PARAMETER);

/** Reads the numbers that an author declares under `params`. Each also gets a short path, such as `policy.drinkBelow`. */
export function readParams(reader: Reader, input: LayeredValue, reserved: readonly string[]): Record<string, number> {
  const declared = valueAt(input, 'params');
  const names = authoredKeys(declared.layers);
  if (names.length > LIMITS.entries)
    throw new InputError(declared.origin, `params can have ${LIMITS.entries} entries at most.`);
  refuseUnknownKeys(declared.layers, names, declared.path);
  const entries = names.map((name) => {
    const { origin } = valueAt(declared, name);
    if (!/^[a-z]\w*$/i.test(name) || findName(name, [...reserved, 'params', ...CORE_WORDS]) !== undefined) {
      throw new InputError(
        origin,
        `"${name}" cannot name a parameter. Use one word of letters and digits that is not already a key or a word of conditions.`,
      );
    }
    const layers = input.layers.flatMap((layer) => [
      ...valuesUnder(valuesUnder([layer], 'params'), name),
      ...valuesUnder([layer], name),
    ]);
    return [name, reader.read(PARAMETER, { path: joinPath(input.path, name), layers, origin })];
  });
  return Object.fromEntries(entries);
}
