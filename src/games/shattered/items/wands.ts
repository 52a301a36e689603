// What each wand does. A zap never misses, and is impossible if it would not reach its target.

import { drawTriangular } from '../../../engine/dice/draw.js';
import { Action } from '../../../engine/fight/fight.js';
import type { Time } from '../../../engine/fight/schedule.js';
import type { Cell } from '../../../engine/grid/grid.js';
import { cellOnLine, isLineClear } from '../../../engine/grid/lines.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import { LIMITS } from '../../../model/limits.js';
import { addTo, ignite, refresh } from '../combat/apply-status.js';
import { heroHasLineOfFire } from '../combat/mob-attack.js';
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { FIRE } from '../map/layers.js';
import { Tile } from '../map/terrain.js';
import { knockBack, knockbackDistance } from '../map/walking.js';
import { ChargedItem } from './charges.js';
import { traceCone } from './cone.js';
import type { Carried } from './derived-fields.js';
import { WAND_NAMES } from './fields.js';
import { CORROSIVE_GAS } from './gases.js';
import type { Kit } from './kit.js';

const ZAP_TIME = 1;
const MOST_FIREBLAST_CHARGES = 3;

type WandName = (typeof WAND_NAMES)[number];
type NumbersOfWand<Name extends WandName> = NonNullable<Carried['staff'][Name]>;
type DamageByLevel = Pick<NumbersOfWand<'blastWave'>, 'min' | 'minPerLevel' | 'max' | 'maxPerLevel'>;

interface WandRules<N> {
  /** Returns the charges that a zap at this mob takes, or 0 if the zap would not reach it. */
  cost(fight: ShatteredFight, kit: Kit, numbers: N, mob: Creature, charges: number): number;
  zap(fight: ShatteredFight, kit: Kit, numbers: N, mob: Creature, level: number, cost: number): void;
}

/** Indices into `population.slots`. The victims are listed first, since damage to one can move or add others. */
const victims = new Int16Array(LIMITS.minions + 2);

function drawDamage(
  { hero }: ShatteredFight,
  { min, minPerLevel, max, maxPerLevel }: DamageByLevel,
  level: number,
): number {
  const least = min + minPerLevel * level;
  return drawTriangular(hero.dice, least, Math.max(least, max + maxPerLevel * level));
}

function blastOf({ one, two, three }: NumbersOfWand<'fireblast'>, cost: number): NumbersOfWand<'fireblast'>['one'] {
  return cost === 1 ? one : cost === 2 ? two : three;
}

/**
 * Lights the cone, sparing cells next to the caster unless they can burn. Fills `victims`, and returns their number.
 */
function setConeAlight({ grid, effects, hero, population }: ShatteredFight, { cone }: Kit, fire: number): number {
  let count = 0;
  for (let cell = 0; cell < grid.size; cell++) {
    if (!cone.has(cell)) continue;
    if (grid.terrainAt(cell) === Tile.Door) grid.setTerrain(cell, Tile.OpenDoor);
    if (grid.distance(cell, hero.cell) > 1 || grid.has(cell, CellFlag.Flammable)) effects.seed(FIRE, cell, fire);
    const victim = population.occupantOf(cell);
    if (victim !== null) victims[count++] = victim.entry - hero.entry;
  }
  return count;
}

/** Knocks a victim back. If a creature or terrain stops the slide, the victim is hurt and paralysed by its length. */
function knockBackWithImpact(fight: ShatteredFight, kit: Kit, victim: Creature, from: Cell, power: number): void {
  const { grid } = fight;
  const start = victim.cell;
  const reach = knockbackDistance(victim, power);
  knockBack(fight, victim, from, power);
  const length = grid.distance(start, victim.cell);
  if (length === 0 || victim.hp === 0) return;
  const beyond = 2 * start - cellOnLine(grid, start, from, length + 1);
  const meetsTerrain = grid.has(beyond, CellFlag.Unwalkable) && !grid.has(beyond, CellFlag.Occupied);
  if (length >= reach && !meetsTerrain) return;
  kit.dealItemDamage(victim, drawTriangular(fight.hero.dice, length, 2 * length), 'impact', null);
  if (!victim.isAway) refresh(fight, victim, 'paralysis', 1 + length / 2);
}

const WANDS: { readonly [N in WandName]: WandRules<NumbersOfWand<N>> } = {
  magicMissile: {
    cost: (fight, _kit, _numbers, mob) => (heroHasLineOfFire(fight, mob) ? 1 : 0),
    zap(fight, kit, numbers, mob, level) {
      kit.dealItemDamage(mob, drawDamage(fight, numbers, level), 'magicMissile', fight.hero);
    },
  },

  fireblast: {
    cost({ grid, hero }, { cone }, numbers, mob, charges) {
      // The 1e-9 keeps a rounding error from costing one charge more.
      const cost = Math.min(MOST_FIREBLAST_CHARGES, Math.max(1, Math.ceil(numbers.share * charges - 1e-9)));
      const { radius, angle } = blastOf(numbers, cost);
      if (mob.range > radius) return 0;
      traceCone(grid, cone, hero.cell, mob.cell, radius, angle);
      return cone.has(mob.cell) ? cost : 0;
    },
    zap(fight, kit, numbers, _mob, level, cost) {
      const blast = blastOf(numbers, cost);
      for (let at = 0, count = setConeAlight(fight, kit, blast.fire); at < count; at++) {
        const victim = fight.population.slots[victims[at]];
        if (!victim.isAway) kit.dealItemDamage(victim, drawDamage(fight, blast, level), 'fireblast', fight.hero);
        if (victim.isAway) continue;
        ignite(fight, victim);
        addTo(fight, victim, 'cripple', blast.cripple);
        addTo(fight, victim, 'paralysis', blast.paralysis);
      }
    },
  },

  corrosion: {
    cost: ({ grid, hero }, _kit, _numbers, { cell }) =>
      isLineClear(grid, hero.cell, cell, CellFlag.Unwalkable | CellFlag.Solid) ? 1 : 0,
    zap(fight, { state, corrosiveBox }, { gas, gasPerLevel, strength }, mob, level) {
      const present = fight.effects.layer(CORROSIVE_GAS).end > 0 ? state.corrosionStrength : 0;
      state.corrosionStrength = Math.max(present, strength + level);
      fight.releaseHeroGas(CORROSIVE_GAS, corrosiveBox, mob.cell, gas + gasPerLevel * level);
    },
  },

  blastWave: {
    cost: (fight, _kit, _numbers, mob) => (heroHasLineOfFire(fight, mob) ? 1 : 0),
    zap(fight, kit, numbers, mob, level) {
      const { grid, hero, population } = fight;
      const centre = mob.cell;
      const behind = 2 * centre - cellOnLine(grid, hero.cell, centre, mob.range + 1);
      for (let way = 0; way < 8; way++)
        victims[way] = (population.occupantOf(centre + grid.neighbours[way])?.entry ?? 0) - hero.entry;
      for (let way = 0; way < 8; way++) {
        if (victims[way] < 0) continue;
        const victim = population.slots[victims[way]];
        if (victim !== hero && !victim.isAway)
          kit.dealItemDamage(victim, drawDamage(fight, numbers, level), 'blastWave', hero);
        if (isStillOn(victim, centre + grid.neighbours[way]))
          knockBackWithImpact(fight, kit, victim, centre, numbers.sideKnockback + Math.round(level / 2));
      }
      if (!mob.isAway) kit.dealItemDamage(mob, drawDamage(fight, numbers, level), 'blastWave', hero);
      if (isStillOn(mob, centre)) knockBackWithImpact(fight, kit, mob, behind, numbers.knockback + level);
    },
  },
};

function isStillOn(victim: Creature, cell: Cell): boolean {
  return victim.hp > 0 && !victim.isAway && victim.cell === cell;
}

/**
 * Returns the level of a zap, and updates the boost: magic missile lends its level to the next zap of a weaker wand.
 */
function levelFor(
  fight: ShatteredFight,
  { state, statSet }: Kit,
  wand: ChargedItem,
  boostTurns: number | undefined,
): number {
  const own = statSet.wandLevels[wand];
  const level = state.boostUntil >= fight.now ? Math.max(own, state.boostLevel) : own;
  if (level > own) state.boostLevel = 0;
  if (boostTurns !== undefined && (state.boostUntil < fight.now || own >= state.boostLevel)) {
    state.boostLevel = own;
    state.boostUntil = fight.now + boostTurns;
  }
  return level;
}

export function zap(fight: ShatteredFight, kit: Kit, wand: ChargedItem, mob: Creature): Time | Action.Impossible {
  const charges = kit.charges.left(wand);
  if (charges === 0) return Action.Impossible;
  const name = wand === ChargedItem.Staff ? (kit.staffWand as WandName) : WAND_NAMES[wand - ChargedItem.MagicMissile];
  const rules = WANDS[name] as WandRules<unknown>;
  const numbers = kit.charges.numbers[wand];
  const cost = rules.cost(fight, kit, numbers, mob, charges);
  if (cost === 0) return Action.Impossible;
  const level = levelFor(
    fight,
    kit,
    wand,
    name === 'magicMissile' ? (numbers as NumbersOfWand<'magicMissile'>).boostTurns : undefined,
  );
  kit.charges.spend(wand, cost);
  fight.count(kit.counts.heroZaps);
  fight.log?.note(fight.hero, `zaps ${name}`);
  rules.zap(fight, kit, numbers, mob, level, cost);
  kit.reveal();
  return ZAP_TIME;
}
