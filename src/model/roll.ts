export type RollShape = 'uniform' | 'triangular';

/** A die that shows a face from `from` to `to` is rolled again: once, or until it shows another. */
export interface Reroll {
  readonly from: number;
  readonly to: number;
  readonly isOnce: boolean;
}

/** One whole number drawn from `min` to `max`. */
export interface RollTerm {
  readonly min: number;
  readonly max: number;
  readonly shape: RollShape;
  /** The number of dice, if the term is dice. The term is drawn this many times and summed. */
  readonly dice?: number;
  /** Only this many of the dice count. */
  readonly keep?: { readonly count: number; readonly end: 'highest' | 'lowest' };
  readonly reroll?: Reroll;
  /** A die that shows its highest face is rolled again and added. The whole chain counts as one die for `keep`. */
  readonly explodes?: true;
  /** The term is taken away from the sum. A fixed number is negative instead. */
  readonly isSubtracted?: true;
  /** A draw below 0 counts as 0, as for armor that is too heavy. */
  readonly floored?: boolean;
  /** Multiplies this term's draw alone, which is then rounded. Only a fight's own rolls have it. */
  readonly times?: number;
}

/** A rolled stat: the sum of its terms, and never below 0 unless it is signed. */
export interface RollSpec {
  readonly terms: readonly RollTerm[];
  /** Multiplies the sum, which is then rounded. A percentage scales dice this way, since they have no ends to move. */
  readonly factor?: number;
  readonly isSigned?: true;
}

/** An exploding die stops at the first length of chain that is rarer than this, which gives it a highest result. */
const RAREST_CHAIN = 1e-12;

export function rangeRoll(min: number, max: number, shape: RollShape): RollSpec {
  return { terms: [{ min, max, shape }] };
}

export function valueOfDraw({ floored, times }: RollTerm, draw: number): number {
  const value = floored ? Math.max(0, draw) : draw;
  return times === undefined ? value : Math.round(value * times);
}

/** Returns the faces that a die rerolls. Gear can move a die's ends, and a reroll of no face or every face is void. */
export function rerollOf({ min, max, reroll }: RollTerm): Reroll | undefined {
  if (reroll === undefined) return undefined;
  const [from, to] = [Math.max(min, reroll.from), Math.min(max, reroll.to)];
  if (from > to || (from === min && to === max)) return undefined;
  return from === reroll.from && to === reroll.to ? reroll : { ...reroll, from, to };
}

/** Returns the chance that one roll of a die, with its rerolls, ends on a face. */
export function faceChance(term: RollTerm, face: number): number {
  const sides = term.max - term.min + 1;
  const reroll = rerollOf(term);
  if (reroll === undefined) return 1 / sides;
  const rerolled = reroll.to - reroll.from + 1;
  const stands = face < reroll.from || face > reroll.to ? 1 : 0;
  return reroll.isOnce ? (stands + rerolled / sides) / sides : stands / (sides - rerolled);
}

/** Returns the most times that one die is rolled and added, which is 1 unless it explodes. */
export function longestChain(term: RollTerm): number {
  const chance = term.explodes ? faceChance(term, term.max) : 0;
  return chance === 0 || chance === 1 ? 1 : Math.max(2, Math.ceil(Math.log(RAREST_CHAIN) / Math.log(chance)));
}

/** Returns the lowest or the highest result of one of a term's dice. */
export function dieEnd(term: RollTerm, end: 'min' | 'max'): number {
  const reroll = rerollOf(term);
  const isLost = reroll !== undefined && !reroll.isOnce && reroll.from <= term[end] && term[end] <= reroll.to;
  if (isLost) return end === 'min' ? reroll.to + 1 : reroll.from - 1;
  return end === 'min' ? term.min : term.max * longestChain(term);
}

/** Returns the least or the most that a term adds to the sum. */
export function termEnd(term: RollTerm, end: 'min' | 'max'): number {
  const count = term.keep?.count ?? term.dice ?? 1;
  if (!term.isSubtracted) return valueOfDraw(term, dieEnd(term, end)) * count;
  return 0 - valueOfDraw(term, dieEnd(term, end === 'min' ? 'max' : 'min')) * count;
}

/** Returns a roll's result, given the sum of its terms. */
export function resultOfSum(sum: number, factor: number, isSigned: boolean | undefined): number {
  // Adding 0 turns −0 into 0.
  return Math.round((isSigned ? sum : Math.max(0, sum)) * factor) + 0;
}

export function rollEnd(roll: RollSpec, end: 'min' | 'max'): number {
  const sum = roll.terms.reduce((total, term) => total + termEnd(term, end), 0);
  return resultOfSum(sum, roll.factor ?? 1, roll.isSigned);
}

/** Splits a roll into its dice and ranges, and its fixed part. The roll's factor scales and rounds each of the two. */
export function splitRoll(spec: RollSpec): { dice: RollSpec; flat: number } {
  const isFixed = ({ min, max, dice }: RollTerm): boolean => min === max && dice === undefined;
  const random = spec.terms.filter((term) => !isFixed(term));
  return {
    dice: { ...spec, terms: random.length > 0 ? random : rangeRoll(0, 0, 'uniform').terms, isSigned: true },
    flat: rollEnd({ ...spec, terms: spec.terms.filter(isFixed), isSigned: true }, 'min'),
  };
}

export function formatRoll(roll: RollSpec): string {
  const sum = roll.terms
    .map((term) => (term.isSubtracted ? '-' : '') + formatTerm(term))
    .join(' + ')
    .replaceAll('+ -', '- ')
    // A difference of two numbers at the start could be read as a range, so the first is written as a range itself.
    .replace(/^(\d+) - (\d+)(?= |$)/, (written, first, second) =>
      roll.terms.length === 2 || Number(first) < Number(second) ? `${first}-${written}` : written,
    );
  return roll.factor === undefined ? sum : `(${sum}) * ${roll.factor}`;
}

function formatTerm(term: RollTerm): string {
  const { min, max, dice, keep, floored } = term;
  if (dice !== undefined)
    return `${dice}d${max}${formatReroll(term)}${term.explodes ? '!' : ''}${keep ? `k${keep.end[0]}${keep.count}` : ''}`;
  if (floored && min < 0) return `(0-${max - min} less ${-min})`;
  return min === max && !term.isSubtracted ? `${min}` : `${min}-${max}`;
}

function formatReroll({ min, reroll }: RollTerm): string {
  if (reroll === undefined) return '';
  const { from, to, isOnce } = reroll;
  return (isOnce ? 'ro' : 'r') + (from === to ? from : from <= min ? `<=${to}` : `>=${from}`);
}

export function hasDice({ terms }: RollSpec): boolean {
  return terms.some((term) => term.dice !== undefined);
}

/** Returns true if a term's dice are kept, rerolled or exploded, so that their sum is no longer symmetric. */
export function hasDiceRules({ keep, reroll, explodes }: RollTerm): boolean {
  return keep !== undefined || reroll !== undefined || explodes !== undefined;
}
