// Reads the abilities, triggers and resources that any creature of a YAML game can have, and checks that they fit
// together.
import { abilityField, findAbilityError } from '../../abilities/fields.js';
import type { DeclaredGame } from '../../games/game.js';
import { parseAbilityTarget } from '../../games/plain/ability-target.js';
import { type AbilityValues, type ResourceValues, TRIGGER_EVENTS } from '../../games/plain/values.js';
import { mapValues } from '../../model/collections.js';
import type { FieldValues } from '../../model/definition.js';
import { InputError, readOrStandIn, reportError } from '../../model/errors.js';
import { choice, type Field, type Fields, group, optional, phrase, text } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { findName, suggest } from '../../model/suggest.js';
import { authoredKeys, refuseInvalidNames, refuseUnknownKeys } from '../read/keys.js';
import { type LayeredValue, type Reader, valueAt } from '../read/reader.js';
import { either, type KeySpecs, keys, named, oneOrMore } from '../schemas/specs.js';
import { AUDIENCES, type CreatureSide, LIBRARY_SECTIONS, type Library, withLibrary } from './library.js';
import { readResources, resourcesSpec } from './resources.js';

/** What the creatures of one fight in a YAML game are read against. */
export interface KitContext {
  readonly library: Library;
  /** The names of the party's shared items. */
  readonly items: readonly string[];
  readonly isEncounter: boolean;
  /** False in an encounter with no arena. */
  readonly hasCells: boolean;
}

export type AbilitiesByName = Readonly<Record<string, AbilityValues>>;

const CELL_KEYS = ['at', 'radius', 'ray', 'range', 'clearLine', 'teleport'];
const FIXED_IN_PHASES = ['target', 'do', 'let'];
const NOT_IN_TRIGGERS = ['do', 'time', 'telegraph'];

export function needsArena(what: string): string {
  return `${what} needs cells, and a fight with no "arena" has none. Remove it, or add an arena.`;
}

function triggerFields(ability: Fields): Fields {
  return {
    on: choice('the event that sets it off', TRIGGER_EVENTS),
    when: optional(phrase('the condition')),
    ...ability,
  };
}

/** Returns the keys of an entry of the game's. It can summon any minion, since its users are not known yet. */
function libraryFields(game: DeclaredGame): Record<(typeof LIBRARY_SECTIONS)[number], Fields> {
  const abilities = { ...abilityField(game, []), summon: optional(text('the minion that appears next to it')) };
  const audience = { for: optional(choice('the creatures that have it without listing it', AUDIENCES)) };
  const triggers = triggerFields(abilities);
  return {
    abilities: { ...abilities, ...audience },
    triggers: { ...triggers, on: optional(triggers.on), ...audience },
  };
}

export function libraryKeys(game: DeclaredGame): KeySpecs {
  const fields = libraryFields(game);
  return {
    abilities: named('abilities that creatures can list', keys('', fields.abilities)),
    triggers: named('triggers that creatures can list', keys('', fields.triggers)),
    resources: resourcesSpec(game),
  };
}

/** Checks the game's own entries, and gives each of their values a path. An entry may leave keys to its users. */
export function readLibrary(reader: Reader, input: LayeredValue, game: DeclaredGame, library: Library): void {
  const fields = libraryFields(game);
  for (const section of LIBRARY_SECTIONS) {
    const written = valueAt(input, section);
    refuseUnknownKeys(written.layers, authoredKeys(written.layers), written.path);
    for (const { name, layers } of library[section].values())
      reader.readGroup(fields[section], { ...valueAt(written, name), layers });
  }
  readResources(reader, valueAt(input, 'resources'), game, authoredKeys(library.resources));
}

/** Returns the keys that a creature of a YAML game has for its kit. A stat of the same name keeps its meaning. */
export function kitKeys(game: DeclaredGame, minionKeys: readonly string[]): KeySpecs {
  if (game.engine !== 'plain') return {};
  const ability = abilityField(game, minionKeys);
  const listOrMap = (about: string, fields: Fields) =>
    oneOrMore(about, either('', text(''), named('', keys('', fields))));
  const specs = {
    abilities: listOrMap("its abilities by name, or a list of the game's", ability),
    triggers: listOrMap("what it does at an event, by name, or a list of the game's", triggerFields(ability)),
    resources: resourcesSpec(game),
  };
  return Object.fromEntries(Object.entries(specs).filter(([key]) => !hasStat(game, key)));
}

export function hasStat({ fields }: DeclaredGame, name: string): boolean {
  return findName(name, Object.keys(fields.stats)) !== undefined;
}

/** Returns a creature with the game's abilities and triggers in place. */
export function withSharedKit(
  input: LayeredValue,
  game: DeclaredGame,
  context: KitContext | undefined,
  side: CreatureSide,
): LayeredValue {
  if (context === undefined) return input;
  return LIBRARY_SECTIONS.filter((section) => !hasStat(game, section)).reduce(
    (own, section) => withLibrary(own, context.library, section, side),
    input,
  );
}

/** Adds a creature's triggers and resources to its values, which have its abilities already. */
export function readKit(
  reader: Reader,
  input: LayeredValue,
  values: FieldValues,
  { game, kit, ability }: { game: DeclaredGame; kit: KitContext; ability: Fields },
): FieldValues {
  const own = valueAt(input, 'resources');
  const shared = kit.library.resources;
  const layers = [...shared, ...(hasStat(game, 'resources') ? [] : own.layers)];
  const resources = readResources(reader, { ...own, layers }, game, authoredKeys(shared));
  if (resources !== undefined && hasStat(game, 'resources'))
    throw new InputError(shared[0].origin, 'the game has both "resources" and a stat of that name. Rename the stat.');
  const triggers = hasStat(game, 'triggers') ? undefined : readTriggers(reader, input, group(triggerFields(ability)));
  const range = valueAt(input, 'range');
  if (!kit.hasCells && range.layers.length > 0)
    reportError(new InputError(range.layers.at(-1)?.origin, needsArena(range.path)));
  const checker = new KitChecker(game, kit, values, resources);
  const checked = (section: string, entries: unknown): FieldValues | undefined =>
    entries === undefined ? undefined : { [section]: checker.checkAll(valueAt(input, section), entries) };
  return {
    ...values,
    ...checked('abilities', values.abilities),
    ...checked('triggers', triggers),
    ...(resources && { resources }),
  };
}

/** Checks the changes that a phase makes to abilities, and returns them with their names as the creature spells them. */
export function checkPhaseKit(
  phase: LayeredValue,
  game: DeclaredGame,
  kit: KitContext,
  values: FieldValues,
  patch: FieldValues,
): FieldValues {
  if (patch.abilities === undefined) return patch;
  const resources = hasStat(game, 'resources') ? undefined : (values.resources as Record<string, ResourceValues>);
  const checker = new KitChecker(game, kit, values, resources);
  const abilities = mapValues(patch.abilities as Record<string, AbilityValues | undefined>, (changes, name) => {
    const place = valueAt(valueAt(phase, 'abilities'), name);
    const fixed = FIXED_IN_PHASES.find((key) => changes?.[key] !== undefined);
    if (fixed !== undefined)
      throw errorAt(place, fixed, `has "${fixed}", which a phase cannot change. Add another ability, and enable that.`);
    return changes && checker.check(place, changes);
  });
  return { ...patch, abilities };
}

function readTriggers(reader: Reader, owner: LayeredValue, trigger: Field): FieldValues | undefined {
  const input = valueAt(owner, 'triggers');
  const names = authoredKeys(input.layers);
  if (names.length > LIMITS.abilities)
    throw new InputError(input.origin, `a creature can have ${LIMITS.abilities} triggers at most.`);
  refuseInvalidNames(input.layers, 'a trigger', ['attack', ...authoredKeys(valueAt(owner, 'abilities').layers)]);
  const triggers = reader.readGroup(Object.fromEntries(names.map((name) => [name, trigger])), input);
  return names.length === 0 ? undefined : triggers;
}

function errorAt(place: LayeredValue, key: string, reason: string): InputError {
  return new InputError(valueAt(place, key).layers.at(-1)?.origin ?? place.origin, `${place.path} ${reason}`);
}

/** Checks the names in one creature's abilities, and spells each as it was declared. */
class KitChecker {
  private readonly game: DeclaredGame;
  private readonly kit: KitContext;
  private readonly abilities: AbilitiesByName;
  private readonly payable: readonly string[];

  constructor(game: DeclaredGame, kit: KitContext, values: FieldValues, resources: object = {}) {
    this.game = game;
    this.kit = kit;
    this.abilities = (values.abilities ?? {}) as AbilitiesByName;
    this.payable = [...Object.keys(resources), ...kit.items.map((item) => `party.${item}`)];
  }

  checkAll(section: LayeredValue, entries: unknown): AbilitiesByName {
    return mapValues(entries as AbilitiesByName, (ability, name) =>
      readOrStandIn(() => this.check(valueAt(section, name), ability), ability),
    );
  }

  check(place: LayeredValue, ability: AbilityValues): AbilityValues {
    if (ability.on !== undefined) this.checkTrigger(place, ability);
    const cellKey = this.kit.hasCells ? undefined : CELL_KEYS.find((key) => ability[key] !== undefined);
    if (cellKey !== undefined) throw errorAt(place, cellKey, `has "${cellKey}", ${needsArena('which')}`);
    return {
      ...ability,
      cost: this.withKnownNames(valueAt(place, 'cost'), ability.cost),
      gain: this.withKnownNames(valueAt(place, 'gain'), ability.gain),
      do: ability.do?.map((step) => this.stepNamed(place, step)),
    };
  }

  private checkTrigger(place: LayeredValue, trigger: AbilityValues): void {
    const stray = NOT_IN_TRIGGERS.find((key) => valueAt(place, key).layers.length > 0);
    if (stray !== undefined)
      throw errorAt(place, stray, `has "${stray}", but a trigger is one effect that takes no time. Remove it.`);
    const [key, reason] = findAbilityError(trigger, this.game, targetOf(trigger)) ?? [];
    if (key !== undefined) throw errorAt(place, key, reason as string);
  }

  private withKnownNames(input: LayeredValue, amounts: AbilityValues['cost']): AbilityValues['cost'] {
    const entries = Object.entries(amounts ?? {}).map(([written, amount]) => {
      const name = findName(written, this.payable);
      if (name !== undefined) return [name, amount];
      const [, item] = /^party\.(.*)/i.exec(written) ?? [];
      const lack = item === undefined ? 'the creature has no such resource' : 'the scenario has no such item';
      const example = item === undefined ? `resources: { ${written}: 20 }` : `items: { ${item}: 3 }`;
      const hint = suggest(written, this.payable);
      const advice = hint.startsWith('Did') ? hint : `Add it, as in "${example}".`;
      throw errorAt(input, written, `names "${written}", but ${lack}. ${advice}`);
    });
    return amounts && Object.fromEntries(entries);
  }

  private stepNamed(place: LayeredValue, step: string): string {
    const known = ['attack', ...Object.keys(this.abilities)];
    const name = findName(step, known);
    if (name === undefined) throw errorAt(place, 'do', `has the unknown step "${step}". ${suggest(step, known)}`);
    if (this.abilities[name]?.do !== undefined)
      throw errorAt(place, 'do', `has the step "${name}", which has a "do" of its own. List its steps here.`);
    return name;
  }
}

/** Returns whom an ability or a trigger can reach, if it says. */
export function targetOf({ target, on }: Partial<AbilityValues>): ReturnType<typeof parseAbilityTarget> | undefined {
  return target && parseAbilityTarget(target, on as string | undefined);
}
