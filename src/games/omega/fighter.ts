import { Actor, ActorField, type ActorSetup } from '../../engine/actor.js';
import type { MonsterTraits, Stats } from './fields.js';

export const enum Mood {
  Awake = 1 << 0,
  Wandering = 1 << 1,
  /** It has broken, and flees from now on. */
  Broken = 1 << 2,
  /** It has attacked or been attacked in melee. An empty ranged try counts. */
  Engaged = 1 << 3,
  Invisible = 1 << 4,
  /** The hero's next slot is skipped. */
  Surprised = 1 << 5,
  Disarmed = 1 << 6,
  /** It has been put to sleep, so nearness no longer wakes it. */
  Lulled = 1 << 7,
  Fed = 1 << 8,
}

const enum Field {
  Moods = ActorField.FirstOfGame,
  OwnSpeed,
  LastCommand,
  AccuracyLost,
  DamageLost,
  Count,
}

/** A hero or a monster. */
export class Fighter extends Actor<Stats> {
  /** Only a monster has these. */
  readonly traits: MonsterTraits;

  constructor(setup: ActorSetup) {
    super(setup, Field.Count);
    this.traits = setup.kind.traits as MonsterTraits;
  }

  /** Ticks per action. Confusion and flight set it for good. */
  get speed(): number {
    return this.fields[Field.OwnSpeed] || this.stats.speed;
  }

  set speed(ticks: number) {
    this.fields[Field.OwnSpeed] = ticks;
  }

  get templateHp(): number {
    return this.traits.templateHp ?? this.maxHp;
  }

  /** How long the hero's latest real command took, which is how long a skipped slot takes. */
  get lastCommand(): number {
    return this.fields[Field.LastCommand] || this.speed;
  }

  set lastCommand(ticks: number) {
    this.fields[Field.LastCommand] = ticks;
  }

  /** Less whatever has gone with a harmed or lost weapon. */
  get accuracy(): number {
    return this.stats.accuracy - this.fields[Field.AccuracyLost];
  }

  get damageLost(): number {
    return this.fields[Field.DamageLost];
  }

  /** The game's damage stat, which is one more than the highest roll. Mishaps deal it whole. */
  get damageStat(): number {
    return this.stats.damage.max + 1 - this.damageLost;
  }

  setWeaponLoss(accuracy: number, damage: number): void {
    this.fields[Field.AccuracyLost] = accuracy;
    this.fields[Field.DamageLost] = damage;
  }

  is(mood: Mood): boolean {
    return (this.fields[Field.Moods] & mood) !== 0;
  }

  setMood(mood: Mood, on: boolean): void {
    this.fields[Field.Moods] = on ? this.fields[Field.Moods] | mood : this.fields[Field.Moods] & ~mood;
  }
}
