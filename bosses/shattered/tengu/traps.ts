import {
  type BossTimer,
  CellFlag,
  defineLayer,
  type Fight,
  MOST_CELLS,
  Priority,
  rollAgainstArmor,
  Tick,
  wound,
} from '#script/shattered';
import type { Tengu } from './declarations.js';

/** Every armed trap. A policy that avoids these has a perfect memory. */
export const TRAPS = defineLayer(0, { name: 'trap', glyph: '_' });
export const SHOWN_TRAPS = defineLayer(1, { name: 'shownTrap', glyph: '*' });

export const FADING: BossTimer<Tengu> = {
  priority: Priority.Status,
  limit: 1,
  tick(fight) {
    fight.effects.layer(SHOWN_TRAPS).clear();
    return Tick.Last;
  },
};

/** After each run of this many failed layouts, the density of traps drops by `EASING`. */
const LAYOUTS_PER_EASING = 100;
const EASING = 0.01;

const LAST_LAYOUT = 2 ** 29;

/**
 * The cells drawn so far. Most layouts are thrown away after a few cells, so only the cells that the search meets are
 * drawn. Each holds twice the number of the layout that drew it, plus 1 if it is clear.
 */
const drawn = new Int32Array(MOST_CELLS);
const clearCells = new Int16Array(MOST_CELLS);
let layout = 0;

export function pauseHp(tengu: Tengu): number {
  return Math.floor(tengu.maxHp * tengu.params.pause.at);
}

export function clearTraps(fight: Fight): void {
  fight.effects.layer(TRAPS).clear();
  fight.effects.layer(SHOWN_TRAPS).clear();
  fight.timers.stopAll(FADING);
}

/** Lays new traps. They grow denser as Tengu weakens, and the way through them grows longer. */
export function layTraps(fight: Fight, tengu: Tengu): void {
  const { picker, effects } = fight;
  const { firstDensity, lastDensity, shownFor } = tengu.params.traps;
  const hpLeft = (tengu.hp - pauseHp(tengu)) / Math.max(1, tengu.maxHp - pauseHp(tengu));
  let density = lastDensity - (lastDensity - firstDensity) * hpLeft;
  clearTraps(fight);
  for (let layouts = 1; density > 0 && !drawWayThrough(fight, tengu, density); layouts++) {
    if (layouts % LAYOUTS_PER_EASING === 0) density -= EASING;
  }
  const traps = effects.layer(TRAPS);
  const shown = effects.layer(SHOWN_TRAPS);
  if (density > 0) picker.addWalkable(CellFlag.Occupied);
  for (let at = 0; at < picker.size; at++) {
    const cell = picker.at(at);
    const isTrap = drawn[cell] >> 1 === layout ? (drawn[cell] & 1) === 0 : tengu.dice.chance(density);
    traps.set(cell, Number(isTrap));
    shown.set(cell, Number(isTrap));
  }
  picker.clear();
  fight.timers.start(FADING, shownFor, tengu.cell);
}

/** Starts a fresh layout, and tells whether its shortest clear path from the hero to Tengu has an allowed length. */
function drawWayThrough({ grid, hero }: Fight, { dice, cell: goal }: Tengu, density: number): boolean {
  if (++layout === LAST_LAYOUT) {
    drawn.fill(0);
    layout = 1;
  }
  if (dice.chance(density)) return false;
  const { flags, steps: offsets } = grid;
  const shortest = Math.ceil(7 * density);
  const longest = Math.ceil(4 + 4 * density);
  const stamp = 2 * layout;
  drawn[hero.cell] = stamp + 1;
  clearCells[0] = hero.cell;
  for (let steps = 1, head = 0, tail = 1; steps <= longest && head < tail; steps++) {
    for (const ringEnd = tail; head < ringEnd; head++) {
      const cell = clearCells[head];
      if (grid.distance(cell, goal) === 1) return steps >= shortest;
      // Sums and bit masks replace branches here, which the processor could not predict.
      let ways = 0;
      for (let way = 0; way < 8; way++) {
        const next = cell + offsets[way];
        ways = (ways << 1) | (Number(drawn[next] < stamp) & ~flags[next] & CellFlag.Unwalkable);
      }
      for (ways <<= 24; ways !== 0; ways ^= 1 << (31 - Math.clz32(ways))) {
        const next = cell + offsets[Math.clz32(ways)];
        const isClear = 1 - Number(dice.chance(density));
        drawn[next] = stamp + isClear;
        clearCells[tail] = next;
        tail += isClear;
      }
    }
  }
  return false;
}

/** Sets off the trap under the hero. The dart never misses, and poisons even if armor stops it. */
export function springTrap(fight: Fight, tengu: Tengu): void {
  const { hero, effects } = fight;
  const { damage, poison } = tengu.params.traps;
  effects.layer(TRAPS).set(hero.cell, 0);
  effects.layer(SHOWN_TRAPS).set(hero.cell, 0);
  fight.count(tengu.counts.trapsTriggered);
  fight.log?.note(hero, 'sets off a dart trap');
  fight.damage(hero, rollAgainstArmor(fight, tengu, damage), tengu.sources.dartTrap, null);
  wound(fight, hero, 'poison', poison);
}
