// Resolves the names of places in a policy's `to`, `avoid` and `shortOf` to cell flags.
import type { Fight } from '../engine/fight/fight.js';
import type { Cell, Grid } from '../engine/grid/grid.js';
import { type LayerType, THREAT } from '../engine/grid/layer.js';
import { CellFlag } from '../engine/grid/terrain.js';
import type { Game } from '../games/game.js';
import { InputError } from '../model/errors.js';
import type { SourceText } from '../model/origin.js';
import { findName, suggest } from '../model/suggest.js';

/** The cells where `(flags & mask) === wanted`. */
export interface CellKind {
  readonly mask: number;
  readonly wanted: number;
}

function kindWithFlag(flag: number): CellKind {
  return { mask: flag, wanted: flag };
}

export type MapSize = Pick<Grid, 'width' | 'height'>;
export type CellKinds = ReadonlyMap<string, CellKind>;

/** Returns the kinds of cell that rules can name: the game's, and the visible layers of this fight. */
export function cellKindsOf({ game, fight }: { readonly game: Game; readonly fight: Fight }): CellKinds {
  const layers = fight.effects.layers.map(({ type }) => type).filter(({ hidden }) => !hidden);
  return cellKindsWith([...(game.cellKinds ?? []), ...layers]);
}

/** Returns the kinds of cell that every fight has, and some more. */
export function cellKindsWith(places: readonly Pick<LayerType, 'name' | 'flag'>[]): CellKinds {
  return new Map([
    ['water', kindWithFlag(CellFlag.Water)],
    ['land', { mask: CellFlag.Water, wanted: 0 }],
    ['door', kindWithFlag(CellFlag.Door)],
    ['wall', kindWithFlag(CellFlag.Unwalkable)],
    ...[THREAT, ...places].map(({ name, flag }) => [name, kindWithFlag(flag)] as const),
  ]);
}

/** Parses a kind of cell. After "not", parses one or more kinds and returns the cells that are of none of them. */
export function destinationNamed(source: SourceText, places: CellKinds): CellKind {
  const [, text] = /^not\s+(.*)/i.exec(source.text) ?? [];
  if (text === undefined) return cellKindNamed(source, places);
  if (text.includes(',')) return { mask: flagsNamed({ ...source, text }, places), wanted: 0 };
  const { mask, wanted } = cellKindNamed({ ...source, text }, places);
  return { mask, wanted: mask ^ wanted };
}

/** Parses `near water` or `clear of wire`. Returns undefined for text of any other form. */
export function vicinityNamed(source: SourceText, places: CellKinds): { flags: number; isNear: boolean } | undefined {
  const [, how, text] = /^(near|clear of)\s+(.*)/i.exec(source.text) ?? [];
  return how === undefined
    ? undefined
    : { flags: flagsNamed({ ...source, text }, places), isNear: how.toLowerCase() === 'near' };
}

/** Parses coordinates such as `[16, 23]`. Returns undefined for text of any other form. */
export function cellNamed({ text, origin }: SourceText, { width, height }: MapSize): Cell | undefined {
  const [x, y] = /^(\d+),\s*(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (x === undefined) return undefined;
  if (x < width && y < height) return y * width + x;
  throw new InputError(origin, `[${x}, ${y}] is off the map, which is ${width} by ${height}. Count from 0.`);
}

function cellKindNamed({ text, origin }: SourceText, places: CellKinds): CellKind {
  const kind = places.get(findName(text, places.keys()) ?? text);
  if (kind === undefined)
    throw new InputError(origin, `unknown kind of cell "${text}". ${suggest(text, places.keys())}`);
  return kind;
}

/** Returns the combined flags of a list of kinds such as `threatened, water`. */
export function flagsNamed(source: SourceText | undefined, places: CellKinds): number {
  if (source === undefined) return CellFlag.None;
  const avoidable = new Map([...places].filter(([, kind]) => kind.wanted !== 0));
  return source.text
    .split(',')
    .map((text) => cellKindNamed({ text: text.trim(), origin: source.origin }, avoidable).mask)
    .reduce((flags, flag) => flags | flag);
}
