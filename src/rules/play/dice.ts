import { drawUniform } from '../../engine/dice/draw.js';
import { Stream } from '../../engine/dice/random.js';
import { Roll } from '../../engine/dice/roll.js';
import { hasDiceRules, type RollSpec, splitRoll } from '../../model/roll.js';

/** Past this many results, one draw of 32 bits would favour some of them measurably. */
const WIDEST_EVEN = 2 ** 16;

/** Every random step of a formula goes through here, so that the same code can be drawn from or enumerated. */
export interface Draws {
  roll(roll: Roll): number;
  passes(chance: number): boolean;
  whole(least: number, most: number): number;
  fraction(): number;
}

/** A unit's own random stream. A higher draw is always the luckier one, which keeps compared variants alike. */
export class UnitDice extends Stream implements Draws {
  roll(roll: Roll): number {
    return roll.min === roll.max ? roll.min : roll.drawAtOnce(this);
  }

  passes(chance: number): boolean {
    return this.next() >= 1 - chance;
  }

  whole(least: number, most: number): number {
    return drawUniform(this, least, most);
  }

  fraction(): number {
    return this.next();
  }
}

/** A roll with each of the parts that a formula can read. */
export class RollParts {
  readonly whole: Roll;
  readonly dice: Roll;
  readonly flat: number;
  readonly min: number;
  readonly max: number;
  /** The number of results, if all are equally likely and few enough for one draw. Otherwise 0. */
  readonly evenSpan: number;

  constructor(spec: RollSpec, whole = new Roll(spec)) {
    const { dice, flat } = splitRoll(spec);
    this.whole = whole;
    this.dice = new Roll(dice);
    this.flat = flat;
    this.min = whole.min;
    this.max = whole.max;
    const [{ min, max, shape, dice: count = 1 }, ...others] = spec.terms;
    const isEven =
      others.length === 0 &&
      count === 1 &&
      shape === 'uniform' &&
      !hasDiceRules(spec.terms[0]) &&
      min === this.min &&
      max === this.max;
    this.evenSpan =
      (isEven || this.min === this.max) && this.max - this.min < WIDEST_EVEN ? this.max - this.min + 1 : 0;
  }
}
