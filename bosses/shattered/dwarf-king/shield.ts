import type { Fight } from '#script/shattered';
import { type King, KingStage } from './declarations.js';

function sizeOf(batches: readonly (readonly unknown[])[]): number {
  let size = 0;
  for (let at = 0; at < batches.length; at++) size += batches[at].length;
  return size;
}

/**
 * Sets the King's shield by the share of the waves that is left, so the last subject breaks it whatever his max HP. The
 * game takes a rounded share off for each subject, and so stalls unless max HP divides evenly.
 */
export function updateShield(fight: Fight, king: King): void {
  const { first, second, third } = king.params.waves;
  const subjects = sizeOf(first.batches) + sizeOf(second.batches) + sizeOf(third.batches);
  const left = subjects - king.state.fallen;
  king.shield = left > 0 ? Math.ceil((king.maxHp * left) / subjects) : 0;
  if (left <= 0) {
    king.state.stage = KingStage.LastStand;
    king.state.summoned = king.params.summons.lastPhaseFrom;
    fight.log?.note(king, 'loses his shield');
  }
  fight.reviewPhases(king);
}

/** Lowers the shield for a subject of the waves that has died for good, or found no room to appear. */
export function loseSubject(fight: Fight, king: King): void {
  if (king.state.stage !== KingStage.Waves) return;
  const before = king.shield;
  king.state.fallen++;
  updateShield(fight, king);
  fight.refillLock(king, before - king.shield);
}
