import type { SourceText } from '../model/origin.js';
import { DICE } from './dice.js';
import { sourceError } from './source-error.js';

export interface Token {
  readonly kind: 'number' | 'dice' | 'word' | 'symbol' | 'end';
  readonly text: string;
  readonly at: number;
}

const TOKEN = new RegExp(
  [
    `(?<dice>${DICE})`,
    String.raw`(?<number>(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?%?)`,
    String.raw`(?<word>[a-z]\w*(?:\.[a-z]\w*)*)`,
    String.raw`(?<symbol><=|>=|==|!=|\*\*|[-+*/<>(),?:])`,
    String.raw`(?<other>&&|\|\||\S)`,
  ].join('|'),
  'gi',
);
const KEYWORDS = new Set(['and', 'or', 'not']);
const ADVICE = new Map([
  ['&&', 'Write "and".'],
  ['&', 'Write "and".'],
  ['||', 'Write "or".'],
  ['|', 'Write "or".'],
  ['!', 'Write "not".'],
  ['=', 'Compare with "==", "<=" or ">=".'],
  ['^', 'Write a power with "**".'],
  ['%', 'Write a share as 0.25. Words such as hpPct are already percentages.'],
]);

/** Only a formula can have a percentage, since `hpPct < 30%` would not mean what it seems to. */
export function tokenize(source: SourceText, isFormula: boolean): Token[] {
  const meaningless = (text: string, at: number): Error =>
    sourceError(source, at, `"${text}" has no meaning here. ${ADVICE.get(text) ?? 'Remove it.'}`);
  const tokens = [...source.text.matchAll(TOKEN)].map(({ 0: text, index: at, groups = {} }): Token => {
    if (groups.other !== undefined) throw meaningless(text, at);
    if (!isFormula && groups.number?.endsWith('%')) throw meaningless('%', at + text.length - 1);
    if (KEYWORDS.has(text.toLowerCase())) return { kind: 'symbol', text: text.toLowerCase(), at };
    return { kind: groups.dice ? 'dice' : groups.number ? 'number' : groups.word ? 'word' : 'symbol', text, at };
  });
  return [...tokens, { kind: 'end', text: '', at: source.text.length }];
}

export function numberOf({ text }: Token): number {
  return text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
}
