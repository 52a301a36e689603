// Adapts the engine's `Match` to the `Simulation` interface. A `Player` plays ranges of fights: `FightPlayer` at full
// speed, or `WatchedPlayer` with checks on a user's script. The other files here replay fights and sample attacks.
import type { CompiledFight } from '../../compile/build.js';
import type { FightDefinition } from '../../model/definition.js';
import type { LedgerEntry } from '../../model/measures.js';
import { heroActions } from '../../policy/hero-actions.js';
import type { Tally } from '../../stats/tally.js';
import type { AttackSample, PlayRequest, Replay, Simulation, Term } from '../simulation.js';
import { FightPlayer, type Player } from './fight-player.js';
import { sampleAttacks } from './sample-attacks.js';

/** No request has this id, so a player that starts with it is retuned before it plays. */
const NO_DEFINITION = -1;

/** The simulation of one hero against a boss, played by the engine's `Match`. */
export class MatchSimulation implements Simulation {
  readonly entries: readonly LedgerEntry[];
  private readonly compiled: CompiledFight;
  private readonly definition: FightDefinition;
  private player: Player | undefined;

  constructor(compiled: CompiledFight, definition: FightDefinition) {
    this.compiled = compiled;
    this.definition = definition;
    this.entries = compiled.match.index.entries;
  }

  vocabulary(): { actions: Term[]; words: Term[] } {
    const { game, variables: words } = this.compiled;
    return { actions: termsOf(Object.entries(heroActions(game))), words: termsOf(words) };
  }

  async play({ definition, definitionId, seed, from, to, pairing, optimizeAfter }: PlayRequest): Promise<Tally> {
    this.player ??= await this.createPlayer(definition === this.definition ? definitionId : NO_DEFINITION);
    const { player } = this;
    player.switchTo(definitionId, definition);
    if (optimizeAfter !== undefined && player.milliseconds >= optimizeAfter) player.specialize();
    return player.play(seed, from, to, pairing);
  }

  /** The narrator is loaded only here, so that workers never load it. */
  async replay(seed: number, index: number, drawsMaps: boolean): Promise<Replay> {
    const { replayFight } = await import('./replay-fight.js');
    return replayFight(this.compiled, this.definition, { seed, index, drawsMaps });
  }

  sampleAttacks(seed: number, count: number): AttackSample[] {
    return sampleAttacks(this.compiled, seed, count);
  }

  private async createPlayer(definitionId: number): Promise<Player> {
    const { compiled } = this;
    const { scripts } = compiled;
    if (scripts === undefined) return new FightPlayer(compiled, definitionId);
    const { WatchedPlayer } = await import('./watched-player.js');
    return new WatchedPlayer({ ...compiled, scripts }, definitionId, this.definition);
  }
}

function termsOf(entries: Iterable<readonly [string, { readonly about: string }]>): Term[] {
  return [...entries].map(([name, { about }]) => ({ name, about }));
}
