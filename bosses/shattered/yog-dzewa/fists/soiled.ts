import {
  addTo,
  Blow,
  type Cell,
  CellFlag,
  Damage,
  defineScript,
  type Fight,
  field,
  rollMagic,
  type Self,
  Tile,
} from '#script/shattered';
import { SHRINE } from '../shrine.js';
import { FIST, fistBehaviour, ZAP_TIMER } from './fist.js';

const SOILED = {
  ...FIST,
  params: {
    zap: field.group({
      ...ZAP_TIMER,
      roots: field.number('turns of roots, if a magic roll lands', { max: 1000 }),
      tallGrass: field.chance('chance that grass around the hero comes up tall'),
    }),
    spreads: field.flag('it grows grass around it'),
    secondFurrow: field.chance('chance to raise the grass on two cells in an action, and not one'),
    fullCover: field.whole('this much tall grass around it stops all damage, and less stops its share', { min: 1 }),
  },
} as const;

type Soiled = Self<typeof SOILED>;

function sow({ grid }: Fight, fist: Soiled, centre: Cell, tallChance: number): void {
  for (let at = 0; at < grid.block.length; at++) {
    const cell = centre + grid.block[at];
    if (grid.has(cell, SHRINE.flag | CellFlag.Solid | CellFlag.Opaque)) continue;
    grid.setTerrain(cell, tallChance > 0 && fist.dice.chance(tallChance) ? Tile.TallGrass : Tile.Grass);
  }
}

export default defineScript(SOILED, {
  ...fistBehaviour<Soiled>({
    zap(fight, fist) {
      const { hero } = fight;
      if (rollMagic(fight, fist, hero) !== Blow.Miss) addTo(fight, hero, 'roots', fist.params.zap.roots);
      sow(fight, fist, hero.cell, fist.params.zap.tallGrass);
    },

    spread(fight, fist) {
      if (!fist.params.spreads) return;
      const { grid } = fight;
      for (let left = fist.dice.chance(fist.params.secondFurrow) ? 2 : 1; left > 0; left--) {
        const cell = fist.cell + grid.block[fist.dice.below(grid.block.length)];
        if (grid.terrainAt(cell) === Tile.Grass) grid.setTerrain(cell, Tile.TallGrass);
      }
      sow(fight, fist, fist.cell, 0);
    },
  }),

  /** Tall grass around the fist reduces damage. Burning lights the grass under the fist, but does it no damage. */
  adjustDamage({ grid, sources }, fist, amount, _by, source) {
    const { fullCover } = fist.params;
    let cover = 0;
    for (let at = 0; at < grid.block.length; at++)
      if (grid.terrainAt(fist.cell + grid.block[at]) === Tile.TallGrass) cover++;
    return source === sources.burning ? Damage.Dropped : Math.round((amount * (fullCover - cover)) / fullCover);
  },
});
