// Places the hero, DM-300 and the pylons at the start of a fight.
import {
  type Cell,
  CellFlag,
  Cells,
  type Fight,
  Mode,
  noticeHero,
  surveySpace,
  Tile,
  TileFlag,
} from '#script/shattered';
import type { Dm300 } from './declarations.js';

/** A drawn map may have no room for DM-300. After this many tries it stays where the arena put it. */
const MOST_TRIES = 1000;
const PEDESTAL_MASK = TileFlag.Pedestal | CellFlag.Occupied;

/** A hero on the ladder walks until a pylon is near. The ladder is then walled up, and DM-300 appears in the open. */
export function openFight(fight: Fight, dm: Dm300): void {
  const { grid, hero } = fight;
  const { ladder, trigger } = dm.params.cave;
  if (grid.contains(ladder[0], ladder[1])) {
    const cell = grid.cellAt(ladder[0], ladder[1]);
    if (hero.cell === cell) walkToPylon(fight, trigger);
    if (!grid.has(cell, CellFlag.NotFree | TileFlag.Pedestal)) grid.setTerrain(cell, Tile.Wall);
  }
  surveySpace(grid);
  fight.relocate(dm, drawStartCell(fight, dm));
  // The fight's set-up used the cells that both have now left, so DM-300's goal is set again.
  if (dm.mode === Mode.Hunting) noticeHero(fight, dm);
  else dm.goal = Cells.None;
}

/** Puts a pylon on each pedestal that the hero can reach. An unreachable pylon would make the fight endless. */
export function placePylons(fight: Fight, dm: Dm300): void {
  const { grid, hero, paths } = fight;
  for (let cell = grid.find(PEDESTAL_MASK, TileFlag.Pedestal); cell !== Cells.None; ) {
    if (paths.connects(cell, hero.cell)) fight.spawn(dm.minions.pylon, cell, Mode.Hunting);
    cell = grid.find(PEDESTAL_MASK, TileFlag.Pedestal, cell + 1);
  }
}

function walkToPylon(fight: Fight, trigger: number): void {
  const { grid, hero, paths, picker } = fight;
  picker.addWhere(PEDESTAL_MASK, TileFlag.Pedestal);
  const goal = picker.draw(fight.dice);
  if (goal === Cells.None) return;
  const steps = paths.plan(hero.cell, goal, CellFlag.Occupied);
  if (steps < 2) return;
  let step = 0;
  while (step < steps - 2 && grid.distance(paths.route[step], goal) > trigger) step++;
  fight.relocate(hero, paths.route[step]);
}

function drawStartCell({ grid, hero, paths, dice }: Fight, dm: Dm300): Cell {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const cell = dice.below(grid.size);
    if (!grid.has(cell, dm.obstacles) && !grid.isNear(cell, TileFlag.Pedestal) && paths.connects(cell, hero.cell))
      return cell;
  }
  return dm.cell;
}
