import type { Matchup } from '../../content/scenario/matchup.js';
import type { LedgerEntry } from '../../model/measures.js';
import { type Subject, subjectOf } from './subject.js';
import { type WarningInputs, warningInputsOf } from './warnings.js';

/** All that a result needs of its cell. It is plain data, so shards can be merged where the scenario's files are not. */
export interface ResultMetadata {
  readonly subject: Subject;
  readonly entries: readonly LedgerEntry[];
  readonly exp: number;
  readonly concerns: WarningInputs;
}

export function metadataOf(matchup: Matchup, entries: readonly LedgerEntry[]): ResultMetadata {
  return { subject: subjectOf(matchup), entries, exp: matchup.definition.boss.exp, concerns: warningInputsOf(matchup) };
}
