import type { Stream } from '../../engine/dice/random.js';
import type { Cell } from '../../engine/grid/grid.js';
import { isLineClear, isOnRay, markRay } from '../../engine/grid/lines.js';
import { CellFlag } from '../../engine/grid/terrain.js';
import type { Memory } from '../../engine/state/memory.js';
import { Lead } from '../form/form.js';
import type { Arena } from './arena.js';
import { NO_SITE, RuleFault } from './fault.js';
import { Control, Meter, type State } from './state.js';

export const MOST_TELEGRAPHS = 500;

/** An area is a radius from 0 up, or one of these. */
export const enum AreaShape {
  None = -2,
  Ray,
}

/** The two marks of the threat layer that all telegraphs share. The lower bits are left to scripts. */
export const enum TelegraphMark {
  Missed = 1 << 29,
  Seen = 1 << 30,
}

const enum CastField {
  Ability,
  User,
  Origin,
  Centre,
  Shape,
  Mark,
  Count,
}

/** The telegraphed abilities that are under way, in the order in which they land. */
export class Telegraphs {
  private readonly state: State;
  private readonly arena: Arena;
  private readonly due: Float64Array;
  private readonly casts: Int32Array;

  constructor(memory: Memory, state: State, arena: Arena) {
    this.state = state;
    this.arena = arena;
    this.due = memory.take(Float64Array, MOST_TELEGRAPHS);
    this.casts = memory.take(Int32Array, MOST_TELEGRAPHS * CastField.Count);
    state.times.push(this.due);
  }

  get nextAbility(): number {
    return this.casts[CastField.Ability];
  }

  get nextUser(): number {
    return this.casts[CastField.User];
  }

  start(
    ability: number,
    user: number,
    due: number,
    centre: Cell,
    shape: number,
    isMissed: boolean,
    dice: Stream,
  ): void {
    const { state, casts } = this;
    let at = state.control[Control.Telegraphs]++;
    if (at === MOST_TELEGRAPHS)
      throw new RuleFault(
        NO_SITE,
        `more than ${MOST_TELEGRAPHS} telegraphs would be under way at once. Give the ability a cooldown.`,
      );
    for (; at > 0 && this.due[at - 1] > due; at--) this.copy(at - 1, at);
    // Telegraphs that land at the same time do so in a random order.
    let ties = 0;
    while (ties < at && this.due[at - 1 - ties] === due) ties++;
    for (const place = ties === 0 ? at : at - dice.below(ties + 1); at > place; at--) this.copy(at - 1, at);
    const row = at * CastField.Count;
    this.due[at] = due;
    casts[row + CastField.Ability] = ability;
    casts[row + CastField.User] = user;
    casts[row + CastField.Origin] = state.cell[user];
    casts[row + CastField.Centre] = centre;
    casts[row + CastField.Shape] = shape;
    casts[row + CastField.Mark] = isMissed ? TelegraphMark.Missed : TelegraphMark.Seen;
    state.casts[user]++;
    state.meters[Meter.NextTelegraph] = this.due[0];
    this.mark(row);
  }

  /** Ends the next telegraph, and returns true if its area covers the hero. */
  finishNext(): boolean {
    const { state, casts } = this;
    const isCaught = this.coversHero(casts[CastField.Origin], casts[CastField.Centre], casts[CastField.Shape]);
    const left = --state.control[Control.Telegraphs];
    state.casts[this.nextUser]--;
    this.arena.threat.unmark(TelegraphMark.Seen | TelegraphMark.Missed);
    for (let at = 0; at < left; at++) {
      this.copy(at + 1, at);
      this.mark(at * CastField.Count);
    }
    state.meters[Meter.NextTelegraph] = left === 0 ? Infinity : this.due[0];
    return isCaught;
  }

  coversHero(origin: Cell, centre: Cell, shape: number): boolean {
    const { grid, reach } = this.arena;
    const hero = this.state.cell[Lead.Hero];
    if (shape !== AreaShape.Ray) return shape !== AreaShape.None && reach.covers(centre, shape, hero);
    return (
      hero !== origin &&
      isOnRay(grid, origin, centre, hero) &&
      isLineClear(grid, origin, hero, CellFlag.Unwalkable, centre)
    );
  }

  clearUnused(): void {
    const count = this.state.control[Control.Telegraphs];
    this.due.fill(0, count);
    this.casts.fill(0, count * CastField.Count);
  }

  private copy(from: number, to: number): void {
    const { casts } = this;
    this.due[to] = this.due[from];
    for (let field = 0; field < CastField.Count; field++)
      casts[to * CastField.Count + field] = casts[from * CastField.Count + field];
  }

  private mark(row: number): void {
    const { casts } = this;
    const { grid, threat, reach } = this.arena;
    const [centre, shape, mark] = [
      casts[row + CastField.Centre],
      casts[row + CastField.Shape],
      casts[row + CastField.Mark],
    ];
    if (shape === AreaShape.Ray)
      markRay(grid, threat, casts[row + CastField.Origin], centre, mark, CellFlag.Unwalkable);
    else if (shape === 0) threat.mark(centre, mark);
    else if (shape !== AreaShape.None) reach.mark(threat, centre, shape, mark);
  }
}
