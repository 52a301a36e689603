// Rolls a blow: an opposed roll of accuracy against evasion, and then damage less armor. `rollBlowDirectly` defines it,
// and `AttackTable` gives the same odds from one draw.
import { LIMITS } from '../../model/limits.js';
import { OutcomeTable } from './outcome-table.js';
import type { Stream } from './random.js';
import { NO_ROLL, type Roll } from './roll.js';

export const enum Blow {
  /** A miss differs from a hit that armor stops completely, which is 0. */
  Miss = -1,
}

const MOST_CACHED_TABLES = 256;

/** Returns the chance that a uniform draw scaled by accuracy is at least one scaled by evasion. */
export function opposedChance(accuracy: number, evasion: number): number {
  if (evasion <= 0) return 1;
  return accuracy >= evasion ? 1 - evasion / (2 * accuracy) : accuracy / (2 * evasion);
}

/** Rolls an attack step by step. This is the definition that the tables must match. */
export function rollBlowDirectly(dice: Stream, accuracy: number, evasion: number, damage: Roll, armor: Roll): number {
  if (dice.next() * accuracy < dice.next() * evasion) return Blow.Miss;
  return Math.max(0, damage.draw(dice) - armor.draw(dice));
}

/** The outcomes of an attack with one set of stats. The lowest draws miss, and higher draws deal more damage. */
export class AttackTable {
  readonly accuracy: number;
  readonly evasion: number;
  readonly damage: Roll;
  readonly armor: Roll;
  /** The table of misses and damage, or null if a roll is too wide to tabulate. */
  readonly outcomes: OutcomeTable | null;
  /** A draw whose top 30 bits are below this number is a miss. */
  readonly missBelow: number;

  constructor(accuracy: number, evasion: number, damage: Roll, armor: Roll) {
    this.accuracy = accuracy;
    this.evasion = evasion;
    this.damage = damage;
    this.armor = armor;
    this.outcomes = tabulate(opposedChance(accuracy, evasion), damage, armor);
    this.missBelow = ((this.outcomes?.firstOutcomeDraws ?? 0) / 4) >>> 0;
  }

  matches(accuracy: number, evasion: number, damage: Roll, armor: Roll): boolean {
    return this.evasion === evasion && this.accuracy === accuracy && this.damage === damage && this.armor === armor;
  }
}

/** Rolls one creature's attacks. Its tables are only a cache, keyed by the stats that each attack has. */
export class BlowRoller {
  private readonly dice: Stream;
  private readonly tables: AttackTable[];
  private lastTable: AttackTable | null = null;

  constructor(dice: Stream, tables: AttackTable[] = []) {
    this.dice = dice;
    this.tables = tables;
  }

  /** Returns the damage left after armor, or `Blow.Miss`. */
  roll(accuracy: number, evasion: number, damage: Roll, armor: Roll): number {
    let attack = this.lastTable;
    if (attack === null || !attack.matches(accuracy, evasion, damage, armor)) {
      attack = this.findTable(accuracy, evasion, damage, armor);
    }
    const { outcomes } = attack;
    if (outcomes === null) return rollBlowDirectly(this.dice, accuracy, evasion, damage, armor);
    const bits = this.dice.bits();
    // The table gives the same answer. This test gives it sooner, which matters as the branch is unpredictable.
    return bits >>> 2 < attack.missBelow ? Blow.Miss : outcomes.at(bits);
  }

  private findTable(accuracy: number, evasion: number, damage: Roll, armor: Roll): AttackTable {
    const { tables } = this;
    let at = 0;
    while (at < tables.length && !tables[at].matches(accuracy, evasion, damage, armor)) at++;
    if (at === tables.length) {
      at = Math.min(at, MOST_CACHED_TABLES - 1);
      tables[at] = new AttackTable(accuracy, evasion, damage, armor);
    }
    this.lastTable = tables[at];
    return tables[at];
  }
}

function tabulate(hitChance: number, damage: Roll, armor: Roll): OutcomeTable | null {
  const [damageOdds, armorOdds] = [damage.odds(), armor.odds()];
  if (damageOdds === null || armorOdds === null) return null;
  const least = Math.max(0, damage.min - armor.max);
  const odds = new Float64Array(Math.max(0, damage.max - armor.min) - least + 1);
  for (let dealt = 0; dealt < damageOdds.length; dealt++) {
    for (let stopped = 0; stopped < armorOdds.length; stopped++) {
      odds[Math.max(0, damage.min + dealt - armor.min - stopped) - least] += damageOdds[dealt] * armorOdds[stopped];
    }
  }
  const hits = Array.from(
    odds,
    (chance, step) => [Math.min(LIMITS.hpInPlay, least + step), hitChance * chance] as const,
  );
  return new OutcomeTable([[Blow.Miss, 1 - hitChance], ...hits]);
}

/** Rolls an ability's damage after armor, or `Blow.Miss`. An ability with no `accuracyFactor` cannot miss. */
export function rollAbility(
  { blows }: { readonly blows: BlowRoller },
  {
    damage = NO_ROLL,
    accuracyFactor,
    ignoresArmor,
  }: { damage?: Roll; accuracyFactor?: number; ignoresArmor?: boolean },
  accuracy: number,
  evasion: number,
  armor: Roll,
): number {
  const effectiveArmor = ignoresArmor ? NO_ROLL : armor;
  return accuracyFactor === undefined
    ? blows.roll(1, 0, damage, effectiveArmor)
    : blows.roll(accuracyFactor * accuracy, evasion, damage, effectiveArmor);
}
