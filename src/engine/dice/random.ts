// The engine's randomness. Each fight's seed and index are hashed, and the hash seeds a separate `Stream` for each
// creature, so a change to one side leaves the other side's rolls alone. roll.ts and blow.ts turn a stream's draws into
// stat rolls and attacks.
import type { Memory } from '../state/memory.js';

const GOLDEN = 0x9e3779b9 | 0;
const JUMP = Math.imul(GOLDEN, 1021);
/** Steps by the golden ratio of all the draws, which spreads any number of parts evenly. */
const BRANCH = Math.imul(GOLDEN, GOLDEN);
const TWO_TO_32 = 0x1_0000_0000;

const enum StreamField {
  Counter,
  Key,
  /** The next draw, computed in advance so that a branch on it need not wait for the hash. */
  NextDraw,
  Count,
}

/** A 32-bit bijection with full avalanche. The constants are from Chris Wellons's hash-prospector (public domain). */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** Returns 32 bits that depend on every bit of the seed and of the fight's index. Each lane gives different bits. */
export function hashFight(seed: number, index: number, lane: number): number {
  const seeded = mix(mix(Math.imul(lane + 1, GOLDEN) ^ seed) ^ (seed / TWO_TO_32));
  return mix(mix(seeded ^ (index / TWO_TO_32)) ^ index);
}

/**
 * A stream of random numbers, called `dice` where it is used. Each draw hashes a keyed counter, so seeding needs no
 * warm-up. The counter and key make 64 bits, so the streams of billions of fights do not repeat each other.
 */
export class Stream {
  private readonly state: Int32Array;

  constructor(memory: Memory) {
    this.state = memory.take(Int32Array, StreamField.Count);
  }

  seed(fightLow: number, fightHigh: number, streamId: number): void {
    const salt = Math.imul(streamId + 1, GOLDEN);
    this.state[StreamField.Key] = mix(fightHigh ^ salt);
    this.moveTo(mix((fightLow + salt) | 0));
  }

  /** Returns 32 random bits. */
  bits(): number {
    const { state } = this;
    const bits = state[StreamField.NextDraw];
    this.moveTo((state[StreamField.Counter] + GOLDEN) | 0);
    return bits;
  }

  get position(): number {
    return this.state[StreamField.Counter];
  }

  /**
   * Jumps to a fixed distance past an earlier `position`, so that two variants stay in step however many draws each has
   * made since.
   */
  jumpFrom(position: number): void {
    this.moveTo((position + JUMP) | 0);
  }

  /**
   * Moves to one of many parts of the stream, which lie far apart. That is quicker than seeding it anew. `origin` is the
   * same for all the parts.
   */
  branch(origin: number, part: number): void {
    this.moveTo((origin + Math.imul(part, BRANCH)) | 0);
  }

  /** Returns a uniform number in [0, 1). */
  next(): number {
    return (this.bits() >>> 0) / TWO_TO_32;
  }

  /** Returns a whole number from 0 to `bound` − 1. */
  below(bound: number): number {
    return Math.floor(this.next() * bound);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  private moveTo(position: number): void {
    const { state } = this;
    const counter = (position + GOLDEN) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad) ^ state[StreamField.Key];
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    state[StreamField.Counter] = position;
    state[StreamField.NextDraw] = bits ^ (bits >>> 15);
  }
}
