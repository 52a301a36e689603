import { resolve } from 'node:path';
import { sum } from 'simple-statistics';
import type { Edition } from '../../content/definitions/game.js';
import type { Variant } from '../../content/definitions/variants.js';
import { BOSS, HERO, projectIndex } from '../../content/lookup/ids.js';
import { catalogueFile, isInstalled, shippedHeroes } from '../../content/lookup/shipped.js';
import { resolveSource } from '../../content/lookup/source.js';
import { authoredKeys } from '../../content/read/keys.js';
import { readYamlFile } from '../../content/read/yaml.js';
import type { Matchup } from '../../content/scenario/matchup.js';
import { type Overrides, overridesFromFlags } from '../../content/scenario/overrides.js';
import { flagNode, loadScenario, type Reference, type Scenario } from '../../content/scenario/scenario.js';
import { groupBy } from '../../model/collections.js';
import { InputError } from '../../model/errors.js';
import { findName, suggest } from '../../model/suggest.js';
import { PLAIN_WIKI_LAYOUT, type WikiLayout } from '../../model/wiki-layout.js';
import { distributionOf, figureOf } from '../../session/bounds.js';
import { FightSeries, type Played, type Unfinished } from '../../session/fight-series.js';
import { readChoiceOption, refuseUnknownOptions, SESSION_OPTIONS } from '../../session/options.js';
import { type Change, changesBetween, inputsOf } from '../../session/results/changes.js';
import { metricNamed } from '../../session/results/metrics.js';
import { type Plan, type PlayOptions, Session } from '../../session/session.js';
import { STAMP, type Stamp } from '../../session/version.js';
import type { Distribution } from '../../stats/distribution.js';
import type { Rate } from '../../stats/intervals.js';
import { type BlowFacts, blowsOf, type CreatureFacts, creaturesOf, type DropFacts, dropsOf } from './facts.js';
import { type Tip, type TipResult, tipResultOf, tipsFor } from './tips.js';

export const SECTIONS = ['roster', 'stats', 'abilities', 'drops', 'forms', 'armor', 'outcomes', 'tips'] as const;
export type WikiSection = (typeof SECTIONS)[number];

const DEFAULT_FIGHTS = 1000;
/** Around the typical hero's. With many classes, only every other one. */
const LEVEL_STEPS = [-4, -2, 0, 2, 4];

export interface WikiOptions extends Omit<PlayOptions, 'scenario' | 'boss'> {
  /** Bosses, sheets or scenarios. With none, the project's own bosses, or else the nine that ship. */
  readonly bosses?: Reference | readonly Reference[] | undefined;
  readonly only?: string | readonly string[] | undefined;
  /** A wiki's template to fill in place of each stat table, with a path for each of its parameters. */
  readonly template?: string | undefined;
  readonly fields?: Overrides | undefined;
}

export interface OutcomeRow extends Pick<Matchup, 'hero' | 'policy'> {
  readonly class: string | null;
  readonly level: number | null;
  readonly fights: number;
  readonly unfinished: Unfinished | null;
  /** These three are over the finished fights, and null if too many are unfinished. */
  readonly winRate: Rate | null;
  readonly turns: Distribution | null;
  readonly hpLost: Distribution | null;
}

export interface WikiPage {
  readonly id: string;
  readonly game: Edition;
  /** Whose wiki's style fits it. */
  readonly style: string;
  readonly layout: WikiLayout;
  readonly variants: readonly string[];
  readonly params: Matchup['params'];
  /** The boss, and then its minions. */
  readonly creatures: readonly CreatureFacts[];
  readonly abilities: readonly Variant[];
  readonly drops: readonly DropFacts[];
  readonly forms: readonly { readonly name: string; readonly changes: readonly Change[] }[];
  readonly hero: string;
  readonly armor: readonly {
    readonly name: string;
    readonly roll: string | null;
    readonly blows: readonly BlowFacts[];
  }[];
  readonly outcomes: readonly OutcomeRow[];
  readonly tips: readonly TipResult[];
}

/** What takes no fights. */
type Facts = Omit<WikiPage, 'outcomes' | 'tips'>;

export interface WikiReport extends Stamp {
  readonly seed: number;
  readonly sections: readonly WikiSection[];
  readonly template: { readonly name: string; readonly fields: Readonly<Record<string, string>> } | null;
  readonly pages: readonly WikiPage[];
}

export async function planWiki(options: WikiOptions = {}): Promise<Plan<WikiReport>> {
  refuseUnknownOptions(options, [
    ...SESSION_OPTIONS,
    'bosses',
    'hero',
    'policy',
    'set',
    'fights',
    'seed',
    'only',
    'template',
    'fields',
  ]);
  const session = new Session(options);
  const only = [options.only ?? []]
    .flat()
    .flatMap((names) => names.split(',').map((name) => readChoiceOption('only', name, SECTIONS)));
  const sections = SECTIONS.filter((section) => only.length === 0 || only.includes(section));
  const drafts: { page: Facts; matchups: Matchup[]; tips: Tip[]; seed: number; fights: number }[] = [];
  for (const scenario of await scenariosOf(options)) {
    const { seed } = scenario;
    const fights = (options.fights === undefined ? undefined : scenario.fights) ?? DEFAULT_FIGHTS;
    for (const row of groupBy(scenario.matchups, ({ boss }) => boss)) {
      const matchups = sections.includes('outcomes') ? await ladderOf(scenario, row) : [];
      const tips = sections.includes('tips') ? await tipsFor(row[0], { fights, seed }) : [];
      await session.prepare([row[0], ...matchups, ...tips.flatMap((tip) => tip.matchups)]);
      drafts.push({ page: await pageOf(scenario, row[0], sections), matchups, tips, seed, fights });
    }
  }
  const template = templateOf(
    options,
    drafts.flatMap(({ page }) => page.creatures),
  );
  const jobs = drafts.flatMap(({ matchups, seed, fights }) =>
    matchups.map((matchup) => ({ matchups: [matchup], seed, to: fights })),
  );
  const allTips = drafts.flatMap(({ tips }) => tips);
  const work = [...jobs, ...allTips];
  return session.plan(sum(work.map(({ matchups, to }) => matchups.length * to)), async () => {
    const series = work.map(({ matchups, seed }) => new FightSeries(matchups, seed));
    await FightSeries.play(session, series, (at) => work[at].to);
    const outcomes = new Map(jobs.map(({ matchups: [matchup] }, at) => [matchup, outcomeOf(series[at].played[0])]));
    const pages = drafts.map(({ page, matchups, tips }) => ({
      ...page,
      outcomes: matchups.map((matchup) => outcomes.get(matchup) as OutcomeRow),
      tips: tips.map((tip) => tipResultOf(tip, series[work.indexOf(tip)].played)),
    }));
    return { ...STAMP, seed: drafts[0].seed, sections, template, pages };
  });
}

async function scenariosOf({ bosses, hero, policy, set, fights, seed }: WikiOptions): Promise<Scenario[]> {
  const load = (reference: Reference, usual?: string): Promise<Scenario> => {
    const isBoss = typeof reference === 'object' && !('boss' in reference);
    return loadScenario(
      { [isBoss ? 'boss' : 'scenario']: reference, hero, policy: policy ?? usual, set },
      { fights, seed },
    );
  };
  const named = [bosses ?? []].flat();
  const references = named.length > 0 ? named : [...projectIndex(BOSS, process.cwd()).values()];
  return references.length > 0
    ? Promise.all(references.map((reference) => load(reference)))
    : [await load('all-bosses', 'careful')];
}

function settingOf({ settings }: Matchup, path: string): string | number | undefined {
  return settings.find((setting) => setting.path === path)?.value as string | number | undefined;
}

async function pageOf(scenario: Scenario, matchup: Matchup, sections: readonly WikiSection[]): Promise<Facts> {
  const changed = (changes: Overrides): Promise<Matchup> => scenario.matchupWith(matchup, overridesFromFlags(changes));
  const { engine } = matchup.definition.game;
  const { loadout, wikiLayout = PLAIN_WIKI_LAYOUT } = matchup.game;
  const strength = loadout?.strengthForAnyArmor;
  const forms = [];
  for (const { name } of sections.includes('forms')
    ? matchup.offeredVariants.filter((variant) => !matchup.variants.includes(variant.name))
    : []) {
    const form = await changed({ 'boss.variant': [...matchup.variants, name].join('+') });
    forms.push({
      name,
      changes: changesBetween(inputsOf(matchup), inputsOf(form)).filter(({ path }) => path !== 'boss.variant'),
    });
  }
  const catalogue = settingOf(matchup, 'hero.level') && loadout?.catalogues.armor;
  const armors =
    catalogue && settingOf(matchup, 'hero.strength')
      ? ['none', ...authoredKeys([readYamlFile(catalogueFile(engine, catalogue), undefined)])]
      : [];
  const armor = [];
  for (const name of sections.includes('armor') ? (armors.length > 0 ? armors : [undefined]) : []) {
    const wearer =
      name === undefined
        ? matchup
        : await changed({ 'hero.armor': name, ...(strength !== undefined && { 'hero.strength': strength }) });
    armor.push({
      name: name ?? 'as worn',
      roll: String(settingOf(wearer, 'hero.armor') ?? '') || null,
      blows: await blowsOf(wearer, scenario.seed),
    });
  }
  const { boss: id, edition: game, variants, params, hero, switches: abilities } = matchup;
  return {
    id,
    game,
    style: engine,
    layout: wikiLayout,
    variants,
    params,
    creatures: creaturesOf(matchup),
    abilities,
    drops: dropsOf(matchup),
    forms,
    hero,
    armor,
  };
}

/** The hero in each class and at several levels. Heroes that have neither, or are several, are played as they are. */
async function ladderOf(scenario: Scenario, row: readonly Matchup[]): Promise<Matchup[]> {
  const [first] = row;
  const level = settingOf(first, 'hero.level');
  const classes = first.game.loadout?.classes ?? [];
  if (row.length > 1 || typeof level !== 'number' || classOf(first) === null) return [...row];
  const levels = LEVEL_STEPS.filter((_step, at) => classes.length <= 3 || at % 2 === 0).map((step) => level + step);
  const matchups = classes.flatMap((name) =>
    levels.map((to) =>
      scenario
        .matchupWith(inOwnGear(first, name, classes), overridesFromFlags({ 'hero.class': name, 'hero.level': to }))
        // A level that the game lacks, or gear that a class cannot use, has no row.
        .catch((error) => (error instanceof InputError ? [] : Promise.reject(error))),
    ),
  );
  return (await Promise.all(matchups)).flat();
}

/** Where every class has a shipped hero like this one, as `mage-at-tengu` is like `warrior-at-tengu`, the cell with that class's. */
function inOwnGear(matchup: Matchup, className: string, classes: readonly string[]): Matchup {
  const idOf = (name: string): string => matchup.hero.replace(`/${classOf(matchup)}`, `/${name}`);
  const isShipped = isInstalled(resolve(matchup.sources.hero.origin.source));
  if (!isShipped || !classes.every((name) => shippedHeroes().has(idOf(name)))) return matchup;
  const hero = resolveSource(flagNode('hero', idOf(className)), HERO);
  return { ...matchup, sources: { ...matchup.sources, hero } };
}

function classOf(matchup: Matchup): string | null {
  return (settingOf(matchup, 'hero.class') ?? settingOf(matchup, 'hero.class.name') ?? null) as string | null;
}

function outcomeOf(played: Played): OutcomeRow {
  const { matchup, tally, unfinished } = played;
  const [turns, hpLost] = (['turns', 'hpLost'] as const).map((name) => {
    const distribution = distributionOf(name, played);
    return distribution && { ...distribution, histogram: [] };
  });
  return {
    hero: matchup.hero,
    policy: matchup.policy,
    class: classOf(matchup),
    level: classOf(matchup) === null ? null : (settingOf(matchup, 'hero.level') as number),
    fights: tally.fights,
    unfinished,
    winRate: figureOf(metricNamed('winRate'), played) as Rate | null,
    turns,
    hpLost,
  };
}

/** Besides these, a field can name any path below a creature. */
const TEMPLATE_WORDS = ['name', 'game', 'version', 'immunities', 'resistances', 'drops'];

function templateOf(
  { template: name, fields: given = [] }: WikiOptions,
  creatures: readonly CreatureFacts[],
): WikiReport['template'] {
  const written = overridesFromFlags(given, 'field');
  if (name === undefined && written.length === 0) return null;
  if (name === undefined || written.length === 0)
    throw new InputError(
      undefined,
      'a template needs its name and its fields, as in --template "Infobox monster" --field health=hp.',
    );
  const known = [...TEMPLATE_WORDS, ...new Set(creatures.flatMap(({ values }) => Object.keys(values)))];
  const fields = written.map(({ path: keys, value, origin }) => {
    const text = value.kind === 'scalar' ? value.text.trim().replace(/^boss\./i, '') : '';
    const path = findName(text, known);
    if (path === undefined) throw new InputError(origin, `no creature here has "${text}". ${suggest(text, known)}`);
    return [keys.join('.'), path];
  });
  const odd = [name, ...fields.map(([key]) => key)].find((text) => !/^[\p{L}\p{N}][\p{L}\p{N} _.:/'()-]*$/u.test(text));
  if (odd !== undefined)
    throw new InputError(
      { source: '--template' },
      `"${odd}" cannot name a template or a field. Use letters, digits and spaces.`,
    );
  return { name, fields: Object.fromEntries(fields) };
}
