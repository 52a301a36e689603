// Turns specs into JSON Schema. All the forms that a value can take, in all the games, merge into one schema with
// no `anyOf`, so an editor points at the key that is wrong and not at the map around it.
import { distinct, groupBy } from '../../model/collections.js';
import { type AmountForms, type Field, text, whole } from '../../model/fields.js';
import { foldName } from '../../model/suggest.js';
import { ignoringCase, oneOf, otherSpellings, spellings } from './patterns.js';
import { ANY_NAME, type DefinitionName, type KeySpecs, keys, matching, oneOrMore, type ValueSpec } from './specs.js';

export type JsonSchema = Readonly<Record<string, unknown>>;

/** The forms of each definition, which has one for each game if its keys depend on the game. */
export type Definitions = Readonly<Record<DefinitionName, readonly ValueSpec[]>>;

const TEXTS = oneOrMore('', text(''));
const NUMBERS = oneOrMore('', whole(''));
/** The other ways to write some kinds of field. */
const OTHER_FORMS: Partial<Record<ValueSpec['kind'], readonly ValueSpec[]>> = {
  roll: [NUMBERS, keys('', { min: whole('the lowest result'), max: whole('the highest result') })],
  cell: [NUMBERS, keys('', { x: whole('the column, from 0'), y: whole('the row, from 0') })],
  phrase: [TEXTS],
};
const FORMULA = text('');
const TABLE = [
  keys('', { by: text('what the steps go by, such as level') }),
  matching(/^-?[\d.]+$/, oneOrMore('', FORMULA)),
];
const NUMERIC = ['number', 'chance', 'roll', 'cell'];
const SCALAR = [...NUMERIC, 'flag', 'choice', 'text', 'phrase'];
const FLAG_WORDS = ['true', 'false', 'yes', 'no', 'on', 'off'];
/** The parts whose keys are checked in a path such as `boss.hp`. */
const PATH_ROOTS = ['boss', 'hero', 'policy', 'game'] as const;

/** Builds the `definitions` of one schema file. */
export class SchemaBuilder {
  readonly built: Record<string, JsonSchema> = {};
  private readonly ids = new Map<ValueSpec, number>();
  private readonly namesById = new Map<string, string>();
  private readonly namesByContent = new Map<string, string>();
  /** The names that were asked for again, perhaps from inside their own schemas. */
  private readonly reused = new Set<string>();

  constructor(private readonly definitions: Definitions) {}

  /** Returns a reference to the schema of a value that may have any of these specs. */
  refer(specs: readonly ValueSpec[], title: string): JsonSchema {
    const forms = this.formsOf(specs);
    const isField = forms.length > 0 && SCALAR.includes(forms[0].kind) && !isLargeMap(forms);
    return this.define(this.idOf(forms), isField ? forms[0].kind : title, () => this.schemaOf(forms, title));
  }

  private idOf(forms: readonly ValueSpec[]): string {
    for (const form of forms) if (!this.ids.has(form)) this.ids.set(form, this.ids.size);
    return forms.map((form) => this.ids.get(form)).join();
  }

  /** Builds a definition once for each `id`, and shares it with any other that has the same content. */
  private define(id: string, title: string, build: () => JsonSchema): JsonSchema {
    return { $ref: `#/definitions/${this.nameOf(id, title, build)}` };
  }

  private nameOf(id: string, title: string, build: () => JsonSchema): string {
    const known = this.namesById.get(id);
    if (known !== undefined) {
      this.reused.add(known);
      return known;
    }
    // The name is reserved first, since a definition can hold itself, as under `extends`.
    const name = this.freeName(title);
    this.namesById.set(id, name);
    this.built[name] = {};
    const schema = build();
    const content = JSON.stringify(schema);
    const twin = this.reused.has(name) ? undefined : this.namesByContent.get(content);
    if (twin !== undefined) {
      delete this.built[name];
      this.namesById.set(id, twin);
      return twin;
    }
    this.built[name] = schema;
    this.namesByContent.set(content, name);
    return name;
  }

  private freeName(title: string): string {
    const stem = title.replace(/\W/g, '_');
    let name = stem;
    for (let count = 2; name in this.built; count++) name = `${stem}-${count}`;
    return name;
  }

  /** Expands specs into the plain forms that they allow. A single value can stand for a list. */
  private formsOf(specs: readonly ValueSpec[]): ValueSpec[] {
    return distinct(
      specs.flatMap((spec) => {
        if (spec.kind === 'refused') return [];
        if (spec.kind === 'either') return this.formsOf(spec.forms);
        if (spec.kind === 'definition') return this.formsOf(this.definitions[spec.name]);
        if (spec.kind === 'items' && spec.isListOnly) return [spec];
        if (spec.kind === 'list' || spec.kind === 'items') return [spec, ...this.formsOf([spec.of])];
        if ('amount' in spec && spec.amount) return [spec, ...this.formsOf(amountForms(spec, spec.amount))];
        return [spec, ...this.formsOf(OTHER_FORMS[spec.kind] ?? [])];
      }),
    );
  }

  private schemaOf(forms: readonly ValueSpec[], title: string): JsonSchema {
    if (forms.some(({ kind }) => kind === 'anything')) return {};
    const scalars = forms.filter(({ kind }) => SCALAR.includes(kind));
    const items = forms.flatMap((form) => (form.kind === 'list' || form.kind === 'items' ? [form.of] : []));
    const maps = forms.filter(({ kind }) => ['group', 'map', 'keys', 'matching', 'paths'].includes(kind));
    const keyRules = (): JsonSchema => this.keyRules(maps, title);
    return {
      // A key is empty while it is being typed, and "null" is a text like any other to bossrush.
      type: [
        ...(maps.length > 0 ? ['object'] : []),
        ...(items.length > 0 ? ['array'] : []),
        ...scalarTypes(scalars),
        'null',
      ],
      ...textRules(scalars),
      ...(items.length > 0 && { items: this.refer(items, title) }),
      ...(maps.length > 0 &&
        (isLargeMap(maps)
          ? { allOf: [this.define(`keys ${this.idOf(maps)}`, `${title}Keys`, keyRules)] }
          : keyRules())),
    };
  }

  /** `properties` gives an editor its completions, and `patternProperties` accepts the other spellings. */
  private keyRules(maps: readonly ValueSpec[], title: string): JsonSchema {
    const entries = entriesOfForms(maps);
    const listed = entriesOfForms(maps.filter((form) => !(form.kind === 'keys' && form.isUnlisted)));
    const others = entries.filter(([key]) => key === ANY_NAME).map(([, spec]) => spec);
    const properties: [string, JsonSchema][] = [];
    const patterns: [string, JsonSchema][] = [];
    for (const namesakes of groupBy(
      entries.filter(([key]) => key !== ANY_NAME),
      ([key]) => foldName(key),
    )) {
      const [[key]] = namesakes;
      const schema = this.refer([...namesakes.map(([, spec]) => spec), ...others], key);
      const offered = listed.filter(([other]) => foldName(other) === foldName(key)).map(([, spec]) => spec);
      if (offered.length > 0) properties.push([key, { ...annotations(offered), ...schema }]);
      patterns.push([offered.length > 0 ? otherSpellings(key) : oneOf([key]), schema]);
    }
    const matchers = maps.filter((form) => form.kind === 'matching');
    for (const alike of groupBy(matchers, ({ pattern }) => pattern.source))
      patterns.push([
        ignoringCase(alike[0].pattern),
        this.refer(
          alike.map(({ of }) => of),
          title,
        ),
      ]);
    if (maps.some(({ kind }) => kind === 'paths'))
      for (const pattern of this.pathPatterns()) patterns.push([pattern, {}]);
    return {
      ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
      ...(patterns.length > 0 && { patternProperties: Object.fromEntries(patterns) }),
      additionalProperties: others.length > 0 && { ...annotations(others), ...this.refer(others, title) },
    };
  }

  /** Checks the first two keys of a path. What follows a further dot, or the comma between two paths, is free. */
  private pathPatterns(): string[] {
    const keysOf = (name: DefinitionName): string[] =>
      entriesOfForms(this.formsOf(this.definitions[name])).map(([key]) => key);
    const others = distinct([...keysOf('scenario'), ...keysOf('projectScenario')]).filter(
      (key) => !PATH_ROOTS.some((root) => root === key),
    );
    return [
      ...PATH_ROOTS.map((root) => `^${spellings([root])}(?:$|,|\\.${spellings(keysOf(root))}(?:$|[.,]))`),
      `^${spellings(others)}(?:$|[.,])`,
    ];
  }
}

/** Returns the other ways to write an amount: a formula, a table, the ends of a roll, or a map by damage type. */
function amountForms(field: Field, { shape, types, isUnrolled }: AmountForms): ValueSpec[] {
  const forms = [FORMULA, ...TABLE, ...(field.kind === 'chance' || isUnrolled ? [] : (OTHER_FORMS.roll ?? []))];
  if (types === undefined) return forms;
  const part: Field = { ...field, about: 'the damage of this type', amount: { shape } };
  return [...forms, keys('', Object.fromEntries(types.map((type) => [type, part])))];
}

/** The keys of a large map get a definition of their own, so that every place which takes the map shares one copy. */
function isLargeMap(forms: readonly ValueSpec[]): boolean {
  return entriesOfForms(forms).length > 8 || forms.some(({ kind }) => kind === 'paths');
}

function entriesOfForms(forms: readonly ValueSpec[]): [key: string, spec: ValueSpec][] {
  const specsOf = (form: ValueSpec): KeySpecs => {
    if (form.kind === 'map') return { [ANY_NAME]: form.of };
    if (form.kind === 'group') return form.fields;
    return form.kind === 'keys' ? form.keys : {};
  };
  return forms.flatMap((form) => Object.entries(specsOf(form))).filter(([, { kind }]) => kind !== 'refused');
}

/** bossrush reads every scalar as text, so a name may look like a number or a boolean to an editor. */
function scalarTypes(scalars: readonly ValueSpec[]): string[] {
  const types = scalars.flatMap((form) => {
    if (form.kind === 'flag') return ['boolean', 'string'];
    const isName = form.kind === 'choice' && !form.options.some((option) => [ANY_NAME, ...FLAG_WORDS].includes(option));
    return isName || NUMERIC.includes(form.kind) ? ['number', 'string'] : ['string', 'number', 'boolean'];
  });
  return distinct(types);
}

/** Limits a text to the options of a choice, the words of a flag, or something with a digit in it. */
function textRules(scalars: readonly ValueSpec[]): JsonSchema {
  const options = distinct(scalars.flatMap((form) => (form.kind === 'choice' ? form.options : [])));
  const examples = options.filter((option) => option !== ANY_NAME);
  const isFree = options.includes(ANY_NAME) || scalars.some(({ kind }) => kind === 'text' || kind === 'phrase');
  const offered = examples.length > 0 ? { examples } : {};
  if (isFree || scalars.length === 0) return offered;
  const isFlag = scalars.some(({ kind }) => kind === 'flag');
  const words = [...examples, ...(isFlag ? FLAG_WORDS : [])];
  if (words.length === 0) return { pattern: '[\\d%]' };
  const pattern = (scalars.some(({ kind }) => NUMERIC.includes(kind)) ? '\\d|' : '') + oneOf(words);
  // A text that fails the pattern fails the `enum` too, whose error lists the options instead of the pattern.
  return { ...offered, if: { pattern }, else: { enum: [...examples, ...(isFlag ? [true, false] : [])] } };
}

/** The first game that describes a key gives the description. A default is shown only if the games agree on it. */
function annotations(specs: readonly ValueSpec[]): JsonSchema {
  const described = specs.find(({ about }) => about !== '');
  const example = { chance: ': 0.25, 25% or 1/4', roll: ': 4-20, 4 or 2d6+3' }[String(described?.kind)] ?? '';
  const defaults = distinct(specs.map((spec) => (spec.kind === 'number' ? spec.fallback : undefined)));
  return {
    ...(described && { description: described.about + example }),
    ...(defaults.length === 1 && defaults[0] !== undefined && { default: defaults[0] }),
  };
}
