// The shape of a boss script: what it declares, and the hooks that it can have. Each game's file in this folder is the
// API that scripts import as `bossrush/script/<game>`, and `loader/` runs a user's own scripts.
import type { Actor } from '../engine/fight/actor.js';
import type { Fight } from '../engine/fight/fight.js';
import type { Hooks } from '../engine/fight/hooks.js';
import type { Slot } from '../engine/fight/ledger.js';
import type { TimerType } from '../engine/fight/timers.js';
import type { LayerType } from '../engine/grid/layer.js';
import type { StartValues } from '../engine/state/state-view.js';
import type { Live } from '../games/game.js';
import type { FightDefinition } from '../model/definition.js';
import type { Fields } from '../model/fields.js';

/** What a script declares, apart from its hooks. */
export interface Declarations {
  /** The script's keys in the boss's YAML. A script holds no balance numbers itself. */
  readonly params: Fields;
  /** The start values of the script's variables, which live in the fight's buffer. */
  readonly state?: StartValues;
  /** The script's own entries in a result's `counts`. */
  readonly counts?: readonly string[];
  /** The script's own entries in a result's `damageBySource`. */
  readonly sources?: readonly string[];
  /** The cell effects that the script adds. */
  readonly layers?: readonly LayerType[];
  /** The keys of the boss's minions that the script summons. */
  readonly minions?: readonly string[];
}

type StateValues<S> = { -readonly [K in keyof S]: S[K] extends boolean ? boolean : number };
type SlotsByName<Names> = Names extends readonly string[] ? Readonly<Record<Names[number], Slot>> : unknown;

/** A game's creature `A`, as its own script sees it. */
export type Self<A, D extends Declarations> = A & {
  readonly params: Live<D['params']>;
  readonly state: StateValues<D['state']>;
  readonly counts: SlotsByName<D['counts']>;
  readonly sources: SlotsByName<D['sources']>;
  readonly minions: SlotsByName<D['minions']>;
};

export interface Behaviour<F, A, S> extends Hooks<F, A, S> {
  /**
   * What a player can tell about the boss. Policies read a fact as `boss.<name>`, and the boss's phases and rules as
   * `<name>`.
   */
  readonly facts?: Readonly<Record<string, Fact<F, S>>>;
  readonly timers?: readonly TimerType<F, never>[];
}

/**
 * A fact is a yes or no that shows only while the boss is in sight (unless `isPlain` is set), or a number that always
 * shows.
 */
export type Fact<F, S> = {
  readonly about: string;
  /** Marks a fact that reveals a telegraph. A player who has missed the telegraph reads the fact as no, or 0. */
  readonly isWarning?: boolean;
} & ({ holds(fight: F, self: S): boolean; readonly isPlain?: boolean } | { count(fight: F, self: S): number });

export interface Script extends Declarations, Behaviour<Fight, Actor, Actor> {
  /** The engine that the script is written for. */
  readonly game?: string;
}

/** Creates a game's `defineScript`. */
export function scriptDefiner<F, A>(game: string) {
  return <D extends Declarations>(declarations: D, behaviour: Behaviour<F, A, Self<A, D>>): Script =>
    ({ ...declarations, ...behaviour, game }) as unknown as Script;
}

export async function loadScript(url: string | undefined): Promise<Script> {
  if (url === undefined) return { params: {} };
  return isUserScript(url)
    ? (await import('./loader/user-scripts.js')).loadUserScript(url)
    : (await import(url)).default;
}

/** Returns true for a user's script, whose URL carries a hash. A shipped script's URL has none. */
export function isUserScript(url: string | undefined): url is string {
  return url?.includes('#') === true;
}

/** The URLs of the user's own scripts in a fight. */
export function userScriptsOf({ boss }: FightDefinition): string[] {
  return [boss, ...boss.minions].map(({ scriptUrl }) => scriptUrl).filter(isUserScript);
}
