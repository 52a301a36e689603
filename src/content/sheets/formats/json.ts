// Parses JSON into values that know their lines. Comments and trailing commas are allowed, since games' own files have
// them.
import { createRequire } from 'node:module';
import { InputError } from '../../../model/errors.js';
import { LIMITS } from '../../../model/limits.js';
import { type Node, type NodeLocation, nodeFrom } from '../../read/node.js';
import { garbledError, isGarbled } from '../encoding.js';
import { GENERAL, hasKind, type SheetValue, shownText } from '../grid.js';

/** Python writes NaN and Infinity without quotes. Strings are matched too, so that their insides are passed over. */
const BARE_WORD = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?Infinity|NaN)/g;
const MOST_SHARED_NUMBERS = 10_000;

export function parseJson(written: string, source: string, encoding?: string): SheetValue {
  // The parser is loaded on first use, with `require` because the callers are synchronous.
  const { visit, printParseErrorCode }: typeof import('jsonc-parser') = createRequire(import.meta.url)('jsonc-parser');
  if (/^\s*```/.test(written))
    throw new InputError({ source, line: 1 }, 'the file starts with a Markdown fence. Remove the ``` lines.');
  // Text that is pasted from a page brings no-break spaces, which JSON does not take for spaces.
  const spaced = written.replaceAll('\u00a0', ' ');
  const text = /[:[,]\s*(-?Infinity|NaN)\b/.test(spaced)
    ? spaced.replace(BARE_WORD, (whole, word) => (word ? `"${word}"` : whole))
    : spaced;
  // All open lists and objects share two stacks, so each one's arrays are made once, at their exact size.
  const values: SheetValue[] = [];
  const keys: string[] = [];
  const open: { firstValue: number; firstKey: number; line: number }[] = [];
  let latestKeys: readonly string[] = [];
  let containers = 0;
  const numberAsWritten = numberKeeper();
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.length === LIMITS.nesting || ++containers > LIMITS.jsonContainers) {
      const limits = `${LIMITS.jsonContainers} lists and objects, nested ${LIMITS.nesting} deep`;
      throw new InputError({ source, line: line + 1 }, `the file is past the limit of ${limits}.`);
    }
    open.push({ firstValue: values.length, firstKey: keys.length, line: line + 1 });
  };
  const close = (): (typeof open)[number] => open.pop() as (typeof open)[number];
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectProperty: (key) => keys.push(key),
      onLiteralValue: (value, offset, length) =>
        values.push(
          typeof value === 'number'
            ? numberAsWritten(value, text.slice(offset, offset + length))
            : typeof value === 'boolean'
              ? String(value)
              : value,
        ),
      onArrayEnd: () => values.push(values.splice(close().firstValue)),
      onObjectEnd() {
        const { firstValue, firstKey, line } = close();
        const own = keys.splice(firstKey);
        // Rows mostly have the same keys, and sharing them halves the memory.
        if (own.length !== latestKeys.length || own.some((key, at) => key !== latestKeys[at])) latestKeys = own;
        values.push({ kind: 'object', line, keys: latestKeys, values: values.splice(firstValue) });
      },
      onError(code, offset, length, line, column) {
        const origin = { source, line: line + 1, column: column + 1 };
        if (isGarbled(text.slice(offset, offset + length))) throw garbledError(origin, 'this line', encoding);
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        throw new InputError(
          origin,
          text.trim() === ''
            ? 'the file is empty.'
            : `this is not valid JSON: ${cause}. Check the commas, brackets and quotes here and just above.`,
        );
      },
    },
    { allowTrailingComma: true },
  );
  return values[0];
}

/** Returns a function that keeps a number's text where the float would lose some of it, as with `1.10` or a long id. */
function numberKeeper(): (value: number, written: string) => SheetValue {
  // Some programs write every number like 1.0, so equal numbers share one value to save memory.
  const shared = new Map<string, SheetValue>();
  return (value, written) => {
    if (written === String(value)) return value;
    const kept = shared.get(written) ?? { kind: 'formatted', value, format: GENERAL, written };
    if (shared.size < MOST_SHARED_NUMBERS) shared.set(written, kept);
    return kept;
  };
}

/** Converts a YAML node to the value that JSON would give. */
export function valueOfNode(node: Node): SheetValue {
  if (node.kind === 'scalar') return node.text === 'null' ? null : node.text;
  if (node.kind === 'list') return node.items.map(valueOfNode);
  const keys = node.entries.map(({ key }) => key);
  const values = node.entries.map(({ value }) => valueOfNode(value));
  return { kind: 'object', line: node.origin.line ?? 1, keys, values };
}

export function nodeOfValue(value: SheetValue, place: NodeLocation): Node {
  if (Array.isArray(value)) return { ...place, kind: 'list', items: value.map((item) => nodeOfValue(item, place)) };
  if (hasKind(value, 'formatted')) return nodeFrom(value.value, place);
  if (!hasKind(value, 'object')) return nodeFrom(shownText(value), place);
  const entries = value.keys.map((key, at) => ({
    key,
    origin: place.origin,
    value: nodeOfValue(value.values[at], place),
  }));
  return { ...place, kind: 'map', entries };
}
