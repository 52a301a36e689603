import type { Roll } from '../engine/dice/roll.js';
import type { Action, Fight } from '../engine/fight/fight.js';
import type { Slot } from '../engine/fight/ledger.js';
import type { MinionId } from '../engine/fight/population.js';
import type { Time } from '../engine/fight/schedule.js';
import type { FightSetup } from '../engine/fight/setup.js';
import type { Status } from '../engine/fight/status.js';
import type { Cell } from '../engine/grid/grid.js';
import type { LayerType } from '../engine/grid/layer.js';
import type { Terrain } from '../engine/grid/terrain.js';
import type { FieldValues, StartState } from '../model/definition.js';
import type { Fields, Values } from '../model/fields.js';
import type { RollSpec } from '../model/roll.js';
import type { WikiLayout } from '../model/wiki-layout.js';

type Ready<T> = T extends RollSpec ? Roll : T extends object ? { readonly [K in keyof T]: Ready<T[K]> } : T;

/** The values of some fields as a fight sees them, with rolls ready to draw. */
export type Live<F> = Ready<Values<F>>;

export interface GameFields {
  /** Under `game.` */
  readonly settings: Fields;
  /** Of both sides. */
  readonly stats: Fields;
  readonly hero: Fields;
  readonly monster: Fields;
  /** What a loadout gives the fight besides flat stats. These are no keys of a hero's, and have no paths. */
  readonly derived?: Fields;
}

/** A key of a loadout that holds several items by name, such as `wands`. Its field is a group of optional groups. */
export interface Collection {
  /** Each item's numbers. Those under `every` lie beneath them all. */
  readonly catalogue: string;
  /** What the number in `2 haste` or `fireblast +2` gives. */
  readonly figure?: 'count' | 'level';
  /** It holds one item at most. */
  readonly isSingle?: boolean;
}

/** How a game turns class, level and gear into a hero's stats. */
export interface Loadout {
  readonly fields: Fields;
  /** The fields that name an item, as in `sword +4`, each with the catalogue that it draws on. */
  readonly catalogues: Readonly<Record<string, string>>;
  readonly collections?: Readonly<Record<string, Collection>>;
  /** A catalogue of the keys that each class has unless its hero says otherwise. */
  readonly classDefaults?: string;
  /** The classes that drops can depend on. */
  readonly classes: readonly string[];
  /** A strength at which no armor is too heavy. Wiki tables of armors give it to their hero, so that each armor shows at its best. */
  readonly strengthForAnyArmor?: number;
  /** Gives the flat stats, and `className`. */
  derive(loadout: FieldValues, settings: FieldValues): FieldValues;
  /** What the game would not allow in a hero with this loadout and these final values, and the key at fault. */
  findError?(
    loadout: FieldValues,
    values: FieldValues,
    isWritten: (key: string) => boolean,
  ): readonly [key: string, reason: string] | undefined;
}

export interface Shooting<F extends Fight> {
  /** Missiles left. */
  ammo(fight: F): number;
  shoot(fight: F, target: F['hero']): Time | Action.Impossible;
}

export interface AbilityBlow {
  readonly damage: Roll | undefined;
  /** Without one it cannot miss. */
  readonly accuracyFactor: number | undefined;
  readonly ignoresArmor: boolean | undefined;
  readonly damageType: string | undefined;
}

/** What abilities and monsters' rules need of a game. */
export interface Verbs<F extends Fight> {
  /** Those that an ability can give. */
  readonly statuses: readonly string[];
  /** Of those, the ones that last as long as the game says, unless an ability says otherwise. */
  readonly selfTimed: readonly string[];
  readonly hazards: readonly LayerType[];
  readonly damageTypes?: readonly string[];
  /** A monster's ordinary attack, if the hero is in its reach. */
  attack(fight: F, monster: F['boss']): Time | Action.Impossible;
  approach(fight: F, monster: F['boss']): Time | Action.Impossible;
  /** An ability's damage to the hero after armor, or `Blow.Miss`. */
  blow(fight: F, user: F['boss'], blow: AbilityBlow): number;
  damage(fight: F, victim: F['hero'], amount: number, source: Slot, by: F['boss'], blow: AbilityBlow): void;
  afflict(fight: F, victim: F['hero'], status: Status, turns: number | undefined): void;
  release?(fight: F, hazard: LayerType, cell: Cell, amount: number): void;
  /** Brings in a minion that is already after the hero. */
  summon(fight: F, kind: MinionId, cell: Cell): void;
  place(fight: F, creature: F['hero'], cell: Cell): void;
}

/** A yes or no, or a number, that only this game's policies can read. */
export interface GameVariable<F> {
  readonly about: string;
  readonly type: 'boolean' | 'number';
  read(fight: F): boolean | number;
}

/** Something that only this game's heroes can do. */
export interface GameAction<F extends Fight> {
  readonly about: string;
  /** It needs a target, and so takes `target`. */
  readonly isAimed?: boolean;
  /** Whether a hero with these values has what it takes. Without it, any hero does. */
  isEquipped?(values: FieldValues): boolean;
  perform(fight: F, target: F['hero']): Time | Action.Impossible;
}

export interface Game<F extends Fight = Fight> {
  /** Whose code plays it. Every YAML game is `plain`. */
  readonly engine: string;
  readonly fields: GameFields;
  readonly terrain: readonly Terrain[];
  /** The name under which the boss's ordinary attacks appear in damage by source. */
  readonly bossSource: string;
  readonly loadout?: Loadout;
  /** What its monsters can be doing at the start, if not everything. */
  readonly starts?: readonly StartState[];
  /** The hero's keys that count items. */
  readonly supplies?: readonly string[];
  /** Its cell effects and special terrain, which rules can name as kinds of cell. */
  readonly places?: readonly Pick<LayerType, 'name' | 'flag'>[];
  readonly shooting?: Shooting<F>;
  /** Without them, its monsters can have no abilities or rules. */
  readonly verbs?: Verbs<F>;
  readonly variables?: Readonly<Record<string, GameVariable<F>>>;
  readonly actions?: Readonly<Record<string, GameAction<F>>>;
  /** The lowest flag that a script's own layer can have, where the game keeps more bits than its scripts can see. */
  readonly firstScriptLayer?: number;
  /** Creatures can gain max HP during a fight. */
  readonly canOutgrowHp?: boolean;
  /** A monster can be at distance 0 from the hero. */
  readonly canShareCell?: boolean;
  /** The id of a boss for `validate` to set a hero against, where a boss cannot be made up from ones. */
  readonly standInBoss?: string;
  readonly wikiLayout?: WikiLayout;
  /** The names of the hooks that it adds to the engine's. */
  readonly hooks?: readonly string[];
  /** All that a monster with these values is immune to, where that is more than it lists. */
  immunitiesOf?(values: FieldValues): readonly string[];
  resistancesOf?(values: FieldValues): readonly string[];
  /** One ordinary blow at the hero as the two stand now, with no effect: its damage, or `Blow.Miss`. */
  sampleBlow(fight: F, monster: F['boss']): number;
  createFight(setup: FightSetup): F;
  drinkHealing(fight: F): Time | Action.Impossible;
}

/** What a game says of itself, without the code that plays it. The commands see no more of a game than this. */
export type GameDescription = Pick<
  Game,
  | 'fields'
  | 'loadout'
  | 'supplies'
  | 'actions'
  | 'canOutgrowHp'
  | 'canShareCell'
  | 'wikiLayout'
  | 'immunitiesOf'
  | 'resistancesOf'
>;
