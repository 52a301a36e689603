/** The bits of `Grid.flags`. Searches test them by mask, and so need no callbacks. */
export const enum CellFlag {
  None = 0,
  Unwalkable = 1 << 0,
  /** The cell holds no gas, and stops a shot that enters it. */
  Solid = 1 << 1,
  Opaque = 1 << 2,
  Water = 1 << 3,
  Flammable = 1 << 4,
  Door = 1 << 5,
  /** The cell stops even creatures that walk through walls. */
  Obstacle = 1 << 6,
  /** The first of two bits that each game defines for its own terrain. */
  FirstOfGame = 1 << 7,
  Terrain = (1 << 9) - 1,
  /** A scratch bit, which is set only during one search. */
  Marked = 1 << 9,
  /** Each layer has one bit from here up, which is set where the layer has any amount. */
  FirstLayer = 1 << 10,
  /** The top bits count the creatures on the cell. */
  OneOccupant = 1 << 23,
  Occupied = 0xff << 23,
  NotFree = Unwalkable | Occupied,
  Wall = Unwalkable | Solid | Opaque,
}

/** Returns 1 if a cell with these flags can hold gas and 0 if not, for use as a weight. */
export function holdsGas(flags: number): number {
  return Number((flags & CellFlag.Solid) === 0);
}

export interface Terrain {
  readonly name: string;
  /** The character in arena maps and replays. */
  readonly glyph: string;
  readonly flags: number;
  /** A boss may start on this terrain, although nobody can walk onto it. */
  readonly isSeat?: boolean;
}

/** Every game's terrain starts with these two. */
export const enum BasicTerrain {
  Wall,
  Floor,
}

export const BASIC_TERRAIN: readonly Terrain[] = [
  { name: 'wall', glyph: '#', flags: CellFlag.Wall },
  { name: 'floor', glyph: '.', flags: CellFlag.None },
];
