/** What is true of a cell, as bits. Searches test them by mask, so they need no callbacks. */
export const enum CellFlag {
  None = 0,
  Unwalkable = 1 << 0,
  /** Holds no gas, and stops a shot that enters it. */
  Solid = 1 << 1,
  Opaque = 1 << 2,
  Water = 1 << 3,
  Flammable = 1 << 4,
  Door = 1 << 5,
  /** Stops even what walks through walls. */
  Obstacle = 1 << 6,
  /** Two bits for whatever else a game needs to know of its terrain. */
  FirstOfGame = 1 << 7,
  Terrain = (1 << 9) - 1,
  /** Set only for the length of one search. */
  Marked = 1 << 9,
  /** Each layer has one bit from here up, set where it holds any amount. */
  FirstLayer = 1 << 10,
  /** The top bits count the creatures on the cell. */
  OneOccupant = 1 << 23,
  Occupied = 0xff << 23,
  NotFree = Unwalkable | Occupied,
  Wall = Unwalkable | Solid | Opaque,
}

/** As 1 or 0, to weigh a neighbour by. */
export function holdsGas(flags: number): number {
  return Number((flags & CellFlag.Solid) === 0);
}

export interface Terrain {
  readonly name: string;
  /** Its character in arena maps and replays. */
  readonly glyph: string;
  readonly flags: number;
  /** A boss may start here, though nobody can walk onto it. */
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
