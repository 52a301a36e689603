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
  /** The names of all the stages, rests included, if the scenario has `stages`. */
  readonly stageNames?: readonly string[];
}

export function metadataOf(matchup: Matchup, entries: readonly LedgerEntry[]): ResultMetadata {
  const { boss, encounter } = matchup.definition;
  return {
    subject: subjectOf(matchup),
    entries,
    exp: boss.exp,
    concerns: warningInputsOf(matchup),
    ...(encounter?.hasStages && { stageNames: encounter.stages.map(({ name }) => name) }),
  };
}
