import type { Slot } from '../../engine/fight/ledger.js';
import type { Cell } from '../../engine/grid/grid.js';

/** Receives the events of a fight, with units as slots. Only the module that is emitted for a replay calls it. */
export interface UnitLog {
  turn(): void;
  /** One fight of an encounter has been won, and another may follow. */
  endFight(): void;
  stage(index: number): void;
  rule(slot: Slot): void;
  attack(attacker: number, victim: number, landed: boolean, source: Slot): void;
  harm(victim: number, lost: number, source: Slot): void;
  heal(unit: number, gained: number, cause: string): void;
  arrive(minion: number): void;
  move(unit: number, to: Cell): void;
  status(bearer: number, status: number, gained: boolean): void;
  /** A status whose stacks go both ways from 0 has been moved. */
  level(bearer: number, status: number, stacks: number): void;
  phase(bit: number, entered: boolean): void;
  note(unit: number, text: string): void;
}
