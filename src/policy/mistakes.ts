import { Stream } from '../engine/dice/random.js';
import type { Fight } from '../engine/fight/fight.js';
import { HashLane } from '../engine/fight/match.js';
import type { Time } from '../engine/fight/schedule.js';
import { Cells } from '../engine/grid/grid.js';
import { type Layer, THREAT } from '../engine/grid/layer.js';
import type { Memory } from '../engine/state/memory.js';

const enum MarksField {
  /** The telegraphs that have had their roll to be missed. */
  Rolled,
  Missed,
  Count,
}

/**
 * Models a player who overlooks some telegraphs, at the policy's `mistakeRate`. A telegraph is missed or seen as a
 * whole, however many turns it shows for. The rolls come from a separate stream, so the fight's own rolls stay in step
 * with those of a player who misses none.
 */
export class MistakeModel {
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
    this.marks = memory.take(Int32Array, MarksField.Count);
  }

  get isMissingAny(): boolean {
    return this.marks[MarksField.Missed] !== 0;
  }

  begin(): void {
    this.dice.seed(this.fight.deriveHash(HashLane.PolicyLow), this.fight.deriveHash(HashLane.PolicyHigh), 0);
  }

  /** Takes the hero's turn with the missed telegraphs hidden from the cell flags, which policies read. */
  takeTurn(act: () => Time): Time {
    this.rollNewTelegraphs();
    if (!this.isMissingAny) return act();
    this.showOnly(~this.marks[MarksField.Missed]);
    const cost = act();
    this.showOnly(~0);
    return cost;
  }

  private rollNewTelegraphs(): void {
    const { threat, marks } = this;
    let showing = 0;
    for (let cell = threat.next(threat.first); cell !== Cells.None; cell = threat.next(cell + 1))
      showing |= threat.at(cell);
    const rolled = marks[MarksField.Rolled] & showing & ~threat.takeRemovedMarks();
    marks[MarksField.Missed] &= rolled;
    for (let fresh = showing & ~rolled; fresh !== 0; fresh &= fresh - 1)
      if (this.dice.chance(this.mistakeRate)) marks[MarksField.Missed] |= fresh & -fresh;
    marks[MarksField.Rolled] = showing;
  }

  private showOnly(marks: number): void {
    const { threat } = this;
    const { flags } = this.fight.grid;
    for (let cell = threat.next(threat.first); cell !== Cells.None; cell = threat.next(cell + 1)) {
      if (threat.hasMark(cell, marks)) flags[cell] |= THREAT.flag;
      else flags[cell] &= ~THREAT.flag;
    }
  }
}
