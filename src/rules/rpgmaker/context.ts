// What all the parts that lower one RPG Maker battle share: its rows by id, its traits, and the ids of the form.
import type { LedgerIndex } from '../../engine/fight/ledger.js';
import {
  RPG_PARAMS,
  type RpgActor,
  type RpgBattle,
  type RpgGear,
  type RpgItem,
  type RpgSkill,
  type RpgState,
  type RpgTrait,
} from '../../model/rpgmaker.js';
import { type Expr, native, type Role, read, TRUE, ZERO } from '../form/expr.js';
import { Parameters } from '../lower/parameters.js';
import { Trait, TraitPool, type TraitSource } from './traits.js';

export const ATTACK_SKILL = 1;
export const GUARD_SKILL = 2;
export const KNOCKOUT_STATE = 1;

export const enum EffectCode {
  RecoverHp = 11,
  RecoverMp = 12,
  GainTp = 13,
  AddState = 21,
  RemoveState = 22,
  AddBuff = 31,
  AddDebuff = 32,
  RemoveBuff = 33,
  RemoveDebuff = 34,
  Special = 41,
  Grow = 42,
  LearnSkill = 43,
}

/** The resources that every battler has. Growth, learned skills and dropped gear are kept in those that follow. */
export const enum BattlerResource {
  Mp,
  Tp,
}

export interface GearPiece {
  readonly slot: number;
  readonly row: RpgGear;
  readonly isWeapon: boolean;
  /** The weapon type or the armor type. */
  readonly type: number;
  /** The resource that is 1 once the piece has been dropped. */
  readonly dropped: number;
}

export class BattleLowering {
  readonly battle: RpgBattle;
  readonly index: LedgerIndex;
  readonly parameters = new Parameters(1);
  readonly isMz: boolean;
  /** The skills and then the items, each at the index of its skill in the form. */
  readonly usables: readonly (RpgSkill | RpgItem)[];
  /** The form's statuses are these states in the engine's order, and then a buff level for each of `buffed`. */
  readonly states: readonly RpgState[];
  readonly buffed: readonly number[];
  readonly resources = ['mp', 'tp'];
  /** The battler who acts or bears, the one acted on, and the one who gains what is drained. */
  readonly self: Role;
  readonly other: Role;
  readonly drainer: Role;
  readonly gear: readonly (readonly GearPiece[])[];
  readonly stateSources: readonly TraitSource[];
  /** Each kind's own traits, and then its gear's. The kinds are the actors and then the enemies. */
  readonly kindSources: readonly (readonly TraitSource[])[];
  readonly traits: TraitPool;

  constructor(battle: RpgBattle, index: LedgerIndex) {
    const { party, enemies, skills, items, states } = battle;
    const kinds = [...Array(party.length + enemies.length).keys()];
    this.battle = battle;
    this.index = index;
    this.isMz = battle.engine === 'MZ';
    this.usables = [...skills, ...items];
    this.states = states.toSorted((left, right) => right.priority - left.priority || left.id - right.id);
    this.buffed = [...RPG_PARAMS.keys()].filter(
      (param) => this.hasEffect(EffectCode.AddBuff, param) || this.hasEffect(EffectCode.AddDebuff, param),
    );
    this.self = { variable: 'self', kinds };
    this.other = { variable: 'other', kinds };
    this.drainer = { variable: 'target', kinds };
    this.gear = party.map((actor) => this.gearOf(actor));
    this.stateSources = this.states.map(({ traits, restriction }, status) => ({
      when: native('>', read('stacks', [this.self], [status]), ZERO),
      traits: [...traits, ...(restriction > 0 ? [{ code: Trait.Restriction, dataId: restriction, value: 1 }] : [])],
    }));
    this.kindSources = [...party, ...enemies].map((row, kind) => [
      { when: TRUE, traits: withParams(row) },
      ...(this.gear[kind] ?? []).map((piece) => ({
        when: this.isWorn(piece),
        traits: [
          ...withParams(piece.row),
          ...(piece.isWeapon ? [{ code: Trait.HeldWeapon, dataId: piece.type, value: 1 }] : []),
        ],
      })),
    ]);
    const sources = [this.stateSources, ...this.kindSources].flat();
    this.traits = new TraitPool(
      sources.flatMap(({ traits }) => traits),
      this.parameters,
    );
  }

  number(value: number): Expr {
    return this.parameters.number(value);
  }

  /** Returns the index of a skill in the form, or −1 if the battle lacks it. */
  skillAt(id: number): number {
    return this.battle.skills.findIndex((skill) => skill.id === id);
  }

  /** Returns the status of a state, or −1 if the battle lacks it. */
  statusOf(stateId: number): number {
    return this.states.findIndex(({ id }) => id === stateId);
  }

  /** Returns the status that holds a param's buff level, or −1 if nothing can change it. */
  buffOf(param: number): number {
    return this.buffed.includes(param) ? this.states.length + this.buffed.indexOf(param) : -1;
  }

  hasEffect(code: EffectCode, dataId: number): boolean {
    return this.usables.some(({ effects }) => effects.some((one) => one.code === code && one.dataId === dataId));
  }

  /** Finds or adds a resource. */
  resource(use: 'growth' | 'learned' | 'dropped', id: number): number {
    const name = `${use} ${id}`;
    return this.resources.includes(name) ? this.resources.indexOf(name) : this.resources.push(name) - 1;
  }

  isWorn({ dropped }: GearPiece): Expr {
    return native('===', read('resource', [this.self], [dropped]), ZERO);
  }

  private gearOf({ equips, traits }: RpgActor): GearPiece[] {
    const { equipSlots, weapons, armors } = this.battle;
    // The gear in the other slots can give dual wield too.
    const others = equips.flatMap((id, slot) =>
      (slot === 0 ? weapons : armors).filter((row) => slot !== 1 && row.id === id),
    );
    const slotTypes = [...traits, ...others.flatMap((row) => row.traits)]
      .filter(({ code }) => code === Trait.SlotType)
      .map(({ dataId }) => dataId);
    const weaponSlots = Math.max(...slotTypes) === 1 ? 2 : 1;
    return equips.slice(0, equipSlots).flatMap((id, slot) => {
      const row = (slot < weaponSlots ? weapons : armors).find((piece) => piece.id === id);
      if (row === undefined) return [];
      const type = 'wtypeId' in row ? row.wtypeId : row.atypeId;
      return [{ slot, row, type, isWeapon: slot < weaponSlots, dropped: this.resource('dropped', slot) }];
    });
  }
}

function withParams({ params, traits }: Pick<RpgGear, 'params' | 'traits'>): RpgTrait[] {
  return [...params.map((value, dataId) => ({ code: Trait.Param, dataId, value })), ...traits];
}
