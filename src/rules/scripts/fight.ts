// The `fight` that a script's hooks are given. Each method checks what the script passed, and calls the generated code.
import type { Stream } from '../../engine/dice/random.js';
import type { Roll } from '../../engine/dice/roll.js';
import type { Slot } from '../../engine/fight/ledger.js';
import type { MinionId } from '../../engine/fight/population.js';
import { Order, type Time } from '../../engine/fight/schedule.js';
import { Timers, type TimerType } from '../../engine/fight/timers.js';
import type { Cell, Grid } from '../../engine/grid/grid.js';
import type { Layer, LayerType } from '../../engine/grid/layer.js';
import type { Paths } from '../../engine/grid/paths.js';
import type { CellPicker } from '../../engine/grid/picker.js';
import type { BurstReach } from '../../engine/grid/reach.js';
import type { Memory } from '../../engine/state/memory.js';
import type { ScriptFight } from '../../games/plain/script-api.js';
import { Measure } from '../../model/measures.js';
import { Lead } from '../form/form.js';
import type { Arena } from '../play/arena.js';
import { RollParts } from '../play/dice.js';
import type { FightCode, Machine, ScriptCalls } from '../play/machine.js';
import { Control, NO_UNIT, type State } from '../play/state.js';
import { TelegraphMark } from '../play/telegraphs.js';
import { checkedHp, HostCreature, type KindView } from './creature.js';
import { TimerSchedule } from './timer-schedule.js';

export interface HostNames {
  readonly stats: readonly string[];
  readonly statuses: readonly string[];
}

const partsOfRolls = new WeakMap<Roll, RollParts>();

export class HostFight implements ScriptFight {
  readonly kinds: readonly KindView[];
  readonly names: HostNames;
  readonly schedule: TimerSchedule;
  readonly timers: Timers;
  /** These are set by `attach`, since the machine is built around this object. */
  machine!: Machine;
  calls!: ScriptCalls;
  hero!: HostCreature;
  boss!: HostCreature;
  dice!: Stream;
  grid!: Grid;
  paths!: Paths;
  reach!: BurstReach;
  picker!: CellPicker;
  readonly effects = { layer: (type: LayerType): Layer => this.#layerOf(type) };
  readonly population: ScriptFight['population'];
  readonly #state: State;
  /** Each unit's row of script variables. */
  readonly #variables: Float64Array;
  readonly #creatures = new Map<number, HostCreature>();
  #arena!: Arena;
  #code!: FightCode;
  #givenRoll = 0;

  constructor(memory: Memory, state: State, kinds: readonly KindView[], names: HostNames) {
    const types = [...new Set(kinds.flatMap(({ script }) => (script?.timers ?? []) as readonly TimerType[]))];
    const limitOf = (some: readonly TimerType[]): number => some.reduce((total, { limit }) => total + limit, 0);
    const mostMarks = Math.log2(TelegraphMark.Missed) - 1;
    if (limitOf(types.filter(({ marks }) => marks)) > mostMarks)
      throw new Error(`the timers of this fight need more than ${mostMarks} marks`);
    const width = Math.max(...kinds.map(({ script }) => Object.keys(script?.state ?? {}).length));
    this.kinds = kinds;
    this.names = names;
    this.#state = state;
    this.#variables = memory.take(Float64Array, state.capacities.units * width);
    state.rows.push(this.#variables);
    this.schedule = new TimerSchedule(memory, state, limitOf(types), () => this.machine.ticksPerTurn);
    this.timers = new Timers(memory, this, types, 0);
    this.population = {
      get monsters(): number {
        return state.control[Control.Enemies];
      },
      monsterAt: (age) => this.creature(state.enemies[age]),
      countOf: (kind) => state.living[Lead.Count + kind],
      occupantOf: (cell) => this.creatureOrNull(this.#arena.occupantOf(cell)),
    };
  }

  attach(machine: Machine, code: FightCode, givenRoll: number): void {
    const { grid, paths, reach, picker } = machine.arena as Arena;
    Object.assign(this, { machine, calls: code.calls, dice: machine.worldDice, grid, paths, reach, picker });
    this.#arena = machine.arena as Arena;
    this.#code = code;
    this.#givenRoll = givenRoll;
    this.hero = this.creature(Lead.Hero);
    this.boss = this.creature(Lead.Boss);
  }

  /** Returns the view of the unit that is in a slot now. */
  creature(unit: number): HostCreature {
    const kind = unit < Lead.Count ? unit : this.#state.kind[unit];
    const key = unit * this.kinds.length + kind;
    const known = this.#creatures.get(key);
    if (known !== undefined) return known;
    const width = this.#variables.length / this.#state.capacities.units;
    const creature = new HostCreature(
      this,
      unit,
      this.kinds[kind],
      this.#variables.subarray(unit * width, (unit + 1) * width),
    );
    this.#creatures.set(key, creature);
    return creature;
  }

  creatureOrNull(unit: number): HostCreature | null {
    return unit === NO_UNIT ? null : this.creature(unit);
  }

  get now(): Time {
    return this.machine.now;
  }

  /** Draws the order that breaks ties in time: by priority first, and then by a random rank. */
  drawOrder(priority: number): number {
    return priority * Order.Ranks + this.dice.below(Order.Ranks);
  }

  strike(attacker: HostCreature, victim: HostCreature, damage?: Roll, source?: Slot): boolean {
    if (damage !== undefined) {
      if (!partsOfRolls.has(damage)) partsOfRolls.set(damage, new RollParts(damage.spec, damage));
      this.machine.rolls[this.#givenRoll] = partsOfRolls.get(damage) as RollParts;
    }
    return this.calls.strike(attacker.unit, victim.unit, source, damage !== undefined);
  }

  damage(victim: HostCreature, amount: number, source: Slot, by: HostCreature | null = null): void {
    this.calls.hurt(
      victim.unit,
      amount >= victim.hp + victim.shield ? Math.ceil(amount) : checkedHp(amount),
      source,
      by?.unit ?? NO_UNIT,
    );
  }

  heal(creature: HostCreature, amount: number, cause: string): number {
    return this.calls.heal(creature.unit, checkedHp(Math.min(amount, creature.maxHp - creature.hp)), cause);
  }

  afflict(victim: HostCreature, status: string, turns?: number): void {
    const id = this.names.statuses.indexOf(status);
    if (id < 0) throw new Error(`the game has no status "${status}"`);
    if (turns !== undefined && !(turns >= 0)) throw new RangeError(`a status lasts 0 turns or more, and not ${turns}`);
    this.calls.afflict(victim.unit, id, turns);
  }

  spawn(kind: MinionId, cell: Cell): HostCreature | null {
    if (this.kinds[Lead.Count + kind] === undefined)
      throw new Error('the script must list each kind that it summons among its minions');
    if (!this.grid.contains(this.grid.x(cell), this.grid.y(cell)) || !this.grid.isFree(cell)) return null;
    const unit = this.#code.summon(Lead.Count + kind, cell);
    if (unit === NO_UNIT) this.count(Measure.SummonsRefused);
    return this.creatureOrNull(unit);
  }

  step(walker: HostCreature, to: Cell): Time {
    this.relocate(walker, to);
    return 1;
  }

  relocate(creature: HostCreature, to: Cell): void {
    this.calls.move(creature.unit, to);
  }

  count(slot: Slot, times = 1): void {
    this.machine.ledger[slot] += times;
  }

  sees(viewer: HostCreature, cell: Cell): boolean {
    return this.#arena.isInSight(viewer.cell, cell);
  }

  isVulnerable(creature: HostCreature): boolean {
    return this.calls.isVulnerable(creature.unit);
  }

  withdraw(monster: HostCreature): void {
    if (!this.#isInFight(monster)) throw new Error('only a monster that is still in the fight can be withdrawn');
    this.calls.withdraw(monster.unit);
  }

  reenter(monster: HostCreature, cell: Cell): void {
    if (!monster.isAway) throw new Error('only a monster that has been withdrawn can re-enter');
    this.calls.reenter(monster.unit, cell);
  }

  slay(minion: HostCreature): void {
    if (minion.unit < Lead.Count || !this.#isInFight(minion))
      throw new Error('only a minion that is still in the fight can be slain');
    this.calls.slay(minion.unit);
  }

  #isInFight({ unit, isAway }: HostCreature): boolean {
    return isAway || this.#state.enemies.subarray(0, this.population.monsters).includes(unit);
  }

  #layerOf(type: LayerType): Layer {
    const layer = this.#arena.layers.find((known) => known.type === type);
    if (layer === undefined) throw new Error(`the script must list "${type.name}" among its layers`);
    return layer;
  }
}
