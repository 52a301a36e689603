// What a script sees of a fight in a YAML game. `rules/scripts/` implements it.
import type { Stream } from '../../engine/dice/random.js';
import type { Roll } from '../../engine/dice/roll.js';
import type { Slot } from '../../engine/fight/ledger.js';
import type { MinionId } from '../../engine/fight/population.js';
import type { Time } from '../../engine/fight/schedule.js';
import type { Timers } from '../../engine/fight/timers.js';
import type { Cell, Grid } from '../../engine/grid/grid.js';
import type { Layer, LayerType } from '../../engine/grid/layer.js';
import type { Paths } from '../../engine/grid/paths.js';
import type { CellPicker } from '../../engine/grid/picker.js';
import type { BurstReach } from '../../engine/grid/reach.js';

export interface PlainCreature {
  readonly name: string;
  hp: number;
  maxHp: number;
  /** Points that absorb damage before any HP is lost. */
  shield: number;
  readonly cell: Cell;
  /** The distance from the hero. */
  readonly range: number;
  /** A minion's number in the order in which its kind has spawned, from 1. */
  readonly serial: number;
  /** True while the creature has left the map and is due to return. */
  readonly isAway: boolean;
  readonly dice: Stream;
  /** Returns a numeric stat, with its phases and statuses applied. */
  stat(name: string): number;
}

export interface ScriptFight {
  readonly hero: PlainCreature;
  readonly boss: PlainCreature;
  /** The random stream for rolls that belong to no creature. */
  readonly dice: Stream;
  readonly now: Time;
  readonly grid: Grid;
  readonly paths: Paths;
  readonly reach: BurstReach;
  readonly picker: CellPicker;
  readonly timers: Timers;
  readonly effects: { layer(type: LayerType): Layer };
  readonly population: {
    /** The number of monsters on the map, including the boss. */
    readonly monsters: number;
    /** Returns a monster on the map by seniority, where 0 is the one that has been there longest. */
    monsterAt(age: number): PlainCreature;
    countOf(kind: MinionId): number;
    occupantOf(cell: Cell): PlainCreature | null;
  };
  /** Makes one blow by the game's formulas, and returns true if it landed. */
  strike(attacker: PlainCreature, victim: PlainCreature, damage?: Roll, source?: Slot): boolean;
  /** Deals damage that no formula or resistance changes. `by` is the creature that deals it directly. */
  damage(victim: PlainCreature, amount: number, source: Slot, by?: PlainCreature | null): void;
  /** Heals a creature up to its max HP, and returns the HP actually gained. */
  heal(creature: PlainCreature, amount: number, cause: string): number;
  afflict(victim: PlainCreature, status: string, turns?: number): void;
  /** Adds a minion, which first acts a turn later. Returns null if the cell is not free or its kind is at its limit. */
  spawn(kind: MinionId, cell: Cell): PlainCreature | null;
  step(walker: PlainCreature, to: Cell): Time;
  relocate(creature: PlainCreature, to: Cell): void;
  count(slot: Slot, times?: number): void;
  sees(viewer: PlainCreature, cell: Cell): boolean;
  isVulnerable(creature: PlainCreature): boolean;
  /** Takes a monster off the map and out of the turn order until `reenter`, and ends its statuses. */
  withdraw(monster: PlainCreature): void;
  /** Brings back a withdrawn monster, which acts at once. */
  reenter(monster: PlainCreature, cell: Cell): void;
  /** Kills a minion for good, whatever its HP, and even while it is away. */
  slay(minion: PlainCreature): void;
}

export interface PlainHooks<S> {
  /** Takes the creature's whole turn and returns the time spent. Returning undefined leaves the turn to its rules. */
  act?(fight: ScriptFight, self: S): Time | undefined;
}
