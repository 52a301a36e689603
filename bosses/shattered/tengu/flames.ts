import {
  type BossTimer,
  CellFlag,
  Cells,
  cellOnLine,
  defineLayer,
  type Fight,
  ignite,
  type Layer,
  Priority,
  Tick,
  type Timer,
} from '#script/shattered';
import type { Tengu } from './declarations.js';

const TURN = 1;
/** A front shows for a turn before it ignites. */
const FUSE = 2;
const DIRECTIONS = 8;

export const FLAMES = defineLayer(4, {
  name: 'flames',
  glyph: 'w',
  priority: Priority.AfterStatuses,
  tick: tickFlames,
});
/** The latest front of each wave of flames, stored as marks. */
export const FRONTS = defineLayer(5, { name: 'fronts', hidden: true });

/** A wave of flames. The timer's value is its direction on the compass, plus 8 for each turn that it has run. */
export const WAVE: BossTimer<Tengu> = {
  priority: Priority.Status,
  limit: 12,
  marks: true,
  tick(fight, tengu, wave) {
    const { picker, effects } = fight;
    const ignites = Math.floor(wave.value / DIRECTIONS) % tengu.params.flames.ignitesEvery === 0;
    listNextFront(fight, wave);
    const fronts = effects.layer(FRONTS);
    const isOver = picker.size === 0;
    fronts.unmark(wave.mark);
    for (let at = 0; at < picker.size; at++) {
      const cell = picker.at(at);
      if (fronts.hasMark(cell, wave.mark)) continue;
      fronts.mark(cell, wave.mark);
      if (ignites) effects.raise(FLAMES, cell, FUSE);
    }
    picker.clear();
    wave.value += DIRECTIONS;
    return isOver ? Tick.Last : TURN;
  },
};

export function throwFlames(fight: Fight, tengu: Tengu): boolean {
  const { grid, hero } = fight;
  const direction = grid.compass.indexOf(cellOnLine(grid, tengu.cell, hero.cell, 1) - tengu.cell);
  const wave = fight.timers.start(WAVE, 0, tengu.cell, direction);
  if (wave === null) return false;
  fight.effects.layer(FRONTS).mark(tengu.cell, wave.mark);
  fight.count(tengu.counts.fires);
  fight.log?.note(tengu, 'throws flames');
  return true;
}

/**
 * Adds a wave's next front to the picker. Each cell fans out to three: ahead, and at 45° to either side. A cell can be
 * listed three times, but a front is so thin that the list stays shorter than the map has cells.
 */
function listNextFront({ grid, picker, effects }: Fight, wave: Timer): void {
  const fronts = effects.layer(FRONTS);
  const { mark, value } = wave;
  for (let cell = fronts.next(fronts.first); cell !== Cells.None; cell = fronts.next(cell + 1)) {
    if (!fronts.hasMark(cell, mark)) continue;
    for (let turn = -1; turn <= 1; turn++) {
      const next = cell + grid.compass[(value + turn) & (DIRECTIONS - 1)];
      if (!grid.has(next, CellFlag.Solid) && !fronts.hasMark(next, mark)) picker.add(next);
    }
  }
}

function tickFlames(fight: Fight, flames: Layer): void {
  const isHit = flames.at(fight.hero.cell) === 1;
  flames.countDown();
  if (isHit) ignite(fight, fight.hero, (fight.boss as Tengu).params.flames.burnsFor);
}
