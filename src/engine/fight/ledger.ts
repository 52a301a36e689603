// The ledger is the array of numbers in which one fight counts all that it measures. It starts with the fixed `Measure`
// slots, and `LedgerIndex` adds those that depend on the matchup.
import { COMMON_COUNTS, type LedgerEntry, type LedgerSection, Measure } from '../../model/measures.js';

/** An index into a fight's ledger. Names are resolved to slots before the first fight. */
export type Slot = number;

/** Assigns a slot to each named count, damage source, policy rule, phase and drop. */
export class LedgerIndex {
  readonly entries: LedgerEntry[] = COMMON_COUNTS.map((name, at) => ({
    slot: Measure.HeroAttacks + at,
    section: 'count',
    name,
  }));
  private readonly firstSlots = new Map(this.entries.map(({ section, name, slot }) => [`${section} ${name}`, slot]));

  get size(): number {
    return Measure.HeroAttacks + this.entries.length;
  }

  slotOf(section: LedgerSection, name: string): Slot {
    return this.runOf(section, name, 1);
  }

  /** Finds or adds `length` consecutive slots under one name, and returns the first. */
  runOf(section: LedgerSection, name: string, length: number): Slot {
    const key = `${section} ${name}`;
    const first = this.firstSlots.get(key) ?? this.size;
    this.firstSlots.set(key, first);
    while (this.size < first + length) this.entries.push({ slot: this.size, section, name });
    return first;
  }

  slotsOf<Name extends string>(section: LedgerSection, names: readonly Name[]): Readonly<Record<Name, Slot>> {
    return Object.fromEntries(names.map((name) => [name, this.slotOf(section, name)])) as Record<Name, Slot>;
  }

  nameOf(slot: Slot): string {
    return this.entries[slot - Measure.HeroAttacks].name;
  }
}

export function recordHeroLoss(ledger: Float64Array, lost: number, source: Slot): void {
  const spike = ledger[Measure.Spike] + lost;
  ledger[source] += lost;
  ledger[Measure.Spike] = spike;
  ledger[Measure.HpLost] += lost;
  if (spike > ledger[Measure.WorstSpike]) ledger[Measure.WorstSpike] = spike;
}

export function sumSideTotals(ledger: Float64Array): void {
  ledger[Measure.HeroSideRolls] += ledger[Measure.HeroAttacks];
  ledger[Measure.EnemySideRolls] = ledger[Measure.BossAttacks] + ledger[Measure.MinionAttacks];
  ledger[Measure.EnemySideHits] = ledger[Measure.BossHits] + ledger[Measure.MinionHits];
}

/** Returns an HP change after checking it. The ledger holds whole numbers, and a script could pass anything. */
export function checkedHpChange(amount: number): number {
  const whole = amount | 0;
  if (whole !== amount || whole < 0)
    throw new RangeError(`HP changes by whole numbers from 0 up, and not by ${amount}`);
  return whole;
}
