// Changes to the text of a YAML file that leave its comments alone.
import { isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import type { Origin } from '../../model/origin.js';

/** Replaces the value that starts at `origin`, or whose key does. Nothing else in the text changes. */
export function replaceValue(text: string, origin: Origin, value: string): string {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: 'failsafe', lineCounter });
  const startsThere = (node: unknown): boolean => {
    if (!isNode(node) || !node.range) return false;
    const { line, col } = lineCounter.linePos(
      node.range[0] + (isScalar(node) && node.type?.startsWith('QUOTE') ? 1 : 0),
    );
    return line === origin.line && col === origin.column;
  };
  let edited = text;
  visit(document, {
    Pair(_key, pair) {
      const { value: old } = pair;
      if (!isNode(old) || !old.range || !(startsThere(old) || (startsThere(pair.key) && isScalar(old))))
        return undefined;
      const [from, to] = old.range;
      const needsQuotes = text.trimStart().startsWith('{') && Number.isNaN(Number(value));
      edited =
        text.slice(0, from) +
        (needsQuotes ? JSON.stringify(value) : value) +
        text.slice(from + text.slice(from, to).trimEnd().length);
      return visit.BREAK;
    },
  });
  return edited;
}

/** Adds a key that the file lacks. The text is written out afresh, so its spacing may change. */
export function addValue(text: string, keys: readonly string[], value: string): string {
  const document = parseDocument(text, { schema: 'failsafe' });
  const isOpen = keys.every((_key, depth) => depth === 0 || !isScalar(document.getIn(keys.slice(0, depth), true)));
  if (!isOpen || text.trimStart().startsWith('{')) return text;
  document.setIn(keys, value);
  const written = document.toString({ lineWidth: 0 });
  return text.includes('\r\n') ? written.replace(/\r?\n/g, '\r\n') : written;
}
