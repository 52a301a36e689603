import type { Matchup } from '../../content/scenario/matchup.js';
import type { LedgerEntry } from '../../model/measures.js';
import { type Subject, subjectOf } from './subject.js';
import { type WarningInputs, warningInputsOf } from './warnings.js';

/**
 * All that a result needs from its matchup. Being plain data, it lets shards be merged without the scenario's files.
 */
export interface ResultMetadata {
  readonly subject: Subject;
  readonly entries: readonly LedgerEntry[];
  readonly exp: number;
  /** The inputs of the warnings. Shard parts store this key. */
  readonly concerns: WarningInputs;
}

export function metadataOf(matchup: Matchup, entries: readonly LedgerEntry[]): ResultMetadata {
  return { subject: subjectOf(matchup), entries, exp: matchup.definition.boss.exp, concerns: warningInputsOf(matchup) };
}
