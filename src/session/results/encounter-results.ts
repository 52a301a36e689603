// The figures that only an encounter has: how often anyone goes down, and those of each member and each stage.
import { mapValues } from '../../model/collections.js';
import { type LedgerEntry, MemberMeasure, StageMeasure } from '../../model/measures.js';
import type { Moments } from '../../stats/histogram.js';
import { type Estimate, mean, type Rate, rate } from '../../stats/intervals.js';
import { momentsOf, type Tally } from '../../stats/tally.js';

/** The results of one member of a party. Each mean is per run, over all its stages. */
export interface MemberResult {
  /** The HP that the enemies lost to the member, and to the statuses that it gave. */
  readonly damageDealt: Estimate;
  readonly hpLost: Estimate;
  /** The HP that the member gave back to anyone, itself included. */
  readonly healing: Estimate;
  /** The member's HP at the end, which is 0 if it is down. */
  readonly hpLeft: Estimate;
  /** The share of runs in which the member fell at least once. */
  readonly downRate: Rate;
  readonly downAtEndRate: Rate;
}

/** The results of one stage that has fights. A figure that can be null covers only the runs that reached the stage. */
export interface StageResult {
  readonly name: string;
  /** The stage's place in the scenario, from 1 and with rests counted, as in the path `stages.2`. */
  readonly number: number;
  /** The number of runs that reached the stage. */
  readonly fights: number;
  readonly reachRate: Rate;
  readonly lossRate: Rate | null;
  readonly timeoutRate: Rate | null;
  /** The share of all runs that end in this stage without a win. */
  readonly endShare: Rate;
  readonly turns: Estimate | null;
  readonly hpLost: Estimate | null;
  /** The party's HP as it enters the stage. */
  readonly hpAtStart: Estimate | null;
  /** How many fights a run plays in the stage. */
  readonly meanFights: Estimate | null;
}

export interface EncounterResults {
  /** The share of runs in which any member fell, even if it got up again. */
  readonly anyDownRate: Rate;
  readonly members: Readonly<Record<string, MemberResult>>;
  /** Present only if the scenario has `stages`. */
  readonly stages?: readonly StageResult[];
}

/** One number that is read from the ledger slots of the party, a member or a stage. */
export interface LedgerFigure {
  readonly title: string;
  readonly isRate: boolean;
  /** True for a rate whose count could not fall if an unfinished run were played on. */
  readonly neverFalls?: boolean;
  /** `first` is the first slot of the party, the member or the stage. */
  momentsAt(tally: Tally, first: number): Moments;
}

const ofAll =
  (offset: number): LedgerFigure['momentsAt'] =>
  (tally, first) =>
    momentsOf(tally, first + offset, tally.fights);
const ofReached =
  (offset: StageMeasure): LedgerFigure['momentsAt'] =>
  (tally, first) =>
    momentsOf(tally, first + offset, Number(tally.sums[first + StageMeasure.Reached]));

export const ANY_DOWN: LedgerFigure = { title: 'Anyone down', isRate: true, neverFalls: true, momentsAt: ofAll(0) };

export const MEMBER_FIGURES: Readonly<Record<keyof MemberResult, LedgerFigure>> = {
  damageDealt: { title: 'Damage dealt', isRate: false, momentsAt: ofAll(MemberMeasure.Dealt) },
  hpLost: { title: 'HP lost', isRate: false, momentsAt: ofAll(MemberMeasure.Taken) },
  healing: { title: 'Healing', isRate: false, momentsAt: ofAll(MemberMeasure.Healed) },
  hpLeft: { title: 'HP left', isRate: false, momentsAt: ofAll(MemberMeasure.HpLeft) },
  downRate: { title: 'Goes down', isRate: true, neverFalls: true, momentsAt: ofAll(MemberMeasure.Fell) },
  downAtEndRate: { title: 'Down at the end', isRate: true, momentsAt: ofAll(MemberMeasure.EndsDown) },
};

export const STAGE_FIGURES: Readonly<Record<Exclude<keyof StageResult, 'name' | 'number' | 'fights'>, LedgerFigure>> = {
  reachRate: { title: 'Runs that reach it', isRate: true, neverFalls: true, momentsAt: ofAll(StageMeasure.Reached) },
  lossRate: { title: 'Loss rate', isRate: true, momentsAt: ofReached(StageMeasure.Losses) },
  timeoutRate: { title: 'Timeout rate', isRate: true, momentsAt: ofReached(StageMeasure.Timeouts) },
  endShare: { title: 'Runs that end in it', isRate: true, momentsAt: endsAt },
  turns: { title: 'Rounds', isRate: false, momentsAt: ofReached(StageMeasure.Turns) },
  hpLost: { title: 'HP lost', isRate: false, momentsAt: ofReached(StageMeasure.HpLost) },
  hpAtStart: { title: 'HP at the start', isRate: false, momentsAt: ofReached(StageMeasure.HpAtStart) },
  meanFights: { title: 'Fights', isRate: false, momentsAt: ofReached(StageMeasure.Fights) },
};

function endsAt({ fights, sums }: Tally, first: number): Moments {
  const ends = sums[first + StageMeasure.Losses] + sums[first + StageMeasure.Timeouts];
  return { count: fights, sum: ends, squares: ends };
}

const SLOTS_EACH = { party: 1, member: MemberMeasure.Count, stage: StageMeasure.Count } as const;
export type EncounterSection = keyof typeof SLOTS_EACH;

/** Returns the first ledger entry of the party, of each member or of each stage. */
export function firstEntriesOf(entries: readonly LedgerEntry[], section: EncounterSection): LedgerEntry[] {
  return entries.filter((entry) => entry.section === section).filter((_entry, at) => at % SLOTS_EACH[section] === 0);
}

/** Returns undefined for a lone hero against a boss, whose ledger has no party. `stageNames` has the rests too. */
export function encounterResultsOf(
  entries: readonly LedgerEntry[],
  tally: Tally,
  stageNames: readonly string[] = [],
): EncounterResults | undefined {
  const [party] = firstEntriesOf(entries, 'party');
  if (party === undefined) return undefined;
  const estimateAt = ({ isRate, momentsAt }: LedgerFigure, slot: number): Estimate | null => {
    const moments = momentsAt(tally, slot);
    if (moments.count === 0) return null;
    return isRate ? rate(Number(moments.sum), moments.count) : mean(moments);
  };
  const members = firstEntriesOf(entries, 'member').map(({ name, slot }) => [
    name,
    mapValues(MEMBER_FIGURES, (figure) => estimateAt(figure, slot)),
  ]);
  const stages = firstEntriesOf(entries, 'stage').map(({ name, slot }) => ({
    name,
    number: stageNames.indexOf(name) + 1,
    fights: Number(tally.sums[slot + StageMeasure.Reached]),
    ...mapValues(STAGE_FIGURES, (figure) => estimateAt(figure, slot)),
  }));
  return {
    anyDownRate: estimateAt(ANY_DOWN, party.slot) as Rate,
    members: Object.fromEntries(members),
    ...(stages.length > 0 && { stages: stages as StageResult[] }),
  };
}
