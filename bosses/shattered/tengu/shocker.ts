import { type BossTimer, CellFlag, Cells, defineLayer, type Fight, type Layer, Priority } from '#script/shattered';
import type { Tengu } from './declarations.js';
import { aimBesideHero } from './throwing.js';

const TURN = 1;
/** An arm shows for a turn before it sparks. */
const ARM_CHARGE = 2;

export const SHOCKERS = defineLayer(2, { name: 'shocker', glyph: 'o' });
/** A cell sparks as its charge runs out, so a cell that two shockers keep charging never does. */
export const SPARKS = defineLayer(3, {
  name: 'sparks',
  glyph: 'x',
  priority: Priority.AfterStatuses,
  tick: tickSparks,
});

/** The cells next to Tengu that no shocker reaches, where a hero can stand and fight. */
export const FLANKS = defineLayer(6, { name: 'flank' });

/** A shocker. The timer's value is 0 while the diagonals are next, and 1 for the other four directions. */
export const SHOCKER: BossTimer<Tengu> = {
  priority: Priority.Status,
  limit: 16,
  tick({ grid, effects }, tengu, shocker) {
    if (tengu.params.shocker.sparksCentre) effects.seed(SPARKS, shocker.cell, 1);
    for (let way = shocker.value; way < 8; way += 2) {
      const arm = shocker.cell + grid.compass[way];
      if (!grid.has(arm, CellFlag.Solid)) effects.seed(SPARKS, arm, ARM_CHARGE);
    }
    shocker.value ^= 1;
    return TURN;
  },
};

export function throwShocker(fight: Fight, tengu: Tengu): boolean {
  const { grid } = fight;
  const { clearance } = tengu.params.shocker;
  const cell = aimBesideHero(fight, tengu, clearance, SHOCKER, clearance);
  // The game compares each cell with a first guess of (−1, 0), which a far-off hero's neighbours cannot beat.
  const farthest = (grid.x(tengu.cell) + 1) ** 2 + grid.y(tengu.cell) ** 2;
  if (cell === Cells.None || grid.squaredDistance(cell, tengu.cell) >= farthest) return false;
  if (fight.timers.start(SHOCKER, 0, cell, tengu.dice.below(2)) === null) return false;
  fight.effects.layer(SHOCKERS).set(cell, 1);
  markFlanks(fight, tengu);
  fight.count(tengu.counts.shockers);
  fight.log?.note(tengu, 'throws a shocker');
  return true;
}

export function markFlanks({ grid, effects }: Fight, tengu: Tengu): void {
  const flanks = effects.layer(FLANKS);
  flanks.clear();
  for (let way = 0; way < 8; way++) {
    const cell = tengu.cell + grid.neighbours[way];
    if (!grid.has(cell, CellFlag.Unwalkable) && !grid.isNear(cell, SHOCKERS.flag)) flanks.set(cell, 1);
  }
}

function tickSparks(fight: Fight, sparks: Layer): void {
  const { hero } = fight;
  const tengu = fight.boss as Tengu;
  const isHit = sparks.at(hero.cell) === 1;
  sparks.countDown();
  if (isHit) fight.damage(hero, tengu.params.shocker.damage, tengu.sources.shocker, null);
}
