// Builds the definition of one troop's battle.
import { plainGame } from '../../games/plain/game.js';
import type { FightDefinition, PolicyDefinition, Rulebook } from '../../model/definition.js';
import type { EnemyDefinition, MemberDefinition } from '../../model/encounter.js';
import type { RpgBattle, RpgEnemy, RpgPolicy, RpgRow, RpgUsable } from '../../model/rpgmaker.js';
import type { EditedRow, RpgDatabase } from './database.js';
import type { RpgParty } from './party.js';
import type { PartyPolicy } from './policy.js';
import type { BattleReach } from './reach.js';

/** The battle itself holds all the rules, so the game declares nothing. */
const RULEBOOK: Rulebook = { ranges: 'uniform', stats: {}, params: [], locals: [], damageTypes: [], statuses: [] };
export const PROJECT_GAME = plainGame(RULEBOOK);

export interface BattleParts {
  readonly database: RpgDatabase;
  readonly party: RpgParty;
  readonly policy: PartyPolicy;
  readonly troop: RpgBattle['troop'];
  readonly enemies: readonly EditedRow<RpgEnemy>[];
  readonly reach: BattleReach;
  readonly maxTurns: number;
}

export function battleDefinition(parts: BattleParts): FightDefinition {
  const { database, party, policy, troop, maxTurns } = parts;
  const rpgmaker = battleOf(parts);
  const members = party.members.map(
    ({ key, row }, at): MemberDefinition => ({ ...creatureOf(row), key, policy: policyOf(policy.byMember[at]) }),
  );
  const enemies = rpgmaker.enemies.map(
    (row): EnemyDefinition => ({
      ...creatureOf(row),
      key: database.project.enemies.keyOf(row.id),
      isBoss: false,
      scriptUrl: undefined,
      exp: 0,
      params: {},
      abilities: [],
      rules: [],
      minions: [],
      phases: [],
      drops: [],
    }),
  );
  const groups = rpgmaker.enemies.map(({ id }, enemy) => ({
    enemy,
    count: troop.filter(({ enemyId }) => enemyId === id).length,
  }));
  const stages = [{ name: '1', lineups: [{ weight: 1, groups }], times: 1, maxTurns }];
  return {
    game: { engine: 'plain', rulebook: RULEBOOK },
    settings: {},
    boss: enemies[0],
    hero: members[0],
    policy: policyOf('auto'),
    rooms: [],
    opening: { first: 'hero', state: 'hunting' },
    maxTurns,
    encounter: { party: members, enemies, stages, hasStages: false, hasArena: false, between: undefined, items: {} },
    rpgmaker,
  };
}

/** Lists every row of a battle, in the order in which `show` gives their paths. */
export function rowsOfBattle({ party, enemies, reach }: BattleParts): EditedRow[] {
  return [
    ...enemies,
    ...party.members,
    ...inOrder(party.members.flatMap(({ gear }) => gear.weapons)),
    ...inOrder(party.members.flatMap(({ gear }) => gear.armors)),
    ...inOrder(reach.skills.values()),
    ...inOrder(reach.items.values()),
    ...inOrder(reach.states.values()),
  ];
}

function battleOf({ database, party, policy, troop, enemies, reach }: BattleParts): RpgBattle {
  const { engine, system } = database.project;
  const rows = <Row extends RpgRow>(edited: Iterable<EditedRow<Row>>): Row[] => inOrder(edited).map(({ row }) => row);
  // A faulty formula gets here only if `ignore` allows it, or if nobody can use its skill.
  const playable = <Row extends RpgUsable>(row: Row): Row =>
    database.formulaFault(row) === undefined
      ? row
      : { ...row, damage: { ...row.damage, formula: { ...row.damage.formula, text: '0' } } };
  return {
    engine,
    optSlipDeath: system.optSlipDeath,
    equipSlots: Math.max(0, system.equipTypes.length - 1),
    party: party.members.map(({ row }, at) => ({ ...row, policy: policy.byMember[at] })),
    highestLevel: party.highestLevel,
    troop,
    enemies: rows(enemies),
    skills: rows(reach.skills.values()).map(playable),
    items: rows(reach.items.values()).map(playable),
    states: rows(reach.states.values()),
    weapons: rows(party.members.flatMap(({ gear }) => gear.weapons)),
    armors: rows(party.members.flatMap(({ gear }) => gear.armors)),
    variables: database.variables,
    switches: database.switches,
  };
}

function inOrder<Edited extends EditedRow>(rows: Iterable<Edited>): Edited[] {
  return [...new Set(rows)].sort((left, right) => left.row.id - right.row.id);
}

function creatureOf({ name, params: [hp] }: Pick<RpgEnemy, 'name' | 'params'>) {
  return { name, hp, startHp: hp, values: {}, tags: [] };
}

function policyOf(policy: RpgPolicy): PolicyDefinition {
  return {
    omniscient: false,
    mistakeRate: 0,
    params: {},
    targets: [],
    rules: typeof policy === 'string' ? [] : policy,
  };
}
