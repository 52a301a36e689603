// Reads resources, such as mana, spell slots and action points.
import type { DeclaredGame } from '../../games/game.js';
import type { ResourceValues } from '../../games/plain/values.js';
import { InputError } from '../../model/errors.js';
import { amount, list, optional, text, whole } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { findName } from '../../model/suggest.js';
import { refuseUnknownKeys } from '../read/keys.js';
import { nestAtPath, valuesUnder } from '../read/node.js';
import { type LayeredValue, type Reader, valueAt } from '../read/reader.js';
import { isTableNode } from '../read/tables.js';
import { either, keys, named, type ValueSpec } from '../schemas/specs.js';
import { declaredNames, RESERVED_WORDS } from './rulebook.js';

export const REFILL_TIMES = ['turn', 'stage'];

function resourceFields({ fields }: DeclaredGame) {
  const shape = fields.stats.damage.amount?.shape ?? 'uniform';
  const points = (about: string, min = 0) => amount(whole(about, { min, max: LIMITS.amount }), shape);
  return {
    max: points('the most of it that the creature can have'),
    start: optional(points('how much it starts with; the max, if not given')),
    regen: optional(points('gained as each of its turns starts', -LIMITS.amount)),
    refill: list('when it is set back to its start: turn, stage, or the names of rests', text('a time or a rest')),
  };
}

export function resourcesSpec(game: DeclaredGame): ValueSpec {
  const fields = resourceFields(game);
  return named('what abilities cost, as in { mp: 20 }', either('', fields.max, keys('', fields)));
}

/** `gameNames` are the resources that the game gives everyone. Of those, a creature has none unless a `max` is given. */
export function readResources(
  reader: Reader,
  input: LayeredValue,
  game: DeclaredGame,
  gameNames: readonly string[],
): Record<string, ResourceValues> | undefined {
  const { max, ...others } = resourceFields(game);
  const names = declaredNames(input.layers, 'a resource', [...RESERVED_WORDS, ...Object.keys(game.fields.stats)]);
  refuseUnknownKeys(
    input.layers.filter(({ isOverride }) => isOverride),
    names,
    input.path,
  );
  const entries = names.map((name) => {
    const written = valueAt(input, name);
    const layers = written.layers.map((layer) =>
      layer.kind !== 'map' || isTableNode(layer) ? nestAtPath(['max'], layer) : layer,
    );
    const most = reader.read(
      { ...max, fallback: gameNames.includes(name) ? 0 : undefined },
      { ...written, layers: valuesUnder(layers, 'max') },
    );
    const { refill, ...rest } = reader.readGroup(others, { ...written, layers }, ['max']);
    if (
      typeof most === 'number' &&
      typeof rest.start === 'number' &&
      rest.start > most &&
      valuesUnder(layers, 'max').length > 0
    )
      throw new InputError(
        valuesUnder(layers, 'start').at(-1)?.origin,
        `${written.path}.start is ${rest.start}, which is above its max of ${most}. Lower it, or raise the max.`,
      );
    return [name, { max: most, ...rest, refill: refill.map((time) => findName(time, REFILL_TIMES) ?? time) }];
  });
  return entries.length === 0 ? undefined : Object.fromEntries(entries);
}
