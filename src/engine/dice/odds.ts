// Works out the exact odds of a sum of terms.
import {
  dieEnd,
  faceChance,
  hasDiceRules,
  longestChain,
  type RollTerm,
  termEnd,
  valueOfDraw,
} from '../../model/roll.js';

/** The most steps that the odds of kept dice may take, which is a few milliseconds. */
const MOST_STEPS = 4_000_000;

/** Returns the chance of each sum from the lowest up, or null if that would be slow to work out. */
export function sumOdds(terms: readonly RollTerm[]): Float64Array | null {
  let odds: Float64Array = Float64Array.of(1);
  for (const term of terms) {
    const own = termOdds(term);
    if (own === null) return null;
    odds = convolve(odds, term.isSubtracted ? own.reverse() : own);
  }
  return odds;
}

/** Returns the width of the tables that `sumOdds` needs. */
export function spanOf(terms: readonly RollTerm[]): number {
  const span = (term: RollTerm): number =>
    hasDiceRules(term) ? termEnd(term, 'max') - termEnd(term, 'min') : (term.max - term.min) * (term.dice ?? 1);
  return terms.reduce((total, term) => total + span(term), 0);
}

function termOdds(term: RollTerm): Float64Array | null {
  const { dice = 1, keep } = term;
  const die = dieOdds(term);
  if (keep?.end === 'lowest') return lowestOdds(die, dice, keep.count);
  if (keep?.end === 'highest') return lowestOdds(die.reverse(), dice, keep.count)?.reverse() ?? null;
  let odds = die;
  for (let rolled = 1; rolled < dice; rolled++) odds = convolve(odds, die);
  return odds;
}

function dieOdds(term: RollTerm): Float64Array {
  const [lowest, highest] = [dieEnd(term, 'min'), dieEnd(term, 'max')];
  const least = valueOfDraw(term, lowest);
  const odds = new Float64Array(valueOfDraw(term, highest) - least + 1);
  const chain = longestChain(term);
  for (let link = 0, reached = 1; link < chain; link++, reached *= faceChance(term, term.max)) {
    const lastFace = link < chain - 1 ? term.max - 1 : Math.min(term.max, highest);
    for (let face = lowest; face <= lastFace; face++)
      odds[valueOfDraw(term, link * term.max + face) - least] += reached * drawChance(term, face);
  }
  return odds;
}

function drawChance(term: RollTerm, face: number): number {
  if (term.shape === 'uniform') return faceChance(term, face);
  const width = term.max - term.min + 1;
  return triangularCdf((face - term.min + 1) / width) - triangularCdf((face - term.min) / width);
}

/** Returns the chance that the mean of two uniform draws is below `share`. */
function triangularCdf(share: number): number {
  return share <= 0.5 ? 2 * share * share : 1 - 2 * (1 - share) * (1 - share);
}

function convolve(left: Float64Array, right: Float64Array): Float64Array {
  const sums = new Float64Array(left.length + right.length - 1);
  for (let step = 0; step < right.length; step++) addShifted(sums, left, step, right[step]);
  return sums;
}

function addShifted(sums: Float64Array, odds: Float64Array, shift: number, weight: number): void {
  for (let at = 0; at < odds.length; at++) sums[at + shift] += odds[at] * weight;
}

/**
 * Returns the odds of the sum of the lowest `kept` of some dice. It goes up through the faces, and chooses how many of
 * the dice that are left show each one. The sum is settled as soon as `kept` dice have a face.
 */
function lowestOdds(die: Float64Array, dice: number, kept: number): Float64Array | null {
  const faces = die.length;
  if ((faces * faces * kept * (kept * kept - 1)) / 6 + faces * kept * dice > MOST_STEPS) return null;
  const byPlaced = Array.from({ length: kept + 1 }, (_, placed) => new Float64Array(placed * (faces - 1) + 1));
  byPlaced[0][0] = 1;
  const above = new Float64Array(faces);
  for (let face = faces - 2; face >= 0; face--) above[face] = above[face + 1] + die[face + 1];
  for (let face = 0; face < faces; face++) {
    for (let placed = kept - 1; placed >= 0; placed--) {
      const left = dice - placed;
      let settled = 0;
      for (let count = 1, weight = 1; count <= left; count++) {
        weight *= (die[face] * (left - count + 1)) / count;
        if (placed + count < kept) addShifted(byPlaced[placed + count], byPlaced[placed], count * face, weight);
        else settled += weight * above[face] ** (left - count);
      }
      addShifted(byPlaced[kept], byPlaced[placed], (kept - placed) * face, settled);
    }
  }
  return byPlaced[kept];
}
