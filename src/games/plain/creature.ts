import type { Roll } from '../../engine/dice/roll.js';
import { Actor, ActorField, type ActorSetup } from '../../engine/fight/actor.js';
import type { Status } from '../../engine/fight/status.js';
import { CommonNumber, type Stats, type StatusRules } from './fields.js';
import type { PlainHooks } from './fight.js';

/** The bounds on speed, which keep a turn's time finite and above 0 whatever the statuses do. */
const SPEEDS = { least: 0.01, most: 100 };

export interface PlainStatus extends Status {
  readonly rules: StatusRules;
}

/** The order of a game's stats, which lets a formula read each at a fixed index. */
export interface StatLayout {
  readonly numbers: readonly string[];
  readonly rolls: readonly string[];
  readonly statuses: readonly PlainStatus[];
}

export class Creature extends Actor<Stats> {
  declare readonly hooks: Actor['hooks'] & PlainHooks<unknown>;
  /** The numeric stats after phases and statuses, in the order of the `StatLayout`. */
  readonly numbers: Float64Array;
  readonly rolls: Roll[];
  private readonly layout: StatLayout;

  constructor(setup: ActorSetup, layout: StatLayout) {
    super(setup, ActorField.FirstOfGame);
    this.layout = layout;
    this.numbers = setup.memory.take(Float64Array, layout.numbers.length);
    this.rolls = layout.rolls.map((name) => this.stats[name] as Roll);
  }

  get speed(): number {
    return this.numbers[CommonNumber.Speed];
  }

  /** Returns a numeric stat by name. */
  stat(name: string): number {
    const at = this.layout.numbers.indexOf(name);
    if (at < 0) throw new Error(`the game has no number "${name}"`);
    return this.numbers[at];
  }

  override refreshStats(): void {
    const before = this.stats;
    super.refreshStats();
    if (this.stats !== before) this.recomputeStats();
  }

  override reset(): void {
    super.reset();
    this.recomputeStats();
  }

  recomputeStats(): void {
    const { numbers, rolls, statuses } = this.layout;
    for (let at = 0; at < rolls.length; at++) this.rolls[at] = this.stats[rolls[at]] as Roll;
    for (let at = 0; at < numbers.length; at++) {
      let value = this.stats[numbers[at]] as number;
      let factor = 1;
      for (let id = 0; id < statuses.length; id++) {
        if (!this.has(statuses[id])) continue;
        value += statuses[id].rules.add[numbers[at]] ?? 0;
        factor *= statuses[id].rules.multiply[numbers[at]] ?? 1;
      }
      this.numbers[at] = value * factor;
    }
    this.numbers[CommonNumber.Speed] = Math.min(SPEEDS.most, Math.max(SPEEDS.least, this.speed));
  }
}
