import { BASIC_TERRAIN, CellFlag, type Terrain } from '../../../engine/grid/terrain.js';

export const enum Tile {
  Wall,
  Floor,
  Water,
  Statue,
  StonePile,
  LockedExit,
  LockedDoor,
  Door,
  OpenDoor,
  Grass,
  HighGrass,
  Pedestal,
  Trap,
}

export const enum TileFlag {
  Pedestal = CellFlag.FirstOfGame,
}

export const TERRAIN: readonly Terrain[] = [
  ...BASIC_TERRAIN,
  { name: 'water', glyph: '~', flags: CellFlag.Water },
  { name: 'statue', glyph: 'S', flags: CellFlag.Unwalkable | CellFlag.Obstacle },
  { name: 'stonePile', glyph: 'O', flags: CellFlag.Unwalkable | CellFlag.Opaque | CellFlag.Obstacle },
  { name: 'lockedExit', glyph: 'X', flags: CellFlag.Unwalkable | CellFlag.Solid },
  { name: 'lockedDoor', glyph: 'D', flags: CellFlag.Wall },
  { name: 'door', glyph: '+', flags: CellFlag.Door | CellFlag.Solid | CellFlag.Opaque | CellFlag.Flammable },
  { name: 'openDoor', glyph: '/', flags: CellFlag.Door | CellFlag.Flammable },
  { name: 'grass', glyph: ',', flags: CellFlag.Flammable },
  { name: 'highGrass', glyph: '"', flags: CellFlag.Flammable | CellFlag.Opaque },
  { name: 'pedestal', glyph: 'P', flags: TileFlag.Pedestal },
  { name: 'spentTrap', glyph: '^', flags: CellFlag.None },
];
