import { OutcomeTable } from '../engine/dice/outcome-table.js';
import { Roll } from '../engine/dice/roll.js';
import type { Fight } from '../engine/fight/fight.js';
import type { LedgerIndex } from '../engine/fight/ledger.js';
import type { DropDefinition } from '../model/definition.js';

/** Builds a function that rolls a beaten boss's drops into the ledger. */
export function compileLoot(
  drops: readonly DropDefinition[],
  index: LedgerIndex,
): (fight: Pick<Fight, 'dice' | 'count'>) => void {
  const items = drops.map(({ name, chance, count, weights }) => {
    const roll = new Roll(count);
    const table =
      weights.length > 0 ? new OutcomeTable(weights.map((weight, step) => [roll.min + step, weight])) : null;
    return { slot: index.slotOf('drop', name), chance, roll, table };
  });
  return (fight) => {
    for (let at = 0; at < items.length; at++) {
      const { slot, chance, roll, table } = items[at];
      if (fight.dice.chance(chance)) fight.count(slot, table?.at(fight.dice.bits()) ?? roll.draw(fight.dice));
    }
  };
}
