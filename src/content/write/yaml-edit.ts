// Changes to the text of a YAML file that leave its comments alone.
import { isNode, isScalar, LineCounter, parse, parseDocument, visit } from 'yaml';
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
      edited =
        text.slice(0, from) +
        written(value, text.trimStart().startsWith('{')) +
        text.slice(from + text.slice(from, to).trimEnd().length);
      return visit.BREAK;
    },
  });
  return edited;
}

/** Returns a value as a file must have it. A formula's commas and colons need quotes. */
function written(value: string, isJson: boolean): string {
  if (isMapText(value)) return isJson ? JSON.stringify(parse(value)) : value;
  return (isJson ? Number.isNaN(Number(value)) : /[,:]/.test(value)) ? JSON.stringify(value) : value;
}

/** DamageAmount by type is the one tuned value that is a map. */
function isMapText(value: string): boolean {
  return value.startsWith('{');
}

/** Adds a key that the file lacks. The text is written out afresh, so its spacing may change. */
export function addValue(text: string, keys: readonly string[], value: string): string {
  const document = parseDocument(text, { schema: 'failsafe' });
  const isOpen = keys.every((_key, depth) => depth === 0 || !isScalar(document.getIn(keys.slice(0, depth), true)));
  if (!isOpen || text.trimStart().startsWith('{')) return text;
  document.setIn(keys, isMapText(value) ? parseDocument(value, { schema: 'failsafe' }).contents : value);
  const edited = document.toString({ lineWidth: 0 });
  return text.includes('\r\n') ? edited.replace(/\r?\n/g, '\r\n') : edited;
}
