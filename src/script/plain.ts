// The script API for the bosses of YAML games.
import type { TimerType } from '../engine/fight/timers.js';
import type { PlainCreature as Creature, PlainHooks, ScriptFight } from '../games/plain/script-api.js';
import type { Behaviour as BehaviourOf, Declarations, Script, Self as SelfOf } from './script.js';

export * from './common.js';
export type { Creature, ScriptFight as Fight };
export type Self<D extends Declarations> = SelfOf<Creature, D>;
/** `B` is the boss, as its own script sees it. */
export type BossTimer<B> = TimerType<ScriptFight, B>;
export type Behaviour<S> = BehaviourOf<ScriptFight, Creature, S> & PlainHooks<S>;

export function defineScript<const D extends Declarations>(declarations: D, behaviour: Behaviour<Self<D>>): Script {
  return { ...declarations, ...behaviour, game: 'plain' } as unknown as Script;
}
