// A fight with `party`, `enemies` or `stages`, as `content/` reads it and the compiler plays it.
import type { Amount } from './amount.js';
import type { BossDefinition, CreatureDefinition, PolicyDefinition } from './definition.js';

export interface Encounter {
  readonly party: readonly MemberDefinition[];
  /** Every different enemy of every stage. Equal definitions are listed once. */
  readonly enemies: readonly EnemyDefinition[];
  /** A fight without `stages` has one stage here. */
  readonly stages: readonly StageDefinition[];
  /** True if the scenario has `stages`, so that results list them. */
  readonly hasStages: boolean;
  /** False for a fight with no positions. */
  readonly hasArena: boolean;
  /** The rest that comes between any two fights. */
  readonly between: Rest | undefined;
  /** The things that the whole party shares, which a cost names as `party.<name>`. */
  readonly items: Readonly<Record<string, number>>;
}

export interface MemberDefinition extends CreatureDefinition {
  readonly key: string;
  readonly tags: readonly string[];
  /** The member's own rules, or else the scenario's policy with rules for the member's abilities added. */
  readonly policy: PolicyDefinition;
}

/** Only a boss has phases. Its fall wins its stage. */
export interface EnemyDefinition extends BossDefinition {
  readonly key: string;
  readonly tags: readonly string[];
  readonly isBoss: boolean;
}

export type StageDefinition = { readonly name: string } & (FightStage | { readonly rest: Rest });

export interface FightStage {
  /** Each of the stage's fights draws one of these by weight. */
  readonly lineups: readonly Lineup[];
  /** How many fights in a row the stage has. */
  readonly times: Amount;
  readonly maxTurns: number;
}

export interface Lineup {
  readonly weight: number;
  /** `enemy` is an index into `Encounter.enemies`. A boss comes first, and its count is 1. */
  readonly groups: readonly { readonly enemy: number; readonly count: Amount }[];
}

export interface Rest {
  /** Heals each living member. A formula reads that member's words. */
  readonly heal: Amount | undefined;
  /** The HP with which each fallen member gets up. Without it they stay down. */
  readonly revive: Amount | undefined;
  /** The names of the rests that this one counts as. A resource whose `refill` has one of them is filled. */
  readonly refill: readonly string[];
}
