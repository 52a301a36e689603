export type RollShape = 'uniform' | 'triangular';

/** One whole number drawn from `min` to `max`. */
export interface RollTerm {
  readonly min: number;
  readonly max: number;
  readonly shape: RollShape;
  /** The number of dice, if the term is dice. The term is drawn this many times and summed. */
  readonly dice?: number;
  /** A draw below 0 counts as 0, as for armor that is too heavy. */
  readonly floored?: boolean;
  /** Multiplies this term's draw alone, which is then rounded. Only a fight's own rolls have it. */
  readonly times?: number;
}

/** A rolled stat: the sum of its terms, and never below 0. */
export interface RollSpec {
  readonly terms: readonly RollTerm[];
  /** Multiplies the sum, which is then rounded. A percentage scales dice this way, since they have no ends to move. */
  readonly factor?: number;
}

export function rangeRoll(min: number, max: number, shape: RollShape): RollSpec {
  return { terms: [{ min, max, shape }] };
}

export function valueOfDraw({ floored, times }: RollTerm, draw: number): number {
  const value = floored ? Math.max(0, draw) : draw;
  return times === undefined ? value : Math.round(value * times);
}

export function rollEnd(roll: RollSpec, end: 'min' | 'max'): number {
  const ends = roll.terms.map((term) => valueOfDraw(term, term[end]) * (term.dice ?? 1));
  const sum = ends.reduce((total, value) => total + value, 0);
  return Math.round(Math.max(0, sum) * (roll.factor ?? 1));
}

export function formatRoll(roll: RollSpec): string {
  const sum = roll.terms.map(formatTerm).join(' + ').replaceAll('+ -', '- ');
  return roll.factor === undefined ? sum : `(${sum}) * ${roll.factor}`;
}

function formatTerm({ min, max, dice, floored }: RollTerm): string {
  if (dice !== undefined) return `${dice}d${max}`;
  if (floored && min < 0) return `(0-${max - min} less ${-min})`;
  return min === max ? `${min}` : `${min}-${max}`;
}

export function hasDice({ terms }: RollSpec): boolean {
  return terms.some((term) => term.dice !== undefined);
}
