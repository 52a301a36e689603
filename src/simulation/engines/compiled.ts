// Adapts the compiler of YAML games.
import { loadScripts } from '../../compile/scripts.js';
import { Cells } from '../../engine/grid/grid.js';
import { CellFlag } from '../../engine/grid/terrain.js';
import { loadGame } from '../../games/registry.js';
import type { FightDefinition } from '../../model/definition.js';
import { heroActions } from '../../policy/hero-actions.js';
import { CompiledRules, type RulesOptions } from '../../rules/compiled-rules.js';
import { Lead } from '../../rules/form/form.js';
import { NO_UNIT } from '../../rules/play/state.js';
import type { ScriptCopy } from '../../script/loader/script-copy.js';
import type { LoadedFight } from '../loaded-fight.js';
import { sampleOf, termsOf } from '../match/summaries.js';
import type { AttackSample } from '../simulation.js';

export async function loadCompiled(first: FightDefinition, copy: ScriptCopy | undefined): Promise<LoadedFight> {
  const monsters = [first.boss, ...first.boss.minions];
  const loaded = await loadScripts(first, await loadGame(first.game), copy);
  const options: RulesOptions = {
    scripts: [undefined, ...loaded.map((script, at) => (monsters[at].scriptUrl === undefined ? undefined : script))],
    locateError: (error) => copy?.blame(error) ?? error,
  };
  const match = new CompiledRules(first, options);
  let definition = first;
  return {
    match,
    scripts: copy,
    isSpecialized: true,
    retune(other) {
      definition = other;
      match.retune(other);
    },
    vocabulary: () => ({ actions: termsOf(Object.entries(heroActions({}))), words: termsOf(match.words) }),
    sampleAttacks(seed, count) {
      try {
        return sampleAttacks(match, definition, seed, count);
      } catch (error) {
        throw match.located(error);
      }
    },
    narrate: async (drawsMaps) =>
      (await import('./compiled-narration.js')).narrateCompiled(definition, options, drawsMaps),
  };
}

/** Rolls the ordinary attack of the boss, and then of each kind of minion that can be summoned beside the hero. */
function sampleAttacks(match: CompiledRules, { boss }: FightDefinition, seed: number, count: number): AttackSample[] {
  const { code, fight } = match;
  const { cell } = fight.state;
  return ['boss', ...boss.minions.map(({ key }) => key)].flatMap((creature, at) => {
    match.reset(seed, 0);
    const free = fight.arena?.grid.nearestNeighbour(cell[Lead.Hero], cell[Lead.Boss], CellFlag.NotFree) ?? Cells.None;
    const unit = at === 0 ? Lead.Boss : free === Cells.None ? NO_UNIT : code.summon(Lead.Boss + at, free);
    return unit === NO_UNIT ? [] : [sampleOf(creature, count, () => code.sampleBlow(unit))];
  });
}
