import { Blow, type Cell, DARKNESS, defineScript, type Fight, FOLIAGE, rollAtHero, Tile } from '#script/remixed';
import { CRYSTAL, type Crystal } from './crystal-declarations.js';
import { WANDS } from './wands.js';

/** Calls `paint` on each cell of a crystal's zone: its room with the east and south walls, but not the map's border. */
function paintZone(fight: Fight, crystal: Crystal, paint: (fight: Fight, cell: Cell) => void): void {
  const { grid } = fight;
  const { zone } = crystal.params;
  const left = grid.x(crystal.cell) - Math.floor((zone - 1) / 2);
  const top = grid.y(crystal.cell) - Math.floor((zone - 1) / 2);
  for (let y = Math.max(1, top); y < Math.min(grid.height - 1, top + zone); y++) {
    for (let x = Math.max(1, left); x < Math.min(grid.width - 1, left + zone); x++) paint(fight, grid.cellAt(x, y));
  }
}

function darken({ effects }: Fight, cell: Cell): void {
  effects.seed(DARKNESS, cell, 1);
}

function overgrow({ effects }: Fight, cell: Cell): void {
  effects.layer(DARKNESS).set(cell, 0);
  effects.seed(FOLIAGE, cell, 1);
}

export default defineScript(CRYSTAL, {
  onSpawn(fight, crystal) {
    crystal.state.wand = crystal.dice.below(WANDS.length);
    paintZone(fight, crystal, darken);
  },

  /** A crystal makes a ranged roll even when adjacent. A hit casts its wand, and does nothing else. */
  attack(fight, crystal) {
    if (rollAtHero(fight, crystal, true) !== Blow.Miss) WANDS[crystal.state.wand](fight, crystal);
    return crystal.stats.delay;
  },

  /** A destroyed crystal takes its pedestal with it. */
  onDeath(fight, crystal) {
    fight.grid.setTerrain(crystal.cell, Tile.Floor);
    paintZone(fight, crystal, overgrow);
  },
});
