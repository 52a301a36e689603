import { InputError } from '../../model/errors.js';
import { anyOf, BOSS, HERO } from '../lookup/ids.js';
import { resolveSource } from '../lookup/source.js';
import { entriesOf, itemsOf, type Node, nodeFrom, valuesUnder } from '../read/node.js';
import { namesSheet } from '../sheets/sheet.js';
import { isAmountNode } from './roster.js';

/** Returns the `game` of the first creature that names one, for a scenario that does not. A sheet alone means `plain`. */
export function gameOfCreatures(scenario: readonly Node[]): Node | undefined {
  const stages = valuesUnder(scenario, 'stages').flatMap(itemsOf);
  const rosters = ['enemies', 'monsters', 'pick', 'party'].flatMap((key) => valuesUnder([...scenario, ...stages], key));
  const references = [
    ...valuesUnder(stages, 'boss'),
    ...rosters.flatMap((roster) =>
      roster.kind !== 'map' || namesSheet(roster)
        ? itemsOf(roster)
        : entriesOf([roster]).flatMap(({ key, value }) => [
            ...(isAmountNode(value) ? [] : [value]),
            nodeFrom(key, value),
          ]),
    ),
  ];
  for (const reference of references) {
    const game = namesSheet(reference) ? undefined : gameOf(reference);
    if (game !== undefined) return game;
  }
  const sheet = references.find(namesSheet);
  return sheet && nodeFrom('plain', sheet);
}

function gameOf(reference: Node): Node | undefined {
  try {
    return valuesUnder(resolveSource(reference, anyOf('id', HERO, BOSS)).layers, 'game').at(-1);
  } catch (error) {
    // The creature's own reader reports what is wrong with it.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
