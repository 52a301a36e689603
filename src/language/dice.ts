// The notation for dice, such as `2d6`, `d%`, `4d6kh3`, `2d6ro<3` and `1d6!`, which rolls and formulas share.
import { LIMITS } from '../model/limits.js';
import { faceChance, type Reroll, type RollTerm } from '../model/roll.js';

/** A "!" that begins "!=" is a comparison. */
const RULE = String.raw`k[hl]?\d*|d[hl]\d*|d\d+|ro?(?:[<>]=?|=)?\d+|!(?!=(?!=))`;
/** The source of a regular expression that matches dice, if it ignores case. */
export const DICE = String.raw`\d*d(?:\d+|%)(?:${RULE})*(?!\w)`;
const ONLY_DICE = new RegExp(`^${DICE}$`, 'i');

export function isDice(text: string): boolean {
  return ONLY_DICE.test(text);
}

/** Reads a text that matches `DICE`. `fail` builds the error for dice that cannot be rolled. */
export function parseDice(text: string, fail: (reason: string) => Error): RollTerm {
  const [, count, sides, rest] = /^(\d*)d(\d+|%)(.*)$/.exec(text.toLowerCase()) as RegExpExecArray;
  const [dice, max] = [Number(count || 1), sides === '%' ? 100 : Number(sides)];
  if (dice < 1 || max < 1) throw fail(`"${text}" needs at least one die, with at least one side.`);
  const rules = rest.match(new RegExp(RULE, 'g')) ?? [];
  const ruleOf = (initials: string, what: string): string | undefined => {
    const found = rules.filter((rule) => initials.includes(rule[0]));
    if (found.length > 1) throw fail(`"${text}" has more than one ${what}.`);
    return found[0];
  };
  const keeping = ruleOf('kd', 'rule to keep or drop dice. Give one, as in 4d6kh3');
  const rerolling = ruleOf('r', 'reroll. Give one, as in 2d6r<=2');
  const explodes = ruleOf('!', '"!". Write one, as in 1d6!') !== undefined;
  const keep = keeping === undefined ? undefined : keepIn(keeping, dice);
  if (keep !== undefined && !(keep.count >= 1 && keep.count <= dice))
    throw fail(`"${text}" must keep from 1 to ${dice} of its dice, but keeps ${Math.max(0, keep.count)}.`);
  const reroll = rerolling === undefined ? undefined : rerollIn(rerolling, max);
  if (reroll !== undefined && reroll.from > reroll.to)
    throw fail(`"${text}" rerolls no face of the die. "<" leaves out the number after it, and "<=" includes it.`);
  if (reroll?.from === 1 && reroll.to === max) throw fail(`"${text}" rerolls every face. Leave one that stands.`);
  const term: RollTerm = {
    min: 1,
    max,
    shape: 'uniform',
    dice,
    ...(keep && { keep }),
    ...(reroll && { reroll }),
    ...(explodes && { explodes }),
  };
  const chanceOfTop = faceChance(term, max);
  if (explodes && (chanceOfTop === 0 || chanceOfTop === 1))
    throw fail(`"${text}" would ${chanceOfTop === 0 ? 'never' : 'always'} explode. Remove the "!".`);
  return term;
}

export function describeRollLimit(most: number): string {
  return `the limit of ${LIMITS.dice} dice and a total of ${most}`;
}

/** Dropping the lowest dice is keeping the highest. A bare `k` keeps the highest, and a bare `d` drops the lowest. */
function keepIn(rule: string, dice: number): RollTerm['keep'] {
  const count = Number(rule.replace(/\D/g, '') || 1);
  if (rule[0] === 'k') return { count, end: rule[1] === 'l' ? 'lowest' : 'highest' };
  return { count: dice - count, end: rule[1] === 'h' ? 'lowest' : 'highest' };
}

function rerollIn(rule: string, sides: number): Reroll {
  const face = Number(rule.replace(/\D/g, ''));
  const gap = rule.includes('=') ? 0 : 1;
  const [from, to] = rule.includes('<') ? [1, face - gap] : rule.includes('>') ? [face + gap, sides] : [face, face];
  return { from: Math.max(1, from), to: Math.min(sides, to), isOnce: rule[1] === 'o' };
}
