// The one place where tests reach into the compiler of YAML games.
import { Outcome } from '#src/model/measures.js';
import { Control } from '#src/rules/play/state.js';

export const sourceOf = (match) => match.source;
export const ledgerOf = (match) => [...match.fight.ledger];
export const save = (match) => match.fight.save();
export const restore = (match, snapshot) => match.fight.restore(snapshot);
export const timeOf = (match) => match.fight.now;
export const isOpen = (match) => match.fight.outcome === Outcome.Open;

/** Returns the hero, the boss and the minions that are on the map. A fight in which nobody moves has no cells. */
export function unitsOf({ fight: { state, arena } }) {
  const minions = [...state.enemies.subarray(0, state.control[Control.Enemies])].filter((unit) => unit > 1);
  return [0, 1, ...minions].map((unit) => ({
    hp: state.hp[unit],
    maxHp: state.maxHp[unit],
    cell: arena === undefined ? undefined : state.cell[unit],
  }));
}

/** Makes every draw of the boss the same number in [0, 1). */
export function fixBossDraws(match, draw) {
  match.fight.dice[1].bits = () => Math.floor(draw * 2 ** 32) | 0;
}

/** Plays on by the policy from a choice of the hero's, and returns the outcome. `onChoice` runs before each action. */
export function playOn(match, onChoice = () => {}) {
  do {
    onChoice();
    match.act();
  } while (match.advance());
  return match.finish();
}

/** Starts a fight, and plays up to the hero's choice after some actions. Returns false if the fight ends first. */
export function playUpTo(match, seed, index, actions = 0) {
  match.reset(seed, index);
  for (let done = 0; match.advance(); done++) {
    if (done === actions) return true;
    match.act();
  }
  return false;
}
