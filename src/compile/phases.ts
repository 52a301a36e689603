import type { LedgerIndex, Slot } from '../engine/fight/ledger.js';
import { type BossDefinition, OPENING } from '../model/definition.js';
import { PhaseMeasure } from '../model/measures.js';

/** Finds or adds ledger slots for the opening and then each phase. Returns the first, or 0 for a boss with no phases. */
export function registerPhases({ phases }: BossDefinition, index: LedgerIndex): Slot {
  const names = phases.length === 0 ? [] : [OPENING, ...phases.map(({ name }) => name)];
  return names.map((name) => index.runOf('phase', name, PhaseMeasure.Count))[0] ?? 0;
}
