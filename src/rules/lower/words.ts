// The words that formulas and conditions have in common.
import { apply, type Expr, literal, type Role, read, sum } from '../form/expr.js';
import type { Side } from '../form/form.js';
import type { Lowering } from './context.js';
import type { Scope, Word } from './formula.js';

export type WordEntry = readonly [name: string, word: Word];

export function word(name: string, about: string, lower: Word['lower']): WordEntry {
  return [name, { about, lower }];
}

/** Builds a scope only once a word is looked up, since most amounts and rules have none. Later entries win. */
export function scopeOf(entries: () => readonly WordEntry[]): Scope {
  let words: Map<string, Word> | undefined;
  const built = (): Map<string, Word> => {
    words ??= new Map(entries());
    return words;
  };
  return { get: (name) => built().get(name), keys: () => built().keys() };
}

export function parameterWords({ parameters }: Lowering, params: Readonly<Record<string, number>>): WordEntry[] {
  return Object.entries(params).map(([name, value]) => word(name, 'a parameter', () => parameters.number(value)));
}

export function healthWords(of: Role, prefix: string, whose: string): WordEntry[] {
  const share = (): Expr => apply('/', apply('*', literal(100), read('hp', [of])), read('maxHp', [of]));
  return [
    word(`${prefix}hp`, `${whose} HP`, () => read('hp', [of])),
    word(`${prefix}maxHp`, `${whose} max HP`, () => read('maxHp', [of])),
    word(`${prefix}hpPct`, `${whose} HP, as a percentage of the max`, share),
    word(`${prefix}shield`, `${whose} shield`, () => read('shield', [of])),
  ];
}

export function statusWords({ rulebook, settings }: Lowering, of: Role, prefix: string, who: string): WordEntry[] {
  return rulebook.statuses.flatMap((name, id) => [
    word(`${prefix}status.${name}`, `${who} has it`, () => read('has', [of], [id])),
    word(`${prefix}stacks.${name}`, `how many ${who} has, of ${settings.statuses[name].stacks} at most`, () =>
      read('stacks', [of], [id]),
    ),
  ]);
}

/** Returns the kinds that each key and each tag stand for, among some kinds. */
export function groupsAmong({ cast }: Lowering, kinds: readonly number[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  const add = (name: string, kind: number): unknown => groups.get(name)?.push(kind) ?? groups.set(name, [kind]);
  for (const kind of kinds) add(cast[kind].key, kind);
  for (const kind of kinds) for (const tag of cast[kind].tags) if (tag !== cast[kind].key) add(tag, kind);
  return groups;
}

/** Returns the words that count the two sides as one unit sees them, and the party's items. */
export function sideWords(lowering: Lowering, self: Role): WordEntry[] {
  const { kindsBySide, isDuel, definition } = lowering;
  const own = lowering.sideOf(self);
  const counts = (name: string, side: Side, about: string): WordEntry[] => [
    word(name, about, () => read('standing', [], [side])),
    ...(isDuel ? [] : [...groupsAmong(lowering, kindsBySide[side])]).map(([group, kinds]) =>
      word(`${name}.${group}`, 'those standing', () => sum(...kinds.map((kind) => read('living', [], [kind])))),
    ),
  ];
  const ofEncounters = (): WordEntry[] => [
    word('fallen', 'allies who have fallen', () => read('fallen', [], [own])),
    word('stage', 'the number of the stage, from 1', () => read('stage')),
    ...Object.keys(definition.encounter?.items ?? {}).map((name, id) =>
      word(`party.${name}`, 'how many the party has left', () => read('item', [], [id])),
    ),
  ];
  return [
    ...counts('enemies', 1 - own, 'opponents still standing'),
    ...counts('allies', own, 'allies still standing, itself included'),
    ...(isDuel ? [] : ofEncounters()),
  ];
}
