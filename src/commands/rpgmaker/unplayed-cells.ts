// Gathers the troops that a sweep could not play. A level can bring a skill, so its cells can differ in that.
import { groupBy } from '../../model/collections.js';
import type { UnplayedTroop } from '../../model/unplayed.js';

/** `label` says where the cell lies, as in `level=20`. */
export function unplayedInCells(
  cells: readonly { readonly label: string; readonly unplayed: readonly UnplayedTroop[] }[],
): UnplayedTroop[] {
  const all = cells.flatMap(({ label, unplayed }) => unplayed.map((troop) => ({ troop, label })));
  return groupBy(all, ({ troop }) => JSON.stringify(troop))
    .map((alike) => ({
      ...alike[0].troop,
      ...(alike.length < cells.length && { cells: alike.map(({ label }) => label) }),
    }))
    .sort((left, right) => left.troop - right.troop);
}
