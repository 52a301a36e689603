// Works out the exact odds of generated code, by running it once for each way in which its draws can fall.
import type { Roll } from '../../engine/dice/roll.js';
import type { Draws } from './dice.js';

const MOST_PATHS = 8192;
const oddsOfRolls = new WeakMap<Roll, Float64Array | null>();

class Enumerator implements Draws {
  /** The chance of the path so far. */
  chance = 1;
  /** Set by a draw whose outcomes cannot be listed. */
  isTooWide = false;
  /** The outcome taken at each draw of the current path, and the number that the draw has. */
  private readonly taken: number[] = [];
  private readonly widths: number[] = [];
  private depth = 0;

  roll(roll: Roll): number {
    if (!oddsOfRolls.has(roll)) oddsOfRolls.set(roll, roll.odds());
    const odds = oddsOfRolls.get(roll);
    if (odds == null) return this.giveUp(roll.min);
    let step = this.branch(odds.length);
    // An outcome that cannot happen must not be played, since a formula may fail on it.
    while (odds[step] === 0 && step + 1 < odds.length) step = ++this.taken[this.depth - 1];
    this.chance *= odds[step];
    return roll.min + step;
  }

  passes(chance: number): boolean {
    if (chance <= 0 || chance >= 1) return chance >= 1;
    const passes = this.branch(2) === 1;
    this.chance *= passes ? chance : 1 - chance;
    return passes;
  }

  whole(least: number, most: number): number {
    const width = most - least + 1;
    if (width > MOST_PATHS) return this.giveUp(least);
    this.chance /= width;
    return least + this.branch(width);
  }

  fraction(): number {
    return this.giveUp(0.5);
  }

  /** Moves on to the next path. Returns false after the last. */
  advance(): boolean {
    const { taken, widths } = this;
    while (taken.length > 0 && ++taken[taken.length - 1] === widths[taken.length - 1]) taken.pop();
    this.depth = 0;
    this.chance = 1;
    return taken.length > 0;
  }

  private branch(width: number): number {
    if (this.depth === this.taken.length) this.taken.push(0);
    this.widths[this.depth] = width;
    return this.taken[this.depth++];
  }

  private giveUp(standIn: number): number {
    this.isTooWide = true;
    return standIn;
  }
}

/** Returns the chance of each result of `play`, or undefined if it has too many ways to go. */
export function oddsOf(play: (draws: Draws) => number): Map<number, number> | undefined {
  const paths = new Enumerator();
  const odds = new Map<number, number>();
  for (let path = 0; path < MOST_PATHS; path++) {
    const result = play(paths);
    if (paths.isTooWide) return undefined;
    odds.set(result, (odds.get(result) ?? 0) + paths.chance);
    if (!paths.advance()) return odds;
  }
  return undefined;
}
