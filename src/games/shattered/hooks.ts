import type { Hooks } from '../../engine/hooks.js';
import type { Time } from '../../engine/schedule.js';

/** Where a script joins Shattered's rules, beyond the engine's hooks. */
export interface ShatteredHooks<F, A, S = A> extends Hooks<F, A, S> {
  /** A whole action that is not lost to paralysis, before it looks around. Undefined leaves it to the game. */
  act?(fight: F, self: S): Time | undefined;
  /** True turns away the hero's attack, even a surprise. */
  parries?(fight: F, self: S): boolean;
  /** The least HP that this damage can leave it. */
  hpFloor?(fight: F, self: S, amount: number): number;
  /** How much of some damage counts for Locked Floor, where that is not all that came in. */
  lockDamage?(fight: F, self: S, unshielded: number, lost: number): number;
  /** Nothing can throw or pull it just now. */
  isAnchored?(fight: F, self: S): boolean;
  /** It has walked onto a cell. */
  onStep?(fight: F, self: S): void;
  /** The boss hears when the hero lands on a cell, by a step or otherwise. */
  onHeroMove?(fight: F, self: S): void;
}

export const HOOKS = ['act', 'parries', 'hpFloor', 'lockDamage', 'isAnchored', 'onStep', 'onHeroMove'];
