// The intermediate form of a fight: kinds of unit on two sides, their statuses, abilities and rules, and optionally a
// grid. It holds ids and expressions only. The numbers are in a `Tuning`, so one form serves a whole sweep.
import type { Slot } from '../../engine/fight/ledger.js';
import type { Origin } from '../../model/origin.js';
import type { RollSpec } from '../../model/roll.js';
import type { Expr, Role } from './expr.js';

/** The first two kinds, whose one unit each has the slot of the same number. */
export const enum Lead {
  Hero,
  Boss,
  Count,
}

export interface Form {
  readonly kinds: readonly KindForm[];
  readonly blows: readonly BlowForm[];
  readonly abilities: readonly AbilityForm[];
  readonly statusCount: number;
  /** How each status is given. The hero's and the enemies' are apart, since the two sides can get different ones. */
  readonly sides: readonly [hero: SideForm, enemies: SideForm];
  readonly phases: PhasesForm;
  readonly policy: PolicyForm;
  readonly ticksPerTurn: Expr;
  readonly maxTurns: Expr;
  readonly isHeroFirst: Expr;
  /** False if nobody can ever move, so that the two stand side by side with no map. */
  readonly hasGrid: boolean;
  /** False if everyone always sees everyone else. */
  readonly hasCover: boolean;
  readonly hasDrops: boolean;
  readonly ledgerSize: number;
  readonly skippedTurns: Slot;
  readonly scripting: ScriptingForm | undefined;
}

export interface KindForm {
  readonly self: Role;
  readonly hp: Expr;
  /** Undefined if the unit starts at full HP. */
  readonly startHp: Expr | undefined;
  /** The ticks that one of its turns takes now. */
  readonly turnTicks: Expr;
  /** True while statuses have taken all of its speed. */
  readonly isStopped: Expr;
  readonly attack: AttackForm;
  /** A monster's priority list. */
  readonly rules: readonly { readonly when: Expr; readonly move: MoveForm }[];
  readonly counts: { readonly attacks: Slot; readonly hits: Slot; readonly spawned: Slot; readonly killed: Slot };
  /** The most that can be alive at once. */
  readonly limit: number | undefined;
  /** The names of its script's hooks. */
  readonly hooks: readonly string[];
}

export interface AttackForm {
  readonly isInReach: Expr;
  readonly blows: Expr;
  readonly strike: StrikeEffect;
}

/** One roll of the game's formulas. The damage is a whole number from 0 up, after resistances. */
export interface BlowForm {
  readonly lets: readonly Expr[];
  readonly hit: Expr;
  readonly damage: Expr;
}

export interface StrikeEffect {
  readonly op: 'strike';
  readonly by: Role;
  readonly to: Role;
  readonly blow: number;
  readonly source: Slot;
  /** Whether the blow counts as an attack that hits or misses. */
  readonly isCounted: boolean;
  readonly dealsDamage: boolean;
  /** Whether the blow is the unit's ordinary one, which its script's `onHit` hears of. */
  readonly isOrdinary: boolean;
  readonly onHit: readonly EffectForm[];
}

export type EffectForm =
  | StrikeEffect
  | { readonly op: 'if'; readonly test: Expr; readonly effects: readonly EffectForm[] }
  | { readonly op: 'hurt'; readonly to: Role; readonly amount: Expr; readonly source: Slot }
  /** `cause` is the id of a text for replays. */
  | { readonly op: 'heal'; readonly to: Role; readonly amount: Expr; readonly cause: number }
  | { readonly op: 'afflict'; readonly to: Role; readonly status: number; readonly turns: Expr }
  | { readonly op: 'cure'; readonly to: Role }
  | { readonly op: 'shield'; readonly to: Role; readonly points: Expr }
  | { readonly op: 'guard'; readonly to: Role; readonly turns: Expr }
  | { readonly op: 'summon'; readonly by: Role; readonly kind: number; readonly count: Expr }
  | { readonly op: 'teleport'; readonly to: Role; readonly least: Expr; readonly most: Expr };

export interface SideForm {
  readonly self: Role;
  /** The statuses that something in this fight can give to a unit of the side. */
  readonly statuses: readonly StatusForm[];
  /** The max HP under the statuses, if any of them changes it. */
  readonly maxHp: Expr | undefined;
  readonly canHaveShield: boolean;
  readonly canBeGuarded: boolean;
}

export interface StatusForm {
  readonly id: number;
  readonly source: Slot;
  readonly isImmune: Expr;
  /** The most stacks, for a status that can have several. */
  readonly stacks: Expr | undefined;
  readonly eachTurn: readonly EffectForm[];
  readonly skipsTurn: boolean;
}

/** A value that the boss's phases replace. `which` picks the variant that holds now. */
export interface ByPhases<T> {
  readonly which: Expr;
  readonly variants: readonly T[];
}

export interface AbilityForm extends ByPhases<AbilityVariant> {
  readonly user: Role;
  /** The ability's index among its user's. */
  readonly index: number;
  readonly uses: Slot;
  /** The ids of the texts that tell of its use and of its telegraph. */
  readonly texts: { readonly use: number; readonly telegraph: number };
}

export interface AbilityVariant {
  readonly isUsable: Expr;
  /** The cooldown, the time and the telegraph are in turns. */
  readonly cooldown: Expr;
  readonly time: Expr;
  readonly telegraph: Expr;
  readonly area: { readonly centre: Role; readonly radius: Expr; readonly isRay: boolean } | undefined;
  readonly onCaught: readonly EffectForm[];
  readonly onUser: readonly EffectForm[];
}

export type SingleMove =
  { readonly op: 'attack' | 'approach' | 'wait' } | { readonly op: 'ability'; readonly id: number };

export type MoveForm =
  | SingleMove
  | { readonly op: 'cycle'; readonly cycles: ByPhases<readonly SingleMove[]> }
  | { readonly op: 'pick'; readonly options: readonly { readonly move: SingleMove; readonly weight: Expr }[] };

export interface PhasesForm {
  readonly conditions: readonly Expr[];
  readonly invulnerableBits: number;
  /** True if a condition reads more than the boss's HP and minions, and so is tested after every change. */
  readonly watchesAll: boolean;
  readonly firstSlot: Slot;
}

export interface TargetChoice {
  readonly kinds: readonly number[];
  readonly isAdjacent: boolean;
}

export type MoveGoal =
  | { readonly op: 'cell'; readonly cell: number }
  | { readonly op: 'vicinity'; readonly flags: number; readonly isNear: boolean }
  | { readonly op: 'kind'; readonly mask: number; readonly wanted: number };

/** `avoided` and `shunned` are cell flags: those that a walk goes around, and those that it stops short of. */
export type HeroMove =
  | { readonly op: 'attack' | 'wait' }
  | { readonly op: 'approach' | 'dodge' | 'kite'; readonly avoided: number; readonly shunned: number }
  | { readonly op: 'move'; readonly avoided: number; readonly shunned: number; readonly to: MoveGoal }
  | { readonly op: 'drink'; readonly effects: readonly EffectForm[] | undefined }
  | { readonly op: 'note'; readonly id: number; readonly isSet: boolean };

export interface PolicyForm {
  /** The groups to pick a target from, most urgent first. Empty to target the boss. */
  readonly targets: readonly TargetChoice[];
  readonly rules: readonly {
    readonly when: Expr;
    readonly move: HeroMove;
    readonly target: TargetChoice | undefined;
  }[];
  /** The ledger slot of the first rule. The fallback's follows the last. */
  readonly firstSlot: Slot;
  readonly noteCount: number;
  readonly potions: Expr;
  readonly isOmniscient: boolean;
  readonly canErr: boolean;
}

/** What a script's calls need, for units of any kind. */
export interface ScriptingForm {
  readonly stats: readonly Expr[];
  /** Each status's own length. */
  readonly statusTurns: readonly Expr[];
  /** Each kind's blow at any unit: with its own damage, and with a roll that the script gives. */
  readonly strikes: readonly (readonly [own: StrikeEffect, given: StrikeEffect])[];
  readonly givenRoll: number;
}

/** A place in the user's files at which play can fail. `subject` names the value, as in "the speed of Goblin". */
export interface Site {
  readonly origin: Origin | undefined;
  readonly subject: string;
}

/** The values that a form's ids stand for in one definition. */
export interface Tuning {
  readonly numbers: readonly number[];
  readonly rolls: readonly RollSpec[];
  readonly sites: readonly Site[];
  readonly texts: readonly string[];
  readonly ticksPerTurn: number;
}
