import { CellFlag, Cells, type Fight, healAndCure, Mode, STATUSES, TileFlag, TOXIC_GAS } from '#script/remixed';
import { Colour, type Lich } from './declarations.js';

function countOf(colours: number): number {
  return (colours & 1) + ((colours >> 1) & 1) + ((colours >> 2) & 1) + (colours >> 3);
}

function drawColour(lich: Lich, colours: number): Colour {
  let colour = Colour.Red;
  for (let skip = lich.dice.below(countOf(colours)); skip > 0 || !((colours >> colour) & 1); colour++)
    skip -= (colours >> colour) & 1;
  return colour;
}

/** Skulls are placed in the order of their colours and never replaced, so a colour's slot is known. */
function isAlive(fight: Fight, lich: Lich, colour: Colour): boolean {
  return fight.population.slotsOf(lich.minions.runicSkull)[countOf(lich.state.placed & ((1 << colour) - 1))].hp > 0;
}

/** Places the skulls on distinct pedestals, even ones that a creature stands on. */
export function placeSkulls(fight: Fight, lich: Lich): void {
  const { grid, picker } = fight;
  const { count, anyColours } = lich.params.skulls;
  const skulls = fight.population.slotsOf(lich.minions.runicSkull);
  let colours = (1 << (anyColours ? Colour.Count : count)) - 1;
  while (countOf(colours) > count) colours &= ~(1 << drawColour(lich, colours));
  for (let colour = Colour.Red; colour < Colour.Count; colour++) {
    if (!((colours >> colour) & 1)) continue;
    const placed = countOf(lich.state.placed);
    for (let cell = 0; cell < grid.size; cell++) {
      let isFree = grid.has(cell, TileFlag.Pedestal);
      for (let other = 0; isFree && other < placed; other++) isFree = skulls[other].cell !== cell;
      if (isFree) picker.add(cell);
    }
    const pedestal = picker.draw(lich.dice);
    if (pedestal !== Cells.None && fight.spawn(lich.minions.runicSkull, pedestal, Mode.Wandering))
      lich.state.placed |= 1 << colour;
  }
  lich.state.roster = lich.state.placed;
}

/**
 * Invokes a random living skull, and returns false if there is none. A destroyed skull stays on the roster, and adds to
 * the strength, until it happens to be drawn.
 */
export function invokeSkull(fight: Fight, lich: Lich): boolean {
  const { state } = lich;
  state.isShielded = false;
  while (state.roster !== 0) {
    const colour = drawColour(lich, state.roster);
    if (isAlive(fight, lich, colour)) {
      takeEffect(fight, lich, colour, countOf(lich.params.skulls.deadCount ? state.placed : state.roster));
      return true;
    }
    state.roster &= ~(1 << colour);
  }
  return false;
}

function takeEffect(fight: Fight, lich: Lich, colour: Colour, strength: number): void {
  const { heal, skeletons, gas } = lich.params.skulls;
  if (colour === Colour.Red) {
    fight.count(lich.counts.skullRed);
    fight.log?.note(lich, 'invokes the red skull');
    healAndCure(fight, lich, Math.floor(heal * strength * lich.maxHp), 'skull');
  } else if (colour === Colour.Blue) {
    fight.count(lich.counts.skullBlue);
    fight.log?.note(lich, 'invokes the blue skull');
    for (let raised = 0; raised < skeletons * strength; raised++) raiseSkeleton(fight, lich);
  } else if (colour === Colour.Green) {
    fight.count(lich.counts.skullGreen);
    fight.log?.note(lich, 'invokes the green skull');
    releaseGas(fight, lich, gas * strength);
  } else {
    fight.count(lich.counts.skullPurple);
    fight.log?.note(lich, 'invokes the purple skull');
    lich.state.isShielded = true;
  }
}

/** A skeleton starts on the Lich's own cell and lands later, so two can draw the same landing. */
function raiseSkeleton(fight: Fight, lich: Lich): void {
  const landing = fight.picker.drawNextTo(lich.dice, lich.cell, CellFlag.NotFree);
  const skeleton = landing === Cells.None ? null : fight.spawn(lich.minions.skeleton, lich.cell, Mode.Hunting);
  if (skeleton !== null) fight.effects.afflict(skeleton, STATUSES.landing, landing);
}

function releaseGas({ grid, effects }: Fight, lich: Lich, amount: number): void {
  if (!lich.params.skulls.gasAsArea) {
    effects.seed(TOXIC_GAS, lich.cell, amount);
    return;
  }
  for (let distance = 0, left = amount; left > 0 && distance < Math.max(grid.width, grid.height); distance++) {
    for (let cell = 0; left > 0 && cell < grid.size; cell++) {
      if (grid.distance(lich.cell, cell) !== distance || grid.has(cell, CellFlag.Solid)) continue;
      effects.seed(TOXIC_GAS, cell, 1);
      left--;
    }
  }
}
