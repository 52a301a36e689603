// The King's two abilities in the first stage: linking his life to a subject, and backing off behind one.
import { CellFlag, Cells, type Creature, cellOnLine, type Fight, STATUSES, type Time } from '#script/shattered';
import { type King, Trick } from './declarations.js';

const TURN = 1;
const EVEN = 0.5;

/** Uses a life link or a swap, if one is due and the King has a subject for it. */
export function useTrick(fight: Fight, king: King): Time | undefined {
  const { state } = king;
  const { tricks, timers } = king.params;
  if (state.trickTimer > 0) {
    state.trickTimer--;
    return undefined;
  }
  if (!state.isTrickOwed) state.trick = pickTrick(king);
  const isDone = perform(fight, king);
  state.isTrickOwed = !isDone && !tricks.linkFallsBack;
  if (!isDone) return undefined;
  state.trickTimer += tricks.cooldown.draw(king.dice) - (timers.countLastTurn ? 1 : 0);
  return TURN;
}

function pickTrick({ state, params, dice }: King): Trick {
  const { links, swaps, repeat } = params.tricks;
  if (!links) return swaps ? Trick.Swap : Trick.None;
  if (!swaps) return Trick.Link;
  const linkChance = state.trick === Trick.None ? EVEN : state.trick === Trick.Link ? repeat : 1 - repeat;
  return dice.chance(linkChance) ? Trick.Link : Trick.Swap;
}

/** Performs the chosen trick. A link that falls back to a swap counts as a swap for the next pick. */
function perform(fight: Fight, king: King): boolean {
  const { state } = king;
  const { swaps, linkFallsBack } = king.params.tricks;
  if (state.trick === Trick.Link && link(fight, king)) return true;
  const triesSwap = state.trick === Trick.Swap || (swaps && linkFallsBack);
  if (!triesSwap || !swap(fight, king)) return false;
  state.trick = Trick.Swap;
  return true;
}

function farthestSubject({ grid, population, picker }: Fight, king: King, skipsLinked: boolean): Creature | null {
  for (let age = 0, farthest = 0; age < population.monsters; age++) {
    const subject = population.monsterAt(age);
    const distance = grid.distance(subject.cell, king.cell);
    if (subject === king || distance < farthest || (skipsLinked && subject.has(STATUSES.lifeLink))) continue;
    if (distance > farthest) picker.clear();
    farthest = distance;
    picker.add(subject.cell);
  }
  return picker.size === 0 ? null : population.occupantOf(picker.draw(king.dice));
}

function link(fight: Fight, king: King): boolean {
  const subject = farthestSubject(fight, king, true);
  if (subject === null) return false;
  fight.count(king.counts.lifeLinks);
  fight.effects.extend(subject, STATUSES.lifeLink, king.params.tricks.linkTurns);
  return true;
}

/** Moves the King back a step, and puts his farthest subject between him and the hero. */
function swap(fight: Fight, king: King): boolean {
  const { grid, hero } = fight;
  const subject = king.hasTarget ? farthestSubject(fight, king, false) : null;
  if (subject === null) return false;
  fight.count(king.counts.teleports);
  fight.log?.note(king, 'backs off behind a subject');
  const behind = cellOnLine(grid, hero.cell, king.cell, king.range + 1);
  const back = grid.isFree(behind) ? behind : grid.farthestNeighbour(king.cell, hero.cell, CellFlag.NotFree);
  if (back !== Cells.None && grid.squaredDistance(back, hero.cell) > grid.squaredDistance(king.cell, hero.cell))
    fight.place(king, back);
  const front = grid.nearestNeighbour(hero.cell, king.cell, CellFlag.NotFree);
  if (front !== Cells.None && grid.squaredDistance(front, king.cell) < grid.squaredDistance(hero.cell, king.cell))
    fight.place(subject, front);
  return true;
}
