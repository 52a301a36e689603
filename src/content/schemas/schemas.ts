// The JSON Schemas for editors, put together from the keys that the readers declare.
import type { DeclaredGame } from '../../games/game.js';
import { loadGame } from '../../games/registry.js';
import { type Fields, number } from '../../model/fields.js';
import { bossKeys, dropField, minionKeys, phaseFields } from '../definitions/boss.js';
import { gameKeys } from '../definitions/game.js';
import { heroKeys } from '../definitions/hero.js';
import { changeableFields, monsterKeys, TAGS } from '../definitions/monster.js';
import { PARAMETER } from '../definitions/params.js';
import { POLICY_KEYS } from '../definitions/policy.js';
import { ARENA_KEYS } from '../definitions/room.js';
import { NOT_PATCHABLE } from '../definitions/variants.js';
import { GAME_SHORTCUTS, WEIGHT } from '../encounter/keys.js';
import { ENTRY_KEYS } from '../encounter/specs.js';
import { DEFAULTS_KEYS } from '../scenario/matrix.js';
import { PROJECT_SCENARIO_KEYS, SCENARIO_KEYS } from '../scenario/scenario.js';
import { sheetSpec } from '../sheets/sheet.js';
import type { DeclaredNames, ProjectNames } from './declared-names.js';
import { oneOf } from './patterns.js';
import { type Definitions, type JsonSchema, SchemaBuilder } from './schema-builder.js';
import {
  ANY_NAME,
  anything,
  type DefinitionName,
  definition,
  type KeySpecs,
  keys,
  matching,
  reference,
  unlistedKeys,
  type ValueSpec,
} from './specs.js';

export const SCHEMA_NAMES = ['boss', 'hero', 'policy', 'game', 'arena', 'scenario'] as const;
export type SchemaName = (typeof SCHEMA_NAMES)[number];

/** The names that `expect`, `tolerance` and `target` can use. */
export interface MetricNames {
  readonly plain: readonly string[];
  /** The figures that follow any name in a path such as `members.cleric.downRate`, by the path's first key. */
  readonly figures: Readonly<Record<string, readonly string[]>>;
}

/** Returns a schema for each kind of file. */
export async function schemasFor(names: ProjectNames, metrics: MetricNames): Promise<Record<SchemaName, JsonSchema>> {
  const definitions = await definitionsFor(names, metrics);
  const schemas = SCHEMA_NAMES.map((name) => {
    const builder = new SchemaBuilder(definitions);
    const strict = name === 'scenario' ? eitherScenario(builder) : builder.refer([definition(name)], name);
    const isCurrent = usesKnownNames(names.all)[name];
    const rule = isCurrent ? { if: { not: isCurrent }, ...lenientOrStrict(strict) } : { allOf: [strict] };
    const header = { $schema: 'http://json-schema.org/draft-07/schema#', title: `A bossrush ${name}`, type: 'object' };
    return [name, { ...header, ...rule, definitions: builder.built }];
  });
  return Object.fromEntries(schemas);
}

/** `rpgmaker` gives a scenario other keys. One that extends another file could be of either kind. */
function eitherScenario(builder: SchemaBuilder): JsonSchema {
  const [usual, ofProject] = (['scenario', 'projectScenario'] as const).map((name) =>
    builder.refer([definition(name)], name),
  );
  const having = (keys: readonly string[]): JsonSchema => ({
    not: { propertyNames: { not: { pattern: oneOf(keys) } } },
  });
  const choose = (test: JsonSchema, then: JsonSchema, other: JsonSchema): JsonSchema => ({
    if: test,
    then,
    else: other,
  });
  const isInherited = { allOf: [having(['extends']), ofProject] };
  return choose({ anyOf: [having(['rpgmaker']), isInherited] }, ofProject, usual);
}

/** The lenient branch accepts anything, but still completes keys. */
function lenientOrStrict(strict: JsonSchema): JsonSchema {
  // biome-ignore lint/suspicious/noThenProperty: This is the keyword of JSON Schema.
  return { then: { anyOf: [strict, {}] }, else: strict };
}

async function definitionsFor({ own, all }: ProjectNames, metrics: MetricNames): Promise<Definitions> {
  const yamlGame = await anyYamlGame();
  const [offered, accepted] = [own, all].map((names) => keysByPart(names, yamlGame));
  const formsOf = (part: keyof typeof offered): ValueSpec[] => [
    ...offered[part].map((specs) => keys('', specs)),
    ...accepted[part].map(unlistedKeys),
  ];
  const ofGame = gameKeys(yamlGame);
  const shortcuts = Object.fromEntries(GAME_SHORTCUTS.map((key) => [key, ofGame[key]]));
  return {
    boss: [extension('boss'), ...formsOf('boss')],
    patch: formsOf('patch'),
    minion: formsOf('minion'),
    phase: formsOf('phase'),
    drop: all.games.map(({ loadout }) => dropField(loadout?.classes ?? [])),
    defaults: [keys('', DEFAULTS_KEYS)],
    hero: [extension('hero'), ...formsOf('hero')],
    member: [definition('hero'), sheetSpec('hero'), keys('', ENTRY_KEYS)],
    enemy: [definition('boss'), sheetSpec('boss'), keys('', { ...ENTRY_KEYS, tags: TAGS, weight: WEIGHT })],
    policy: [extension('policy'), ...formsOf('policy')],
    game: formsOf('game'),
    arena: [extension('arena'), keys('', ARENA_KEYS)],
    scenario: [
      extension('scenario'),
      keys('', { ...SCENARIO_KEYS, ...shortcuts, rpgmaker: PROJECT_SCENARIO_KEYS.rpgmaker }),
    ],
    projectScenario: [extension('projectScenario'), keys('', PROJECT_SCENARIO_KEYS)],
    metrics: [
      keys('', each(metrics.plain, anything())),
      ...Object.entries(metrics.figures).map(([head, figures]) =>
        matching(
          new RegExp(`^${head}\\..+\\.(${figures.map((name) => [...name].join('[ _-]*')).join('|')})$`),
          anything(),
        ),
      ),
    ],
  };
}

/** Returns the sets of keys of each part whose keys depend on games, scripts or params. */
function keysByPart({ games, scripts, bossParams, policyParams }: DeclaredNames, yamlGame: DeclaredGame) {
  const monsters = games.map((game) => {
    const changeable = changeableFields(game, {}, [ANY_NAME], [ANY_NAME]);
    return { phase: phaseFields(game, changeable), common: monsterKeys(game, changeable, [ANY_NAME]) };
  });
  const scriptParams = scripts.map(({ params }) => params);
  const boss = [...monsters.map(({ common }) => bossKeys(common)), ...scriptParams, each(bossParams, PARAMETER)];
  return {
    boss,
    patch: boss.map((specs) =>
      Object.fromEntries(Object.entries(specs).filter(([key]) => !NOT_PATCHABLE.includes(key))),
    ),
    minion: [...monsters.map(({ common }) => minionKeys(common)), ...scriptParams],
    phase: [...monsters.map(({ phase }) => phase), ...scriptParams],
    hero: games.map(heroKeys),
    policy: [POLICY_KEYS, each(policyParams, PARAMETER)],
    game: [yamlGame, ...games.filter(({ engine }) => engine !== 'plain')].map(gameKeys),
  };
}

/** Describes `extends`, which `resolveSource` takes out of a definition before any reader sees it. */
function extension(name: DefinitionName): ValueSpec {
  return keys('', { extends: reference(name, 'an id or a file to start from') });
}

function each(names: readonly string[], spec: ValueSpec): KeySpecs {
  return Object.fromEntries(names.map((name) => [name, spec]));
}

/** A game's file declares its own stats, statuses and parameters, so its schema takes any names for them. */
function anyYamlGame(): Promise<DeclaredGame> {
  const any = [ANY_NAME];
  const stats: Fields = { [ANY_NAME]: number('a stat') };
  const rulebook = { ranges: 'uniform', stats, params: any, locals: any, damageTypes: any, statuses: any } as const;
  return loadGame({ engine: 'plain', rulebook: { ...rulebook, rolls: { [ANY_NAME]: any }, abilityWords: any } });
}

/**
 * Returns, for each kind of file that can add keys to itself, the test that it adds none that the schemas lack.
 * A schema cannot read names from the file that it checks, so a file that fails the test goes unchecked until the next refresh.
 */
function usesKnownNames({
  games,
  scripts,
  bossParams,
  policyParams,
}: DeclaredNames): Partial<Record<SchemaName, JsonSchema>> {
  const having = (rules: Readonly<Record<string, JsonSchema>>): JsonSchema => ({
    patternProperties: Object.fromEntries(Object.entries(rules).map(([key, rule]) => [oneOf([key]), rule])),
  });
  const among = (known: readonly string[]): JsonSchema => ({ pattern: oneOf(known) });
  const keysAmong = (known: readonly string[]): JsonSchema => ({ propertyNames: among(known) });
  const oneOrEach = (rule: JsonSchema): JsonSchema => ({ ...rule, items: rule });
  const rolls = games.flatMap(({ fields }) =>
    fields.ability?.roll.kind === 'choice' ? fields.ability.roll.options : [],
  );
  const game = having({
    rolls: keysAmong(rolls),
    stats: keysAmong(games.flatMap(({ fields }) => Object.keys(fields.stats))),
    statuses: keysAmong(games.flatMap(({ verbs }) => verbs?.statuses ?? [])),
    damageTypes: oneOrEach(among(games.flatMap(({ verbs }) => verbs?.damageTypes ?? []))),
  });
  const script = { enum: [...new Set(scripts.map(({ written }) => written))] };
  const boss = having({
    game,
    script,
    params: keysAmong(bossParams),
    minions: { additionalProperties: having({ script }) },
  });
  const params = having({ params: keysAmong(bossParams) });
  const policy = having({ params: keysAmong([...policyParams, 'mistakeRate']) });
  return {
    boss,
    policy,
    // Only its variants can use a game's new names as keys.
    game: { anyOf: [game, having({ variants: { not: {} } })] },
    scenario: {
      allOf: [
        game,
        having({
          game,
          boss: oneOrEach(boss),
          policy: oneOrEach(policy),
          enemies: { additionalProperties: params },
          monsters: { additionalProperties: params },
          stages: oneOrEach(having({ boss: params, enemies: { additionalProperties: params } })),
        }),
      ],
    },
  };
}
