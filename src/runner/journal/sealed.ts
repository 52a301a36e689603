// JSON that carries its own checksum, so that a truncated or edited file is detected.
// A tool such as jq may sort the keys on the way. Reports follow the order of keys, so the seal records that order too.
import { createHash } from 'node:crypto';

/** Each item gives the order of one object's keys, which also holds for later objects with the same keys. */
type KeyOrder = readonly (readonly [objectNumber: number, keys: readonly string[]])[];

export interface Seal {
  readonly keyOrder: KeyOrder;
  readonly checksum: string;
}

export function seal<T extends object>(body: T): T & Seal {
  const text = JSON.stringify(body);
  const keyOrder: [number, string[]][] = [];
  const latest = new Map<string, string>();
  const plain = orderKeys(JSON.parse(text), (objectNumber, keySet, keys) => {
    const order = JSON.stringify(keys);
    if (latest.get(keySet) !== order) keyOrder.push([objectNumber, keys]);
    latest.set(keySet, order);
    return keys;
  });
  return { ...(plain as T), keyOrder, checksum: checksumOf(text) };
}

/** Returns the body as it was sealed, or undefined if more than its spacing and key order has changed. */
export function unseal<T extends object>({ keyOrder = [], checksum, ...body }: T & Partial<Seal>): T | undefined {
  if (!Array.isArray(keyOrder) || !keyOrder.every((item) => Array.isArray(item?.[1]))) return undefined;
  const recorded = new Map<number, readonly string[]>(keyOrder);
  const latest = new Map<string, readonly string[]>();
  const restored = orderKeys(body, (objectNumber, keySet, keys) => {
    const order = recorded.get(objectNumber);
    if (order !== undefined && keySetOf(order) === keySet) latest.set(keySet, order);
    return latest.get(keySet) ?? keys;
  });
  return checksum === checksumOf(JSON.stringify(restored)) ? (restored as T) : undefined;
}

function checksumOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

function keySetOf(keys: readonly string[]): string {
  return JSON.stringify(keys.toSorted());
}

/** Copies JSON data, ordering each object's keys as `orderOf` says. An object's number does not depend on key order. */
function orderKeys(
  data: unknown,
  orderOf: (objectNumber: number, keySet: string, keys: string[]) => readonly string[],
): unknown {
  let objects = 0;
  const copy = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(copy);
    if (typeof value !== 'object' || value === null) return value;
    const keys = Object.keys(value);
    const order = orderOf(objects++, keySetOf(keys), keys);
    const copies = new Map(keys.toSorted().map((key) => [key, copy((value as Record<string, unknown>)[key])]));
    return Object.fromEntries(order.map((key) => [key, copies.get(key)]));
  };
  return copy(data);
}
