import {
  type BossTimer,
  CellFlag,
  Cells,
  type Fight,
  Priority,
  rollAgainstArmor,
  THREAT,
  Tick,
  type Timer,
} from '#script/shattered';
import type { Tengu } from './declarations.js';
import { aimBesideHero } from './throwing.js';

export const BOMB: BossTimer<Tengu> = {
  priority: Priority.Status,
  limit: 6,
  marks: true,
  tick(fight, tengu, bomb) {
    const { hero } = fight;
    const threat = fight.effects.layer(THREAT);
    const isCaught = threat.hasMark(hero.cell, bomb.mark);
    threat.unmark(bomb.mark);
    fight.log?.note(tengu, 'sets off his bomb');
    if (isCaught)
      fight.damage(hero, rollAgainstArmor(fight, tengu, tengu.params.bomb.damage), tengu.sources.bomb, null);
    return Tick.Last;
  },
};

export function throwBomb(fight: Fight, tengu: Tengu): boolean {
  const cell = aimBesideHero(fight, tengu, tengu.params.bomb.clearance, BOMB, 1);
  const bomb = cell === Cells.None ? null : fight.timers.start(BOMB, tengu.params.bomb.fuse, cell);
  if (bomb === null) return false;
  fight.count(tengu.counts.bombs);
  fight.log?.note(tengu, 'throws a bomb');
  markBlast(fight, bomb);
  return true;
}

/** Returns the count that the player sees over the bomb that is next to explode, or 0 with no bomb. */
export function fuseLeft({ timers, schedule }: Fight): number {
  const bombs = timers.slotsOf(BOMB);
  let least = 0;
  for (let at = timers.extentOf(BOMB) - 1; at >= 0; at--) {
    if (!timers.isRunning(bombs[at])) continue;
    const actions = Math.floor(schedule.dueOf(bombs[at].entry) - schedule.now) + 1;
    if (least === 0 || actions < least) least = actions;
  }
  return least;
}

/** Marks the cells within two steps of the bomb, where a step cannot enter a solid cell. */
function markBlast({ grid, effects }: Fight, { cell, mark }: Timer): void {
  const { block } = grid;
  const threat = effects.layer(THREAT);
  for (let first = 0; first < block.length; first++) {
    const near = cell + block[first];
    if (grid.has(near, CellFlag.Solid)) continue;
    for (let second = 0; second < block.length; second++)
      if (!grid.has(near + block[second], CellFlag.Solid)) threat.mark(near + block[second], mark);
  }
}
