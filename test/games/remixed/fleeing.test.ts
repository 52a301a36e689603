import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Cells } from '#src/engine/grid/grid.js';
import { Distance } from '#src/engine/grid/paths.js';
import { CellFlag } from '#src/engine/grid/terrain.js';
import { stepFromDestination } from '#src/games/remixed/ai/fleeing.js';
import { Tile } from '#src/games/remixed/map/terrain.js';
import { room, stage } from '../../support/stage.js';

/** The plain definition: number the cells from the threat, mark those far enough, and walk to the nearest. */
function plainStep(fight, monster) {
  const { flags } = fight.grid;
  const paths = fight.pathsOf(monster);
  flags[monster.cell] -= CellFlag.OneOccupant;
  const distances = [...paths.measureFrom(monster.destination, CellFlag.Occupied)];
  flags[monster.cell] += CellFlag.OneOccupant;
  const farthest = Math.max(...distances.filter((distance) => distance !== Distance.Unreached));
  const wanted = Math.min(farthest, 2 * distances[monster.cell] + 1);
  if (distances[monster.cell] === wanted) return Cells.None;
  const toggleMarks = () => {
    for (const [cell, distance] of distances.entries()) if (distance === wanted) flags[cell] ^= CellFlag.Marked;
  };
  toggleMarks();
  const step = paths.stepTowardNearest(monster.cell, CellFlag.Marked, CellFlag.Marked, CellFlag.Occupied);
  toggleMarks();
  return step;
}

/** Rows shorter than, equal to and longer than the 32 cells of a word. */
const WIDTHS = [5, 20, 31, 32, 33, 64, 97, 128];

it.each(WIDTHS.flatMap((width) => ['floor', 'walls', 'anywhere'].map((walks) => [width, walks])))(
  'flees as the plain search does on a map %i wide, walking on %s',
  async (width, walks) => {
    const { fight, hero, boss } = await stage({
      game: 'remixed',
      boss: { name: 'Coward', hp: 10, accuracy: 1, evasion: 1, damage: 1, walks },
      arena: { map: room(width - 2, 5).join('\n'), hero: [1, 1], boss: [2, 2] },
    });
    const { grid } = fight;
    const cell = fc.noBias(fc.nat(grid.size - 1));
    const changes = fc.array(fc.tuple(cell, fc.boolean()), { maxLength: width, size: 'max' });
    // One fight serves all the runs, so its terrain keeps changing under whatever is cached.
    const property = fc.property(changes, cell, cell, cell, (tiles, heroCell, bossCell, threat) => {
      for (const [at, isOpen] of tiles) {
        const isInside = grid.x(at) > 0 && grid.x(at) < width - 1 && grid.y(at) > 0 && grid.y(at) < grid.height - 1;
        // Nothing in a fight turns one kind of unwalkable cell into another.
        if (isInside) grid.setTerrain(at, isOpen ? Tile.Floor : at % 2 === 0 ? Tile.Wall : Tile.StonePile);
      }
      fight.relocate(hero, heroCell);
      fight.relocate(boss, bossCell);
      for (const destination of [threat, heroCell, bossCell]) {
        boss.destination = destination;
        expect(stepFromDestination(fight, boss)).toBe(plainStep(fight, boss));
      }
    });
    fc.assert(property, { numRuns: 100 });
  },
);
