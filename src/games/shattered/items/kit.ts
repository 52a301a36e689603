import { drawTriangular } from '../../../engine/dice/draw.js';
import type { Roll } from '../../../engine/dice/roll.js';
import type { LedgerIndex, Slot } from '../../../engine/fight/ledger.js';
import type { Time } from '../../../engine/fight/schedule.js';
import type { FightSetup } from '../../../engine/fight/setup.js';
import { Tick } from '../../../engine/fight/status.js';
import type { TimerType } from '../../../engine/fight/timers.js';
import { CellSet } from '../../../engine/grid/cell-set.js';
import type { Cell } from '../../../engine/grid/grid.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import type { Memory } from '../../../engine/state/memory.js';
import { createStateView } from '../../../engine/state/state-view.js';
import { damageMob } from '../combat/damage.js';
import { STATUSES } from '../combat/statuses.js';
import type { Creature } from '../creature.js';
import type { Harm, Stats } from '../fields.js';
import type { ShatteredFight } from '../fight.js';
import { buildStatSets, type HeroStatSet } from '../gear/stat-sets.js';
import { GasBox } from '../map/gas-box.js';
import { TOXIC_GAS } from '../map/layers.js';
import { Priority } from '../priority.js';
import { ChargedItem, Charges, RECHARGE } from './charges.js';
import type { Carried, Items } from './derived-fields.js';
import { WAND_NAMES } from './fields.js';
import { CORROSIVE_GAS, PARALYTIC_GAS } from './gases.js';
import { DROPPED_MISSILES, Quiver } from './quiver.js';
import { KIT_STATUSES } from './statuses.js';

const {
  arcaneArmor: ARCANE_ARMOR,
  mindVision: MIND_VISION,
  challenge: CHALLENGE,
  earthenArmor: EARTHEN_ARMOR,
  invisibility: INVISIBILITY,
  weakness: WEAKNESS,
} = KIT_STATUSES;

const COUNTS = [
  'heroThrows',
  'heroShots',
  'heroZaps',
  'heroStasisTurns',
  'grimStrikes',
  'scrollsBurnt',
  'infightingHits',
] as const;
const SOURCES = [
  'magicMissile',
  'fireblast',
  'corrosion',
  'blastWave',
  'impact',
  'retribution',
  'psionicBlast',
  'missile',
  'infighting',
] as const;
export type KitSourceName = (typeof SOURCES)[number];

/** The kit's variables. All must start at 0 or false, since the fight's buffer starts zeroed. */
const STATE = {
  isCloaked: false,
  isFrozen: false,
  /** The frozen time that the hourglass's latest charge still pays for. */
  frozenFor: 0,
  stasisUntil: 0,
  /** The number of the turn after the hero's latest step. */
  turnAfterStep: 0,
  boostLevel: 0,
  boostUntil: 0,
  corrosionStrength: 0,
  burningTicks: 0,
  burntAt: 0,
};

/** Each tick spends the cloak's next charge, or ends the cloak if there is none. */
export const CLOAK: TimerType<ShatteredFight> = {
  priority: Priority.Status,
  limit: 1,
  tick(fight): Time | Tick.Last {
    const kit = fight.kit as Kit;
    if (kit.charges.spend(ChargedItem.Cloak, 1)) return kit.carried.artifacts.cloak?.turnsPerCharge ?? 1;
    kit.uncloak();
    return Tick.Last;
  },
};

export interface KitSlots {
  readonly counts: Readonly<Record<(typeof COUNTS)[number], Slot>>;
  readonly sources: Readonly<Record<KitSourceName, Slot>>;
}

export function kitSlotsOf(index: LedgerIndex): KitSlots {
  return { counts: index.slotsOf('count', COUNTS), sources: index.slotsOf('source', SOURCES) };
}

/** Adds the kit's timers to a fight's setup, and only the layers that its items need. */
export function withKitLayersAndTimers({ staff, wands, missile }: Carried, setup: FightSetup): FightSetup {
  const items = setup.hero.traits.items as Items;
  const needs = [
    [TOXIC_GAS, items.toxicGas ?? items.toxicEssence],
    [CORROSIVE_GAS, staff.corrosion ?? wands.corrosion],
    [PARALYTIC_GAS, items.paralyticGas],
    [DROPPED_MISSILES, missile],
  ] as const;
  return {
    ...setup,
    layers: [...setup.layers, ...needs.flatMap(([layer, item]) => (item ? [layer] : []))],
    timers: [...setup.timers, RECHARGE, CLOAK],
  };
}

/** The items that a hero carries besides a weapon and armor, and their state during a fight. */
export class Kit implements KitSlots {
  readonly carried: Carried;
  readonly items: Items;
  readonly counts: KitSlots['counts'];
  readonly sources: KitSlots['sources'];
  readonly state: typeof STATE;
  readonly charges: Charges;
  readonly quiver: Quiver;
  readonly corrosiveBox: GasBox;
  readonly paralyticBox: GasBox;
  readonly staffWand: (typeof WAND_NAMES)[number] | undefined;
  /** The cells of the latest fireblast that was aimed. */
  readonly cone: CellSet;
  private readonly fight: ShatteredFight;
  private statSets: readonly HeroStatSet[] = [];

  constructor(memory: Memory, fight: ShatteredFight, carried: Carried, { counts, sources }: KitSlots) {
    this.fight = fight;
    this.carried = carried;
    this.items = fight.pack.items as Items;
    this.counts = counts;
    this.sources = sources;
    this.state = createStateView(memory, STATE).variables as typeof STATE;
    this.charges = new Charges(memory, fight, this);
    this.quiver = new Quiver(memory, fight, carried);
    this.corrosiveBox = new GasBox(memory, fight.grid);
    this.paralyticBox = new GasBox(memory, fight.grid);
    this.staffWand = WAND_NAMES.find((name) => carried.staff[name] !== undefined);
    this.cone = new CellSet(fight.grid);
  }

  /** The stat set for the upgrades so far, ignoring degrade. */
  get intactStatSet(): HeroStatSet {
    return this.statSets[2 * this.upgrades];
  }

  /** The stat set before the latest upgrade, ignoring degrade. */
  get previousStatSet(): HeroStatSet {
    return this.statSets[2 * this.upgrades - 2];
  }

  get statSet(): HeroStatSet {
    return this.statSets[2 * this.upgrades + (this.fight.hero.has(STATUSES.degrade) ? 1 : 0)];
  }

  get isInStasis(): boolean {
    return this.state.stasisUntil !== 0 && this.state.stasisUntil >= this.fight.now;
  }

  get hidesHero(): boolean {
    return this.fight.hero.has(INVISIBILITY) || this.state.isCloaked || this.isInStasis;
  }

  /** The factor on the damage of the hero's weapons. */
  get damageDealtFactor(): number {
    const { hero } = this.fight;
    return hero.has(WEAKNESS) ? hero.amountOf(WEAKNESS) : 1;
  }

  /** The factor on damage to the hero. */
  get damageTakenFactor(): number {
    return this.fight.hero.has(CHALLENGE) ? (this.items.challenge?.damage ?? 1) : 1;
  }

  private get upgrades(): number {
    return this.fight.pack.spent(this.fight, 'upgrade');
  }

  retune(): void {
    const { hero, heroTraits } = this.fight;
    this.statSets = buildStatSets(this.carried, hero.kind.stats[0] as Stats, heroTraits);
  }

  /** Gives the hero the stats for its present upgrades, and for degrade if it has that. */
  applyGearStats(): void {
    const { fight, statSet } = this;
    fight.hero.stats = statSet.stats;
    fight.gear = statSet.gear;
    fight.degradedGear = statSet.gear;
  }

  /** Ends invisibility, the cloak and frozen time, as an attack, a zap or a scroll does. */
  reveal(): void {
    this.fight.effects.cure(this.fight.hero, INVISIBILITY);
    if (this.state.isCloaked) this.uncloak();
    if (this.state.isFrozen) this.unfreezeTime();
  }

  uncloak(): void {
    this.state.isCloaked = false;
    this.fight.timers.stopAll(CLOAK);
    this.fight.log?.note(this.fight.hero, 'steps out of the shadows');
  }

  /** Returns the time that passes for an action of the hero's, which is 0 while the hourglass pays for it. */
  payWithHourglass(cost: Time): Time {
    const { state, charges } = this;
    if (!state.isFrozen) return cost;
    state.frozenFor -= cost;
    while (state.frozenFor < -0.001 && charges.spend(ChargedItem.Hourglass, 1))
      state.frozenFor += this.carried.artifacts.hourglass?.freezeTurns ?? 1;
    if (state.frozenFor <= 0.001 && charges.left(ChargedItem.Hourglass) === 0) this.unfreezeTime();
    return 0;
  }

  /** Tells whether stasis or an elixir makes the hero immune to a harm. */
  grantsImmunityTo(harm: Harm): boolean {
    const { hero } = this.fight;
    if (this.isInStasis) return true;
    if (harm === 'burning') return hero.has(KIT_STATUSES.dragonsBlood);
    return (harm === 'toxicGas' || harm === 'poison') && hero.has(KIT_STATUSES.toxicEssence);
  }

  /** Tells whether mind vision shows a viewer a cell: one near the hero, or on or next to any creature. */
  seesByMindVision(viewer: Creature, cell: Cell): boolean {
    const { grid } = this.fight;
    if (!viewer.has(MIND_VISION)) return false;
    const isByMob = grid.has(cell, CellFlag.Occupied) || (grid.isInner(cell) && grid.isNear(cell, CellFlag.Occupied));
    return isByMob || grid.distance(viewer.cell, cell) <= viewer.amountOf(MIND_VISION);
  }

  /** Applies the challenge zone and arcane armor to damage that does not come from an ordinary attack. */
  reduceDamage(amount: number, isMagic: boolean): number {
    const { hero, dice } = this.fight;
    const scaled = Math.floor(amount * this.damageTakenFactor);
    return isMagic && hero.has(ARCANE_ARMOR)
      ? Math.max(0, scaled - drawTriangular(dice, 0, hero.amountOf(ARCANE_ARMOR)))
      : scaled;
  }

  addEarthenArmor(armor: Roll): Roll {
    const { hero } = this.fight;
    return hero.has(EARTHEN_ARMOR) ? armor.plusUpTo(hero.amountOf(EARTHEN_ARMOR)) : armor;
  }

  /** Deals an item's damage, which skips armor. Resistance applies after the mob's `adjustDamage` hook. */
  dealItemDamage(victim: Creature, amount: number, source: KitSourceName, by: Creature | null): void {
    const { fight } = this;
    const exposure = (victim.exposure as Readonly<Record<string, number>>)[source] ?? 1;
    if (exposure === 0) return;
    if (victim === fight.hero || !fight.isVulnerable(victim)) fight.damage(victim, amount, this.sources[source], by);
    else if (victim.hp > 0) damageMob(fight, victim, amount, this.sources[source], by, exposure);
  }

  /** Rolls the damage that a grim weapon adds to a hit that would leave its victim alive. */
  grimBonusDamage(victim: Creature, amount: number): number {
    const { fight } = this;
    const { grim } = this.carried.enchantment;
    const left = victim.hp - amount;
    if (grim === undefined || left <= 0) return 0;
    const chance = (grim.chance + grim.perLevel * this.statSet.weaponLevel) * (1 - left / victim.maxHp) ** 2;
    if (!fight.hero.dice.chance(chance)) return 0;
    fight.count(this.counts.grimStrikes);
    fight.log?.note(victim, 'feels the grim weapon');
    return Math.round(left * victim.exposure.grim);
  }

  private unfreezeTime(): void {
    this.state.isFrozen = false;
    this.fight.log?.note(this.fight.hero, 'lets time run again');
  }
}
