import {
  CellFlag,
  Cells,
  type Creature,
  DARKNESS,
  defineScript,
  type Fight,
  FOLIAGE,
  field,
  Mode,
  type Self,
  TileFlag,
} from '#script/remixed';
import { raiseMaze } from './maze.js';
import { drawNearest } from './nearest.js';

const SHADOW_LORD = {
  params: {
    retreat: field.group({
      cooldown: field.whole('he is ready again one turn after this many'),
      distance: field.whole('he blinks to more than this far from his attacker', { max: 100 }),
    }),
    maze: field.group({
      step: field.whole('cells from one wall to the next', { min: 2, max: 100 }),
      rebuilt: field.flag('every retreat builds it anew, and not only the first'),
    }),
    crystal: field.group({
      afterFlight: field.flag('it comes when the flight ends, and not when it starts'),
      backlash: field.chance('share of max HP that he loses when the pedestal is taken'),
    }),
    summon: field.group({
      wraithChance: field.chance('chance of wraiths, and not a shadow'),
      wraiths: field.whole('tries to place a wraith', { max: 100 }),
      wraithDelay: field.number('turns before they first act', { max: 100 }),
      despiteHits: field.flag('a hit during the flight does not cancel it'),
      findsRoom: field.flag('with no cell next to him, a summon takes the nearest, and is not wasted'),
    }),
    darknessHeal: field.chance('share of his missing HP healed per turn in darkness'),
    foliageDamage: field.whole('HP lost per turn in foliage'),
  },
  state: { cooldown: -1, hasMaze: false, isAway: false },
  counts: ['blinks', 'summons', 'bossSelfDamage', 'bossFoliageTicks'],
  sources: ['backlash', 'foliage'],
  minions: ['wraith', 'shadow', 'crystal'],
  layers: [DARKNESS, FOLIAGE],
} as const;

type ShadowLord = Self<typeof SHADOW_LORD>;

/**
 * Raises a crystal on a random pedestal. If any creature stands there, even the Shadow Lord, the spell hurts him
 * instead.
 */
function raiseCrystal(fight: Fight, lord: ShadowLord): void {
  const { grid, picker } = fight;
  picker.addWhere(TileFlag.Pedestal, TileFlag.Pedestal);
  const pedestal = picker.draw(lord.dice);
  if (pedestal === Cells.None) return;
  if (!grid.has(pedestal, CellFlag.Occupied)) {
    fight.spawn(lord.minions.crystal, pedestal, Mode.Sleeping);
  } else if (lord.params.crystal.backlash > 0) {
    fight.count(lord.counts.bossSelfDamage);
    fight.damage(lord, Math.floor(lord.maxHp * lord.params.crystal.backlash), lord.sources.backlash, lord);
  }
}

/** Blinks away and builds the maze, in no time. The Shadow Lord is still on his old cell while the maze goes up. */
function retreat(fight: Fight, lord: ShadowLord, attacker: Creature): void {
  const { state, params } = lord;
  lord.mode = Mode.Fleeing;
  fight.count(lord.counts.blinks);
  fight.log?.note(lord, state.hasMaze ? 'blinks away' : 'blinks away, and twists the level into a maze');
  // The Shadow Lord can land in a wall, or on the border.
  const cell = drawNearest(fight, lord, CellFlag.Occupied, 0, attacker.cell, params.retreat.distance);
  if (!state.hasMaze || params.maze.rebuilt) raiseMaze(fight, params.maze.step);
  state.hasMaze = true;
  state.isAway = true;
  if (!params.crystal.afterFlight) raiseCrystal(fight, lord);
  state.cooldown = params.retreat.cooldown;
  if (cell !== Cells.None && lord.hp > 0) fight.place(lord, cell);
}

function summonShadow(fight: Fight, lord: ShadowLord): void {
  const mask = CellFlag.Solid | CellFlag.Occupied;
  const wall = lord.params.summon.findsRoom
    ? drawNearest(fight, lord, mask, CellFlag.Solid)
    : fight.picker.drawNextTo(lord.dice, lord.cell, mask, CellFlag.Solid);
  const shadow = wall === Cells.None ? null : fight.spawn(lord.minions.shadow, wall, Mode.Wandering);
  if (shadow !== null && fight.grid.has(wall, CellFlag.Door)) fight.place(shadow, wall);
}

/** Tries to summon one wraith. A try that draws a pedestal is wasted. */
function summonWraith(fight: Fight, lord: ShadowLord): void {
  const { findsRoom, wraithDelay } = lord.params.summon;
  const cell = findsRoom
    ? drawNearest(fight, lord, CellFlag.NotFree | TileFlag.Pedestal, 0)
    : fight.picker.drawNextTo(lord.dice, lord.cell, CellFlag.NotFree);
  if (cell === Cells.None || fight.grid.has(cell, TileFlag.Pedestal)) return;
  const wraith = fight.spawn(lord.minions.wraith, cell, Mode.Hunting, wraithDelay);
  if (wraith !== null) wraith.aware = true;
}

/** Summons a shadow or wraiths. A try that finds no cell is wasted. */
function summon(fight: Fight, lord: ShadowLord): void {
  const { wraithChance, wraiths } = lord.params.summon;
  fight.count(lord.counts.summons);
  if (!lord.dice.chance(wraithChance)) summonShadow(fight, lord);
  else for (let tried = 0; tried < wraiths; tried++) summonWraith(fight, lord);
}

/** Ends the retreat. The Shadow Lord's destination is still the cell that he fled from, so he walks back to it. */
function endFlight(fight: Fight, lord: ShadowLord): void {
  const wasFleeing = lord.mode === Mode.Fleeing;
  lord.state.isAway = false;
  if (wasFleeing) lord.mode = Mode.Wandering;
  if (wasFleeing || lord.params.summon.despiteHits) summon(fight, lord);
  if (lord.params.crystal.afterFlight) raiseCrystal(fight, lord);
}

export default defineScript(SHADOW_LORD, {
  upkeep(fight, lord) {
    const { darknessHeal, foliageDamage } = lord.params;
    if (--lord.state.cooldown < 0 && lord.state.isAway) endFlight(fight, lord);
    if (fight.grid.has(lord.cell, DARKNESS.flag))
      fight.heal(lord, Math.floor((lord.maxHp - lord.hp) * darknessHeal), 'darkness');
    if (fight.grid.has(lord.cell, FOLIAGE.flag)) {
      fight.count(lord.counts.bossFoliageTicks);
      fight.damage(lord, foliageDamage, lord.sources.foliage, lord);
    }
  },

  onDamaged(fight, lord, amount, by) {
    if (by !== lord && amount > 0 && lord.state.cooldown < 0) retreat(fight, lord, by ?? lord);
  },

  facts: {
    fleeing: {
      about: 'he is running, and a hit would cancel his summons',
      holds: (_fight, lord) => lord.mode === Mode.Fleeing,
    },
  },
});
