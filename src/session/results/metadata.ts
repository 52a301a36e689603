import type { Cell } from '../../content/scenario/matchup.js';
import type { LedgerEntry } from '../../model/measures.js';
import { type Subject, subjectOf } from './subject.js';
import { type Concerns, concernsOf } from './warnings.js';

/** All that a result needs of its cell. It is plain data, so shards can be merged where the scenario's files are not. */
export interface Brief {
  readonly subject: Subject;
  readonly entries: readonly LedgerEntry[];
  readonly exp: number;
  readonly concerns: Concerns;
}

export function briefOf(cell: Cell, entries: readonly LedgerEntry[]): Brief {
  return { subject: subjectOf(cell), entries, exp: cell.definition.boss.exp, concerns: concernsOf(cell) };
}
