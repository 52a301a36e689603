// The script API for the bosses of YAML games.
import type { TimerType } from '../engine/fight/timers.js';
import type { Creature } from '../games/plain/creature.js';
import type { PlainFight, PlainHooks } from '../games/plain/fight.js';
import type { Behaviour as BehaviourOf, Declarations, Script, Self as SelfOf } from './script.js';

export * from './common.js';
export type { Creature, PlainFight as Fight };
export type Self<D extends Declarations> = SelfOf<Creature, D>;
/** `B` is the boss, as its own script sees it. */
export type BossTimer<B> = TimerType<PlainFight, B>;
export type Behaviour<S> = BehaviourOf<PlainFight, Creature, S> & PlainHooks<S>;

export function defineScript<const D extends Declarations>(declarations: D, behaviour: Behaviour<Self<D>>): Script {
  return { ...declarations, ...behaviour, game: 'plain' } as unknown as Script;
}
