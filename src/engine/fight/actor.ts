import type { FieldValues } from '../../model/definition.js';
import { BlowRoller } from '../dice/blow.js';
import { Stream } from '../dice/random.js';
import type { Cell } from '../grid/grid.js';
import type { Memory } from '../state/memory.js';
import { createStateView, type StateView } from '../state/state-view.js';
import type { Hooks } from './hooks.js';
import type { Kind } from './kind.js';
import type { Slot } from './ledger.js';
import type { Time } from './schedule.js';
import type { Status } from './status.js';

/** The first entries of the schedule. The minions follow, and then the statuses, layers and timers. */
export const enum ScheduleEntry {
  Hero = 1,
  Boss,
}

export const enum ActorField {
  Hp,
  MaxHp,
  StartHp,
  Cell,
  Range,
  Serial,
  Statuses,
  Phases,
  Shield,
  IsAway,
  /** A game numbers its creatures' own fields from here on. */
  FirstOfGame,
}

/** Indexes into `Actor.clocks`. Each ability has two more: the time at which it is next ready, and its use count. */
export const enum Clock {
  InvulnerableUntil,
  /** The monster's position in its `cycle` of moves. */
  Cycle,
  FirstOfAbilities,
}

export interface ActorSetup {
  readonly memory: Memory;
  readonly kind: Kind;
  readonly entry: number;
  readonly statusCount: number;
}

/** A creature, as named accessors over its part of the fight's buffer. Each game extends this class. */
export class Actor<Stats = unknown> {
  readonly kind: Kind;
  /** The actor's entry in the schedule. */
  readonly entry: number;
  readonly dice: Stream;
  readonly blows: BlowRoller;
  readonly hooks: Hooks<unknown, unknown>;
  /** Returns a bit for each phase whose condition holds. Null for a creature with no phases. */
  testPhases: (() => number) | null = null;
  /**
   * Takes the first of the monster's YAML rules that applies, and returns the time spent. Null if the game's AI
   * decides.
   */
  decide: ((self: Actor) => Time) | null = null;
  readonly clocks: Float64Array;
  /**
   * The stats and the script's parameters for the current phases. Both are derived from the buffer, and are kept here
   * to save a look-up on each read.
   */
  stats: Stats;
  params: FieldValues;
  protected readonly fields: Int32Array;
  private readonly statusAmounts: Float64Array;
  private readonly scriptState: StateView;

  constructor({ memory, kind, entry, statusCount }: ActorSetup, fieldCount: number) {
    this.kind = kind;
    this.entry = entry;
    this.hooks = kind.hooks;
    this.fields = memory.take(Int32Array, fieldCount);
    this.dice = new Stream(memory);
    this.blows = new BlowRoller(this.dice, kind.attackTables);
    this.stats = kind.stats[0] as Stats;
    this.params = kind.params[0];
    this.statusAmounts = memory.take(Float64Array, statusCount);
    this.clocks = memory.take(Float64Array, Clock.FirstOfAbilities + 2 * kind.abilities.length);
    this.scriptState = createStateView(memory, kind.startState);
  }

  get name(): string {
    return this.kind.name;
  }

  get hp(): number {
    return this.fields[ActorField.Hp];
  }

  set hp(value: number) {
    this.fields[ActorField.Hp] = value;
  }

  get maxHp(): number {
    return this.fields[ActorField.MaxHp];
  }

  set maxHp(value: number) {
    this.fields[ActorField.MaxHp] = value;
  }

  get startHp(): number {
    return this.fields[ActorField.StartHp];
  }

  get cell(): Cell {
    return this.fields[ActorField.Cell];
  }

  set cell(value: Cell) {
    this.fields[ActorField.Cell] = value;
  }

  /** The distance from the hero. Nearly every rule reads it, so it is updated whenever either creature moves. */
  get range(): number {
    return this.fields[ActorField.Range];
  }

  set range(distance: number) {
    this.fields[ActorField.Range] = distance;
  }

  /** A minion's number in the order in which its kind has spawned, from 1. */
  get serial(): number {
    return this.fields[ActorField.Serial];
  }

  set serial(number: number) {
    this.fields[ActorField.Serial] = number;
  }

  /** A bit for each phase that the actor is in. */
  get phases(): number {
    return this.fields[ActorField.Phases];
  }

  set phases(bits: number) {
    this.fields[ActorField.Phases] = bits;
    this.refreshStats();
  }

  /** Points that absorb damage before any HP is lost. */
  get shield(): number {
    return this.fields[ActorField.Shield];
  }

  set shield(points: number) {
    this.fields[ActorField.Shield] = points;
  }

  /** True while the actor has left the map and is due to return. */
  get isAway(): boolean {
    return this.fields[ActorField.IsAway] !== 0;
  }

  set isAway(value: boolean) {
    this.fields[ActorField.IsAway] = value ? 1 : 0;
  }

  get hasAnyStatus(): boolean {
    return this.fields[ActorField.Statuses] !== 0;
  }

  /** The variables of the actor's script. */
  get state(): object {
    return this.scriptState.variables;
  }

  get counts(): Readonly<Record<string, Slot>> {
    return this.kind.counts;
  }

  get sources(): Readonly<Record<string, Slot>> {
    return this.kind.sources;
  }

  get minions(): Readonly<Record<string, number>> {
    return this.kind.minions;
  }

  has(status: Status): boolean {
    return (this.fields[ActorField.Statuses] & (1 << status.id)) !== 0;
  }

  /** Returns the number that a status keeps, such as its ticks left. The number is stale once the status has ended. */
  amountOf(status: Status): number {
    return this.statusAmounts[status.id];
  }

  setAmount(status: Status, amount: number): void {
    this.statusAmounts[status.id] = amount;
  }

  toggleStatus(status: Status): void {
    this.fields[ActorField.Statuses] ^= 1 << status.id;
  }

  refreshStats(): void {
    this.stats = this.kind.stats[this.phases] as Stats;
    this.params = this.kind.params[this.phases];
  }

  /** Resets the actor to a new creature of its kind. */
  reset(): void {
    const { fields } = this;
    // `fill` calls out of compiled code, which costs more than these few stores.
    for (let at = 0; at < fields.length; at++) fields[at] = 0;
    for (let at = 0; at < this.clocks.length; at++) this.clocks[at] = 0;
    this.setHealth(this.kind.startHp, this.kind.hp);
    this.refreshStats();
    this.scriptState.reset();
  }

  /** Rolls the HP of an actor whose kind has an `hpRoll`. The actor's dice must be seeded first. */
  rollHealth(): void {
    const { hpRoll } = this.kind;
    if (hpRoll === undefined) return;
    const hp = Math.max(1, hpRoll.draw(this.dice));
    this.setHealth(hp, hp);
  }

  private setHealth(hp: number, maxHp: number): void {
    this.hp = hp;
    this.maxHp = maxHp;
    this.fields[ActorField.StartHp] = hp;
  }
}
