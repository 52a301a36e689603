// Lays out a creature's stats as its game's own wiki does.

import type { CreatureFacts, DropFacts } from '../../../commands/wiki/facts.js';
import type { WikiPage } from '../../../commands/wiki/wiki.js';
import type { Setting } from '../../../content/read/settings.js';
import type { WikiStat } from '../../../model/wiki-layout.js';
import { type Block, type LabelledText, tableOf } from '../../document.js';

const NONE = 'None';

/** Turns `toxicGas` into "toxic gas". */
export function splitCamelCase(name: string): string {
  return name.replace(/([a-z\d])([A-Z])(?=[a-z])/g, (_all, before, letter) => `${before} ${letter.toLowerCase()}`);
}

export function sentenceCase(name: string): string {
  return splitCamelCase(name)
    .replace(/^hp$/, 'HP')
    .replace(/^./, (first) => first.toUpperCase());
}

export function formatStat(value: Setting['value'] | null | undefined, type?: Setting['type']): string {
  if (typeof value === 'number')
    return type === 'chance'
      ? `${Number((100 * value).toPrecision(3))}%`
      : String(Number.isInteger(value) ? value : Number(value.toPrecision(4)));
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return value === '[]' ? NONE : (value?.replace(/^\[([^[]*)\]$/, '$1') ?? '—');
}

export function formatNames(names: readonly string[]): string {
  return names.map(sentenceCase).join(', ') || NONE;
}

export function dropText(drops: readonly DropFacts[]): string {
  return (
    drops
      .map(
        ({ name, count, chance }) =>
          `${count === '1' ? '' : `${count} `}${name}${chance < 1 ? ` (${formatStat(chance, 'chance')})` : ''}`,
      )
      .join(', ') || NONE
  );
}

/** Returns a creature's stats with their labels, in the order of its game's wiki. */
export function statsOf(creature: CreatureFacts, page: WikiPage): LabelledText[] {
  const { values, stats, types } = creature;
  if (page.layout.stats !== undefined)
    return page.layout.stats.map((stat) => [stat.label, textOf(stat, creature, page)]);
  return ['hp', ...stats, 'exp'].map((path) => [
    path === 'exp' ? 'EXP' : path.split('.').map(sentenceCase).join(': '),
    formatStat(values[path], types[path]),
  ]);
}

function textOf(
  stat: WikiStat,
  { values, immunities }: CreatureFacts,
  { variants, abilities, drops }: WikiPage,
): string {
  if ('text' in stat) return stat.text.replace(/{(.*?)}/g, (_placeholder, path) => formatStat(values[path]));
  if ('namesAt' in stat) return formatNames(formatStat(values[stat.namesAt]).split(', '));
  if ('drops' in stat)
    return dropText(drops.filter(({ name }) => name.toLowerCase().includes(stat.word) === (stat.drops === 'with')));
  const flags = Object.keys(values).filter((path) => values[path] === true);
  const names = { variants, abilities: abilities.map(({ name }) => name), immunities, flags }[stat.list];
  return formatNames(names.length === 0 && stat.otherwise !== undefined ? [stat.otherwise] : names);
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

/** Returns the text of each of a template's fields for one creature. */
export function fillTemplate(
  fields: Readonly<Record<string, string>>,
  creature: CreatureFacts,
  { game, drops }: WikiPage,
): LabelledText[] {
  const { name, key, values, types, immunities, resistances } = creature;
  const words = {
    name,
    game: game.title,
    version: game.version,
    immunities: formatNames(immunities),
    resistances: formatNames(resistances),
    drops: dropText(key === 'boss' ? drops : []),
  };
  return Object.entries(fields).map(([field, path]) => [
    field,
    words[path as keyof typeof words] ?? formatStat(values[path] ?? '', types[path]),
  ]);
}
