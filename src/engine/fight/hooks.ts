import type { Cell } from '../grid/grid.js';
import type { Slot } from './ledger.js';
import type { Time } from './schedule.js';

/**
 * Where a script joins its game's rules. `F` is the game's fight, `A` its creature and `S` the script's own.
 * Damage re-enters, so hooks get numbers and never a shared event object.
 */
export interface Hooks<F, A, S = A> {
  onSpawn?(fight: F, self: S): void;
  /** At the start of each of its actions, even one that is lost or takes no time. */
  upkeep?(fight: F, self: S): void;
  /** These three each replace one step of the game's AI. Undefined leaves the step to the game. */
  canAttack?(fight: F, self: S, target: A): boolean | undefined;
  attack?(fight: F, self: S, target: A): Time | undefined;
  move?(fight: F, self: S, goal: Cell): Time | undefined;
  /** One of its attacks has landed, even for 0, and the damage is about to follow. */
  onHit?(fight: F, self: S, victim: A): void;
  /** Where the game gives monsters a try at a special ability. */
  special?(fight: F, self: S): void;
  isInvulnerable?(fight: F, self: S): boolean;
  /** Changes damage on its way in. `by` is null for damage that no creature deals by hand. */
  adjustDamage?(fight: F, self: S, amount: number, by: A | null, source: Slot): number;
  /** It has taken damage, even 0, and lives. */
  onDamaged?(fight: F, self: S, amount: number, by: A | null): void;
  /** A minion is at 0 HP. True if the script has withdrawn it, to bring it back later. */
  survives?(fight: F, self: S): boolean;
  /** A minion has died and left the map. A boss's death ends the fight, and calls nothing. */
  onDeath?(fight: F, self: S): void;
  /** The boss hears of that too. */
  onMinionDeath?(fight: F, self: S, minion: A): void;
}

export const HOOK_NAMES: readonly (keyof Hooks<unknown, unknown>)[] = [
  'onSpawn',
  'upkeep',
  'canAttack',
  'attack',
  'move',
  'onHit',
  'special',
  'isInvulnerable',
  'adjustDamage',
  'onDamaged',
  'survives',
  'onDeath',
  'onMinionDeath',
];

/** Every creature's hooks get one shape, so that looking one up stays monomorphic. A game can have `more` of its own. */
export function normalizeHooks<F, A>(hooks: Hooks<F, A>, more: readonly string[] = []): Hooks<F, A> {
  return Object.fromEntries([...HOOK_NAMES, ...more].map((name) => [name, hooks[name as keyof typeof hooks]]));
}
