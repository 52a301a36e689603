import type { Stream } from '../../engine/dice/random.js';
import type { Slot } from '../../engine/fight/ledger.js';
import type { Cell } from '../../engine/grid/grid.js';
import { type StateView, stateViewOver } from '../../engine/state/state-view.js';
import type { PlainCreature } from '../../games/plain/script-api.js';
import type { FieldValues } from '../../model/definition.js';
import type { Script } from '../../script/script.js';
import { Lead } from '../form/form.js';
import { Control, type State } from '../play/state.js';
import type { HostFight } from './fight.js';

/** What all units of one kind show their script. */
export interface KindView {
  readonly name: string;
  readonly script: Script | undefined;
  readonly facts: readonly unknown[];
  readonly counts: Readonly<Record<string, Slot>>;
  readonly sources: Readonly<Record<string, Slot>>;
  readonly minions: Readonly<Record<string, number>>;
  /** The script's parameters, for each combination of the kind's phases. */
  params: readonly FieldValues[];
}

/** Returns HP after checking it, since a script could pass anything. */
export function checkedHp(amount: number): number {
  if (!Number.isSafeInteger(amount) || amount < 0)
    throw new RangeError(`HP changes by whole numbers from 0 up, and not by ${amount}`);
  return amount;
}

/** A unit as a script sees it: named accessors over one slot. */
export class HostCreature implements PlainCreature {
  readonly unit: number;
  readonly kind: KindView;
  readonly dice: Stream;
  readonly scriptState: StateView;
  readonly #fight: HostFight;
  readonly #units: State;

  constructor(fight: HostFight, unit: number, kind: KindView, variables: Float64Array) {
    this.unit = unit;
    this.kind = kind;
    this.dice = fight.machine.dice[unit];
    this.scriptState = stateViewOver(variables, kind.script?.state ?? NO_STATE);
    this.#fight = fight;
    this.#units = fight.machine.state;
  }

  get name(): string {
    return this.kind.name;
  }

  get hp(): number {
    return this.#units.hp[this.unit];
  }

  set hp(value: number) {
    this.#units.hp[this.unit] = checkedHp(value);
    this.#fight.calls.review();
  }

  get maxHp(): number {
    return this.#units.maxHp[this.unit];
  }

  set maxHp(value: number) {
    this.#units.ownMaxHp[this.unit] += checkedHp(value) - this.maxHp;
    this.#units.maxHp[this.unit] = value;
    this.#fight.calls.review();
  }

  get shield(): number {
    return this.#units.shield[this.unit];
  }

  set shield(points: number) {
    this.#units.shield[this.unit] = checkedHp(points);
    this.#fight.calls.review();
  }

  get cell(): Cell {
    return this.#units.cell[this.unit];
  }

  get range(): number {
    return this.#fight.grid.distance(this.cell, this.#units.cell[Lead.Hero]);
  }

  get serial(): number {
    return this.#units.serial[this.unit];
  }

  get isAway(): boolean {
    return this.#units.away[this.unit] === 1;
  }

  get params(): FieldValues {
    return this.kind.params[this.unit === Lead.Boss ? this.#units.control[Control.Phases] : 0];
  }

  get state(): object {
    return this.scriptState.variables;
  }

  get counts(): KindView['counts'] {
    return this.kind.counts;
  }

  get sources(): KindView['sources'] {
    return this.kind.sources;
  }

  get minions(): KindView['minions'] {
    return this.kind.minions;
  }

  stat(name: string): number {
    const id = this.#fight.names.stats.indexOf(name);
    if (id < 0) throw new Error(`the game has no number "${name}"`);
    return this.#fight.calls.stat(this.unit, id);
  }
}

const NO_STATE = {};
