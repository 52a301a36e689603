import type { Fight } from '../../engine/fight/fight.js';
import type { Kind } from '../../engine/fight/kind.js';
import type { Cell } from '../../engine/grid/grid.js';

/** Picks each kind's character. A minion kind takes the first letter of its key that is still free. */
function creatureGlyphs({ hero, boss, minionKinds }: Fight): Map<Kind, string> {
  const glyphs = new Map([
    [hero.kind, '@'],
    [boss.kind, 'B'],
  ]);
  for (const kind of minionKinds) {
    const letters = kind.key.toLowerCase().match(/[a-z]/g) ?? [];
    glyphs.set(kind, letters.find((letter) => ![...glyphs.values()].includes(letter)) ?? '?');
  }
  return glyphs;
}

/** Draws the fight as rows of text: creatures over cell effects over terrain. */
export function drawMap(fight: Fight): string[] {
  const { grid, population, effects } = fight;
  const creatures = creatureGlyphs(fight);
  const glyphAt = (cell: Cell): string | undefined => {
    const occupant = population.occupantOf(cell);
    if (occupant !== null) return creatures.get(occupant.kind);
    return (
      effects.layers.find((layer) => layer.at(cell) > 0 && layer.type.glyph !== undefined)?.type ??
      grid.terrainTypes[grid.terrainAt(cell)]
    ).glyph;
  };
  return Array.from({ length: grid.height }, (_row, y) =>
    Array.from({ length: grid.width }, (_cell, x) => glyphAt(grid.cellAt(x, y))).join(''),
  );
}

/** Returns the meaning of each character that appears in the given maps. */
export function legendFor(fight: Fight, maps: readonly string[]): Record<string, string> {
  const drawn = new Set(maps.join(''));
  const creatures = [...creatureGlyphs(fight)].map(([{ name }, glyph]) => ({ glyph, name }));
  const all = [...creatures, ...fight.effects.layers.map(({ type }) => type), ...fight.grid.terrainTypes];
  return Object.fromEntries(all.filter(({ glyph = '' }) => drawn.has(glyph)).map(({ glyph, name }) => [glyph, name]));
}
