import { type Cell, CellFlag, defineScript, type Fight, field, ignite, type Self, Tile } from '#script/shattered';
import { FIST, fistBehaviour, ZAP_TIMER } from './fist.js';

const BURNING = {
  ...FIST,
  params: {
    zap: field.group(ZAP_TIMER),
    spreads: field.flag('it dries and lights the ground around it'),
    secondDrying: field.chance('chance to dry two neighbouring cells in an action, and not one'),
  },
} as const;

/** Dries a cell, and tells whether it had water. */
function dry({ grid }: Fight, cell: Cell): boolean {
  const isWet = grid.has(cell, CellFlag.Water);
  if (isWet) grid.setTerrain(cell, Tile.Floor);
  return isWet;
}

function setAlight(fight: Fight, centre: Cell): void {
  const { grid } = fight;
  for (let at = 0; at < grid.block.length; at++)
    if (!grid.has(centre + grid.block[at], CellFlag.Water | CellFlag.Solid)) fight.raiseFire(centre + grid.block[at]);
}

export default defineScript(
  BURNING,
  fistBehaviour<Self<typeof BURNING>>({
    zap(fight) {
      if (!dry(fight, fight.hero.cell)) ignite(fight, fight.hero);
      setAlight(fight, fight.hero.cell);
    },

    spread(fight, { cell, dice, params }) {
      if (!params.spreads) return;
      dry(fight, cell);
      for (let left = dice.chance(params.secondDrying) ? 2 : 1; left > 0; left--)
        dry(fight, cell + fight.grid.neighbours[dice.below(8)]);
      setAlight(fight, cell);
    },
  }),
);
