// The shapes of a creature's `values.abilities`, `values.triggers` and `values.resources` in a YAML game.
import type { Amount, DamageAmount } from '../../model/amount.js';
import type { SourceText } from '../../model/origin.js';
import type { RollSpec } from '../../model/roll.js';

type ByName<T> = Readonly<Record<string, T | undefined>>;

/** Whom an ability can reach. Sides are relative to its user. */
export interface AbilityTarget {
  /** `other` is for triggers: the attacker, the victim or the ally who fell. */
  readonly among: 'enemies' | 'allies' | 'fallen' | 'self' | 'other';
  readonly count: number | 'all';
  readonly isRandom: boolean;
}

/** An ability's keys, as docs/abilities.md describes them. A phase cannot change `target`, `do` or `let`. */
export interface AbilityValues {
  readonly enabled: boolean;
  readonly cooldown: Amount;
  /** The chance that a spent ability is ready again, as each of its user's turns starts. */
  readonly recharge?: number;
  readonly uses?: number;
  /** Without it, the ability takes no time if it costs a resource that refills each turn, and otherwise one turn. */
  readonly time?: number;
  readonly telegraph: Amount;
  /** Amounts by resource, or by `party.<item>`. */
  readonly cost?: ByName<Amount>;
  /** The user's resources or the party's items that go up, or down if the amount is negative. */
  readonly gain?: ByName<Amount>;
  /** The same for each target's resources. */
  readonly restore?: ByName<Amount>;
  /** The text as written. `parseAbilityTarget` reads it. */
  readonly target?: SourceText;
  /** Other abilities of the creature, or `attack`, which are made in turn at no further cost. */
  readonly do?: readonly string[];
  /** Named formulas that are worked out once for each use. */
  readonly let?: ByName<SourceText>;
  /** One of the game's `rolls`, or `attack`. */
  readonly roll?: string;
  /** The values of the words `ability.<name>`, which the YAML gives beside the other keys. */
  readonly [word: string]: unknown;
  /** If true, all targets share one roll of the damage or the heal. */
  readonly oneRoll?: boolean;
  readonly at?: 'hero' | 'self';
  readonly radius?: number;
  readonly ray?: boolean;
  readonly range?: number;
  readonly clearLine?: boolean;
  readonly damage?: DamageAmount;
  readonly damageType?: string;
  readonly ignoresArmor?: boolean;
  readonly accuracyFactor?: number;
  readonly status?: string;
  readonly statusTurns?: Amount;
  readonly statusChance?: number;
  /** The statuses that it ends. `all` stands for every one. */
  readonly cure?: readonly string[];
  readonly summon?: string;
  readonly count?: Amount;
  readonly teleport?: RollSpec;
  readonly shield?: Amount;
  readonly heal?: Amount;
  readonly invulnerable?: Amount;
}

export const TRIGGER_EVENTS = [
  'fight start',
  'turn start',
  'turn end',
  'hit',
  'hurt',
  'ally falls',
  '0 hp',
  'fallen turn',
] as const;
export type TriggerEvent = (typeof TRIGGER_EVENTS)[number];

/** A trigger is an ability that an event uses. It takes no time, and has no `do` or `telegraph`. */
export interface TriggerValues extends AbilityValues {
  readonly on: TriggerEvent;
  readonly when?: SourceText;
}

export interface ResourceValues {
  readonly max: Amount;
  /** Without it, the resource starts full. */
  readonly start?: Amount;
  /** What it gains as each of its owner's turns starts. */
  readonly regen?: Amount;
  /** When it is set back to its start: `turn`, `stage`, or the names of rests. */
  readonly refill: readonly string[];
}

/** The game's `attack` block, or one of its named `rolls`. */
export interface RollRules {
  readonly let: Readonly<Record<string, SourceText>>;
  /** Without it, the blow cannot miss. */
  readonly hit?: SourceText | undefined;
  /** Without it, the damage is `attacker.damage`. */
  readonly damage?: SourceText | undefined;
  /** The damage of a blow that misses, such as half after a saving throw. */
  readonly missDamage?: SourceText | undefined;
}

export interface OrderRules {
  readonly each: 'fight' | 'round';
  /** The highest goes first among those whose turns come at the same time. */
  readonly by: SourceText;
}
