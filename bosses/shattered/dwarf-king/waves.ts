import { CellFlag, type Fight, type Time } from '#script/shattered';
import { type King, KingStage } from './declarations.js';
import { updateShield } from './shield.js';
import { SUMMONING, SUMMONS, summon } from './summons.js';

const TURN = 1;
const WAVES = 3;

/** Kills all the King's subjects, and puts him on the throne behind a shield. */
export function retreat(fight: Fight, king: King): void {
  const { slots } = fight.population;
  const { state } = king;
  fight.log?.note(king, 'retreats to his throne');
  for (let at = slots.length - 1; slots[at] !== king; at--)
    if (slots[at].hp > 0 || slots[at].isAway) fight.slay(slots[at]);
  fight.timers.stopAll(SUMMONS);
  fight.effects.layer(SUMMONING).clear();
  if (!fight.grid.has(state.throne, CellFlag.Occupied)) fight.place(king, state.throne);
  state.stage = KingStage.Waves;
  state.summoned = 0;
  updateShield(fight, king);
}

/** Summons the next batch, if its wave is due. A subject with no free pedestal waits for the King's next action. */
export function sendWave(fight: Fight, king: King): Time {
  const { state } = king;
  const { first, second, third } = king.params.waves;
  const { batches, every, delay } = state.wave === 0 ? first : state.wave === 1 ? second : third;
  const isDue =
    state.wave === 0 || king.shield <= (state.wave === 1 ? second : third).shield || state.fallen === state.summoned;
  if (state.wave === WAVES || !(isDue || state.batch > 0 || state.inBatch > 0)) return TURN;
  for (const batch = batches[state.batch]; state.inBatch < (batch?.length ?? 0); state.inBatch++) {
    if (!summon(fight, king, batch[state.inBatch], delay)) return TURN;
  }
  state.inBatch = 0;
  if (++state.batch >= batches.length) {
    state.wave++;
    state.batch = 0;
  }
  return every;
}
