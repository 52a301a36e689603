import { type CreatureFacts, SAMPLED_BLOWS } from '../../../commands/wiki/facts.js';
import type { OutcomeRow, WikiPage, WikiReport, WikiSection } from '../../../commands/wiki/wiki.js';
import { distinct, groupBy } from '../../../model/collections.js';
import { explainUnfinished } from '../../../session/fight-series.js';
import {
  type Block,
  heading,
  type Labelled,
  type Presentation,
  paragraph,
  type Table,
  tableFrom,
  tableIfAny,
  tableOf,
} from '../../document.js';
import { formatCount, formatEstimate, formatRate } from '../../numbers.js';
import { formatValues, gameLabel } from '../labels.js';
import { type Row, withInterval } from '../result-tables.js';
import { dropText, inWords, namesOf, shown, statBlock, statsOf, titled } from './stat-block.js';
import { tipBlocks, tipRow } from './tips.js';

export function presentWiki(report: WikiReport): Presentation {
  const { sections, pages } = report;
  const tables = {
    stats: () => creatureTable(report),
    armor: () => armorTable(pages),
    outcomes: () => outcomeTable(pages),
    tips: () => tipTable(pages),
  };
  const isAbout = (name: string): boolean =>
    name === 'stats'
      ? sections.some((section) => !(section in tables) || section === name)
      : sections.includes(name as WikiSection);
  return {
    report,
    document: () => [
      ...(sections.includes('roster') && (pages.length > 1 || sections.length === 1) ? rosterOf(pages) : []),
      ...(sections.join() === 'roster' ? [] : pages.flatMap((page) => pageOf(page, report))),
    ],
    tables: Object.fromEntries(Object.entries(tables).filter(([name]) => isAbout(name))),
  };
}

function rosterOf(pages: readonly WikiPage[]): Block[] {
  const tables = groupBy(pages, ({ game }) => game.id).flatMap((ofGame) => {
    const stats = ofGame.map((page) => new Map(statsOf(page.creatures[0], page)));
    const labels = distinct(stats.flatMap((own) => [...own.keys()]));
    const rows = ofGame.map((page, at) => [nameOf(page, pages), ...labels.map((label) => stats[at].get(label) ?? '—')]);
    return [heading(2, gameLabel(ofGame[0].game)), tableOf(['Boss', ...labels], rows)];
  });
  return [heading(1, 'Roster'), ...tables];
}

/** Namesakes go by their ids. */
function nameOf(page: WikiPage, pages: readonly WikiPage[]): string {
  const { name } = page.creatures[0];
  return pages.some((other) => other !== page && other.game.id === page.game.id && other.creatures[0].name === name)
    ? page.id
    : name;
}

function pageOf(page: WikiPage, report: WikiReport): Block[] {
  const { sections, pages, version } = report;
  const section = (name: WikiSection, title: string, blocks: readonly Block[]): Block[] =>
    sections.includes(name) && blocks.length > 0 ? [heading(2, title), ...blocks] : [];
  const [boss, ...minions] = page.creatures;
  const changes = formatValues(page.params);
  const creatureBlocks = (creature: CreatureFacts): Block[] => [
    ...(sections.includes('stats') ? statBlocks(creature, page, report) : []),
    ...(sections.includes('abilities') && creature !== boss ? numberTable(creature) : []),
  ];
  const abilities = tableIfAny(
    ['Ability', 'What it is'],
    page.abilities
      .filter(({ about }) => !about.startsWith('The ability "'))
      .map(({ name, about }) => [titled(name), about]),
  );
  return [
    heading(1, nameOf(page, pages)),
    paragraph(`As of ${gameLabel(page.game)}${changes && `, with ${changes}`}.`),
    ...creatureBlocks(boss),
    ...section('abilities', 'Abilities', [...abilities, ...numberTable(boss)]),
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
    shown(chance, 'chance'),
    weights.length > 0 ? `${count} (odds ${weights.join(':')})` : count,
    ...(isByClass
      ? [(onlyFor.length > 0 ? namesOf(onlyFor) : 'All') + (notFor.length > 0 ? ` but ${namesOf(notFor)}` : '')]
      : []),
  ]);
  return tableIfAny(['Item', 'Chance', 'Amount', ...(isByClass ? ['Classes'] : [])], rows);
}

function statBlocks(creature: CreatureFacts, page: WikiPage, { template }: WikiReport): Block[] {
  if (template !== null)
    return [{ kind: 'template', name: template.name, items: filledIn(template.fields, creature, page) }];
  const hasImmunityStat = page.layout.stats?.some((stat) => 'list' in stat && stat.list === 'immunities');
  const harms = Object.entries({
    Immunities: hasImmunityStat ? [] : creature.immunities,
    Resistances: creature.resistances,
  });
  const items = harms
    .filter(([, names]) => names.length > 0)
    .map(([label, names]): Labelled => [label, namesOf(names)]);
  const stats = statBlock(creature, page);
  if (stats.kind === 'list') return [{ ...stats, items: [...stats.items, ...items] }];
  return [stats, ...(items.length > 0 ? [{ kind: 'list', items } as const] : [])];
}

function filledIn(
  fields: Readonly<Record<string, string>>,
  creature: CreatureFacts,
  { game, drops }: WikiPage,
): Labelled[] {
  const { name, key, values, types, immunities, resistances } = creature;
  const words = {
    name,
    game: game.title,
    version: game.version,
    immunities: namesOf(immunities),
    resistances: namesOf(resistances),
    drops: dropText(key === 'boss' ? drops : []),
  };
  return Object.entries(fields).map(([field, path]) => [
    field,
    words[path as keyof typeof words] ?? shown(values[path] ?? '', types[path]),
  ]);
}

function labelOf(path: string): string {
  return titled(
    path
      .replace(/^(boss\.)?((abilities|minions|phases|lore)\.)?/, '')
      .split('.')
      .map(inWords)
      .join(': '),
  );
}

function numberTable({ abilityNumbers }: CreatureFacts): Block[] {
  const telling = abilityNumbers.filter(({ path, value }) => !(path.endsWith('.enabled') && value === true));
  return tableIfAny(
    ['Number', 'Value', 'Meaning'],
    telling.map(({ path, value, type, about }) => [
      labelOf(path),
      shown(value, type),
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
      ...values.map(({ to }) => shown(to, boss.types[own] ?? (/chance$/i.test(path) ? 'chance' : undefined))),
    ];
  });
  return forms.length === 0 ? [] : [tableOf(['Stat', 'Usual', ...forms.map(({ name }) => titled(name))], rows)];
}

function armorBlocks({ armor, creatures, hero }: WikiPage): Block[] {
  const rows = creatures.flatMap(({ key, name }) =>
    armor.flatMap(({ blows, roll, name: worn }) =>
      blows
        .filter(({ creature }) => creature === key)
        .map(({ hitRate, damage }) => [name, titled(worn), roll ?? '—', formatRate(hitRate), formatEstimate(damage)]),
    ),
  );
  const how = armor.length > 1 ? ', in each armor at +0 and strong enough for it' : '';
  const method = `Method: ${formatCount(SAMPLED_BLOWS)} ordinary blows each, at their opening stats, against ${hero}${how}. Damage is per blow, misses included. Brackets and ± give 95% intervals.`;
  return rows.length === 0
    ? []
    : [tableOf(['Attacker', 'Armor', 'Stops', 'Hit chance', 'Expected damage'], rows), paragraph(method)];
}

function outcomeBlocks({ outcomes }: WikiPage, seed: number, version: string): Block[] {
  if (outcomes.length === 0) return [];
  const heroes = distinct(outcomes.map(({ hero }) => hero));
  const isLadder = heroes.length < outcomes.length && distinct(outcomes.map(({ policy }) => policy)).length === 1;
  const rows = outcomes.map((outcome) => [
    ...(isLadder ? [titled(outcome.class ?? ''), outcome.level] : [outcome.hero, outcome.policy]),
    outcome.winRate ? formatRate(outcome.winRate) : '—',
    ...[outcome.turns, outcome.hpLost].map((measure) =>
      measure ? formatEstimate({ ...measure, value: measure.mean }) : '—',
    ),
  ]);
  const [{ policy, fights }] = outcomes;
  const gear = heroes.length === 1 ? `the gear of ${heroes[0]}` : "its class's typical gear";
  const who = isLadder ? ` Each hero has ${gear}, an estimate, and follows the "${policy}" script.` : '';
  return [
    tableOf([...(isLadder ? ['Class', 'Level'] : ['Hero', 'Policy']), 'Win rate', 'Turns', 'HP lost'], rows),
    ...unfinishedNote(outcomes),
    paragraph(
      `Method: ${formatCount(fights)} simulated fights a row, by bossrush ${version} with seed ${seed}.${who} Brackets and ± give 95% intervals.`,
    ),
  ];
}

function unfinishedNote(outcomes: readonly OutcomeRow[]): Block[] {
  const countOf = ({ unfinished }: OutcomeRow): number => unfinished?.fights ?? 0;
  const { unfinished, fights, winRate } = outcomes.reduce((worst, other) =>
    countOf(other) > countOf(worst) ? other : worst,
  );
  if (unfinished === null) return [];
  const effect =
    winRate === null
      ? 'A dash stands where too many fights did not end.'
      : 'The figures leave out fights that did not end.';
  return [paragraph(`${effect} In the row with the most, ${explainUnfinished(unfinished, fights)}`)];
}

function keysOf({ id, game }: WikiPage): Row {
  return { boss: id, game: game.title, version: game.version };
}

function tableOfAll(rows: readonly Row[]): Table {
  return tableFrom(rows, distinct(rows.flatMap(Object.keys)));
}

/** A row for each boss and minion. */
function creatureTable({ pages, template }: WikiReport): Table {
  const asNumber = ([label, text]: Labelled): [string, string | number] => [
    label,
    /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text,
  ];
  const rows = pages.flatMap((page) =>
    page.creatures.map((creature) => {
      const usual: Labelled[] = [
        ...statsOf(creature, page),
        ...filledIn({ Immunities: 'immunities', Resistances: 'resistances', Drops: 'drops' }, creature, page),
      ];
      return {
        ...keysOf(page),
        creature: creature.name,
        ...Object.fromEntries((template ? filledIn(template.fields, creature, page) : usual).map(asNumber)),
      };
    }),
  );
  return tableOfAll(rows);
}

function armorTable(pages: readonly WikiPage[]): Table {
  return tableOfAll(
    pages.flatMap((page) =>
      page.armor.flatMap(({ name, blows }) =>
        blows.map(({ creature, hitRate, damage }) => ({
          ...keysOf(page),
          creature,
          armor: name,
          ...withInterval('hitRate', hitRate),
          ...withInterval('damage', damage),
        })),
      ),
    ),
  );
}

function outcomeTable(pages: readonly WikiPage[]): Table {
  return tableOfAll(
    pages.flatMap((page) =>
      page.outcomes.map(({ winRate, turns, hpLost, unfinished, ...who }) => ({
        ...keysOf(page),
        ...who,
        ...withInterval('winRate', winRate),
        ...withInterval('turns', turns && { ...turns, value: turns.mean }),
        ...withInterval('hpLost', hpLost && { ...hpLost, value: hpLost.mean }),
        unfinished: unfinished?.fights ?? 0,
      })),
    ),
  );
}

export function tipTable(pages: readonly WikiPage[]): Table {
  const rows = pages.flatMap((page) => page.tips.map((tip) => ({ ...keysOf(page), ...tipRow(tip) })));
  return rows.length > 0 ? tableOfAll(rows) : tableFrom([], ['boss', 'tip']);
}
