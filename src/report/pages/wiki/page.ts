// The report of `wiki`: a roster of all bosses, and a page of tables for each.

import type { CreatureFacts } from '../../../commands/wiki/facts.js';
import type { WikiSection } from '../../../commands/wiki/sections.js';
import type { WikiPage, WikiReport } from '../../../commands/wiki/wiki.js';
import { distinct, groupBy } from '../../../model/collections.js';
import {
  aside,
  type Block,
  heading,
  type LabelledText,
  type Presentation,
  paragraph,
  tableIfAny,
  tableOf,
} from '../../document.js';
import { formatValues, gameLabel, sheetNotesOf } from '../labels.js';
import { bestiaryBlocks, bestiaryTable } from '../rpgmaker/bestiary.js';
import { armorTable, creatureTable, outcomeTable, tipTable } from './csv-tables.js';
import { enemyTable, stageBlocks } from './encounter.js';
import { armorBlocks, outcomeBlocks } from './simulated.js';
import {
  fillTemplate,
  formatNames,
  formatStat,
  sentenceCase,
  splitCamelCase,
  statBlock,
  statsOf,
} from './stat-block.js';
import { tipBlocks } from './tips.js';

export function presentWiki(report: WikiReport): Presentation {
  const { sections, pages, bestiaries = [] } = report;
  const ofProjects = (): Block[] => bestiaries.flatMap((bestiary) => bestiaryBlocks(bestiary, sections));
  const bestiaryTables: Presentation['tables'] =
    bestiaries.length > 0 ? { bestiary: () => bestiaryTable(bestiaries) } : {};
  if (pages.length === 0) return { report, document: ofProjects, tables: bestiaryTables };
  const tables = {
    stats: () => creatureTable(report),
    armor: () => armorTable(pages),
    outcomes: () => outcomeTable(pages),
    tips: () => tipTable(pages),
  };
  // The stats table also stands in for the sections that have no CSV table of their own.
  const isSelected = (name: string): boolean =>
    name === 'stats'
      ? sections.some((section) => !(section in tables) || section === name)
      : sections.includes(name as WikiSection);
  return {
    report,
    document: () => [
      ...(sections.includes('roster') && (pages.length > 1 || sections.length === 1) ? rosterBlocks(pages) : []),
      ...(sections.join() === 'roster' ? [] : pages.flatMap((page) => pageBlocks(page, report))),
      ...ofProjects(),
      ...sheetNotesOf(pages).map(aside),
    ],
    tables: { ...Object.fromEntries(Object.entries(tables).filter(([name]) => isSelected(name))), ...bestiaryTables },
  };
}

function rosterBlocks(pages: readonly WikiPage[]): Block[] {
  const tables = groupBy(pages, ({ game }) => game.id).flatMap((ofGame) => {
    const listed = ofGame.flatMap((page) =>
      page.encounter
        ? page.creatures.map((creature) => ({ name: `${creature.name}, in ${page.id}`, creature, page }))
        : [{ name: nameOf(page, pages), creature: page.creatures[0], page }],
    );
    const stats = listed.map(({ creature, page }) => new Map(statsOf(creature, page)));
    const labels = distinct(stats.flatMap((own) => [...own.keys()]));
    const rows = listed.map(({ name }, at) => [name, ...labels.map((label) => stats[at].get(label) ?? '—')]);
    return [heading(2, gameLabel(ofGame[0].game)), tableOf(['Boss', ...labels], rows)];
  });
  return [heading(1, 'Roster'), ...tables];
}

/** Returns the boss's name, or its id if it is an encounter or another boss of the same game has that name. */
function nameOf(page: WikiPage, pages: readonly WikiPage[]): string {
  if (page.encounter) return page.id;
  const { name } = page.creatures[0];
  return pages.some((other) => other !== page && other.game.id === page.game.id && other.creatures[0].name === name)
    ? page.id
    : name;
}

function pageBlocks(page: WikiPage, report: WikiReport): Block[] {
  const { sections, pages, version } = report;
  const section = (name: WikiSection, title: string, blocks: readonly Block[]): Block[] =>
    sections.includes(name) && blocks.length > 0 ? [heading(2, title), ...blocks] : [];
  // No enemy of an encounter is the page's subject, so each gets a section as a minion does.
  const boss = page.encounter ? undefined : page.creatures[0];
  const minions = page.creatures.filter((creature) => creature !== boss);
  const changes = formatValues(page.params);
  const creatureBlocks = (creature: CreatureFacts): Block[] => [
    ...(sections.includes('stats') ? statBlocks(creature, page, report) : []),
    ...(sections.includes('abilities') && creature !== boss ? numberTable(creature) : []),
  ];
  const abilities = tableIfAny(
    ['Ability', 'What it is'],
    page.abilities
      .filter(({ about }) => !about.startsWith('The ability "'))
      .map(({ name, about }) => [sentenceCase(name), about]),
  );
  return [
    heading(1, nameOf(page, pages)),
    paragraph(`As of ${gameLabel(page.game)}${changes && `, with ${changes}`}.`),
    ...(boss ? creatureBlocks(boss) : section('stats', 'Enemies', report.template ? [] : [enemyTable(page)])),
    ...section('stats', 'Stages', page.encounter ? stageBlocks(page.encounter) : []),
    ...section('abilities', 'Abilities', [...abilities, ...(boss ? numberTable(boss) : [])]),
    ...section('drops', 'Drops', dropTable(page)),
    ...section('forms', 'Forms', formTables(page)),
    ...minions.flatMap((minion) =>
      creatureBlocks(minion).length > 0 ? [heading(2, minion.name), ...creatureBlocks(minion)] : [],
    ),
    ...section('armor', 'Against armor', armorBlocks(page)),
    ...section('outcomes', 'How the fight goes', outcomeBlocks(page, report.seed, version)),
    ...section('tips', 'Tips, put to the test', tipBlocks(page.tips, report.seed, version)),
  ];
}

function dropTable({ drops }: WikiPage): Block[] {
  const isByClass = drops.some(({ onlyFor, notFor }) => onlyFor.length + notFor.length > 0);
  const rows = drops.map(({ name, chance, count, weights, onlyFor, notFor }) => [
    name,
    formatStat(chance, 'chance'),
    weights.length > 0 ? `${count} (odds ${weights.join(':')})` : count,
    ...(isByClass
      ? [(onlyFor.length > 0 ? formatNames(onlyFor) : 'All') + (notFor.length > 0 ? ` but ${formatNames(notFor)}` : '')]
      : []),
  ]);
  return tableIfAny(['Item', 'Chance', 'Amount', ...(isByClass ? ['Classes'] : [])], rows);
}

function statBlocks(creature: CreatureFacts, page: WikiPage, { template }: WikiReport): Block[] {
  if (template !== null)
    return [{ kind: 'template', name: template.name, items: fillTemplate(template.fields, creature, page) }];
  const hasImmunityStat = page.layout.stats?.some((stat) => 'list' in stat && stat.list === 'immunities');
  const defenses = Object.entries({
    Immunities: hasImmunityStat ? [] : creature.immunities,
    Resistances: creature.resistances,
  });
  const items = [
    ...defenses.flatMap(([label, names]): LabelledText[] => (names.length > 0 ? [[label, formatNames(names)]] : [])),
    ...Object.entries(creature.formulas ?? {}).map(
      ([stat, text]): LabelledText => [`${sentenceCase(stat)} formula`, text],
    ),
  ];
  const stats = statBlock(creature, page);
  if (stats.kind === 'list') return [{ ...stats, items: [...stats.items, ...items] }];
  return [...(page.encounter ? [] : [stats]), ...(items.length > 0 ? [{ kind: 'list', items } as const] : [])];
}

function labelOf(path: string): string {
  return sentenceCase(
    path
      .replace(/^(boss\.)?((abilities|minions|phases|lore)\.)?/, '')
      .split('.')
      .map(splitCamelCase)
      .join(': '),
  );
}

function numberTable({ abilityNumbers }: CreatureFacts): Block[] {
  const listed = abilityNumbers.filter(({ path, value }) => !(path.endsWith('.enabled') && value === true));
  return tableIfAny(
    ['Number', 'Value', 'Meaning'],
    listed.map(({ path, value, type, about }) => [
      labelOf(path),
      formatStat(value, type),
      about.replace(/^(fixed|[^:]*, mean [\d.]+): /, ''),
    ]),
  );
}

function formTables({ forms: all, layout, creatures: [boss] }: WikiPage): Block[] {
  const forms = all.filter(({ changes }) => changes.length > 0);
  const core = layout.variantStats ?? {};
  const changes = forms.flatMap((form) => form.changes).filter(({ from, to }) => from !== null || to !== '[]');
  const rows = distinct([...Object.keys(core), ...changes.map(({ path }) => path)]).map((path) => {
    const own = path.slice('boss.'.length);
    const usual = changes.find((change) => change.path === path)?.from ?? boss.values[own];
    const values = [
      { to: usual },
      ...forms.map((form) => form.changes.find((change) => change.path === path) ?? { to: usual }),
    ];
    return [
      core[path] ?? labelOf(path),
      ...values.map(({ to }) => formatStat(to, boss.types[own] ?? (/chance$/i.test(path) ? 'chance' : undefined))),
    ];
  });
  return forms.length === 0 ? [] : [tableOf(['Stat', 'Usual', ...forms.map(({ name }) => sentenceCase(name))], rows)];
}
