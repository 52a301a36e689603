/** A product under this size is added to one float. */
export const SMALL_PRODUCT = 2 ** 40;
/** A float can take this many small products before it could round. */
export const ADDS_PER_CARRY = 2 ** 53 / SMALL_PRODUCT;

/** A larger product's factors are split into three digits whose products are small. */
const enum Digit {
  Bits = 18,
  Base = 1 << Bits,
  /** The product of two numbers of three digits has five places. */
  Places = 5,
}

const LARGEST = 2 ** 53;

/**
 * Exact sums of products of whole numbers up to 2^53. The sums run in floats, and are carried into bigints before they
 * could round, so a large value costs only a few more multiplications than a small one.
 */
export class ExactSums {
  /** Each sum has `Digit.Places` floats, the lowest place first. */
  private readonly places: Float64Array;
  private readonly adds: Int32Array;
  private readonly carried: bigint[];

  constructor(size: number) {
    this.places = new Float64Array(size * Digit.Places);
    this.adds = new Int32Array(size);
    this.carried = new Array<bigint>(size).fill(0n);
  }

  addProduct(index: number, left: number, right: number): void {
    const product = left * right;
    if (Math.abs(product) < SMALL_PRODUCT) this.places[index * Digit.Places] += product;
    else this.addByDigits(index * Digit.Places, left, right);
    if (++this.adds[index] === ADDS_PER_CARRY) this.carry(index);
  }

  /** Adds a value to one sum, and its square to the next. */
  addWithSquare(index: number, value: number): void {
    if (!(Math.abs(value) <= LARGEST)) refuse(value);
    const { places, adds } = this;
    const upper = Math.floor(value / Digit.Base);
    const high = Math.floor(upper / Digit.Base);
    const middle = upper - high * Digit.Base;
    const low = value - upper * Digit.Base;
    const first = index * Digit.Places;
    places[first] += low;
    places[first + 1] += upper;
    places[first + Digit.Places] += low * low;
    places[first + Digit.Places + 1] += 2 * low * middle;
    places[first + Digit.Places + 2] += 2 * low * high + middle * middle;
    places[first + Digit.Places + 3] += 2 * middle * high;
    places[first + Digit.Places + 4] += high * high;
    if (++adds[index] === ADDS_PER_CARRY) this.carry(index);
    if (++adds[index + 1] === ADDS_PER_CARRY) this.carry(index + 1);
  }

  /** Returns the totals, and resets them. */
  drain(): bigint[] {
    for (let index = 0; index < this.adds.length; index++) if (this.adds[index] > 0) this.carry(index);
    const totals = [...this.carried];
    this.carried.fill(0n);
    return totals;
  }

  private addByDigits(first: number, left: number, right: number): void {
    if (!(Math.abs(left) <= LARGEST)) refuse(left);
    if (!(Math.abs(right) <= LARGEST)) refuse(right);
    const { places } = this;
    const leftHigh = Math.floor(left / (Digit.Base * Digit.Base));
    const leftMiddle = Math.floor(left / Digit.Base) - leftHigh * Digit.Base;
    const leftLow = left - Math.floor(left / Digit.Base) * Digit.Base;
    const rightHigh = Math.floor(right / (Digit.Base * Digit.Base));
    const rightMiddle = Math.floor(right / Digit.Base) - rightHigh * Digit.Base;
    const rightLow = right - Math.floor(right / Digit.Base) * Digit.Base;
    places[first] += leftLow * rightLow;
    places[first + 1] += leftLow * rightMiddle + leftMiddle * rightLow;
    places[first + 2] += leftLow * rightHigh + leftMiddle * rightMiddle + leftHigh * rightLow;
    places[first + 3] += leftMiddle * rightHigh + leftHigh * rightMiddle;
    places[first + 4] += leftHigh * rightHigh;
  }

  private carry(index: number): void {
    const { places } = this;
    for (let place = 0, at = index * Digit.Places; place < Digit.Places; place++, at++) {
      if (places[at] !== 0) this.carried[index] += BigInt(places[at]) << BigInt(place * Digit.Bits);
      places[at] = 0;
    }
    this.adds[index] = 0;
  }
}

function refuse(value: number): never {
  throw new RangeError(`a fight counted ${value}, but totals are exact only up to 2^53`);
}
