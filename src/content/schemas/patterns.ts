// Regular expressions for JSON Schema, which has no flag to ignore letter case.
import { distinct } from '../../model/collections.js';
import { foldName } from '../../model/suggest.js';

const SEPARATORS = '[ _-]*';

/** Returns a pattern for every spelling of these names that `foldName` takes as the same. */
export function spellings(names: readonly string[]): string {
  const each = distinct(names.map(foldName)).map((name) => [...name].map(eitherCase).join(SEPARATORS));
  return `${SEPARATORS}(?:${each.join('|')})${SEPARATORS}`;
}

/** Returns a pattern for exactly the spellings of these names. */
export function oneOf(names: readonly string[]): string {
  return `^${spellings(names)}$`;
}

/** Leaves out the key itself, so that an editor does not report an error under it twice. */
export function otherSpellings(key: string): string {
  return `^(?!${escaped(key)}$)${spellings([key])}$`;
}

/** Rewrites a pattern that has no letters inside its character classes. */
export function ignoringCase({ source }: RegExp): string {
  return source.replace(/\\.|[a-z]/gi, (part) => (part.length > 1 ? part : eitherCase(part)));
}

function eitherCase(character: string): string {
  if (character === "'") return "['’]";
  const [lower, upper] = [character.toLowerCase(), character.toUpperCase()];
  return lower === upper ? escaped(character) : `[${lower}${upper}]`;
}

function escaped(text: string): string {
  return text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&');
}
