// Abilities are the moves that a boss's YAML can give a monster with no script: area attacks, summons, heals and the
// like. fields.ts declares their keys, this file plays them through the game's `Verbs`, casting.ts times their
// telegraphs (the warning turns), and patterns.ts chooses among them.
import { Blow } from '../engine/dice/blow.js';
import { type Actor, Clock } from '../engine/fight/actor.js';
import { Action, type Fight } from '../engine/fight/fight.js';
import type { Slot } from '../engine/fight/ledger.js';
import { ROUNDING_ERROR, type Time } from '../engine/fight/schedule.js';
import { drawCellNear, hasRoomNear } from '../engine/grid/free-cells.js';
import { type Cell, Cells } from '../engine/grid/grid.js';
import { THREAT } from '../engine/grid/layer.js';
import { isLineClear, markRay } from '../engine/grid/lines.js';
import { Distance } from '../engine/grid/paths.js';
import { CellFlag } from '../engine/grid/terrain.js';
import type { Verbs } from '../games/game.js';
import { LIMITS } from '../model/limits.js';
import { Measure, Outcome } from '../model/measures.js';
import type { Casting, Telegraphed } from './casting.js';
import { type Ability, hasArea } from './fields.js';

/** An ability's values in one combination of phases, with its names resolved to ids. An id of −1 means none. */
interface ResolvedAbility extends Ability {
  readonly statusId: number;
  readonly hazardId: number;
  readonly minion: number;
}

export interface AbilitySetup {
  readonly verbs: Verbs<Fight>;
  /** The ability's index among its owner's abilities. */
  readonly ownIndex: number;
  readonly name: string;
  readonly uses: Slot;
  readonly source: Slot;
  readonly casting: Casting;
}

/** One ability of one kind of monster, in one fight. */
export class BoundAbility implements Telegraphed {
  private readonly fight: Fight;
  private readonly setup: AbilitySetup;
  private readonly unresolved: readonly Ability[];
  private byPhases: readonly ResolvedAbility[] = [];
  private readonly useText: string;
  private readonly telegraphText: string;
  private readonly instantMark: number;

  /** `byPhases` has the ability's values for each combination of its owner's phases. */
  constructor(fight: Fight, setup: AbilitySetup, byPhases: readonly Ability[]) {
    this.fight = fight;
    this.setup = setup;
    this.useText = `uses ${setup.name}`;
    this.telegraphText = `prepares ${setup.name}`;
    this.instantMark = setup.casting.instantMark(fight);
    this.unresolved = byPhases;
    this.retune();
  }

  retune(): void {
    const { fight, setup } = this;
    this.byPhases = this.unresolved.map((ability) => ({
      ...ability,
      statusId: fight.effects.statuses.findIndex(({ name }) => name === ability.status),
      hazardId: setup.verbs.hazards.findIndex(({ name }) => name === ability.hazard),
      minion: fight.minionKinds.findIndex(({ key }) => key === ability.summon),
    }));
  }

  isReady(user: Actor): boolean {
    const { enabled, uses = Infinity } = this.byPhases[user.phases];
    const at = Clock.FirstOfAbilities + 2 * this.setup.ownIndex;
    return enabled && user.clocks[at] <= this.fight.now + ROUNDING_ERROR && user.clocks[at + 1] < uses;
  }

  use(user: Actor): Time | Action.Impossible {
    const { fight, setup } = this;
    const ability = this.byPhases[user.phases];
    if (!this.isReady(user) || !this.canHaveEffect(user, ability)) return Action.Impossible;
    const centre = ability.at === 'self' ? user.cell : fight.hero.cell;
    const isInstant = ability.telegraph === 0;
    const mark = isInstant
      ? this.instantMark
      : setup.casting.start(fight, setup.ownIndex, user, ability.telegraph, centre);
    const at = Clock.FirstOfAbilities + 2 * setup.ownIndex;
    user.clocks[at] = fight.now + ability.cooldown;
    user.clocks[at + 1]++;
    fight.count(setup.uses);
    if (hasArea(ability)) this.markArea(user, ability, centre, mark);
    if (isInstant) this.complete(user, mark, true);
    else fight.log?.note(user, this.telegraphText);
    return ability.time;
  }

  /** Applies the ability. Its area takes effect even if the user has died since the telegraph began. */
  complete(user: Actor, mark: number, isPresent: boolean): void {
    const { fight } = this;
    const ability = this.byPhases[user.phases];
    const threat = fight.effects.layer(THREAT);
    const isCaught = threat.hasMark(fight.hero.cell, mark);
    if (isPresent) fight.log?.note(user, this.useText);
    if (ability.hazardId >= 0) this.leaveHazard(ability, mark);
    threat.unmark(mark);
    if (isCaught) this.hitHero(user, ability);
    if (isPresent && fight.outcome === Outcome.Open) this.affectUser(user, ability);
  }

  /** Returns false for an ability that could change nothing, so that the next rule gets its turn. */
  private canHaveEffect(user: Actor, ability: ResolvedAbility): boolean {
    const { fight } = this;
    const { grid, hero } = fight;
    const { shield = 0, heal = 0, invulnerable = 0 } = ability;
    if (ability.range !== undefined && user.range > ability.range) return false;
    if (ability.clearLine && !isLineClear(grid, user.cell, hero.cell, CellFlag.NotFree | CellFlag.Solid)) return false;
    if (hasArea(ability) && ability.at !== 'self') return fight.seesHero(user);
    return (
      (hasArea(ability) && this.burstCanMatter(user, ability)) ||
      (ability.minion >= 0 && this.canSummon(user, ability)) ||
      user.shield < shield ||
      (heal > 0 && user.hp < user.maxHp) ||
      (invulnerable > 0 && fight.isVulnerable(user)) ||
      this.canTeleport(ability)
    );
  }

  /** A burst matters if it covers the hero, or if the hero could still walk into its warning or its hazard. */
  private burstCanMatter(user: Actor, { telegraph, hazardId, radius = 0 }: ResolvedAbility): boolean {
    const { reach, hero } = this.fight;
    return telegraph > 0 || hazardId >= 0 || reach.covers(user.cell, radius, hero.cell);
  }

  private canTeleport(ability: ResolvedAbility): boolean {
    const { picker } = this.fight;
    this.listTeleportCells(ability);
    const hasLanding = picker.size > 0;
    picker.clear();
    return hasLanding;
  }

  private canSummon(user: Actor, { minion, count = 1 }: ResolvedAbility): boolean {
    const { fight } = this;
    return (
      count > 0 && fight.population.countOf(minion) < fight.minionKinds[minion].limit && hasRoomNear(fight, user.cell)
    );
  }

  private markArea(user: Actor, { ray, radius = 0 }: ResolvedAbility, cell: Cell, mark: number): void {
    const { grid, effects, reach } = this.fight;
    const threat = effects.layer(THREAT);
    if (ray && cell !== user.cell) markRay(grid, threat, user.cell, cell, mark, CellFlag.Unwalkable);
    else if (radius === 0) threat.mark(cell, mark);
    else reach.mark(threat, cell, radius, mark);
  }

  private leaveHazard({ hazardId, hazardAmount = 0 }: ResolvedAbility, mark: number): void {
    const { fight } = this;
    const { verbs } = this.setup;
    const threat = fight.effects.layer(THREAT);
    const hazard = fight.effects.layer(verbs.hazards[hazardId]);
    for (let cell = threat.first; cell < threat.end; cell++) {
      // Amounts add up, and must not overflow the layer's integers.
      if (threat.hasMark(cell, mark) && hazard.at(cell) < LIMITS.stat)
        verbs.release?.(fight, hazard.type, cell, hazardAmount);
    }
  }

  private hitHero(user: Actor, ability: ResolvedAbility): void {
    const { fight } = this;
    const { verbs, source } = this.setup;
    const { hero } = fight;
    if (!fight.isVulnerable(hero)) return;
    const { accuracyFactor, statusChance = 1 } = ability;
    const dealt = verbs.blow(fight, user, ability);
    if (accuracyFactor !== undefined && !fight.recordAttack(user, hero, dealt !== Blow.Miss, source)) return;
    if (ability.damage !== undefined) verbs.damage(fight, hero, dealt, source, user, ability);
    // If this damage has spent an ankh, the hero is now invulnerable and gets no status.
    if (ability.statusId >= 0 && fight.isVulnerable(hero) && (statusChance === 1 || user.dice.chance(statusChance)))
      verbs.afflict(fight, hero, fight.effects.statuses[ability.statusId], ability.statusTurns);
  }

  private affectUser(user: Actor, ability: ResolvedAbility): void {
    const { fight } = this;
    const { verbs, name } = this.setup;
    const { invulnerable = 0 } = ability;
    for (let left = ability.minion >= 0 ? (ability.count ?? 1) : 0; left > 0; left--) {
      const cell = drawCellNear(fight, user.cell, user.dice);
      if (cell === Cells.None) fight.count(Measure.SummonsRefused);
      else verbs.summon(fight, ability.minion, cell);
    }
    if (ability.heal !== undefined) fight.heal(user, ability.heal, name);
    if (ability.shield !== undefined) user.shield = Math.max(user.shield, ability.shield);
    // Invulnerability includes its last moment, whichever way the clock's floats round.
    if (invulnerable > 0 && fight.now + invulnerable > user.clocks[Clock.InvulnerableUntil])
      fight.makeInvulnerable(user, invulnerable + ROUNDING_ERROR);
    this.listTeleportCells(ability);
    const landing = fight.picker.draw(user.dice);
    if (landing !== Cells.None) verbs.place(fight, user, landing);
    // A phase's condition can read the user's shield or cell.
    fight.reviewPhases(user);
  }

  /**
   * Fills the picker with teleport destinations. The hero must be able to walk to each, so that the fight can go on.
   */
  private listTeleportCells({ teleport }: ResolvedAbility): void {
    if (teleport === undefined) return;
    const { grid, hero, paths, picker } = this.fight;
    const steps = paths.measureFrom(hero.cell, CellFlag.None);
    for (let cell = 0; cell < grid.size; cell++) {
      const distance = grid.distance(cell, hero.cell);
      const isInRange = distance >= teleport.min && distance <= teleport.max;
      if (isInRange && grid.isFree(cell) && steps[cell] !== Distance.Unreached) picker.add(cell);
    }
  }
}
