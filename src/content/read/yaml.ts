import { dirname } from 'node:path';
import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type YAMLError,
  type Node as YamlNode,
} from 'yaml';
import { InputError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import type { Origin } from '../../model/origin.js';
import { foldName } from '../../model/suggest.js';
import { readTextFile, shownPath } from './files.js';
import type { MapEntry, Node, NodeLocation } from './node.js';

const ADVICE: Readonly<Record<string, string>> = {
  TAG_RESOLVE_FAILED: 'In YAML, "!" starts a tag. Write "not" in a condition, and put other such text in quotes.',
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTIPLE_DOCS: 'Keep one document in each file.',
};

/** The parsed files by path, since a sweep reads the same files for each of its cells. */
const parsed = new Map<string, { readonly source: string; readonly text: string; readonly node: Node }>();

/** Reads a file that must hold a set of keys. `namedAt` is where the user asked for the file. */
export function readYamlFile(path: string, namedAt: Origin | undefined): Node {
  const node = readYamlValueFile(path, namedAt);
  if (node.kind === 'map') return node;
  const found = node.kind === 'list' ? 'a list' : node.text === '' ? 'nothing' : 'plain text';
  throw new InputError(node.origin, `expected lines of "key: value", but the file holds ${found}.`);
}

/** Reads a YAML or JSON file that may hold any value. */
export function readYamlValueFile(path: string, namedAt: Origin | undefined): Node {
  const source = shownPath(path);
  const text = readTextFile(path, namedAt);
  const known = parsed.get(path);
  if (known?.text === text && known.source === source) return known.node;
  const node = parseFile(text, path, source);
  parsed.set(path, { source, text, node });
  return node;
}

function parseFile(written: string, path: string, source: string): Node {
  const lines = new LineCounter();
  // Text that is pasted from a page brings no-break spaces, which YAML does not take for spaces.
  const text = written.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  if (/^\s*```/.test(text))
    throw new InputError({ source, line: 1 }, 'the file starts with a Markdown fence. Remove the ``` lines.');
  return parseYaml(text, lines, (offset) => {
    const { line, col } = lines.linePos(offset);
    return { origin: { source, line, column: col }, folder: dirname(path) };
  });
}

/** Parses a flag's value in YAML's own syntax, such as `[4, 20]`. */
export function parseYamlValue(text: string, place: NodeLocation): Node {
  return parseYaml(text, new LineCounter(), () => place);
}

function parseYaml(text: string, lineCounter: LineCounter, placeAt: (offset: number) => NodeLocation): Node {
  // The failsafe schema leaves every scalar as text. Repeated keys are found below, in linear time.
  const document = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false, uniqueKeys: false });
  // Warnings count as errors, since `when: !enraged and x` would otherwise lose its first word.
  const [problem] = [...document.errors, ...document.warnings];
  if (problem !== undefined) {
    const [line] = text.slice(text.lastIndexOf('\n', problem.pos[0]) + 1).split('\n', 1);
    throw new InputError(placeAt(problem.pos[0]).origin, explain(problem, line));
  }
  return convert(document, placeAt);
}

function explain({ code, message }: YAMLError, line: string): string {
  if (code === 'RESOURCE_EXHAUSTION') return `the file is past the limit of values nested ${LIMITS.nesting} deep.`;
  if (/^[^"'#]*\?[^"'#]*: /.test(line))
    return 'this is not valid YAML, which takes ": " for the end of a key. Put a formula with "? :" in quotes.';
  const cause = code === 'MULTIPLE_DOCS' ? 'A second document starts here' : message.replace(/\.$/, '');
  return `this is not valid YAML. ${cause}. ${ADVICE[code] ?? 'Check the indentation, brackets and quotes here and just above.'}`;
}

function convert(document: Document, placeAt: (offset: number) => NodeLocation): Node {
  const anchors = new Map<string, YamlNode>();
  let nodes = 0;

  function visit(node: YamlNode | null, nearby: number, depth: number): Node {
    const offset = node?.range?.[0] ?? nearby;
    const place = placeAt(isScalar(node) && node.type?.startsWith('QUOTE') ? offset + 1 : offset);
    if (++nodes > LIMITS.yamlNodes || depth > LIMITS.nesting) {
      const limits = `${LIMITS.yamlNodes} values, nested ${LIMITS.nesting} deep`;
      throw new InputError(place.origin, `the file is past the limit of ${limits}, with aliases written out.`);
    }
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (target !== undefined) return visit(target, offset, depth + 1);
      throw new InputError(
        place.origin,
        `"*${node.source}" names no anchor above it. If it is text, put it in quotes.`,
      );
    }
    if (node?.anchor) anchors.set(node.anchor, node);
    if (node?.tag === '!') throw new InputError(place.origin, ADVICE.TAG_RESOLVE_FAILED);
    const child = (item: unknown, near = offset): Node => visit(item as YamlNode | null, near, depth + 1);
    if (isSeq(node)) return { ...place, kind: 'list', items: node.items.map((item) => child(item)) };
    if (!isMap(node)) return { ...place, kind: 'scalar', text: String(node?.value ?? '') };
    const entries = node.items.map(({ key, value }) =>
      entryOf(child(key), child(value, (key as YamlNode | null)?.range?.[0])),
    );
    refuseRepeats(entries);
    return { ...place, kind: 'map', entries };
  }

  return visit(document.contents, 0, 0);
}

function entryOf(key: Node, value: Node): MapEntry {
  if (key.kind !== 'scalar') throw new InputError(key.origin, 'a key must be plain text.');
  if (key.text === '<<')
    throw new InputError(key.origin, 'YAML merges are not read. Use "extends" with an id or a file.');
  return { key: key.text, origin: key.origin, value };
}

function refuseRepeats(entries: readonly MapEntry[]): void {
  const seen = new Set<string>();
  for (const { key, origin } of entries) {
    if (seen.has(foldName(key))) throw new InputError(origin, `"${key}" is given twice. Keep one.`);
    seen.add(foldName(key));
  }
}
