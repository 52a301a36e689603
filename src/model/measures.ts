// A fight counts what happens in its ledger, an array of numbers. This file lays out the ledger's slots.
export const enum Outcome {
  Open,
  Win,
  Loss,
  Timeout,
  /** The hero has died, and gets another attempt. No fight ends with this outcome. */
  Retry,
}

/** The first slots of a fight's ledger, which every fight has. Named counts, sources, rules and drops follow. */
export const enum Measure {
  NetHpLost,
  LowestHp,
  WorstSpike,
  /** HP lost since the hero's latest action. */
  Spike,
  BossHpLeft,
  /** The ledger slot of the source that killed the hero. */
  Killer,
  /**
   * The first ledger slot of the boss's current phase. The next two slots hold the totals from when that phase began.
   */
  Phase,
  TurnsBeforePhase,
  HpLostBeforePhase,
  /** From here on, slots are summed over fights. */
  Turns,
  HpLost,
  DamageDealt,
  HeroSideRolls,
  EnemySideRolls,
  EnemySideHits,
  Retries,
  HeroAttacks,
  HeroHits,
  HeroSteps,
  HeroDodgeSteps,
  HeroWaits,
  Potions,
  BossAttacks,
  BossHits,
  MinionAttacks,
  MinionHits,
  /** Summons that found their kind at its limit, or no free cell. */
  SummonsRefused,
}

/** The names of the slots from `Measure.HeroAttacks` on. */
export const COMMON_COUNTS = [
  'heroAttacks',
  'heroHits',
  'heroSteps',
  'heroDodgeSteps',
  'heroWaits',
  'potions',
  'bossAttacks',
  'bossHits',
  'minionAttacks',
  'minionHits',
  'summonsRefused',
] as const;

/** The rates that are one total over another. A tally also sums the product of the two, which their intervals need. */
export const RATIOS = {
  heroHitRate: [Measure.HeroHits, Measure.HeroSideRolls],
  bossHitRate: [Measure.EnemySideHits, Measure.EnemySideRolls],
  heroDamagePerTurn: [Measure.DamageDealt, Measure.Turns],
  bossDamagePerTurn: [Measure.HpLost, Measure.Turns],
} as const;

/** The offsets within the run of slots that each phase has. `Count` is the length of the run. */
export const enum PhaseMeasure {
  Reached,
  Deaths,
  Turns,
  HpLost,
  Count,
}

/** The offsets within the run of slots that each member of a party has. */
export const enum MemberMeasure {
  /** The HP that the enemies lost to the member, and to the statuses that it gave. */
  Dealt,
  Taken,
  /** The HP that the member gave back to anyone, itself included. */
  Healed,
  HpLeft,
  /** 1 if the member fell at any time. */
  Fell,
  /** 1 if the member is down at the end. */
  EndsDown,
  Count,
}

/** The offsets within the run of slots that each stage has. Only a stage with fights has one. */
export const enum StageMeasure {
  Reached,
  Losses,
  Timeouts,
  Fights,
  Turns,
  HpLost,
  /** The party's HP as it enters the stage. */
  HpAtStart,
  Count,
}

/** The section `party` has one slot, which is 1 if any member fell. Only an encounter has the last three sections. */
export type LedgerSection = 'count' | 'source' | 'rule' | 'drop' | 'phase' | 'party' | 'member' | 'stage';

export interface LedgerEntry {
  readonly slot: number;
  readonly section: LedgerSection;
  readonly name: string;
}
