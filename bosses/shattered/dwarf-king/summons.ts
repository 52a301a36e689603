import {
  type BossTimer,
  type Cell,
  CellFlag,
  Cells,
  defineLayer,
  type Fight,
  Mode,
  Priority,
  Tick,
  TileFlag,
} from '#script/shattered';
import type { King, SubjectName } from './declarations.js';
import { loseSubject } from './shield.js';

/** The pedestals on which a subject is about to appear. */
export const SUMMONING = defineLayer(0, { name: 'summoning', glyph: '?' });

/** A summons under way. The timer's value is the kind of subject. */
export const SUMMONS: BossTimer<King> = {
  priority: Priority.Status,
  limit: 8,
  tick(fight, king, { cell: pedestal, value: kind }) {
    const occupant = fight.population.occupantOf(pedestal);
    const cell = fight.grid.isFree(pedestal)
      ? pedestal
      : fight.picker.drawNextTo(fight.dice, pedestal, CellFlag.NotFree);
    fight.effects.layer(SUMMONING).set(pedestal, 0);
    if (cell !== Cells.None && fight.spawn(kind, cell, Mode.Hunting) !== null) {
      fight.count(king.counts.summons);
      return Tick.Last;
    }
    // The loss is counted first, since the damage below can start the waves, and this subject is no part of them.
    loseSubject(fight, king);
    if (cell === Cells.None && occupant !== null && fight.grid.has(pedestal, TileFlag.Pedestal))
      fight.damage(occupant, king.params.summons.blockedDamage.draw(fight.dice), king.sources.blockedSummon, null);
    return Tick.Last;
  },
};

/** Starts the King's next numbered summons. Returns false if every pedestal has one under way. */
export function summonNext(fight: Fight, king: King): boolean {
  const { delay, eliteEvery, golemEvery } = king.params.summons;
  const number = king.state.summoned + 1;
  const subject = number % golemEvery === 0 ? 'golem' : number % eliteEvery === 0 ? 'elite' : 'ghoul';
  return summon(fight, king, subject, delay);
}

export function summon(fight: Fight, king: King, subject: SubjectName, delay: number): boolean {
  const pedestal = fight.timers.hasRoomFor(SUMMONS) ? drawPedestal(fight, king) : Cells.None;
  if (pedestal === Cells.None) return false;
  const key = subject !== 'elite' ? subject : king.dice.below(2) === 0 ? 'monk' : 'warlock';
  fight.timers.start(SUMMONS, delay - 1, pedestal, king.minions[key]);
  fight.effects.layer(SUMMONING).set(pedestal, 1);
  fight.log?.note(king, `summons a ${key}`);
  king.state.summoned++;
  return true;
}

/** Notes the range of cells that holds the pedestals, so that no summons searches the whole map. */
export function surveyPedestals({ grid }: Fight, { state }: King): void {
  for (let cell = 0; cell < grid.size; cell++) {
    if (!grid.has(cell, TileFlag.Pedestal)) continue;
    if (state.pedestalsEnd === 0) state.firstPedestal = cell;
    state.pedestalsEnd = cell + 1;
  }
}

/**
 * Draws a pedestal that has no summons. A map with no pedestals uses the hero's cell, since the King's own could put a
 * subject out of reach behind him, and stall the waves.
 */
function drawPedestal({ grid, hero, picker }: Fight, { state, dice }: King): Cell {
  const end = state.pedestalsEnd | 0;
  if (end === 0) return grid.has(hero.cell, SUMMONING.flag) ? Cells.None : hero.cell;
  picker.addWhere(TileFlag.Pedestal | SUMMONING.flag, TileFlag.Pedestal, state.firstPedestal | 0, end);
  return picker.draw(dice);
}
