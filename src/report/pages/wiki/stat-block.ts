// A creature's stats as each game's own wiki lays them out.

import type { CreatureFacts, DropFacts } from '../../../commands/wiki/facts.js';
import type { WikiPage } from '../../../commands/wiki/wiki.js';
import type { Setting } from '../../../content/read/settings.js';
import type { WikiStat } from '../../../model/wiki-layout.js';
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

/** A creature's stats with their labels, in the order of its game's wiki. */
export function statsOf(creature: CreatureFacts, page: WikiPage): Labelled[] {
  const { values, stats, types } = creature;
  if (page.layout.stats !== undefined)
    return page.layout.stats.map((stat) => [stat.label, textOf(stat, creature, page)]);
  return ['hp', ...stats, 'exp'].map((path) => [
    path === 'exp' ? 'EXP' : path.split('.').map(titled).join(': '),
    shown(values[path], types[path]),
  ]);
}

function textOf(
  stat: WikiStat,
  { values, immunities }: CreatureFacts,
  { variants, abilities, drops }: WikiPage,
): string {
  if ('text' in stat) return stat.text.replace(/{(.*?)}/g, (_placeholder, path) => shown(values[path]));
  if ('namesAt' in stat) return namesOf(shown(values[stat.namesAt]).split(', '));
  if ('drops' in stat)
    return dropText(drops.filter(({ name }) => name.toLowerCase().includes(stat.word) === (stat.drops === 'with')));
  const flags = Object.keys(values).filter((path) => values[path] === true);
  const names = { variants, abilities: abilities.map(({ name }) => name), immunities, flags }[stat.list];
  return namesOf(names.length === 0 && stat.otherwise !== undefined ? [stat.otherwise] : names);
}

export function statBlock(creature: CreatureFacts, page: WikiPage): Block {
  const items = statsOf(creature, page);
  const { shape } = page.layout;
  if (shape === 'list') return { kind: 'list', items };
  if (shape === 'infobox') return { kind: 'table', columns: [{ title: creature.name }, { title: '' }], rows: items };
  return tableOf(
    items.map(([label]) => label),
    [items.map(([, text]) => text)],
  );
}
