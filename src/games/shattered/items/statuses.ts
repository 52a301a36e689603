// The statuses that only a hero's items give.
import type { Time } from '../../../engine/fight/schedule.js';
import { defineStatuses, Tick } from '../../../engine/fight/status.js';
import { CellFlag } from '../../../engine/grid/terrain.js';
import { STATUSES, TIMED } from '../combat/statuses.js';
import type { Creature } from '../creature.js';
import type { ShatteredFight } from '../fight.js';
import { Tile, TileFlag } from '../map/terrain.js';
import { Priority } from '../priority.js';
import type { Items } from './derived-fields.js';

const TURN = 1;
const CORROSION_PAST_KNEE = 0.5;

type ItemNumbers<Name extends keyof Items> = NonNullable<Items[Name]>;

export const KIT_STATUSES = defineStatuses(
  {
    invisibility: TIMED,
    /** For haste, stamina and weakness, the amount is the factor on speed or damage. */
    haste: TIMED,
    stamina: TIMED,
    weakness: TIMED,
    /** The amount is the charge per turn. */
    recharging: TIMED,
    mysticalEnergy: TIMED,
    /** The amount is how far the hero sees through walls. */
    mindVision: TIMED,
    aggression: TIMED,
    /** For the next three, the amount is the ticks left. */
    dragonsBlood: { priority: Priority.Status, tick: tickDragonsBlood },
    toxicEssence: { priority: Priority.Status, tick: tickToxicEssence },
    challenge: { priority: Priority.Status, tick: tickChallenge },
    /** For both kinds of armor, the amount is the top of the roll. */
    earthenArmor: { priority: Priority.Status, tick: decayingArmorTick('earthenArmor') },
    arcaneArmor: { priority: Priority.Status, tick: decayingArmorTick('arcaneArmor') },
    /** The amount is the strength. It is negative for a fresh dose, which lasts two ticks. */
    corrosion: { priority: Priority.Status, tick: tickCorrosion },
  },
  Object.keys(STATUSES).length,
);

function numbersOf<Name extends keyof Items>(fight: ShatteredFight, name: Name): ItemNumbers<Name> {
  return fight.kit?.items[name] as ItemNumbers<Name>;
}

/** Takes one tick off a status, and returns the ticks left. */
function countDown(hero: Creature, name: 'dragonsBlood' | 'toxicEssence' | 'challenge'): number {
  const left = hero.amountOf(KIT_STATUSES[name]) - 1;
  hero.setAmount(KIT_STATUSES[name], left);
  return left;
}

function tickDragonsBlood({ grid }: ShatteredFight, hero: Creature): Time | Tick.Last {
  if (grid.terrainAt(hero.cell) === Tile.Grass) grid.setTerrain(hero.cell, Tile.Floor);
  return countDown(hero, 'dragonsBlood') > 0 ? TURN : Tick.Last;
}

/** Releases gas on and around the hero. The share of a solid cell goes to the hero's own cell. */
function tickToxicEssence(fight: ShatteredFight, hero: Creature): Time | Tick.Last {
  const { grid } = fight;
  const { gas, lingers } = numbersOf(fight, 'toxicEssence');
  const left = countDown(hero, 'toxicEssence');
  for (let at = 0; left >= lingers && at < grid.block.length; at++) {
    const cell = hero.cell + grid.block[at];
    fight.releaseGas(grid.has(cell, CellFlag.Solid) ? hero.cell : cell, gas);
  }
  return left > 0 ? TURN : Tick.Last;
}

function tickChallenge({ grid }: ShatteredFight, hero: Creature): Time | Tick.Last {
  if (countDown(hero, 'challenge') > 0 && !grid.has(hero.cell, TileFlag.OutsideZone)) return TURN;
  for (let cell = 0; cell < grid.size; cell++) grid.flags[cell] &= ~TileFlag.OutsideZone;
  return Tick.Last;
}

function decayingArmorTick(
  name: 'earthenArmor' | 'arcaneArmor',
): (fight: ShatteredFight, hero: Creature) => Time | Tick.Last {
  return (fight, hero) => {
    const left: number = hero.amountOf(KIT_STATUSES[name]) - 1;
    hero.setAmount(KIT_STATUSES[name], left);
    return left > 0 ? numbersOf(fight, name).turnsPerPoint : Tick.Last;
  };
}

function tickCorrosion(fight: ShatteredFight, bearer: Creature): Time | Tick.Last {
  const amount = bearer.amountOf(KIT_STATUSES.corrosion);
  const strength = Math.abs(amount);
  bearer.setAmount(
    KIT_STATUSES.corrosion,
    strength + (strength < fight.settings.corrosion.knee ? 1 : CORROSION_PAST_KNEE),
  );
  fight.kit?.dealItemDamage(bearer, Math.floor(strength), 'corrosion', null);
  return amount < 0 ? TURN : Tick.Last;
}
