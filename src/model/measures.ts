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

export type LedgerSection = 'count' | 'source' | 'rule' | 'drop' | 'phase';

export interface LedgerEntry {
  readonly slot: number;
  readonly section: LedgerSection;
  readonly name: string;
}
