// All state that changes during a fight lives in typed arrays over one buffer. A reset, a snapshot and a restore are
// therefore one copy each, and play allocates no state.

const ALIGNMENT = 8;

interface ViewType<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): T;
  new (buffer: ArrayBuffer, offset: number, length: number): T;
}

/** Allocates typed arrays from one buffer. */
export class Memory {
  private used = 0;
  private readonly buffer: ArrayBuffer | null;
  private readonly bytes: Uint8Array;

  private constructor(size: number | null) {
    this.buffer = size === null ? null : new ArrayBuffer(size);
    this.bytes = new Uint8Array(this.buffer ?? new ArrayBuffer(0));
  }

  /** Runs `build` twice: once to measure how much memory it takes, and again on a buffer of exactly that size. */
  static fit<T>(build: (memory: Memory) => T): T {
    const probe = new Memory(null);
    build(probe);
    return build(new Memory(probe.used));
  }

  /** The number of bytes taken so far. */
  get size(): number {
    return this.used;
  }

  /** Returns a view of all that has been taken since an earlier `size`. */
  bytesSince(start: number): Uint8Array {
    return this.bytes.subarray(start, this.used);
  }

  take<T>(type: ViewType<T>, length: number): T {
    const offset = this.used;
    this.used += Math.ceil((length * type.BYTES_PER_ELEMENT) / ALIGNMENT) * ALIGNMENT;
    return this.buffer === null ? new type(length) : new type(this.buffer, offset, length);
  }

  clear(): void {
    this.bytes.fill(0);
  }

  snapshot(): Uint8Array {
    return this.bytes.slice();
  }

  restore(snapshot: Uint8Array): void {
    this.bytes.set(snapshot);
  }
}
