// The charges of wands and artifacts, and how they recharge.

import type { Time } from '../../../engine/fight/schedule.js';
import { Tick } from '../../../engine/fight/status.js';
import type { TimerType } from '../../../engine/fight/timers.js';
import type { Memory } from '../../../engine/state/memory.js';
import { canRecover } from '../combat/statuses.js';
import type { ShatteredFight } from '../fight.js';
import { Priority } from '../priority.js';
import type { Carried } from './derived-fields.js';
import { WAND_NAMES } from './fields.js';
import type { Kit } from './kit.js';
import { KIT_STATUSES } from './statuses.js';

const TURN = 1;
/** Sums of fractions must reach a whole charge, whichever way the floats round. */
const ROUNDING_ERROR = 1e-9;

/** Each item that holds charges. The wands are in the order of `WAND_NAMES`, and of a stat set's `wandLevels`. */
export const enum ChargedItem {
  Staff,
  MagicMissile,
  Fireblast,
  Corrosion,
  BlastWave,
  Cloak,
  Chains,
  Hourglass,
  Count,
}

export const CHARGED_NAMES = ['staff', ...WAND_NAMES, 'cloak', 'chains', 'hourglass'] as const;

export type WandNumbers = NonNullable<Carried['staff'][keyof Carried['staff']]>;
type ArtifactNumbers = NonNullable<Carried['artifacts'][keyof Carried['artifacts']]>;

/** Returns the numbers of each `ChargedItem`, with undefined for those that the hero lacks. */
export function chargedItemsOf({ staff, wands, artifacts }: Carried): (WandNumbers | ArtifactNumbers | undefined)[] {
  const inStaff = WAND_NAMES.map((name) => staff[name]).find((wand) => wand !== undefined);
  return [inStaff, ...WAND_NAMES.map((name) => wands[name]), artifacts.cloak, artifacts.chains, artifacts.hourglass];
}

/** The recharge timer runs only while something lacks charge, so an unused item costs a fight no time. */
export const RECHARGE: TimerType<ShatteredFight> = {
  priority: Priority.Status,
  limit: 1,
  tick: (fight) => (fight.kit as Kit).charges.recharge(),
};

export class Charges {
  readonly numbers: readonly (WandNumbers | ArtifactNumbers | undefined)[];
  private readonly fight: ShatteredFight;
  private readonly kit: Kit;
  /** The charge that each item lacks, including fractions. Every item starts full. */
  private readonly missing: Float64Array;

  constructor(memory: Memory, fight: ShatteredFight, kit: Kit) {
    this.fight = fight;
    this.kit = kit;
    this.numbers = chargedItemsOf(kit.carried);
    this.missing = memory.take(Float64Array, ChargedItem.Count);
  }

  /** Returns the whole charges that an item has. */
  left(item: ChargedItem): number {
    return this.capacityOf(item) - Math.ceil(this.missing[item] - ROUNDING_ERROR);
  }

  /** Spends charges, or returns false if the item has too few. */
  spend(item: ChargedItem, charges: number): boolean {
    const { timers, hero } = this.fight;
    if (this.left(item) < charges) return false;
    this.missing[item] += charges;
    timers.start(RECHARGE, 0, hero.cell);
    return true;
  }

  /** Restores one charge. An upgrade does that even for a wand whose capacity it does not raise. */
  restoreOne(item: ChargedItem): void {
    this.missing[item] = Math.max(0, this.missing[item] - 1);
  }

  capacityOf(item: ChargedItem, wandLevel = this.kit.intactStatSet.wandLevels[item]): number {
    const numbers = this.numbers[item];
    if (numbers === undefined) return 0;
    if (item >= ChargedItem.Cloak) {
      const { charges, chargesPerLevel, level, mostCharges } = numbers as ArtifactNumbers;
      return Math.min(mostCharges, charges + chargesPerLevel * level);
    }
    const { charges, staffCharges, mostCharges } = numbers as WandNumbers;
    return Math.min(mostCharges, charges + wandLevel + (item === ChargedItem.Staff ? staffCharges : 0));
  }

  recharge(): Time | Tick.Last {
    const { missing } = this;
    const passive = canRecover(this.fight.hero) ? this.kit.statSet.energy : 0;
    let isFull = true;
    for (let item: ChargedItem = ChargedItem.Staff; item < ChargedItem.Count; item++) {
      if (missing[item] === 0) continue;
      const lacking = Math.ceil(missing[item] - ROUNDING_ERROR);
      const gain =
        item < ChargedItem.Cloak ? this.wandGain(item, lacking, passive) : this.artifactGain(item, lacking, passive);
      missing[item] = missing[item] - gain < ROUNDING_ERROR ? 0 : missing[item] - gain;
      isFull &&= missing[item] === 0;
    }
    return isFull ? Tick.Last : TURN;
  }

  private wandGain(item: ChargedItem, lacking: number, passive: number): number {
    const { hero } = this.fight;
    const { fastest, slower, easing, holstered, staffEasing } = this.numbers[item] as WandNumbers;
    const eased = item === ChargedItem.Staff ? staffEasing : this.kit.carried.holster ? holstered : easing;
    const extra = hero.has(KIT_STATUSES.recharging) ? hero.amountOf(KIT_STATUSES.recharging) : 0;
    return passive / (fastest + slower * eased ** lacking) + extra;
  }

  private artifactGain(item: ChargedItem, lacking: number, passive: number): number {
    const { turns, turnsPerMissing, mystical, level } = this.numbers[item] as ArtifactNumbers;
    const cloak = item === ChargedItem.Cloak ? this.kit.carried.artifacts.cloak : undefined;
    const quickening = cloak ? cloak.quickening * Math.max(0, level - cloak.quickAbove) : 0;
    const gain =
      cloak && this.kit.state.isCloaked ? 0 : passive / Math.max(1, turns - turnsPerMissing * lacking - quickening);
    return gain + (this.fight.hero.has(KIT_STATUSES.mysticalEnergy) ? mystical : 0);
  }
}
