import type { RoomDefinition } from '../../model/definition.js';
import { InputError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { Measure, Outcome } from '../../model/measures.js';
import { hashFight } from '../dice/random.js';
import type { Memory } from '../state/memory.js';
import { type Actor, ScheduleEntry } from './actor.js';
import type { Fight } from './fight.js';
import type { LedgerIndex } from './ledger.js';
import type { Time } from './schedule.js';

/** The independent 32-bit hashes that `hashFight` gives for one fight. */
export const enum HashLane {
  Low,
  High,
  Room,
  PolicyLow,
  PolicyHigh,
}

export interface Policy {
  /** Runs once the fight is set up. */
  begin(): void;
  /** Takes the hero's action and returns the time spent, which is above 0. */
  act(): Time;
}

export interface MatchParts {
  readonly memory: Memory;
  readonly index: LedgerIndex;
  readonly fight: Fight;
  readonly policy: Policy;
  readonly rooms: readonly RoomDefinition[];
  readonly maxTurns: number;
  /** Rolls the drops of a beaten boss. */
  readonly rollLoot: (fight: Fight) => void;
  /** Adds the file and line to an error that came from a user's script. */
  readonly locateError: (error: unknown) => unknown;
}

/**
 * Plays the fights of one matchup. A match is built once and reset for each fight, and a fight's result depends only on
 * the matchup, the seed and the fight's index.
 */
export class Match {
  readonly fight: Fight;
  readonly index: LedgerIndex;
  private readonly memory: Memory;
  private readonly policy: Policy;
  private readonly maxTurns: number;
  private readonly rollLoot: (fight: Fight) => void;
  private readonly locateError: MatchParts['locateError'];
  /** A snapshot of the buffer at the start of a fight, for each room. */
  private readonly startStates: readonly Uint8Array[];
  /** Holds the ledger while a retry restores the buffer. */
  private readonly savedLedger: Float64Array;
  /** The seed and index of the current fight, for error messages. */
  private readonly seedAndIndex = new Float64Array(2);

  constructor({ memory, index, fight, policy, rooms, maxTurns, rollLoot, locateError }: MatchParts) {
    this.locateError = locateError;
    this.fight = fight;
    this.index = index;
    this.memory = memory;
    this.policy = policy;
    this.maxTurns = maxTurns;
    this.rollLoot = rollLoot;
    this.savedLedger = new Float64Array(fight.ledger.length);
    this.startStates = rooms.map((_room, number) => this.buildStartState(number));
  }

  /** Rebuilds the start states after the kinds' numbers have changed. */
  retune(): void {
    this.fight.retune();
    for (const [number, state] of this.startStates.entries()) state.set(this.buildStartState(number));
  }

  play(seed: number, index: number): Outcome {
    this.reset(seed, index);
    return this.playToEnd();
  }

  /** Returns the number of the room in which a fight takes place. */
  roomOf(seed: number, index: number): number {
    return roomOfFight(seed, index, this.startStates.length);
  }

  reset(seed: number, index: number): void {
    this.seedAndIndex[0] = seed;
    this.seedAndIndex[1] = index;
    this.restore(this.startStates[this.roomOf(seed, index)]);
    try {
      this.fight.begin(hashFight(seed, index, HashLane.Low), hashFight(seed, index, HashLane.High));
    } catch (error) {
      throw this.withContext(error);
    }
    this.policy.begin();
  }

  playToEnd(): Outcome {
    try {
      while (this.advance()) this.act();
    } catch (error) {
      throw this.withContext(error);
    }
    return this.finish();
  }

  /** Plays up to and including the hero's next action. Returns false once the fight is over. */
  playTurn(): boolean {
    try {
      if (!this.advance()) return false;
      this.act();
      return true;
    } catch (error) {
      throw this.withContext(error);
    }
  }

  /** Adds the fight's seed and index, and any script location, to an error that was thrown during play. */
  withContext(error: unknown): Error {
    return withFightContext(this.locateError(error), this.seedAndIndex[0], this.seedAndIndex[1]);
  }

  /** Rolls the loot of a finished fight, completes its ledger and returns its outcome. */
  finish(): Outcome {
    const { fight } = this;
    if (fight.outcome === Outcome.Win) this.rollLoot(fight);
    fight.completeLedger();
    return fight.outcome;
  }

  /**
   * Plays until the hero must choose an action, which is the only point at which a snapshot may be taken. Returns false
   * once the fight is over.
   */
  advance(): boolean {
    const { fight } = this;
    while (fight.outcome === Outcome.Open) {
      if (fight.watchesPhases) fight.reviewPhases(fight.boss);
      const entry = fight.schedule.next();
      if (entry === ScheduleEntry.Hero) {
        if (this.startHeroTurn()) return true;
      } else if (entry === ScheduleEntry.Boss) {
        // The boss has its own branch, so that V8 knows which object it is.
        this.playMonster(fight.boss);
      } else if (entry <= fight.population.slots.length) {
        this.playMonster(fight.population.slots[entry - ScheduleEntry.Hero]);
      } else if (entry < fight.timers.firstEntry) {
        fight.effects.tick(entry);
      } else {
        fight.timers.tick(entry);
      }
    }
    return fight.outcome === Outcome.Retry && this.retry();
  }

  /** Lets the policy take the turn that `advance` stopped at. */
  act(): void {
    this.fight.endHeroTurn(this.policy.act());
  }

  snapshot(): Uint8Array {
    return this.memory.snapshot();
  }

  restore(snapshot: Uint8Array): void {
    this.memory.restore(snapshot);
    this.fight.refreshAllStats();
  }

  private buildStartState(room: number): Uint8Array {
    this.memory.clear();
    this.fight.initRoom(room);
    return this.memory.snapshot();
  }

  /** Restarts the fight on a fresh floor at full HP. The ledger carries over, so spent items stay spent. */
  private retry(): boolean {
    const { fight, startStates, savedLedger } = this;
    const low = fight.deriveHash(HashLane.Low);
    const high = fight.deriveHash(HashLane.High);
    const { now } = fight;
    savedLedger.set(fight.ledger);
    this.restore(startStates[(fight.deriveHash(HashLane.Room) >>> 1) % startStates.length]);
    fight.ledger.set(savedLedger);
    fight.count(Measure.Retries);
    fight.schedule.now = Math.floor(now) + 1;
    fight.hero.hp = fight.hero.maxHp;
    fight.begin(low, high);
    this.policy.begin();
    return this.advance();
  }

  private startHeroTurn(): boolean {
    const { fight } = this;
    const { ledger } = fight;
    if (ledger[Measure.Turns] >= this.maxTurns) {
      fight.end(Outcome.Timeout);
      return false;
    }
    const lostTime = fight.beginHeroTurn();
    if (fight.outcome !== Outcome.Open) return false;
    ledger[Measure.Turns]++;
    fight.log?.turn();
    if (fight.watchesPhases) fight.reviewPhasesForTurn();
    if (lostTime > 0) {
      fight.endHeroTurn(lostTime);
      return false;
    }
    ledger[Measure.Spike] = 0;
    return true;
  }

  private playMonster(monster: Actor): void {
    const cost = this.actOnce(monster);
    this.fight.schedule.postpone(monster.entry, cost > 0 ? cost : this.actUntilTimeIsSpent(monster));
  }

  private actOnce(monster: Actor): Time {
    this.fight.reviewPhases(monster);
    return this.fight.monsterTurn(monster);
  }

  private actUntilTimeIsSpent(monster: Actor): Time {
    for (let free = 1; free < LIMITS.freeActions; free++) {
      if (this.fight.outcome !== Outcome.Open || !this.fight.schedule.isBooked(monster.entry)) return 0;
      const cost = this.actOnce(monster);
      if (cost > 0) return cost;
    }
    throw new InputError(
      undefined,
      `${monster.name} keeps acting without spending time. Its script must give a time above 0.`,
    );
  }
}

export function roomOfFight(seed: number, index: number, rooms: number): number {
  return rooms === 1 ? 0 : (hashFight(seed, index, HashLane.Room) >>> 1) % rooms;
}

/** Returns a copy of an error that names the fight in which it was thrown. */
export function withFightContext(error: unknown, seed: number, index: number): Error {
  const fight = `fight ${index} of seed ${seed}`;
  if (error instanceof InputError)
    return new InputError(
      error.origin,
      `in ${fight}, ${error.reason} To watch it, use "bossrush replay" with --seed ${seed} --fight ${index}.`,
    );
  return new Error(`${fight} failed: ${error instanceof Error ? error.message : error}`, { cause: error });
}
