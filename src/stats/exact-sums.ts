/** A float holds whole numbers exactly up to here. */
const EXACT_LIMIT = Number.MAX_SAFE_INTEGER;

/**
 * Exact sums of non-negative whole numbers. Each sum runs in a float, and carries into a bigint before it could round.
 */
export class ExactSums {
  private readonly running: Float64Array;
  private readonly carried: bigint[];

  constructor(size: number) {
    this.running = new Float64Array(size);
    this.carried = new Array<bigint>(size).fill(0n);
  }

  addProduct(index: number, left: number, right: number): void {
    const total = this.running[index] + left * right;
    if (total < EXACT_LIMIT) this.running[index] = total;
    else this.carry(index, left, right);
  }

  /** Returns the totals, and resets them. */
  drain(): bigint[] {
    const totals = this.carried.map((carried, index) => carried + BigInt(this.running[index]));
    this.running.fill(0);
    this.carried.fill(0n);
    return totals;
  }

  private carry(index: number, left: number, right: number): void {
    this.carried[index] += BigInt(this.running[index]) + BigInt(left) * BigInt(right);
    this.running[index] = 0;
  }
}
