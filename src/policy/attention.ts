import { Stream } from '../engine/dice/random.js';
import type { Fight } from '../engine/fight/fight.js';
import { Lane } from '../engine/fight/match.js';
import type { Time } from '../engine/fight/schedule.js';
import { Cells } from '../engine/grid/grid.js';
import { type Layer, THREAT } from '../engine/grid/layer.js';
import type { Memory } from '../engine/state/memory.js';

const enum Marks {
  /** The telegraphs that have had their roll to be missed. */
  Judged,
  Missed,
  Count,
}

/**
 * Models a player who overlooks some telegraphs, at the policy's `mistakeRate`. A telegraph is missed or seen as a
 * whole, however many turns it shows for. The rolls come from a separate stream, so the fight's own rolls stay in step
 * with those of a player who misses none.
 */
export class Attention {
  private readonly fight: Fight;
  private readonly threat: Layer;
  private readonly mistakeRate: number;
  private readonly dice: Stream;
  private readonly marks: Int32Array;

  constructor(memory: Memory, fight: Fight, mistakeRate: number) {
    this.fight = fight;
    this.threat = fight.effects.layer(THREAT);
    this.mistakeRate = mistakeRate;
    this.dice = new Stream(memory);
    this.marks = memory.take(Int32Array, Marks.Count);
  }

  get isMissingAny(): boolean {
    return this.marks[Marks.Missed] !== 0;
  }

  begin(): void {
    this.dice.seed(this.fight.hashForRetry(Lane.PolicyLow), this.fight.hashForRetry(Lane.PolicyHigh), 0);
  }

  /** Takes the hero's turn with the missed telegraphs hidden from the cell flags, which policies read. */
  during(act: () => Time): Time {
    this.judge();
    if (!this.isMissingAny) return act();
    this.show(~this.marks[Marks.Missed]);
    const cost = act();
    this.show(~0);
    return cost;
  }

  private judge(): void {
    const { threat, marks } = this;
    let showing = 0;
    for (let cell = threat.next(threat.first); cell !== Cells.None; cell = threat.next(cell + 1))
      showing |= threat.at(cell);
    const judged = marks[Marks.Judged] & showing & ~threat.takeLifted();
    marks[Marks.Missed] &= judged;
    for (let fresh = showing & ~judged; fresh !== 0; fresh &= fresh - 1)
      if (this.dice.chance(this.mistakeRate)) marks[Marks.Missed] |= fresh & -fresh;
    marks[Marks.Judged] = showing;
  }

  private show(marks: number): void {
    const { threat } = this;
    const { flags } = this.fight.grid;
    for (let cell = threat.next(threat.first); cell !== Cells.None; cell = threat.next(cell + 1)) {
      if (threat.hasMark(cell, marks)) flags[cell] |= THREAT.flag;
      else flags[cell] &= ~THREAT.flag;
    }
  }
}
