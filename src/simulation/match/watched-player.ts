import type { FightDefinition } from '../../model/definition.js';
import type { Pairing } from '../../stats/pairing.js';
import { type Tally, TallyBuilder } from '../../stats/tally.js';
import type { LoadedFight } from '../loaded-fight.js';
import type { Player } from './fight-player.js';
import { buildTrial } from './probe.js';
import { digestOf, playAgain, playWatched, type ScriptedFight } from './watched-fights.js';

/** The share of the playing time that replaying fights may take. Loading fresh copies may take as much again. */
const CHECKING_SHARE = 0.05;
/** Allowances on top of that share, so that a short run has all its fights replayed. */
const FIRST_CHECKS_MILLISECONDS = 200;
const FIRST_COPIES_MILLISECONDS = 1000;
const QUICK_FIGHT_MILLISECONDS = 2;
const TURNS_AT_ONCE = 100;

let specializations = 0;

/**
 * Plays fights with a user's script under the time limit. After each range it replays some of the fights in reverse
 * order on a trial copy of the script, to check that they depend only on the seed.
 */
export class WatchedPlayer implements Player {
  milliseconds = 0;
  private readonly compiled: LoadedFight & ScriptedFight;
  private readonly tallyBuilder: TallyBuilder;
  /** How many ranges each definition has played, by its id. */
  private readonly ranges = new Map<number, number>();
  private definition: FightDefinition;
  private definitionId: number;
  private trial: (LoadedFight & ScriptedFight) | undefined;
  private trialId = -1;
  private playTurns: (() => boolean) | undefined;
  private fights = 0;
  private copies = 0;
  private copyingMilliseconds = 0;
  private checkingMilliseconds = 0;

  constructor(compiled: LoadedFight & ScriptedFight, id: number, definition: FightDefinition) {
    this.compiled = compiled;
    this.tallyBuilder = new TallyBuilder(compiled.match.index.size);
    this.definition = definition;
    this.definitionId = id;
  }

  switchTo(id: number, definition: FightDefinition): void {
    if (id !== this.definitionId) this.compiled.retune(definition);
    this.tallyBuilder.countExactly(definition.exactHistograms);
    this.definition = definition;
    this.definitionId = id;
  }

  /**
   * Specializes as `FightPlayer` does. The time limit then covers many turns at once, so a slow script is not
   * specialized.
   */
  specialize(): void {
    if (this.playTurns !== undefined || this.milliseconds > QUICK_FIGHT_MILLISECONDS * this.fights) return;
    const source = `const [match] = parts;
      return function playTurns${specializations++}() {
        try {
          for (let turn = 0; turn < ${TURNS_AT_ONCE}; turn++) {
            if (!match.advance()) return false;
            match.act();
          }
          return true;
        } catch (error) {
          throw match.withContext(error);
        }
      };`;
    this.playTurns = new Function('parts', source)([this.compiled.match]);
  }

  async play(seed: number, from: number, to: number, pairing?: Pairing): Promise<Tally> {
    const { match, scripts } = this.compiled;
    const { fight } = match;
    const digests = new Int32Array(to - from);
    /** The fights that read the clock or called `Math.random`. */
    const suspects: number[] = [];
    const onFight = (index: number): void => {
      this.tallyBuilder.add(index, fight.outcome, fight.ledger);
      pairing?.add(index, fight.outcome, fight.ledger);
      digests[index - from] = digestOf(match);
      if (scripts.environment.unseededReads > 0) suspects.push(index);
      scripts.environment.unseededReads = 0;
    };
    const started = performance.now();
    await playWatched(this.compiled, { seed, indices: indicesFrom(from, to, 1), onFight, playTurns: this.playTurns });
    this.fights += to - from;
    this.milliseconds += performance.now() - started;
    await this.check(seed, from, digests, suspects);
    return { ...this.tallyBuilder.drain(), gaps: pairing?.drain() ?? [] };
  }

  private async check(seed: number, from: number, digests: Int32Array, suspects: readonly number[]): Promise<void> {
    const trial = await this.trialCopy();
    const started = performance.now();
    const end = started + FIRST_CHECKS_MILLISECONDS + CHECKING_SHARE * this.milliseconds - this.checkingMilliseconds;
    // The last fight has the most history behind it, so it is always played again, and so is one suspect.
    function* indices(): Generator<number> {
      const last = from + digests.length - 1;
      yield* new Set([last, ...suspects.slice(-1)]);
      for (const more of [suspects.slice(0, -1), indicesFrom(last - 1, from - 1, -1)])
        for (const index of more) {
          if (performance.now() >= end) return;
          yield index;
        }
    }
    await playAgain(trial, { seed, indices: indices() }, (index) => digests[index - from]);
    this.checkingMilliseconds += performance.now() - started;
  }

  /**
   * Returns the trial copy. A copy gathers hidden state too, so each definition gets a fresh one for its 1st range, its
   * 2nd, its 8th, its 32nd and so on.
   */
  private async trialCopy(): Promise<ScriptedFight> {
    const { definition, definitionId } = this;
    const range = (this.ranges.get(definitionId) ?? 0) + 1;
    this.ranges.set(definitionId, range);
    const hasTime = this.copyingMilliseconds < FIRST_COPIES_MILLISECONDS + CHECKING_SHARE * this.milliseconds;
    if (this.trial === undefined || (hasTime && (range === 1 || Math.log2(range) % 2 === 1))) {
      const started = performance.now();
      this.trial = await buildTrial(definition, this.copies++ % 2 === 0 ? 'high' : 'low');
      this.copyingMilliseconds += performance.now() - started;
    } else if (this.trialId !== definitionId) this.trial.retune(definition);
    this.trialId = definitionId;
    return this.trial;
  }
}

function* indicesFrom(from: number, end: number, step: 1 | -1): Generator<number> {
  for (let index = from; index !== end; index += step) yield index;
}
