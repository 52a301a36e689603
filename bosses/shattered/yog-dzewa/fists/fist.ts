import {
  type Behaviour,
  type Creature,
  drawTriangularReal,
  type Fight,
  field,
  hasLineOfFire,
  Mode,
  meleeAttack,
  ordinaryAction,
  type Self,
  startHunt,
  type Time,
} from '#script/shattered';
import { SHRINE } from '../shrine.js';

const ZAP_TIME = 1;

export const ZAP = { enabled: field.flag('it zaps', true) };

/** A fist with these keys zaps whenever its timer allows, even at an adjacent hero. */
export const ZAP_TIMER = {
  ...ZAP,
  shortest: field.number('least actions between zaps', { max: 10_000 }),
  longest: field.number('most actions', { max: 10_000 }),
};

export const FIST = { state: { zapTimer: 0, hasSpread: false }, counts: ['fistAttacks', 'fistZaps'] } as const;

type AnyFist = Self<typeof FIST & { readonly params: Record<never, never> }> & {
  readonly params: {
    readonly zap: { readonly enabled: boolean; readonly shortest?: number; readonly longest?: number };
  };
};

export interface FistRules<S> {
  zap(fight: Fight, self: S): void;
  /** Changes the ground around the fist after each action. For an attack or a zap, this comes before the hit. */
  spread?(fight: Fight, self: S): void;
}

function canZap({ params, state }: AnyFist): boolean {
  return params.zap.enabled && state.zapTimer <= 0;
}

function isInShrine(fight: Fight, fist: Creature): boolean {
  return fight.grid.has(fist.cell, SHRINE.flag);
}

/** Builds the hooks that all six fists share. */
export function fistBehaviour<S extends AnyFist>({ zap, spread }: FistRules<S>): Behaviour<S> {
  return {
    isInvulnerable: isInShrine,
    // All of a hit counts, even one that is cut short at half HP.
    lockDamage: (_fight, fist, unshielded, lost) => Math.min(unshielded, fist.hp + lost),

    /** A fist always knows where the hero is, unless the hero is invisible. */
    act(fight, fist): Time {
      const { state } = fist;
      if (state.zapTimer > 0) state.zapTimer--;
      if (fist.mode === Mode.Wandering && !fight.isHeroHidden) startHunt(fight, fist);
      state.hasSpread = false;
      fist.isRevealed = false;
      const time = ordinaryAction(fight, fist);
      if (!state.hasSpread) spread?.(fight, fist);
      return time;
    },

    canAttack: (fight, fist) => (canZap(fist) ? hasLineOfFire(fight, fist) : undefined),

    attack(fight, fist): Time {
      const { shortest, longest = 0 } = fist.params.zap;
      const zaps = canZap(fist) && (fist.range > 1 || shortest !== undefined);
      fist.state.hasSpread = true;
      spread?.(fight, fist);
      fight.count(zaps ? fist.counts.fistZaps : fist.counts.fistAttacks);
      if (!zaps) return meleeAttack(fight, fist);
      if (shortest !== undefined) fist.state.zapTimer += drawTriangularReal(fist.dice, shortest, longest);
      // The bolt shows where the fist stands, even to a blind hero.
      fist.isRevealed = true;
      fight.log?.note(fist, 'zaps');
      zap(fight, fist);
      return ZAP_TIME;
    },
  };
}
