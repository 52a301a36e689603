// Actions that choose among a monster's other moves: in a fixed cycle, or by weight.
import { type Actor, Clock } from '../engine/fight/actor.js';
import { Action } from '../engine/fight/fight.js';
import type { Time } from '../engine/fight/schedule.js';

export type Move = (self: Actor) => Time | Action.Impossible;

/**
 * Builds the `cycle` action, which skips an ability that cannot be used. For an attack that is out of reach, the action
 * is impossible and keeps its position, so that a later rule closes in.
 */
export function cycleAction(moves: ReadonlyMap<string, Move>): Move {
  return (self) => {
    const cycle = (self.params.cycle ?? []) as readonly string[];
    for (let tried = 0; tried < cycle.length; tried++) {
      const position = (self.clocks[Clock.Cycle] + tried) % cycle.length;
      const cost = (moves.get(cycle[position]) as Move)(self);
      if (cost === Action.Impossible && cycle[position] !== 'attack') continue;
      self.clocks[Clock.Cycle] = cost === Action.Impossible ? position : position + 1;
      return cost;
    }
    return Action.Impossible;
  };
}

/**
 * Builds the `pick` action, which draws again after an ability that cannot be used. For an attack that is out of reach,
 * the action is impossible, so that a later rule closes in.
 */
export function pickAction(moves: ReadonlyMap<string, Move>): Move {
  const [names, actions] = [[...moves.keys()], [...moves.values()]];
  const weights = new Float64Array(names.length);
  return (self) => {
    const written = self.params.pick as Readonly<Record<string, number | undefined>> | undefined;
    for (let at = 0; at < names.length; at++) weights[at] = written?.[names[at]] ?? 0;
    for (let drawn = drawWeighted(weights, self); drawn >= 0; drawn = drawWeighted(weights, self)) {
      weights[drawn] = 0;
      const cost = actions[drawn](self);
      if (cost !== Action.Impossible || names[drawn] === 'attack') return cost;
    }
    return Action.Impossible;
  };
}

/** Draws an index by weight. Returns −1 if every weight is 0. */
function drawWeighted(weights: Float64Array, { dice }: Actor): number {
  let total = 0;
  for (let at = 0; at < weights.length; at++) total += weights[at];
  let drawn = -1;
  for (let at = 0, left = dice.next() * total; at < weights.length && left >= 0; at++) {
    if (weights[at] > 0) drawn = at;
    left -= weights[at];
  }
  return drawn;
}
