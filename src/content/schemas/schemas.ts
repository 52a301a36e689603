// JSON Schemas for editors. They offer keys and describe them; "validate" is what checks a file.
import { abilityFields } from '../../abilities/fields.js';
import type { Game } from '../../games/game.js';
import { mapValues } from '../../model/collections.js';
import type { Field, Fields } from '../../model/fields.js';
import { dropField, MINION } from '../definitions/boss.js';
import { EDITION } from '../definitions/game.js';
import { ADDED_RULES, MISTAKE_RATE, POLICY_FIELDS, POLICY_RULES } from '../definitions/policy.js';
import { RULEBOOK, STAT } from '../definitions/rulebook.js';
import { SCENARIO_FIELDS } from '../scenario/scenario.js';
import { STAGE } from '../scenario/stage.js';

type Schema = Readonly<Record<string, unknown>>;

const anything = (description: string): Schema => ({ description });
const named = (description: string, each: Schema): Schema => ({
  description,
  type: 'object',
  additionalProperties: each,
});
/** Other keys are let through, since a game can add stats. */
const keys = (properties: Readonly<Record<string, Schema>>, description?: string): Schema => ({
  description,
  properties,
});

function schemaOf(field: Field): Schema {
  const description = field.about || undefined;
  switch (field.kind) {
    case 'number':
      return { description, type: ['number', 'string'], default: field.fallback };
    case 'chance':
      return { description: `${description}: 0.25, 25% or 1/4`, type: ['number', 'string'] };
    case 'roll':
      return { description: `${description}: 4-20, 4 or 2d6+3`, type: ['integer', 'string', 'array', 'object'] };
    case 'flag':
      return { description, type: 'boolean' };
    case 'choice':
      return { description, type: 'string', examples: field.options };
    case 'list':
      return { description, items: schemaOf(field.of) };
    case 'map':
      return named(field.about, schemaOf(field.of));
    case 'group':
      return keys(propertiesOf(field.fields));
    default:
      return { description };
  }
}

function propertiesOf(fields: Fields): Record<string, Schema> {
  return mapValues(Object.fromEntries(Object.entries(fields).filter(([, { kind }]) => kind !== 'refused')), schemaOf);
}

/** The schema of one entry of a group whose entries are all alike. */
function partOf(field: Field | undefined): Schema {
  const fields = field?.kind === 'group' ? field.fields : {};
  const [first] = Object.values(fields);
  return first === undefined ? {} : schemaOf(first);
}

export function schemasFor(game: Game): Record<string, Schema> {
  const { settings, stats, hero, monster } = game.fields;
  const common = {
    extends: anything('an id or a file to start from'),
    name: anything('what results call it'),
    about: anything('a description'),
  };
  const creature = {
    ...common,
    game: anything('plain, d20, percent, shattered, remixed, omega, or a file'),
    hp: anything('max HP: a number, or a roll such as 40-52 or 8d8+16'),
    startHp: anything('HP at the start'),
    ...propertiesOf(stats),
  };
  const moves = {
    abilities: named('named abilities', partOf(abilityFields(game, ['ability'], ['minion']).abilities)),
    cycle: anything('moves that it makes in turn, as in [attack, attack, slam]'),
    pick: named('moves by weight, as in { attack: 3, slam: 1 }', { type: 'number' }),
  };
  const rule = keys({
    use: anything('attack, approach, wait, cycle, pick or an ability'),
    when: anything('the condition'),
  });
  const mob = {
    ...creature,
    ...propertiesOf(monster),
    ...moves,
    rules: { description: 'a priority list', items: rule },
    script: anything('a TypeScript file, for what YAML cannot say'),
    exp: anything('experience for the kill'),
    lore: named('more facts for wiki tables', {}),
  };
  const stage = {
    ...propertiesOf(STAGE),
    arena: anything('a file, a map, or none'),
    start: anything('the cells that the two start on'),
  };
  const phase = keys({
    when: anything('the phase lasts while this holds'),
    invulnerable: { type: 'boolean' },
    ...propertiesOf(stats),
    ...moves,
  });
  const reference = (noun: string): Schema =>
    keys(
      {
        sheet: anything('a CSV, xlsx or JSON file with a row for each'),
        tab: anything("a workbook's tab, or the key of a JSON file that holds the rows"),
        columns: named(
          'where each path comes from, as in { hp: Hits }',
          keys(
            {
              dice: anything('the column with the count of dice'),
              sides: anything('the column with their sides'),
              plus: anything('the column with a bonus to the roll'),
              column: anything('the column to read a part of'),
              after: anything('the part starts after this text'),
              before: anything('the part ends before this text'),
              match: anything('a regular expression, whose first group is the part'),
            },
            'a column, a path such as params.0, a formula such as level * 8, two columns for a range, dice, or a part of a cell',
          ),
        ),
        defaults: anything('values for what a row lacks'),
        where: named(
          'the rows to keep, as in { Kind: boss }',
          keys({ not: anything('the values to leave out') }, 'a value, a list of values, or a range such as 2..5'),
        ),
        decimal: { description: 'the decimal mark, where the numbers leave it open', enum: ['point', 'comma'] },
        hidden: { description: "read a workbook's hidden rows and columns too", type: 'boolean' },
        ignore: anything('columns to leave out, though they are named as paths'),
      },
      `a ${noun}'s id, file or definition, a sheet, or a list of them`,
    );
  const schemas = {
    boss: {
      ...mob,
      minions: named('kinds of minion', keys({ ...mob, ...propertiesOf(MINION) })),
      phases: named('patches of its stats, each with a condition', phase),
      params: named('numbers for its conditions', { type: 'number' }),
      drops: named('named items', schemaOf(dropField([]))),
      variants: named('named patches, which "variant" chooses among', { $ref: '#' }),
      switches: named('named patches that take a part away', { $ref: '#' }),
      defaults: keys({ hero: anything('its usual hero'), policy: anything('its usual policy'), ...stage }),
    },
    hero: { ...creature, ...propertiesOf(hero) },
    policy: {
      ...common,
      ...propertiesOf({ ...POLICY_FIELDS, mistakeRate: MISTAKE_RATE, rules: POLICY_RULES, addRules: ADDED_RULES }),
      params: named('numbers for its conditions', { type: 'number' }),
    },
    game: {
      extends: common.extends,
      ...propertiesOf({ ...EDITION, ...RULEBOOK, ...settings }),
      stats: named(
        'each stat: its default, or number, chance or roll',
        keys({ ...propertiesOf(STAT), default: anything('the value when none is given') }),
      ),
      statuses: named('named statuses', partOf(settings.statuses)),
      params: named('numbers for its formulas', { type: 'number' }),
    },
    scenario: {
      ...common,
      ...propertiesOf(SCENARIO_FIELDS),
      ...stage,
      game: creature.game,
      boss: reference('boss'),
      hero: reference('hero'),
      policy: anything("a policy's id, file or definition, or a list of them"),
      set: anything('values by path, as in { boss.hp: 120 }'),
      sweep: keys({
        vary: anything('values by path, as in { boss.hp: 100..200:25 }'),
        metric: anything('what the charts show'),
      }),
      compare: keys({ with: anything('values by path'), against: anything('other scenarios') }),
      sensitivity: keys({ step: anything('as in 10%'), only: anything('paths to keep to') }),
      tune: keys({ param: anything('as in { boss.hp: 50..400 }'), target: anything('as in { winRate: 60% }') }),
      expect: anything('bands and orderings for "check", as in { winRate: 55%..70% }'),
      tolerance: anything('how far each metric may move from the baseline'),
      warnOnly: { description: 'a failed check only warns', type: 'boolean' },
    },
  };
  return mapValues(schemas, (properties, name) => ({
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `A bossrush ${name}`,
    type: 'object',
    properties,
  }));
}
