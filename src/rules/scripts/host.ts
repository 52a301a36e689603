import type { Slot } from '../../engine/fight/ledger.js';
import type { Time } from '../../engine/fight/schedule.js';
import type { PlainHooks } from '../../games/plain/script-api.js';
import type { Behaviour, Fact } from '../../script/script.js';
import { checkedHp, type HostCreature } from './creature.js';
import type { HostFight } from './fight.js';

type HostHooks = Behaviour<HostFight, HostCreature, HostCreature> & PlainHooks<HostCreature>;
type HostFact = Fact<HostFight, HostCreature>;

const NO_HOOKS: HostHooks = {};

/** What generated code calls where a script may join in. Each method finds the unit's own script, if it has one. */
export class ScriptHost {
  private readonly fight: HostFight;

  constructor(fight: HostFight) {
    this.fight = fight;
  }

  reset(unit: number): void {
    this.fight.creature(unit).scriptState.reset();
  }

  resetTimers(): void {
    this.fight.schedule.clear();
  }

  tickTimer(): void {
    this.fight.timers.tick(this.fight.schedule.next());
  }

  onSpawn(unit: number): void {
    const self = this.fight.creature(unit);
    hooksOf(self).onSpawn?.(this.fight, self);
  }

  upkeep(unit: number): void {
    const self = this.fight.creature(unit);
    hooksOf(self).upkeep?.(this.fight, self);
  }

  act(unit: number): Time | undefined {
    const self = this.fight.creature(unit);
    return hooksOf(self).act?.(this.fight, self) ?? undefined;
  }

  canAttack(unit: number): boolean | undefined {
    const self = this.fight.creature(unit);
    return hooksOf(self).canAttack?.(this.fight, self, this.fight.hero);
  }

  attack(unit: number): Time | undefined {
    const self = this.fight.creature(unit);
    return hooksOf(self).attack?.(this.fight, self, this.fight.hero) ?? undefined;
  }

  move(unit: number): Time | undefined {
    const self = this.fight.creature(unit);
    return hooksOf(self).move?.(this.fight, self, this.fight.hero.cell) ?? undefined;
  }

  onHit(unit: number, victim: number): void {
    const self = this.fight.creature(unit);
    hooksOf(self).onHit?.(this.fight, self, this.fight.creature(victim));
  }

  isInvulnerable(unit: number): boolean {
    const self = this.fight.creature(unit);
    return hooksOf(self).isInvulnerable?.(this.fight, self) === true;
  }

  adjustDamage(unit: number, amount: number, by: number, source: Slot): number {
    const self = this.fight.creature(unit);
    const adjusted =
      hooksOf(self).adjustDamage?.(this.fight, self, amount, this.fight.creatureOrNull(by), source) ?? amount;
    return adjusted >= self.hp + self.shield ? adjusted : checkedHp(adjusted);
  }

  onDamaged(unit: number, lost: number, by: number): void {
    const self = this.fight.creature(unit);
    hooksOf(self).onDamaged?.(this.fight, self, lost, this.fight.creatureOrNull(by));
  }

  survives(unit: number): boolean {
    const self = this.fight.creature(unit);
    return hooksOf(self).survives?.(this.fight, self) === true;
  }

  onDeath(unit: number): void {
    const { fight } = this;
    const self = fight.creature(unit);
    hooksOf(self).onDeath?.(fight, self);
    hooksOf(fight.boss).onMinionDeath?.(fight, fight.boss, self);
  }

  /** Reads a fact of a unit's script, by its place among them. */
  fact(unit: number, id: number): number | boolean {
    const self = this.fight.creature(unit);
    const fact = self.kind.facts[id] as HostFact;
    return 'count' in fact ? fact.count(this.fight, self) : Boolean(fact.holds(this.fight, self));
  }
}

function hooksOf({ kind }: HostCreature): HostHooks {
  return (kind.script as HostHooks | undefined) ?? NO_HOOKS;
}
