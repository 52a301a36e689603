// Shattered's fire and toxic gas, and `defineLayer`, with which a boss's script adds a cell effect of its own.
import { definitionSiteOf, type Layer, type LayerType } from '../../../engine/grid/layer.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import { ignite } from '../combat/apply-status.js';
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { Priority } from '../priority.js';
import type { GasBox } from './gas-box.js';
import { Tile } from './terrain.js';

/** The amount of fire that a flammable cell catches from a neighbour, or from a creature burning on it. */
export const FRESH_FIRE = 4;
/** The first layer flag that scripts can use. The lower ones belong to the game. */
export const FIRST_SCRIPT_LAYER = CellFlag.FirstLayer << 6;
/** The number of layer flags left for scripts. The bits above them count a cell's occupants. */
const SCRIPT_LAYERS = Math.log2(CellFlag.OneOccupant / FIRST_SCRIPT_LAYER);

export const FIRE: LayerType<ShatteredFight> = {
  name: 'fire',
  glyph: '&',
  flag: CellFlag.FirstLayer << 1,
  priority: Priority.Area,
  tick: tickFire,
};

export const TOXIC_GAS: LayerType<ShatteredFight> = {
  name: 'toxicGas',
  glyph: '%',
  flag: CellFlag.FirstLayer << 2,
  priority: Priority.Area,
  tick: (fight, gas) => spreadGas(fight, gas, fight.gasBox, dealGasDamage),
};

/** Defines a layer for a boss's script. The scripts of one boss number their layers from 0 to 6. */
export function defineLayer(number: number, type: Omit<LayerType<ShatteredFight>, 'flag'>): LayerType<ShatteredFight> {
  const { name, glyph, priority, hidden, tick } = type;
  if (!Number.isInteger(number) || number < 0 || number >= SCRIPT_LAYERS)
    throw new RangeError(
      `the layer "${name}" has the number ${number}. Use a whole number from 0 to ${SCRIPT_LAYERS - 1}`,
    );
  // The keys are always in this order, so that V8 sees one shape.
  const layer = { name, glyph, flag: FIRST_SCRIPT_LAYER << number, priority, hidden, tick };
  definitionSiteOf.set(layer, new Error());
  return layer;
}

function dealGasDamage(fight: ShatteredFight, victim: Creature): void {
  fight.harm(victim, fight.settings.toxicGas.damage, 'toxicGas');
}

/** Spreads a gas for one turn, and applies `affect` to each creature that stood in the gas before it spread. */
export function spreadGas(fight: ShatteredFight, gas: Layer, box: GasBox, affect: typeof dealGasDamage): void {
  const { population, hero } = fight;
  const before = box.spread(gas);
  if (before[hero.cell] > 0) affect(fight, hero);
  for (let age = population.monsters - 1; age >= 0; age = Math.min(age, population.monsters) - 1) {
    const mob = population.monsterAt(age);
    if (before[mob.cell] > 0) affect(fight, mob);
  }
  if (gas.end === 0) box.markEmpty(fight.now);
}

function tickFire(fight: ShatteredFight, fire: Layer): void {
  const { grid } = fight;
  const { width, flags } = grid;
  const first = Math.max(width + 1, fire.first - width);
  const end = Math.min(grid.size - width - 1, fire.end + width);
  const before = fire.takeAmounts();
  for (let cell = first; cell < end; cell++) {
    const isFlammable = (flags[cell] & CellFlag.Flammable) !== 0;
    if (before[cell] > 0) {
      fire.set(cell, before[cell] - 1);
      if (before[cell] === 1 && isFlammable) grid.setTerrain(cell, Tile.Floor);
    } else if (isFlammable && before[cell - 1] + before[cell + 1] + before[cell - width] + before[cell + width] > 0) {
      fire.set(cell, FRESH_FIRE);
    } else {
      continue;
    }
    const victim = fight.population.occupantOf(cell);
    if (victim !== null) ignite(fight, victim);
  }
}
