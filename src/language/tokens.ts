import type { SourceText } from '../model/origin.js';
import { sourceError } from './source-error.js';

export interface Token {
  readonly kind: 'number' | 'dice' | 'word' | 'symbol' | 'end';
  readonly text: string;
  readonly at: number;
}

const TOKEN =
  /(?<dice>\d*d\d+\b)|(?<number>\d+(?:\.\d+)?|\.\d+)|(?<word>[a-z]\w*(?:\.[a-z]\w*)*)|(?<symbol><=|>=|==|!=|[-+*/<>(),])|(?<other>&&|\|\||\S)/gi;
const KEYWORDS = new Set(['and', 'or', 'not']);
const ADVICE = new Map([
  ['&&', 'Write "and".'],
  ['&', 'Write "and".'],
  ['||', 'Write "or".'],
  ['|', 'Write "or".'],
  ['!', 'Write "not".'],
  ['=', 'Compare with "==", "<=" or ">=".'],
  ['%', 'Write a share as 0.25. Words such as hpPct are already percentages.'],
]);

export function tokenize(source: SourceText): Token[] {
  const tokens = [...source.text.matchAll(TOKEN)].map(({ 0: text, index: at, groups = {} }): Token => {
    if (groups.other !== undefined) {
      throw sourceError(source, at, `"${text}" has no meaning here. ${ADVICE.get(text) ?? 'Remove it.'}`);
    }
    if (KEYWORDS.has(text.toLowerCase())) return { kind: 'symbol', text: text.toLowerCase(), at };
    return { kind: groups.dice ? 'dice' : groups.number ? 'number' : groups.word ? 'word' : 'symbol', text, at };
  });
  return [...tokens, { kind: 'end', text: '', at: source.text.length }];
}
