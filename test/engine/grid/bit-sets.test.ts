// The quick forms of searches, lines and layers, each against its plain definition.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CellSet } from '#src/engine/grid/cell-set.js';
import { Cells, Grid } from '#src/engine/grid/grid.js';
import { Layer, THREAT } from '#src/engine/grid/layer.js';
import { cellOnLine, markRay } from '#src/engine/grid/lines.js';
import { Distance, Paths } from '#src/engine/grid/paths.js';
import { BASIC_TERRAIN, CellFlag } from '#src/engine/grid/terrain.js';
import { Memory } from '#src/engine/state/memory.js';

const HEIGHT = 7;
const widths = fc.constantFrom(5, 11, 31, 32, 33, 64, 70);
const places = fc.array(fc.nat(), { minLength: 2, maxLength: 120, size: 'max' });

function hall(width) {
  const { grid, layer } = Memory.fit((memory) => {
    const made = new Grid(memory, width, HEIGHT, BASIC_TERRAIN);
    return { grid: made, layer: new Layer(memory, made, THREAT) };
  });
  const cells = Array.from({ length: grid.size }, (_, cell) => cell);
  const inner = cells.filter((cell) => grid.isInner(cell));
  grid.paint([]);
  for (const cell of inner) grid.setTerrain(cell, 1);
  return { grid, layer, cells, innerAt: (place) => inner[place % inner.length] };
}

it('plans the walk that a flood gives, on maps of any width, cached or not', () => {
  const property = fc.property(widths, places, (width, [start, end, ...rest]) => {
    const { grid, cells, innerAt } = hall(width);
    const [from, goal] = [innerAt(start), innerAt(end)];
    for (const [at, cell] of rest.map(innerAt).entries()) {
      if (cell === from || cell === goal) continue;
      if (at % 2) grid.setTerrain(cell, 0);
      else grid.addOccupant(cell, 1);
    }
    const paths = new Paths(grid);
    const steps = [...paths.measureFrom(goal, CellFlag.Occupied)];
    const walk = [];
    for (let cell = from; steps[from] !== Distance.Unreached && cell !== goal; walk.push(cell))
      cell += grid.steps.find((step) => steps[cell + step] < steps[cell]);
    const planned = () => [...paths.route.subarray(0, paths.plan(from, goal, CellFlag.Occupied))];
    expect(planned()).toEqual(walk);
    paths.connects(from, goal);
    expect(planned()).toEqual(walk);
    const free = new CellSet(grid);
    paths.readGround(free, CellFlag.Occupied);
    expect(cells.filter((cell) => free.has(cell))).toEqual(cells.filter((cell) => grid.isFree(cell)));
  });
  fc.assert(property, { numRuns: 300 });
});

it('marks a ray on the cells of its line', () => {
  const property = fc.property(widths, fc.nat(), fc.nat(), (width, start, end) => {
    const { grid, layer, cells, innerAt } = hall(width);
    const [from, toward] = [innerAt(start), innerAt(end)];
    fc.pre(from !== toward);
    const line = [];
    while (grid.isInner(cellOnLine(grid, from, toward, line.length + 1)))
      line.push(cellOnLine(grid, from, toward, line.length + 1));
    markRay(grid, layer, from, toward, 1, CellFlag.None);
    expect(cells.filter((cell) => layer.hasMark(cell, 1))).toEqual(line.sort((left, right) => left - right));
  });
  fc.assert(property);
});

it("keeps a layer's amounts, flags and span in step through any changes", () => {
  const property = fc.property(widths, places, (width, changes) => {
    const { grid, layer, cells } = hall(width);
    let amounts = cells.map(() => 0);
    for (const [at, place] of changes.entries()) {
      amounts[place % grid.size] = at % 5;
      layer.set(place % grid.size, at % 5);
      if (place % 7 > 1) continue;
      amounts = amounts.map((amount) => (place % 7 ? amount & ~2 : Math.max(0, amount - 1)));
      if (place % 7) layer.unmark(2);
      else layer.countDown();
      const held = cells.filter((cell) => amounts[cell] > 0);
      const visited = [];
      for (let cell = layer.next(0); cell !== Cells.None; cell = layer.next(cell + 1)) visited.push(cell);
      expect([visited, layer.first, layer.end]).toEqual([held, held[0] ?? 0, (held.at(-1) ?? -1) + 1]);
    }
    expect(cells.map((cell) => [layer.at(cell), grid.has(cell, THREAT.flag)])).toEqual(
      amounts.map((amount) => [amount, amount > 0]),
    );
  });
  fc.assert(property);
});
