// Describes a project's enemies for `wiki`, with the scenario's changes.
import { distinct, groupBy } from '../../model/collections.js';
import { RPG_PARAMS, type RpgEnemy, type RpgEnemyAction, type RpgTrait } from '../../model/rpgmaker.js';
import { CONDITION, TRAIT } from './codes.js';
import type { RpgProject } from './data/project.js';
import type { EditedRow } from './database.js';
import type { ProjectTroops } from './troops.js';

export interface Bestiary {
  readonly title: string;
  readonly enemies: readonly BestiaryEntry[];
  readonly notes: readonly string[];
}

/** An element or a state, and the factor on its damage or its chance. */
export interface EnemyRate {
  readonly name: string;
  readonly rate: number;
}

export interface BestiaryEntry {
  readonly id: number;
  readonly name: string;
  readonly stats: Readonly<Record<string, number>>;
  readonly exp: number;
  readonly gold: number;
  readonly weaknesses: readonly EnemyRate[];
  readonly resistances: readonly EnemyRate[];
  readonly immunities: readonly string[];
  readonly actions: readonly { readonly skill: string; readonly rating: number; readonly when: string }[];
  readonly drops: readonly { readonly name: string; readonly oneIn: number }[];
  readonly troops: readonly string[];
}

/** Lists the enemies of the troops that the scenario names, or else every enemy that is not a blank row. */
export function bestiaryOf({ database, troops, areNamed }: ProjectTroops): Bestiary {
  const { project } = database;
  const members = troops.flatMap(({ id, members }) => members.map(({ enemyId }) => ({ enemyId, troop: id })));
  const homes = new Map(groupBy(members, ({ enemyId }) => enemyId).map((own) => [own[0].enemyId, own]));
  const listed = project.enemies.rows.filter(({ id, name }) => homes.has(id) || (name !== '' && !areNamed));
  const enemies = listed.map(({ id, exp, gold, dropItems }): BestiaryEntry => {
    const { params, traits, actions } = (database.enemy(id) as EditedRow<RpgEnemy>).row;
    const rates = [
      ...ratesOf(traits, TRAIT.elementRate).map(([element, rate]) => ({
        name: project.elements.nameOf(element),
        rate,
      })),
      ...ratesOf(traits, TRAIT.stateRate).map(([state, rate]) => ({ name: project.states.nameOf(state), rate })),
    ];
    const resisted = traits.flatMap(({ code, dataId }) =>
      code === TRAIT.stateResist ? project.states.nameOf(dataId) : [],
    );
    const others = rates.filter(({ name }) => !resisted.includes(name));
    return {
      id,
      name: project.enemies.labelOf(id),
      stats: Object.fromEntries(RPG_PARAMS.map((key, at) => [key, params[at]])),
      exp,
      gold,
      weaknesses: others.filter(({ rate }) => rate > 1),
      resistances: others.filter(({ rate }) => rate < 1 && rate !== 0),
      immunities: distinct([...others.flatMap(({ name, rate }) => (rate === 0 ? name : [])), ...resisted]),
      actions: actions.map((action) => ({
        skill: project.skills.nameOf(action.skillId),
        rating: action.rating,
        when: conditionOf(project, action),
      })),
      drops: dropItems.flatMap(({ kind, dataId, denominator }) => {
        const table = [undefined, project.items, project.weapons, project.armors][kind];
        return table ? { name: table.nameOf(dataId), oneIn: denominator } : [];
      }),
      troops: distinct((homes.get(id) ?? []).map(({ troop }) => project.troops.labelOf(troop))),
    };
  });
  return { title: project.title, enemies, notes: [project.note] };
}

/** Several traits for one element or state multiply. */
function ratesOf(traits: readonly RpgTrait[], wanted: number): [id: number, rate: number][] {
  const own = traits.filter(({ code }) => code === wanted);
  return groupBy(own, ({ dataId }) => dataId).map((alike) => [
    alike[0].dataId,
    alike.reduce((product, { value }) => product * value, 1),
  ]);
}

function conditionOf({ engine, states, switches }: RpgProject, action: RpgEnemyAction): string {
  const { conditionType, conditionParam1: first, conditionParam2: second } = action;
  const span = [first, second].map((share) => `${Number((100 * share).toPrecision(9))}%`).join(' to ');
  switch (conditionType) {
    case CONDITION.turn:
      return turnsOf(first, second, engine === 'MV' ? 1 : 0);
    case CONDITION.hp:
      return `At ${span} HP`;
    case CONDITION.mp:
      return `At ${span} MP`;
    case CONDITION.state:
      return `While it has ${states.nameOf(first)}`;
    case CONDITION.partyLevel:
      return `From party level ${first}`;
    case CONDITION.switch:
      return `While ${switches.nameOf(first)} is on`;
    default:
      return 'Always';
  }
}

/** Gives the turns as a player counts them. MV's counter is 0 in the first turn, and so lags by 1. */
function turnsOf(first: number, every: number, lag: number): string {
  if (every === 0) return first + lag === 0 ? 'Never' : `On turn ${first + lag}`;
  const start = (first || every) + lag;
  return `On turns ${start}, ${start + every}, ${start + 2 * every} and so on`;
}
