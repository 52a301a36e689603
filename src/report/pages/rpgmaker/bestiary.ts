// The report of `wiki` for an RPG Maker project.
import type { WikiSection } from '../../../commands/wiki/sections.js';
import type { Bestiary, BestiaryEntry, EnemyRate } from '../../../content/rpgmaker/bestiary.js';
import { aside, type Block, heading, type LabelledText, type Table, tableIfAny, tableOf } from '../../document.js';

const STAT_TITLES = ['HP', 'MP', 'ATK', 'DEF', 'MAT', 'MDF', 'AGI', 'LUK', 'EXP', 'Gold'];
const STAT_COLUMNS = STAT_TITLES.map((title) => `>${title}`);

export function bestiaryBlocks({ title, enemies, notes }: Bestiary, sections: readonly WikiSection[]): Block[] {
  const section = (name: WikiSection, blocks: readonly Block[]) => (sections.includes(name) ? blocks : []);
  const pages = enemies.flatMap((enemy) => {
    const items = traitsOf(enemy).filter(([, text]) => text !== '');
    const actions = enemy.actions.map(({ skill, rating, when }) => [skill, rating, when]);
    const drops = enemy.drops.map(({ name, oneIn }) => [name, chanceOf(oneIn)]);
    const blocks = [
      ...section('stats', [tableOf(STAT_COLUMNS, [statsOf(enemy)])]),
      ...section('stats', items.length > 0 ? [{ kind: 'list', items }] : []),
      ...section('abilities', tableIfAny(['Action', '>Rating', 'When'], actions)),
      ...section('drops', tableIfAny(['Drop', 'Chance'], drops)),
    ];
    return blocks.length > 0 ? [heading(2, enemy.name), ...blocks] : [];
  });
  const roster = enemies.map((enemy) => [enemy.name, ...statsOf(enemy)]);
  return [
    heading(1, `Bestiary of ${title}`),
    ...section('roster', tableIfAny(['Enemy', ...STAT_COLUMNS], roster)),
    ...pages,
    ...notes.map(aside),
  ];
}

export function bestiaryTable(bestiaries: readonly Bestiary[]): Table {
  const rows = bestiaries.flatMap(({ title, enemies }) =>
    enemies.map((enemy) => [
      title,
      enemy.id,
      enemy.name,
      ...statsOf(enemy),
      ...traitsOf(enemy).map(([, text]) => text),
      enemy.actions.map(({ skill, rating, when }) => `${skill} (rating ${rating}. ${when})`).join('; '),
      enemy.drops.map(({ name, oneIn }) => `${name} (${chanceOf(oneIn)})`).join('; '),
    ]),
  );
  const lists = ['Weaknesses', 'Resistances', 'Immunities', 'Troops', 'Actions', 'Drops'];
  return tableOf(['game', 'id', 'enemy', ...STAT_TITLES, ...lists], rows);
}

function statsOf({ stats, exp, gold }: BestiaryEntry): number[] {
  return [...Object.values(stats), exp, gold];
}

function traitsOf({ weaknesses, resistances, immunities, troops }: BestiaryEntry): LabelledText[] {
  const rates = (list: readonly EnemyRate[]): string =>
    list.map(({ name, rate }) => `${name} (${Number((100 * rate).toPrecision(9))}%)`).join(', ');
  return [
    ['Weaknesses', rates(weaknesses)],
    ['Resistances', rates(resistances)],
    ['Immunities', immunities.join(', ')],
    ['Troops', troops.join('; ')],
  ];
}

function chanceOf(oneIn: number): string {
  return oneIn <= 1 ? 'Always' : `1 in ${oneIn}`;
}
