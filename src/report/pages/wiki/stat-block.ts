// A creature's stats as each game's own wiki lays them out.

import type { CreatureFacts, DropFacts } from '../../../commands/wiki/facts.js';
import type { WikiPage } from '../../../commands/wiki/wiki.js';
import type { Setting } from '../../../content/read/settings.js';
import { type Block, type Labelled, tableOf } from '../../document.js';

const NONE = 'None';

/** `toxicGas` is "toxic gas". */
export function inWords(name: string): string {
  return name.replace(/([a-z\d])([A-Z])(?=[a-z])/g, (_all, before, letter) => `${before} ${letter.toLowerCase()}`);
}

export function titled(name: string): string {
  return inWords(name)
    .replace(/^hp$/, 'HP')
    .replace(/^./, (first) => first.toUpperCase());
}

export function shown(value: Setting['value'] | null | undefined, type?: Setting['type']): string {
  if (typeof value === 'number')
    return type === 'chance'
      ? `${Number((100 * value).toPrecision(3))}%`
      : String(Number.isInteger(value) ? value : Number(value.toPrecision(4)));
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return value === '[]' ? NONE : (value?.replace(/^\[([^[]*)\]$/, '$1') ?? '—');
}

export function namesOf(names: readonly string[]): string {
  return names.map(titled).join(', ') || NONE;
}

export function dropText(drops: readonly DropFacts[]): string {
  return (
    drops
      .map(
        ({ name, count, chance }) =>
          `${count === '1' ? '' : `${count} `}${name}${chance < 1 ? ` (${shown(chance, 'chance')})` : ''}`,
      )
      .join(', ') || NONE
  );
}

type Style = (creature: CreatureFacts, page: WikiPage) => Labelled[];

function rows({ values }: CreatureFacts, paths: Readonly<Record<string, string>>): Labelled[] {
  return Object.entries(paths).map(([label, path]) => [label, shown(values[path])]);
}

const STYLES: Readonly<Record<string, Style>> = {
  shattered: (creature) => [
    ...rows(creature, {
      HP: 'hp',
      Armor: 'armor',
      Accuracy: 'accuracy',
      Evasion: 'evasion',
      Damage: 'damage',
      EXP: 'exp',
      'EXP Cap': 'lore.expCap',
    }),
    ['Properties', namesOf(shown(creature.values.properties).split(', '))],
  ],
  remixed: (creature) =>
    rows(creature, {
      HP: 'hp',
      'Attack Skill': 'accuracy',
      'Defense Skill': 'evasion',
      Damage: 'damage',
      DR: 'armor',
      'EXP for Kill': 'exp',
    }),
  omega(creature, { variants, abilities, drops }) {
    const { values } = creature;
    const isRemains = ({ name }: DropFacts): boolean => /corpse/i.test(name);
    return [
      ['Form', namesOf(variants.length > 0 ? variants : ['ordinary'])],
      ['Attacks', `${values.damage} a blow, manoeuvres ${values.manoeuvres}`],
      ['Special abilities', namesOf(abilities.map(({ name }) => name))],
      ...rows(creature, {
        'Base level': 'level',
        HP: 'hp',
        Hit: 'accuracy',
        Defense: 'evasion',
        'Action interval': 'speed',
        'Kill experience': 'exp',
        Generation: 'lore.generation',
      }),
      ['Carried items', dropText(drops.filter((drop) => !isRemains(drop)))],
      ['Immunities', namesOf(creature.immunities)],
      ['Remains', dropText(drops.filter(isRemains))],
      ...rows(creature, { 'Remains use': 'lore.remainsUse' }),
      ['Traits', namesOf(Object.keys(values).filter((path) => values[path] === true))],
    ];
  },
  plain: ({ values, stats, types }) =>
    ['hp', ...stats, 'exp'].map((path) => [
      path === 'exp' ? 'EXP' : path.split('.').map(titled).join(': '),
      shown(values[path], types[path]),
    ]),
};

export function statsOf(creature: CreatureFacts, page: WikiPage): Labelled[] {
  return STYLES[page.style](creature, page);
}

/** Remixed's wiki has a list, Omega's an infobox, and the others a table of one row. */
export function statBlock(creature: CreatureFacts, page: WikiPage): Block {
  const items = statsOf(creature, page);
  if (page.style === 'remixed') return { kind: 'list', items };
  if (page.style === 'omega') return { kind: 'table', columns: [{ title: creature.name }, { title: '' }], rows: items };
  return tableOf(
    items.map(([label]) => label),
    [items.map(([, text]) => text)],
  );
}
