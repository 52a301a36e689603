import { Blow } from '../../engine/dice/blow.js';
import { NO_ROLL, type Roll } from '../../engine/dice/roll.js';
import { Action, Fight } from '../../engine/fight/fight.js';
import type { Slot } from '../../engine/fight/ledger.js';
import type { MinionId } from '../../engine/fight/population.js';
import { Order, type Time } from '../../engine/fight/schedule.js';
import type { FightSetup } from '../../engine/fight/setup.js';
import { Tick } from '../../engine/fight/status.js';
import { type Cell, Cells } from '../../engine/grid/grid.js';
import { isLineClear } from '../../engine/grid/lines.js';
import { BASIC_TERRAIN, CellFlag } from '../../engine/grid/terrain.js';
import { roundDown } from '../../language/functions.js';
import type { Rulebook } from '../../model/definition.js';
import { LIMITS } from '../../model/limits.js';
import { Outcome } from '../../model/measures.js';
import type { AbilityBlow } from '../game.js';
import { Creature, type PlainStatus } from './creature.js';
import { CommonNumber, type Settings, statNames } from './fields.js';
import { AttackContext, compileFormulas, type Formulas } from './formulas.js';

/** One of an actor's own turns. Dividing by the actor's speed gives time on the clock. */
const TURN = 1;

export interface PlainHooks<S> {
  /** Takes the creature's whole turn and returns the time spent. Returning undefined leaves the turn to its rules. */
  act?(fight: PlainFight, self: S): Time | undefined;
}

/** A fight by a YAML game's rules. Monsters always know where the hero is. */
export class PlainFight extends Fight<Creature> {
  private readonly settings: Settings;
  private readonly statuses: readonly PlainStatus[];
  private readonly statusSources: readonly Slot[];
  private readonly skippedTurns: Slot;
  private readonly formulas: Formulas;
  private readonly context: AttackContext;

  constructor(setup: FightSetup, rulebook: Rulebook) {
    const settings = setup.settings as unknown as Settings;
    // These statuses count down on their bearer's turns, and so are never scheduled.
    const statuses = rulebook.statuses.map((name, id) => ({
      id,
      name,
      priority: 0,
      tick: () => Tick.Last,
      rules: settings.statuses[name],
    }));
    const layout = { numbers: statNames(rulebook, 'numbers'), rolls: statNames(rulebook, 'rolls'), statuses };
    const statusSources = statuses.map(({ name }) => setup.index.slotOf('source', name));
    const skippedTurns = setup.index.slotOf('count', 'heroSkippedTurns');
    super(setup, { terrain: BASIC_TERRAIN, statuses, createActor: (actor) => new Creature(actor, layout) });
    this.settings = settings;
    this.statuses = statuses;
    this.statusSources = statusSources;
    this.skippedTurns = skippedTurns;
    this.formulas = compileFormulas(settings, layout);
    this.context = new AttackContext(this.hero);
  }

  /** Whoever is first wins every tie in time, and minions lose them. */
  protected setUp(heroFirst: boolean): void {
    this.schedule.book(this.hero.entry, 0, (heroFirst ? 2 : 1) * Order.Ranks);
    this.schedule.book(this.boss.entry, 0, (heroFirst ? 1 : 2) * Order.Ranks);
  }

  override beginHeroTurn(): Time {
    if (!this.hero.hasAnyStatus || !this.applyStatuses(this.hero) || this.outcome !== Outcome.Open) return 0;
    this.count(this.skippedTurns);
    return TURN;
  }

  override endHeroTurn(cost: Time): void {
    super.endHeroTurn(this.finishTurn(this.hero, cost));
  }

  monsterTurn(monster: Creature): Time {
    monster.hooks.upkeep?.(this, monster);
    const skips = monster.hasAnyStatus && this.applyStatuses(monster);
    if (monster.hp === 0) return TURN;
    return this.finishTurn(
      monster,
      skips ? TURN : (monster.hooks.act?.(this, monster) ?? this.ordinaryAction(monster)),
    );
  }

  /** Takes the action of a monster whose script does not choose one. */
  ordinaryAction(monster: Creature): Time {
    if (monster.decide !== null) return monster.decide(monster);
    const cost = this.monsterAttack(monster);
    return cost === Action.Impossible ? this.approach(monster) : cost;
  }

  monsterAttack(monster: Creature): Time | Action.Impossible {
    const { hero } = this;
    if (!(monster.hooks.canAttack?.(this, monster, hero) ?? this.reaches(monster, monster))) return Action.Impossible;
    return monster.hooks.attack?.(this, monster, hero) ?? this.attack(monster, hero);
  }

  heroAttack(target: Creature): Time | Action.Impossible {
    return this.reaches(this.hero, target) ? this.attack(this.hero, target) : Action.Impossible;
  }

  /** Steps toward the hero. A monster with no step to take waits. */
  approach(monster: Creature): Time {
    const goal = this.hero.cell;
    const own = monster.hooks.move?.(this, monster, goal) ?? Action.Impossible;
    if (own !== Action.Impossible) return own;
    const cell = this.paths.stepToward(
      monster.cell,
      goal,
      this.population.monsters > 1 ? CellFlag.Occupied : CellFlag.None,
    );
    return cell !== Cells.None && this.grid.isFree(cell) ? this.step(monster, cell) : TURN;
  }

  step(walker: Creature, to: Cell): Time {
    this.relocate(walker, to);
    return TURN;
  }

  sees(viewer: Creature, cell: Cell): boolean {
    return (
      isLineClear(this.grid, viewer.cell, cell, CellFlag.Opaque) ||
      isLineClear(this.grid, cell, viewer.cell, CellFlag.Opaque)
    );
  }

  waitTime(): Time {
    return TURN;
  }

  /** Adds a minion, which first acts a turn later. Returns null if the cell is not free or its kind is at its limit. */
  spawn(kind: MinionId, cell: Cell): Creature | null {
    if (!this.grid.isFree(cell)) return null;
    const minion = this.addMinion(kind, cell, TURN, 0);
    minion?.hooks.onSpawn?.(this, minion);
    return minion;
  }

  /** Makes one blow by the game's formulas, and returns true if it landed. */
  strike(
    attacker: Creature,
    victim: Creature,
    damage: Roll = attacker.stats.damage,
    source: Slot = attacker.kind.attackSource,
  ): boolean {
    const { stats } = attacker;
    const rolled = this.rollBlow(attacker, victim, damage, 1, true);
    if (!this.recordAttack(attacker, victim, rolled !== Blow.Miss, source)) return false;
    attacker.hooks.onHit?.(this, attacker, victim);
    this.damage(victim, applyResistance(victim, rolled, stats.damageType), source, attacker);
    if (stats.inflicts !== undefined && attacker.dice.chance(stats.inflictChance ?? 1))
      this.afflict(victim, stats.inflicts);
    return true;
  }

  abilityBlow(user: Creature, { damage = NO_ROLL, accuracyFactor, ignoresArmor, damageType }: AbilityBlow): number {
    const rolled = this.rollBlow(user, this.hero, damage, accuracyFactor ?? 1, accuracyFactor !== undefined);
    if (rolled === Blow.Miss) return rolled;
    return applyResistance(
      this.hero,
      ignoresArmor ? damage.drawAtOnce(user.dice) : rolled,
      damageType ?? user.stats.damageType,
    );
  }

  /** Applies damage that has been through the formulas and resistances. `by` is the creature that dealt it directly. */
  damage(victim: Creature, amount: number, source: Slot, by: Creature | null = null): void {
    if (!this.isVulnerable(victim)) return;
    const incoming = victim.hooks.adjustDamage?.(this, victim, amount, by, source) ?? amount;
    const lost = this.removeHp(victim, this.absorb(victim, incoming), source);
    if (victim.hp > 0) victim.hooks.onDamaged?.(this, victim, lost, by);
  }

  /** Applies a status. Applying it again keeps the longer duration. */
  afflict(victim: Creature, name: string, turns = this.statusNamed(name).rules.turns): void {
    const status = this.statusNamed(name);
    if (victim.hp === 0 || !this.isVulnerable(victim) || (victim.kind.traits.immunities as string[]).includes(name))
      return;
    victim.setAmount(status, victim.has(status) ? Math.max(turns, victim.amountOf(status)) : turns);
    this.log?.status(victim, name, true);
    if (!victim.has(status)) victim.toggleStatus(status);
    victim.recomputeStats();
  }

  statusNamed(name: string): PlainStatus {
    for (let id = 0; id < this.statuses.length; id++) if (this.statuses[id].name === name) return this.statuses[id];
    throw new Error(`the game has no status "${name}"`);
  }

  drinkHealing(): Time | Action.Impossible {
    const { hero, context, formulas } = this;
    if (formulas.potion === undefined || !this.usePotion()) return Action.Impossible;
    context.attacker = hero;
    this.heal(hero, roundDown(formulas.potion(context)), 'potion');
    if (this.settings.potion.cures) this.effects.cureAll(hero);
    hero.recomputeStats();
    return TURN;
  }

  /** Returns true if an attack is in range. `monster` is whichever of the attacker and the victim is not the hero. */
  private reaches(attacker: Creature, monster: Creature): boolean {
    return (
      monster.range <= 1 ||
      (monster.range <= attacker.numbers[CommonNumber.Range] && this.sees(monster, this.hero.cell))
    );
  }

  private attack(attacker: Creature, victim: Creature): Time {
    for (let left = attacker.numbers[CommonNumber.Attacks]; left >= 1 && victim.hp > 0 && attacker.hp > 0; left--)
      this.strike(attacker, victim);
    return TURN;
  }

  private rollBlow(
    attacker: Creature,
    victim: Creature,
    damage: Roll,
    accuracyFactor: number,
    canMiss: boolean,
  ): number {
    const { context } = this;
    const { position } = attacker.dice;
    context.attacker = attacker;
    context.defender = victim;
    context.damage = damage;
    context.accuracyFactor = accuracyFactor;
    const rolled = this.formulas.blow(context, canMiss);
    attacker.dice.jumpFrom(position);
    return rolled;
  }

  /** Deals the damage of the bearer's statuses, and returns true if one of them makes it skip its turn. */
  private applyStatuses(bearer: Creature): boolean {
    let skips = false;
    for (let id = 0; id < this.statuses.length; id++) {
      if (!bearer.has(this.statuses[id])) continue;
      const { damage, damageType, skipsTurn } = this.statuses[id].rules;
      if (damage !== undefined)
        this.damage(bearer, applyResistance(bearer, damage.drawAtOnce(this.dice), damageType), this.statusSources[id]);
      skips ||= skipsTurn;
    }
    if (skips && bearer.hp > 0) this.log?.note(bearer, 'loses its turn');
    return skips;
  }

  /** Counts the actor's statuses down, and returns the time on the clock that its turn took. */
  private finishTurn(actor: Creature, cost: Time): Time {
    const time = cost / actor.speed;
    for (let id = 0; actor.hasAnyStatus && id < this.statuses.length; id++) {
      const status = this.statuses[id];
      if (!actor.has(status)) continue;
      actor.setAmount(status, actor.amountOf(status) - 1);
      if (actor.amountOf(status) > 0) continue;
      this.effects.cure(actor, status);
      actor.recomputeStats();
    }
    return time;
  }
}

function applyResistance({ stats }: Creature, damage: number, type: string | undefined): number {
  return roundDown(
    Math.min(LIMITS.hpInPlay, type === undefined ? damage : damage * (1 - (stats.resistances?.[type] ?? 0))),
  );
}
