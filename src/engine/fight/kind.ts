import type { FieldValues } from '../../model/definition.js';
import type { Exchange } from '../dice/blow.js';
import type { Roll } from '../dice/roll.js';
import type { StartValues } from '../state/state-view.js';
import type { Hooks } from './hooks.js';
import type { Slot } from './ledger.js';

/** A creature's definition with its names resolved and its rolls ready. */
export interface Kind {
  readonly name: string;
  readonly hp: number;
  readonly startHp: number;
  /** If given, each creature draws its HP, and `hp` is the most that it can get. */
  readonly hpRoll: Roll | undefined;
  /** A phase patches stats and parameters, so there is one of each for every set of phases, indexed by its bits. */
  readonly stats: readonly FieldValues[];
  readonly params: readonly FieldValues[];
  readonly phaseNames: readonly string[];
  /** The bits of the phases in which nothing can hurt it. */
  readonly invulnerablePhases: number;
  readonly tags: readonly string[];
  readonly abilities: readonly string[];
  /** The game's fields that only the hero has, or only monsters. */
  readonly traits: FieldValues;
  readonly hooks: Hooks<unknown, unknown>;
  readonly startState: StartValues;
  readonly counts: Readonly<Record<string, Slot>>;
  readonly sources: Readonly<Record<string, Slot>>;
  /** The kinds of minion that its script names. */
  readonly minions: Readonly<Record<string, number>>;
  /** Its attack tables, which all of its slots share. */
  readonly exchanges: Exchange[];
  /** Where its attacks, its hits and their damage are counted. */
  readonly attackCount: Slot;
  readonly hitCount: Slot;
  readonly attackSource: Slot;
}

export interface MinionKind extends Kind {
  /** Its key in the boss's YAML. */
  readonly key: string;
  /** How many can live at once. */
  readonly limit: number;
  readonly spawnCount: Slot;
  readonly killCount: Slot;
}
