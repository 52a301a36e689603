// Compiles a YAML game's fight a second time from the same form, with calls that tell a narrator of each event.
import { Grid } from '../../engine/grid/grid.js';
import { BASIC_TERRAIN } from '../../engine/grid/terrain.js';
import { Memory } from '../../engine/state/memory.js';
import type { FightDefinition } from '../../model/definition.js';
import { CompiledRules, type RulesOptions } from '../../rules/compiled-rules.js';
import { Lead } from '../../rules/form/form.js';
import type { UnitLog } from '../../rules/play/log.js';
import type { LoadedFight } from '../loaded-fight.js';
import { Narrator, type Stage } from '../match/narrator.js';

export function narrateCompiled(
  definition: FightDefinition,
  options: RulesOptions,
  drawsMaps: boolean,
): Awaited<ReturnType<LoadedFight['narrate']>> {
  const { game, boss } = definition;
  const log: UnitLog = {
    turn: () => narrator.turn(),
    rule: (slot) => narrator.rule(slot),
    attack: (attacker, victim, landed, source) => narrator.attack(attacker, victim, landed, source),
    harm: (victim, lost, source) => narrator.harm(victim, lost, source),
    heal: (unit, gained, cause) => narrator.heal(unit, gained, cause),
    arrive: (minion) => narrator.arrive(minion),
    move: (unit, to) => narrator.move(unit, to),
    status: (bearer, id, gained) => narrator.status(bearer, game.rulebook?.statuses[id] ?? '', gained),
    phase: (bit, entered) => narrator.phase(Lead.Boss, boss.phases[bit].name, entered),
    note: (unit, text) => narrator.note(unit, text),
  };
  const match = new CompiledRules(definition, { ...options, log });
  const narrator: Narrator<number> = new Narrator(stageOf(match, definition), drawsMaps);
  return { match, narrator, stop: () => {} };
}

function stageOf(match: CompiledRules, { boss, rooms: [room] }: FightDefinition): Stage<number> {
  const { arena, state } = match.fight;
  // A fight in which nobody can move has no map of its own, so its room is drawn here.
  const grid =
    arena?.grid ?? Memory.fit((memory) => new Grid(memory, room.rows[0].length, room.rows.length, BASIC_TERRAIN));
  const fixedCells = [grid.cellAt(...room.hero), grid.cellAt(...room.boss)];
  if (arena === undefined) grid.paint(room.rows);
  return {
    index: match.index,
    grid,
    layers: arena?.layers ?? [],
    kinds: [{ name: 'Hero' }, boss, ...boss.minions],
    hero: Lead.Hero,
    boss: Lead.Boss,
    now: () => match.fight.now,
    nameOf: (unit) => match.nameOf(unit),
    stateOf: (unit) => ({ hp: state.hp[unit], cell: (arena === undefined ? fixedCells : state.cell)[unit] }),
    kindAt: (cell) => (arena === undefined ? fixedCells.indexOf(cell) : (state.kind[arena.occupantOf(cell)] ?? -1)),
  };
}
