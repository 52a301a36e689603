import type { Actor } from '../../engine/fight/actor.js';
import type { Slot } from '../../engine/fight/ledger.js';
import type { FightLog } from '../../engine/fight/log.js';
import type { Match } from '../../engine/fight/match.js';
import type { Cell } from '../../engine/grid/grid.js';
import type { FighterState, ReplayTurn } from '../simulation.js';
import { drawMap } from './draw-map.js';

function nameOf({ name, serial }: Actor): string {
  return serial === 0 ? name : `${name} ${serial}`;
}

/** Turns a fight's events into the sentences of a replay. */
export class Narrator implements FightLog {
  private readonly match: Match;
  private readonly drawsMaps: boolean;
  private readonly turns: ReplayTurn[] = [];
  private time = 0;
  private rules: string[] = [];
  private events: string[] = [];
  /** The latest hit, whose sentence still lacks its damage. */
  private hit: { readonly victim: Actor; readonly source: Slot; readonly event: number } | undefined;

  constructor(match: Match, drawsMaps: boolean) {
    this.match = match;
    this.drawsMaps = drawsMaps;
  }

  finish(): readonly ReplayTurn[] {
    this.turn();
    return this.turns;
  }

  turn(): void {
    const { fight } = this.match;
    const stateOf = ({ hp, cell }: Actor): FighterState => ({ hp, x: fight.grid.x(cell), y: fight.grid.y(cell) });
    const { time, rules, events } = this;
    const map = this.drawsMaps ? { map: drawMap(fight) } : {};
    this.turns.push({
      turn: this.turns.length,
      time,
      rules,
      events,
      hero: stateOf(fight.hero),
      boss: stateOf(fight.boss),
      ...map,
    });
    this.time = fight.now;
    this.rules = [];
    this.events = [];
    this.hit = undefined;
  }

  rule(slot: Slot): void {
    this.rules.push(this.match.index.nameOf(slot));
  }

  attack(attacker: Actor, victim: Actor, landed: boolean, source: Slot): void {
    this.hit = landed ? { victim, source, event: this.events.length } : undefined;
    this.note(attacker, `${landed ? 'hits' : 'misses'} ${nameOf(victim)}`);
  }

  harm(victim: Actor, lost: number, source: Slot): void {
    if (this.hit?.victim === victim && this.hit.source === source) {
      this.events[this.hit.event] += ` for ${lost}`;
      this.hit = undefined;
    } else if (lost > 0) {
      this.note(victim, `loses ${lost} to ${this.match.index.nameOf(source)}`);
    }
  }

  heal(actor: Actor, gained: number, cause: string): void {
    this.note(actor, `heals ${gained} (${cause})`);
  }

  arrive(minion: Actor): void {
    const { grid } = this.match.fight;
    this.note(minion, `appears at ${grid.x(minion.cell)},${grid.y(minion.cell)}`);
  }

  move(actor: Actor, to: Cell): void {
    const { grid } = this.match.fight;
    this.note(actor, `moves to ${grid.x(to)},${grid.y(to)}`);
  }

  status(bearer: Actor, name: string, gained: boolean): void {
    this.events.push(gained ? `${nameOf(bearer)} gets ${name}` : `${nameOf(bearer)}'s ${name} ends`);
  }

  phase(actor: Actor, name: string, entered: boolean): void {
    this.note(actor, `${entered ? 'enters' : 'leaves'} the ${name} phase`);
  }

  note(actor: Actor, deed: string): void {
    this.events.push(`${nameOf(actor)} ${deed}`);
  }
}
