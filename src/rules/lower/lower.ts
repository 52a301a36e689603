// Lowers a checked definition to the intermediate form. Words are resolved and formulas are type-checked here, so every
// error in them points at the user's file.
import { registerPhases } from '../../compile/phases.js';
import type { LedgerIndex } from '../../engine/fight/ledger.js';
import { BasicTerrain } from '../../engine/grid/terrain.js';
import { statNames } from '../../games/plain/fields.js';
import type { FightDefinition, RoomDefinition } from '../../model/definition.js';
import { abilityName, useCountName } from '../../model/result-names.js';
import { rangeRoll } from '../../model/roll.js';
import type { Script } from '../../script/script.js';
import { choose, contains, draw, type Expr, literal, type Reading, type Role, read } from '../form/expr.js';
import { type Form, Lead, type PhasesForm, type ScriptingForm, type Tuning } from '../form/form.js';
import { lowerStrike } from './blows.js';
import { monsterWords } from './condition-words.js';
import { BOSS, HERO, Lowering } from './context.js';
import type { Scope } from './formula.js';
import { attackSourceOf, countsOf, lowerKind } from './kinds.js';
import { lowerPolicy } from './policy.js';
import { checkStatuses, lowerSide } from './statuses.js';
import { sceneOf, ValueLowerer } from './values.js';

export interface LoweredFight {
  readonly form: Form;
  readonly tuning: Tuning;
  /** The words that the policy's conditions can read. */
  readonly words: Scope;
}

/** `scripts` is indexed by kind. Lowering another definition of the same shape leaves `index` as it is. */
export function lowerFight(
  definition: FightDefinition,
  scripts: readonly (Script | undefined)[],
  index: LedgerIndex,
): LoweredFight {
  const { boss, rooms, opening, maxTurns } = definition;
  const lowering = new Lowering(definition, scripts, index);
  const { parameters, creatures, enemyKinds, rulebook } = lowering;
  const values = new ValueLowerer(lowering);
  const firstPhaseSlot = registerMonsters(lowering);
  const phases = lowerPhases(lowering, firstPhaseSlot);
  const kinds = creatures.map((_creature, kind) => lowerKind(lowering, values, kind));
  const { policy, words } = lowerPolicy(lowering, values);
  for (const { name } of boss.drops) index.slotOf('drop', name);
  for (const name of rulebook.statuses) index.slotOf('source', name);
  checkStatuses(lowering, values);
  const [{ hero: heroCell, boss: bossCell }] = rooms;
  const areAdjacent = rooms.length === 1 && heroCell.every((place, axis) => Math.abs(place - bossCell[axis]) <= 1);
  const canMove = lowering.isScripted || lowering.abilities.length > 0 || enemyKinds.length > 1;
  const hasGrid = lowering.needsGrid || canMove || !areAdjacent;
  const form: Form = {
    kinds,
    abilities: lowering.abilities,
    statusCount: rulebook.statuses.length,
    sides: [lowerSide(lowering, values, [Lead.Hero]), lowerSide(lowering, values, enemyKinds)],
    phases,
    policy,
    ticksPerTurn: parameters.number(parameters.ticksPerTurn),
    maxTurns: parameters.number(maxTurns),
    isHeroFirst: opening.first === 'random' ? draw('chance', [literal(0.5)]) : literal(opening.first === 'hero'),
    hasGrid,
    hasCover: hasGrid && (lowering.isScripted || rooms.some(hasInnerWall)),
    hasDrops: boss.drops.length > 0,
    skippedTurns: index.slotOf('count', 'heroSkippedTurns'),
    scripting: lowering.isScripted ? lowerScripting(lowering, values) : undefined,
    blows: lowering.blows,
    ledgerSize: index.size,
  };
  return { form, tuning: parameters, words };
}

function hasInnerWall({ rows }: RoomDefinition): boolean {
  return rows.slice(1, -1).some((row) => row.slice(1, -1).includes(BasicTerrain.Wall));
}

/** Gives out the monsters' ledger slots, in the order in which results list them. Returns the first of the phases'. */
function registerMonsters(lowering: Lowering): number {
  const { index, definition, enemyKinds, scripts } = lowering;
  const { boss } = definition;
  for (const [at, { abilities }] of [boss, ...boss.minions].entries()) {
    for (const name of abilities) {
      index.slotOf('count', useCountName(name, boss.minions[at - 1]?.key));
      index.slotOf('source', abilityName(name, boss.minions[at - 1]?.key));
    }
  }
  const firstPhaseSlot = registerPhases(boss, index);
  for (const kind of enemyKinds) {
    if (kind === Lead.Boss) attackSourceOf(lowering, kind);
    index.slotsOf('count', scripts[kind]?.counts ?? []);
    index.slotsOf('source', scripts[kind]?.sources ?? []);
    attackSourceOf(lowering, kind);
    countsOf(lowering, kind);
  }
  return firstPhaseSlot;
}

function lowerPhases(lowering: Lowering, firstSlot: number): PhasesForm {
  const { phases } = lowering.definition.boss;
  const scope = new Map(monsterWords(lowering, BOSS));
  const conditions = phases.map(({ when }) => lowering.formula(when, scope, 'phase', 'boolean'));
  const usual: readonly Reading[] = ['hp', 'maxHp', 'living'];
  const isUnusual = (part: Expr): boolean =>
    part.op === 'read' && (!usual.includes(part.name) || part.of.includes(HERO));
  return {
    conditions,
    invulnerableBits: phases.reduce((bits, { invulnerable }, bit) => (invulnerable ? bits | (1 << bit) : bits), 0),
    watchesAll: conditions.some((condition) => contains(condition, isUnusual)),
    firstSlot,
  };
}

function lowerScripting(lowering: Lowering, values: ValueLowerer): ScriptingForm {
  const { rulebook, settings, parameters, creatures, enemyKinds } = lowering;
  const everyKind = [...creatures.keys()];
  const ofEitherSide = (lower: (self: Role) => Expr): Expr => {
    const [hero, enemy]: Role[] = [[Lead.Hero], enemyKinds].map((kinds) => ({ variable: 'self', kinds }));
    return choose(read('isKind', [{ variable: 'self', kinds: everyKind }], [Lead.Hero]), lower(hero), lower(enemy));
  };
  const given = parameters.roll(rangeRoll(0, 0, 'uniform')) as Expr & { op: 'roll' };
  return {
    stats: statNames(rulebook, 'numbers').map((name) =>
      ofEitherSide((self) => values.stat(self, [name], sceneOf(self))),
    ),
    statusTurns: rulebook.statuses.map((name) =>
      ofEitherSide((self) =>
        values.count(settings.statuses[name].turns, self, { attacker: sceneOf(self).defender, defender: self }),
      ),
    ),
    strikes: everyKind.map((kind) => {
      const scene = {
        attacker: { variable: 'self', kinds: [kind] },
        defender: { variable: 'other', kinds: everyKind },
      } as const;
      const source = attackSourceOf(lowering, kind);
      return [lowerStrike(lowering, values, scene, source), lowerStrike(lowering, values, scene, source, given)];
    }),
    givenRoll: given.id,
  };
}
