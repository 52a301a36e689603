// Turns a sheet's bytes into text. Bytes that are not valid leave a mark, which matters only in a cell that is read.
import { createRequire } from 'node:module';
import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';
import type { Node } from '../read/node.js';
import { textOf } from '../read/scalars.js';
import { hasKind, type SheetValue } from './grid.js';

/** The character that the decoder writes for bytes that are not valid. */
const GARBLE = '\ufffd';

/** The library is loaded on first use, with `require` because some callers are synchronous. */
function library(): typeof import('@exodus/bytes/encoding.js') {
  return createRequire(import.meta.url)('@exodus/bytes/encoding.js');
}

/** Decodes as the WHATWG Encoding Standard does, in which a byte order mark outranks the label. */
export function decodeSheet(bytes: Buffer, encoding = 'utf-8'): string {
  return library().legacyHookDecode(bytes, encoding);
}

/** Reads the `encoding` key, and returns the standard name for its label. */
export function readEncoding(node: Node): string {
  const label = textOf(node, 'encoding', 'a name such as windows-1252');
  const name = library().normalizeEncoding(label);
  // The standard calls the encodings that it has retired "replacement".
  if (name !== null && name !== 'replacement') return name;
  throw new InputError(
    node.origin,
    `there is no encoding "${label}". Give a name such as utf-8, windows-1252, windows-1251, shift_jis or macintosh.`,
  );
}

/** Returns true if a value, or anything inside it, had bytes that are not valid. */
export function isGarbled(value: SheetValue): boolean {
  if (typeof value === 'string') return value.includes(GARBLE);
  if (Array.isArray(value)) return value.some(isGarbled);
  return hasKind(value, 'object') && (value.keys.some(isGarbled) || value.values.some(isGarbled));
}

/** Returns what is left of a text if its bad bytes stood for spaces or dashes, as they often do. */
export function withoutGarble(text: string): string {
  return text.replaceAll(GARBLE, '');
}

/** Returns true if a name has more than plain ASCII, which is what a wrong encoding garbles. */
export function canBeGarbled(name: string): boolean {
  return /\P{ASCII}/u.test(name);
}

/** `what` names the garbled thing, as in "this cell". */
export function garbledError(origin: Origin, what: string, encoding = 'utf-8'): InputError {
  const advice =
    encoding === 'utf-8'
      ? 'Add "encoding: windows-1252" beside "sheet" if Excel on Windows saved the file in a Western language. Otherwise name its encoding there'
      : 'Set "encoding" to the one that the file was saved in';
  return new InputError(
    origin,
    `${what} has bytes that are not valid ${encoding.toUpperCase()} text. ${advice}, or save it as UTF-8.`,
  );
}
