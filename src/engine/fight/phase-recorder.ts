import { Measure, PhaseMeasure } from '../../model/measures.js';
import type { Slot } from './ledger.js';

/** Splits a fight's turns and HP lost by the boss's phase. If several phases hold at once, the last one counts. */
export class PhaseRecorder {
  private readonly ledger: Float64Array;
  /** The first slot of the opening, which the slots of each phase follow. 0 for a boss with no phases. */
  private readonly first: Slot;

  constructor(ledger: Float64Array, first: Slot) {
    this.ledger = ledger;
    this.first = first;
  }

  /** Starts recording a phase. `phases` has a bit for each phase that holds. */
  open(phases: number): void {
    if (this.first === 0) return;
    const { ledger } = this;
    ledger[Measure.Phase] = this.first + (32 - Math.clz32(phases)) * PhaseMeasure.Count;
    ledger[Measure.TurnsBeforePhase] = ledger[Measure.Turns];
    ledger[Measure.HpLostBeforePhase] = ledger[Measure.HpLost];
  }

  /** Records a change of phase. Changes during a fight's set-up, before `open`, are ignored. */
  switchTo(phases: number): void {
    if (this.ledger[Measure.Phase] === 0) return;
    this.close(false);
    this.open(phases);
  }

  close(isLoss: boolean): void {
    const { ledger } = this;
    const phase = ledger[Measure.Phase] | 0;
    if (phase === 0) return;
    ledger[Measure.Phase] = 0;
    ledger[phase + PhaseMeasure.Reached] = 1;
    ledger[phase + PhaseMeasure.Turns] += ledger[Measure.Turns] - ledger[Measure.TurnsBeforePhase];
    ledger[phase + PhaseMeasure.HpLost] += ledger[Measure.HpLost] - ledger[Measure.HpLostBeforePhase];
    if (isLoss) ledger[phase + PhaseMeasure.Deaths] = 1;
  }
}
