// The words that formulas and conditions have in common.
import { apply, type Expr, literal, type Role, read } from '../form/expr.js';
import type { Lowering } from './context.js';
import type { Word } from './formula.js';

export type WordEntry = readonly [name: string, word: Word];

export function word(name: string, about: string, lower: Word['lower']): WordEntry {
  return [name, { about, lower }];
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
