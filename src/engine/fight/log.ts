import type { Cell } from '../grid/grid.js';
import type { Actor } from './actor.js';
import type { Slot } from './ledger.js';

/** Hears what happens in a fight. Only a replay has one, and callers use `log?.`, so a run pays one null check. */
export interface FightLog {
  turn(): void;
  rule(slot: Slot): void;
  /** The `harm` of a hit follows, under the same source. */
  attack(attacker: Actor, victim: Actor, landed: boolean, source: Slot): void;
  harm(victim: Actor, lost: number, source: Slot): void;
  heal(actor: Actor, gained: number, cause: string): void;
  arrive(minion: Actor): void;
  move(actor: Actor, to: Cell): void;
  status(bearer: Actor, name: string, gained: boolean): void;
  phase(actor: Actor, name: string, entered: boolean): void;
  /** `deed` continues a sentence that starts with the actor's name. */
  note(actor: Actor, deed: string): void;
}
