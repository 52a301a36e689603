import { BASIC_TERRAIN, CellFlag, type Terrain } from '../../engine/grid/terrain.js';

export const enum Tile {
  Wall,
  Floor,
  Portcullis,
  Exit,
  Door,
  OpenDoor,
  SecretDoor,
  Sanctuary,
}

export const SANCTUARY = { name: 'sanctuary', glyph: '_', flags: CellFlag.FirstOfGame };

export const TERRAIN: readonly Terrain[] = [
  ...BASIC_TERRAIN,
  { name: 'portcullis', glyph: 'P', flags: CellFlag.Wall },
  { name: 'exit', glyph: 'X', flags: CellFlag.Wall },
  { name: 'door', glyph: '+', flags: CellFlag.Door | CellFlag.Solid | CellFlag.Opaque },
  { name: 'openDoor', glyph: '/', flags: CellFlag.Door },
  { name: 'secretDoor', glyph: 'S', flags: CellFlag.Wall | CellFlag.Door },
  SANCTUARY,
];
