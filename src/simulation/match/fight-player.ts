import type { FightDefinition } from '../../model/definition.js';
import type { Pairing } from '../../stats/pairing.js';
import { type Tally, TallyBuilder } from '../../stats/tally.js';
import type { LoadedFight, Stepper } from '../loaded-fight.js';
import { neverOptimize } from './never-optimize.js';

let specializations = 0;

/** Plays ranges of one match's fights into tallies. */
export interface Player {
  /** The time spent on fights so far. */
  readonly milliseconds: number;
  switchTo(id: number, definition: FightDefinition): void;
  play(seed: number, from: number, to: number, pairing?: Pairing): Tally | Promise<Tally>;
  specialize(): void;
}

/** Plays fights that have no user script, and so need no time limit or repeatability check. */
export class FightPlayer implements Player {
  milliseconds = 0;
  private readonly compiled: LoadedFight;
  private readonly match: Stepper;
  private readonly tallyBuilder: TallyBuilder;
  private playOne: (seed: number, index: number) => void;
  private isSpecialized: boolean;
  private definitionId: number;

  constructor(compiled: LoadedFight, definitionId: number) {
    const { match } = compiled;
    this.compiled = compiled;
    this.match = match;
    this.definitionId = definitionId;
    this.tallyBuilder = new TallyBuilder(match.index.size);
    this.isSpecialized = compiled.isSpecialized;
    if (compiled.isSpecialized) {
      this.playOne = (seed, index) => this.tallyBuilder.add(index, match.play(seed, index), match.fight.ledger);
      return;
    }
    this.playOne = this.compileLoop();
    neverOptimize(this.playOne);
  }

  switchTo(id: number, definition: FightDefinition): void {
    if (id !== this.definitionId) this.compiled.retune(definition);
    this.tallyBuilder.countExactly(definition.exactHistograms);
    this.definitionId = id;
  }

  play(seed: number, from: number, to: number, pairing?: Pairing): Tally {
    const { fight } = this.match;
    const started = performance.now();
    for (let index = from; index < to; index++) {
      this.playOne(seed, index);
      pairing?.add(index, fight.outcome, fight.ledger);
    }
    this.milliseconds += performance.now() - started;
    return { ...this.tallyBuilder.drain(), gaps: pairing?.drain() ?? [] };
  }

  /**
   * Swaps in the same function, compiled from source that no other function shares. V8 treats what such a closure holds
   * as constants, and so reads the fight's buffer at fixed addresses. The extra compilation would not pay off in a
   * short run.
   */
  specialize(): void {
    if (this.isSpecialized) return;
    this.isSpecialized = true;
    this.playOne = this.compileLoop();
  }

  private compileLoop(): (seed: number, index: number) => void {
    // The source repeats the loop of `Match.playToEnd`, since V8 optimizes a function by the work done in its own body.
    const source = `const [match, tallyBuilder] = parts;
      return function playOne${specializations++}(seed, index) {
        match.reset(seed, index);
        try {
          while (match.advance()) match.act();
        } catch (error) {
          throw match.withContext(error);
        }
        tallyBuilder.add(index, match.finish(), match.fight.ledger);
      };`;
    return new Function('parts', source)([this.match, this.tallyBuilder]);
  }
}
