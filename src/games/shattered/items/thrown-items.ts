// What each thrown potion and stone does. The target is always a mob that the hero has a clear line to.
import { cellOnLine } from '../../../engine/grid/lines.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import { STATUSES } from '../combat/statuses.js';
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { FIRE, TOXIC_GAS } from '../map/layers.js';
import type { Items } from './derived-fields.js';
import { PARALYTIC_GAS } from './gases.js';
import type { Kit } from './kit.js';
import { KIT_STATUSES } from './statuses.js';

type ThrownEffects<Name extends keyof Items> = {
  readonly [N in Name]: (fight: ShatteredFight, numbers: NonNullable<Items[N]>, kit: Kit, mob: Creature) => void;
};

export const THROWN_POTIONS: ThrownEffects<'toxicGas' | 'paralyticGas' | 'liquidFlame'> = {
  toxicGas: (fight, { gas }, _kit, { cell }) => fight.releaseHeroGas(TOXIC_GAS, fight.gasBox, cell, gas),
  paralyticGas: (fight, { gas }, kit, { cell }) => fight.releaseHeroGas(PARALYTIC_GAS, kit.paralyticBox, cell, gas),
  liquidFlame({ grid, effects }, { fire }, _kit, { cell }) {
    for (let at = 0; at < grid.block.length; at++)
      if (!grid.has(cell + grid.block[at], CellFlag.Solid)) effects.seed(FIRE, cell + grid.block[at], fire);
  },
};

export const STONES: ThrownEffects<'blink' | 'aggression'> = {
  blink(fight, _numbers, _kit, mob) {
    const { hero } = fight;
    fight.effects.cure(hero, STATUSES.roots);
    if (mob.range > 1) fight.place(hero, cellOnLine(fight.grid, hero.cell, mob.cell, mob.range - 1));
  },
  aggression: ({ effects }, { turns, bossTurns }, _kit, mob) =>
    effects.prolong(mob, KIT_STATUSES.aggression, mob.isBoss || mob.isMiniboss ? bossTurns : turns),
};
