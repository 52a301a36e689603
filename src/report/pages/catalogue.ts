// The reports of `list` and `show`.
import type { ListReport } from '../../commands/list.js';
import type { ShowReport } from '../../commands/show.js';
import type { Term } from '../../simulation/simulation.js';
import { type Block, heading, paragraph, type Table, tableIfAny, tableOf } from '../document.js';
import { launcher } from '../launcher.js';
import { formatSetting } from '../numbers.js';
import { conditionsOf, titleOf } from './labels.js';

export function listDocument({ games, bosses, heroes, policies, scenarios }: ListReport): Block[] {
  return [
    tableOf(
      ['Game', 'Version', 'Title'],
      games.map(({ id, version, title }) => [id, version, title]),
    ),
    tableOf(
      ['Boss', 'Variants', 'About'],
      bosses.map(({ id, variants, about }) => [id, variants.join(', '), about]),
    ),
    tableOf(
      ['Hero', 'About'],
      heroes.map(({ id, about }) => [id, about]),
    ),
    tableOf(
      ['Policy', 'For', 'About'],
      policies.map(({ id, boss, about }) => [id, boss ?? 'any boss', about]),
    ),
    tableOf(
      ['Scenario', 'About'],
      scenarios.map(({ id, about }) => [id, about]),
    ),
    paragraph(`To see the numbers of a boss or a scenario, give its id to "show", as in "${launcher()} show duel".`),
  ];
}

export function listTable({ games, bosses, heroes, policies, scenarios }: ListReport): Table {
  const kinds = { boss: bosses, hero: heroes, policy: policies, scenario: scenarios };
  const rows = Object.entries(kinds).flatMap(([kind, items]) =>
    items.map((item) => [kind, item.id, 'boss' in item ? (item.boss as string | null) : null, item.about]),
  );
  return tableOf(
    ['kind', 'id', 'boss', 'about'],
    [...games.map(({ id, title, version }) => ['game', id, null, `${title} ${version}`]), ...rows],
  );
}

export function showDocument(report: ShowReport): Block[] {
  const terms = (named: readonly Term[]): string[][] => named.map(({ name, about }) => [name, about]);
  const isDescription = ({ path }: { readonly path: string }): boolean => /^\w+\.about$/.test(path);
  const numbers = report.settings.filter((setting) => !isDescription(setting));
  const matrix = report.cells > 1 ? ` The scenario's matrix has ${report.cells} fights, and --cell picks one.` : '';
  return [
    heading(1, titleOf(report)),
    paragraph(conditionsOf(report) + matrix),
    ...report.settings.filter(isDescription).map(({ path, value }) => paragraph(`${path}: ${value}`)),
    ...report.notes.map(paragraph),
    heading(2, 'Paths for --set'),
    tableOf(
      ['Path', 'Value', 'About'],
      numbers.map(({ path, value, about }) => [path, formatSetting(value), about]),
    ),
    ...tableIfAny(['Variant', 'About'], terms(report.offeredVariants)),
    ...ruleBlocks(report),
    tableOf(['Action', 'About'], terms(report.actions)),
    tableOf(['Word', 'About'], terms(report.words)),
  ];
}

function ruleBlocks({ rules, memberRules }: ShowReport): Block[] {
  const titles = ['>Rule', 'Use', 'When', 'Options'];
  const rowsOf = (written: ShowReport['rules']): (string | number)[][] =>
    written.map(({ use, when = '', ...options }, at) => [
      at + 1,
      use,
      when,
      Object.entries(options)
        .map(([key, value]) => `${key}: ${value}`)
        .join(', '),
    ]);
  if (memberRules === undefined) return [heading(2, 'Policy'), tableOf(titles, rowsOf(rules))];
  const rows = Object.entries(memberRules).flatMap(([key, own]) => rowsOf(own).map((row) => [key, ...row]));
  return [heading(2, "The members' rules"), tableOf(['Member', ...titles], rows)];
}

export function showTable({ settings }: ShowReport): Table {
  return tableOf(
    ['path', 'value', 'about'],
    settings.map(({ path, value, about }) => [path, typeof value === 'boolean' ? String(value) : value, about]),
  );
}
