// Reads the paths that a sweep or a search varies, from flags or from a scenario.
import { InputError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { foldName } from '../../model/suggest.js';
import { itemsOf, type Node, type NodeLocation } from '../read/node.js';
import { textOf } from '../read/scalars.js';
import { fullPath, type Override, overridesAt, splitPair } from './overrides.js';
import { type DefaultStep, readSeries, type Series, splitValues } from './series.js';

const FIXED_PATHS = ['fights', 'seed', 'precision'];

/** One path and its values, as written. */
export interface Varied {
  readonly path: string;
  readonly items: readonly string[];
  readonly place: NodeLocation;
}

/** Paths that move together. */
export interface Dimension {
  readonly paths: readonly string[];
  readonly length: number;
  /** Returns each path's value at a step. */
  valuesAt(step: number): string[];
  changesAt(step: number): Override[];
}

/** Reads the dimensions. Each entry of a map is one, and so is each item of a list, whose paths move together. */
export function readVaried(node: Node, flag: string): Varied[][] {
  if (node.kind === 'map') return node.entries.map((entry) => variedInMap({ ...node, entries: [entry] }));
  return itemsOf(node).map((item) => (item.kind === 'map' ? variedInMap(item) : variedInText(item, flag)));
}

function variedInMap({ entries }: Node & { kind: 'map' }): Varied[] {
  return entries.flatMap(({ key, value }) => {
    const items =
      value.kind === 'list' ? value.items.map((item) => asText(item, key)) : splitValues(asText(value, key));
    return key.split(',').map((path) => ({ path: fullPath(path), items, place: value }));
  });
}

function asText(node: Node, path: string): string {
  if (node.kind === 'list') return `[${node.items.map((item) => asText(item, path)).join(', ')}]`;
  return textOf(node, path, 'steps such as 100..200:25, or a list of values', LIMITS.seriesLength);
}

function variedInText(node: Node, flag: string): Varied[] {
  const text = textOf(node, flag, 'a path and its values', LIMITS.seriesLength);
  const origin = node.origin.line === undefined ? { source: `--${flag} ${text}` } : node.origin;
  return text.split(';').flatMap((part) => {
    const [paths, values] = splitPair(part, origin, 'boss.hp=100..200');
    const place = { origin, folder: node.folder };
    return paths.split(',').map((path) => ({ path: fullPath(path), items: splitValues(values), place }));
  });
}

export function dimensionOf(varied: readonly Varied[], defaultStep?: DefaultStep): Dimension {
  const series: Series[] = varied.map(({ path, items, place }) => {
    if (FIXED_PATHS.includes(foldName(path)))
      throw new InputError(place.origin, `${path} is the same for every cell. Vary a path that "bossrush show" lists.`);
    return readSeries(items, place.origin, defaultStep);
  });
  const odd = series.findIndex(({ length }) => length !== series[0].length);
  if (odd >= 0) {
    const counts = [0, odd].map((at) => `${varied[at].path} has ${series[at].length}`).join(' and ');
    throw new InputError(varied[odd].place.origin, `paths that move together need as many values each, but ${counts}.`);
  }
  return {
    paths: varied.map(({ path }) => path),
    length: series[0].length,
    valuesAt: (step) => series.map((values) => values.at(step)),
    changesAt: (step) => varied.flatMap(({ path, place }, at) => overridesAt(path, series[at].at(step), place)),
  };
}

export function refuseRepeatedPaths(varied: readonly Varied[]): void {
  const again = varied.find(
    ({ path }, at) => varied.findIndex((other) => foldName(other.path) === foldName(path)) < at,
  );
  if (again !== undefined)
    throw new InputError(
      again.place.origin,
      `${again.path} is varied twice. List all its values at once, as in 1,2,3.`,
    );
}
