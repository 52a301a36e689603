import type { Cell } from '../grid/grid.js';
import type { Actor } from './actor.js';
import type { Slot } from './ledger.js';

/**
 * Receives the events of a fight. Only a replay has a log, so an ordinary run pays one null
 * check for each event.
 */
export interface FightLog {
  turn(): void;
  rule(slot: Slot): void;
  /** A hit is followed by a `harm` with the same source. */
  attack(attacker: Actor, victim: Actor, landed: boolean, source: Slot): void;
  harm(victim: Actor, lost: number, source: Slot): void;
  heal(actor: Actor, gained: number, cause: string): void;
  arrive(minion: Actor): void;
  move(actor: Actor, to: Cell): void;
  status(bearer: Actor, name: string, gained: boolean): void;
  phase(actor: Actor, name: string, entered: boolean): void;
  /** `text` continues a sentence that starts with the actor's name, as in "drinks a healing potion". */
  note(actor: Actor, text: string): void;
}
