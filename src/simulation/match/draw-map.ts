import type { Cell, Grid } from '../../engine/grid/grid.js';
import type { Layer } from '../../engine/grid/layer.js';

export interface MapView {
  readonly grid: Grid;
  readonly layers: readonly Layer[];
  /** A kind has a character of its own, or a key to take one from. */
  readonly kinds: readonly {
    readonly name: string;
    readonly glyph?: string | undefined;
    readonly key?: string | undefined;
  }[];
  /** Returns the index in `kinds` of the creature on a cell, or −1. */
  kindAt(cell: Cell): number;
}

/** Picks each kind's character. A kind without one takes the first letter of its key that is still free. */
function creatureGlyphs({ kinds }: MapView): string[] {
  const glyphs: string[] = [];
  for (const { glyph, key = '' } of kinds) {
    const letters = key.toLowerCase().match(/[a-z]/g) ?? [];
    glyphs.push(glyph ?? letters.find((letter) => !glyphs.includes(letter)) ?? '?');
  }
  return glyphs;
}

/** Draws the fight as rows of text: creatures over cell effects over terrain. */
export function drawMap(view: MapView): string[] {
  const { grid, layers } = view;
  const creatures = creatureGlyphs(view);
  const glyphAt = (cell: Cell): string | undefined =>
    creatures[view.kindAt(cell)] ??
    (
      layers.find((layer) => layer.at(cell) > 0 && layer.type.glyph !== undefined)?.type ??
      grid.terrainTypes[grid.terrainAt(cell)]
    ).glyph;
  return Array.from({ length: grid.height }, (_row, y) =>
    Array.from({ length: grid.width }, (_cell, x) => glyphAt(grid.cellAt(x, y))).join(''),
  );
}

/** Returns the meaning of each character that appears in the given maps. */
export function legendFor(view: MapView, maps: readonly string[]): Record<string, string> {
  const drawn = new Set(maps.join(''));
  const creatures = creatureGlyphs(view).map((glyph, at) => ({ glyph, name: view.kinds[at].name }));
  const all = [...creatures, ...view.layers.map(({ type }) => type), ...view.grid.terrainTypes];
  return Object.fromEntries(all.filter(({ glyph = '' }) => drawn.has(glyph)).map(({ glyph, name }) => [glyph, name]));
}
