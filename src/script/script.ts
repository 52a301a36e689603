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
  /** Its keys in the boss's YAML. A script holds no balance numbers. */
  readonly params: Fields;
  /** Start values of its variables, which live in the fight's buffer. */
  readonly state?: StartValues;
  /** Its own entries in the results' counts and damage by source. */
  readonly counts?: readonly string[];
  readonly sources?: readonly string[];
  readonly layers?: readonly LayerType[];
  /** The keys of the boss's minions that it summons. */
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
  /** What a player can tell. Policies read these as `boss.<name>`, and the boss's phases and rules as `<name>`. */
  readonly facts?: Readonly<Record<string, Fact<F, S>>>;
  readonly timers?: readonly TimerType<F, never>[];
}

/** A yes or no that shows only while the boss is in sight, unless it `isPlain`; or a number, which always shows. */
export type Fact<F, S> = {
  readonly about: string;
  /** It tells of a telegraph, so a player who has missed that reads it as no, or 0. */
  readonly isWarning?: boolean;
} & ({ holds(fight: F, self: S): boolean; readonly isPlain?: boolean } | { count(fight: F, self: S): number });

export interface Script extends Declarations, Behaviour<Fight, Actor, Actor> {
  /** The rules that it is written for. */
  readonly game?: string;
}

/** Gives a game its `defineScript`. */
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

/** Content gives only a user's script a hash. */
export function isUserScript(url: string | undefined): url is string {
  return url?.includes('#') === true;
}

/** The URLs of the user's own scripts in a fight. */
export function userScriptsOf({ boss }: FightDefinition): string[] {
  return [boss, ...boss.minions].map(({ scriptUrl }) => scriptUrl).filter(isUserScript);
}
