import type { LedgerIndex } from '../../engine/fight/ledger.js';
import type { Settings } from '../../games/plain/fields.js';
import type { ValueType } from '../../language/functions.js';
import type { FieldValues, FightDefinition, Rulebook } from '../../model/definition.js';
import { reportError } from '../../model/errors.js';
import type { SourceText } from '../../model/origin.js';
import type { RollShape } from '../../model/roll.js';
import type { Script } from '../../script/script.js';
import type { AbilityForm, BlowForm, ByPhases } from '../form/actions.js';
import { choose, type Expr, FALSE, type Role, read, ZERO } from '../form/expr.js';
import { Side } from '../form/form.js';
import { type CastKind, castOf } from './cast.js';
import { ticksPerTurn } from './clock.js';
import { type FormulaContext, lowerFormula, type Scope, type Usage } from './formula.js';
import { Parameters } from './parameters.js';

/** The keys that lead to a value, as in `['resistances', 'fire']`. */
export type ValuePath = readonly string[];

export function valueUnder(values: unknown, path: ValuePath): unknown {
  return path.reduce((inner, key) => (inner as FieldValues | undefined)?.[key], values);
}

/** What all steps of lowering one definition share. */
export class Lowering implements FormulaContext {
  readonly definition: FightDefinition;
  readonly rulebook: Rulebook;
  readonly settings: Settings;
  readonly ranges: RollShape;
  readonly index: LedgerIndex;
  readonly parameters: Parameters;
  /** `cast` and `scripts` are indexed by kind. */
  readonly cast: readonly CastKind[];
  readonly scripts: readonly (Script | undefined)[];
  readonly isScripted: boolean;
  readonly isDuel: boolean;
  /** False for an encounter with no arena. */
  readonly hasPositions: boolean;
  readonly kindsBySide: readonly [party: readonly number[], enemies: readonly number[]];
  /** The names of every kind's resources. */
  readonly resources: readonly string[];
  readonly blows: BlowForm[] = [];
  readonly abilities: AbilityForm[] = [];
  /** Readers of the values that each kind has one of, by path. */
  readonly tables = new Map<string, (of: Role) => Expr>();
  /** Set once anything is lowered that needs the map. */
  needsGrid = false;
  private readonly failed = new Set<SourceText>();

  constructor(definition: FightDefinition, scripts: readonly (Script | undefined)[], index: LedgerIndex) {
    const { game, settings, encounter } = definition;
    const cast = castOf(definition);
    const kindsOn = (side: Side): number[] => [...cast.keys()].filter((kind) => cast[kind].side === side);
    this.definition = definition;
    this.rulebook = game.rulebook as Rulebook;
    this.settings = settings as unknown as Settings;
    this.ranges = this.rulebook.ranges;
    this.index = index;
    this.parameters = new Parameters(ticksPerTurn(cast, this.settings));
    this.cast = cast;
    this.scripts = scripts;
    this.isScripted = scripts.some((script) => script !== undefined);
    this.isDuel = encounter === undefined;
    this.hasPositions = encounter?.hasArena ?? true;
    this.kindsBySide = [kindsOn(Side.Party), kindsOn(Side.Enemies)];
    this.resources = [...new Set(cast.flatMap((_kind, kind) => this.namesAt(kind, 'resources')))];
  }

  /** A member has the slot of its kind, and a boss is always the first enemy. */
  role(variable: Role['variable'], kinds: readonly number[]): Role {
    const { length: partySize } = this.kindsBySide[Side.Party];
    if (kinds.length === 1 && kinds[0] < partySize) return { variable, kinds, slot: kinds[0] };
    const areBosses = kinds.length > 0 && kinds.every((kind) => this.cast[kind].isBoss);
    return { variable, kinds, slot: areBosses ? partySize : undefined };
  }

  sideOf({ kinds }: Role): Side {
    return this.cast[kinds[0]].side;
  }

  allies(of: Role, variable: Role['variable']): Role {
    return this.role(variable, this.kindsBySide[this.sideOf(of)]);
  }

  opponents(of: Role, variable: Role['variable']): Role {
    return this.role(variable, this.kindsBySide[1 - this.sideOf(of)]);
  }

  /** Returns the role of a side's first slot: the first member, or the boss or else the first enemy. */
  lead(side: Side): Role {
    const [party, enemies] = this.kindsBySide;
    if (side === Side.Party) return this.role('other', [0]);
    return { variable: 'other', kinds: enemies.filter((kind) => !this.cast[kind].isSummoned), slot: party.length };
  }

  /** Lists a kind's abilities, triggers or resources. */
  namesAt(kind: number, key: 'abilities' | 'triggers' | 'resources'): string[] {
    const named = (this.cast[kind].creature.values[key] ?? {}) as FieldValues;
    return Object.keys(named).filter((name) => named[name] !== undefined);
  }

  /** Lowers a formula. While errors are being collected, one that fails is reported once and gives a stand-in. */
  formula(source: SourceText, scope: Scope, usage: Usage, wanted?: ValueType): Expr {
    try {
      if (!this.failed.has(source)) return lowerFormula(source, scope, this, usage, wanted);
    } catch (error) {
      reportError(error);
      this.failed.add(source);
    }
    return wanted === 'boolean' ? FALSE : ZERO;
  }

  /** Lists what a kind's own values and its phases say at a path, with the phase of each. Later entries win. */
  layersAt(kind: number, path: ValuePath): { readonly value: unknown; readonly phase: number | undefined }[] {
    const patches = this.cast[kind].phases.map(({ patch }) => valueUnder(patch, path));
    return [
      { value: valueUnder(this.cast[kind].creature.values, path), phase: undefined },
      ...patches.flatMap((value, phase) => (value === undefined ? [] : [{ value, phase }])),
    ];
  }

  /** Lowers the value at a path as it is in whichever phases hold. */
  inPhases<T>(kind: number, path: ValuePath, lower: (value: T) => Expr): Expr {
    const [own, ...patches] = this.layersAt(kind, path);
    return patches.reduce(
      (otherwise, { value, phase }) => choose(read('inPhase', [], [phase as number]), lower(value as T), otherwise),
      lower(own.value as T),
    );
  }

  /** Lowers a group of values once for each different way in which the phases can replace them. */
  byPhases<V, T>(kind: number, path: ValuePath, keys: readonly string[], lower: (values: V) => T): ByPhases<T> {
    const layers = keys.map((key) => this.layersAt(kind, [...path, key]));
    const phaseCount = Math.max(0, ...layers.flat().map(({ phase = -1 }) => phase + 1));
    const indexOf = new Map<string, number>();
    const variants: T[] = [];
    const which = Array.from({ length: 2 ** phaseCount }, (_variant, bits) => {
      const winners = layers.map((ofKey) =>
        ofKey.findLastIndex(({ phase }) => phase === undefined || (bits >> phase) & 1),
      );
      const signature = winners.join();
      if (!indexOf.has(signature)) {
        const values = Object.fromEntries(keys.map((key, at) => [key, layers[at][winners[at]].value]));
        indexOf.set(signature, variants.push(lower(values as V)) - 1);
      }
      return indexOf.get(signature) as number;
    });
    return { which: variants.length === 1 ? ZERO : read('phaseVariant', [], which), variants };
  }
}
