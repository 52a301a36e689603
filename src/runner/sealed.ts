// JSON that carries a checksum of itself, so that a file which was cut short or edited is never taken for whole.
import { createHash } from 'node:crypto';

export type Sealed<T> = T & { readonly checksum: string };

function checksumOf(body: object): string {
  return createHash('sha256').update(JSON.stringify(body)).digest('hex').slice(0, 16);
}

export function seal<T extends object>(body: T): Sealed<T> {
  return { ...body, checksum: checksumOf(body) };
}

export function isIntact({ checksum, ...body }: { readonly checksum?: unknown }): boolean {
  return checksum === checksumOf(body);
}
