// The scenario keys that make an encounter, and the game's keys that a scenario can give at its top level.
import { InputError } from '../../model/errors.js';
import { amount, list, map, number, optional, roll, text, whole } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import type { RollShape } from '../../model/roll.js';
import { findName } from '../../model/suggest.js';
import { entriesOf, type Node, nestAtPath, valuesUnder, withoutKeys } from '../read/node.js';

export const ENCOUNTER_PARTS = ['party', 'enemies', 'stages'];
export const ENCOUNTER_EXTRAS = ['between', 'items', 'monsters'];
export const GAME_SHORTCUTS = ['order', 'resources', 'rolls', 'statuses', 'abilities', 'triggers', 'carryOver'];

/** The keys that stand in place of each other. */
const RIVALS = [
  ['party', 'hero'],
  ['stages', 'enemies'],
  ['stages', 'boss'],
];

export const ITEMS = map('what the whole party shares, as in { teas: 3 }', whole('how many the party has'));
export const WEIGHT = number('its weight in the draw', { fallback: 1 });

export function countField(shape: RollShape) {
  return amount(whole('how many', { max: LIMITS.enemies, fallback: 1 }), shape);
}

export function stageFields(shape: RollShape) {
  return {
    name: optional(text('what results call the stage')),
    times: amount(whole('fights in a row', { max: LIMITS.stageFights, fallback: 1 }), shape),
    maxTurns: optional(
      whole("the turns after which a fight is a timeout; the scenario's, if not given", { min: 1, max: LIMITS.turns }),
    ),
  };
}

export function restFields(shape: RollShape) {
  return {
    heal: optional(amount(roll('HP that each living member regains', shape), shape)),
    revive: optional(amount(roll('HP with which each fallen member gets up', shape), shape)),
    refill: list('the rests that it counts as, for resources', text('a rest')),
  };
}

/** Returns the last value that gives a part whole. An override of a path inside the part does not. */
export function partIn(layers: readonly Node[], key: string): Node | undefined {
  return valuesUnder(layers, key).findLast(
    (value) => value.kind !== 'map' || !value.isOverride || value.entries.length > 1,
  );
}

export function isEncounter(scenario: readonly Node[]): boolean {
  return ENCOUNTER_PARTS.some((key) => partIn(scenario, key) !== undefined);
}

/** Drops each part that a later layer has replaced with its rival, as `--hero` replaces a `party`. */
export function withoutReplacedParts(layers: readonly Node[]): Node[] {
  for (const [one, other] of RIVALS) {
    const both = layers.find((layer) => partIn([layer], one) && partIn([layer], other));
    if (both !== undefined)
      throw new InputError(partIn([both], other)?.origin, `"${one}" stands in place of "${other}". Keep one of them.`);
  }
  return layers.map((layer, at) => {
    const isLater = (key: string): boolean => partIn(layers.slice(at + 1), key) !== undefined;
    const replaced = RIVALS.flatMap(([one, other]) => [
      ...(isLater(one) ? [other] : []),
      ...(isLater(other) ? [one] : []),
    ]);
    return withoutKeys(layer, replaced.includes('stages') ? [...replaced, 'between'] : replaced);
  });
}

/** Copies each of the game's keys at a scenario's top level to its place under `game`. */
export function withGameShortcuts(layers: readonly Node[]): Node[] {
  return layers.flatMap((layer) => [
    layer,
    ...entriesOf([layer])
      .filter(({ key }) => findName(key, GAME_SHORTCUTS))
      .map(({ key, value }) => nestAtPath(['game', key], value)),
  ]);
}

export function refuseInCodedGame(scenario: readonly Node[], game: string): void {
  const keys = [...ENCOUNTER_PARTS, ...ENCOUNTER_EXTRAS, ...GAME_SHORTCUTS];
  const stray = entriesOf(scenario).find(
    ({ key, value }) => findName(key, keys) && !(value.isOverride && value.kind === 'map'),
  );
  if (stray === undefined) return;
  throw new InputError(
    stray.origin,
    `"${stray.key}" is for games that are written in YAML, and the rules of ${game} are code. Use plain, d20 or a game of your own.`,
  );
}
