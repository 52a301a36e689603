import type { CompiledFight } from '../../compile/build.js';
import { Blow } from '../../engine/dice/blow.js';
import { Cells } from '../../engine/grid/grid.js';
import { CellFlag } from '../../engine/grid/terrain.js';
import type { AttackSample } from '../simulation.js';

const BOSS = -1;

/** Rolls the ordinary attack of the boss, and then of each kind of minion that can be summoned beside the hero. */
export function sampleAttacks({ match, game }: CompiledFight, seed: number, count: number): AttackSample[] {
  const { fight } = match;
  return [BOSS, ...fight.minionKinds.keys()].flatMap((kind) => {
    match.reset(seed, 0);
    const cell = fight.grid.nearestNeighbour(fight.hero.cell, fight.boss.cell, CellFlag.NotFree);
    if (kind !== BOSS && cell !== Cells.None) game.verbs?.summon(fight, kind, cell);
    const monster = kind === BOSS ? fight.boss : fight.population.slotsOf(kind).find(({ hp }) => hp > 0);
    if (monster === undefined) return [];
    const hitsByDamage = new Map<number, number>();
    for (let attack = 0; attack < count; attack++) {
      const dealt = game.sampleBlow(fight, monster);
      if (dealt !== Blow.Miss) hitsByDamage.set(dealt, (hitsByDamage.get(dealt) ?? 0) + 1);
    }
    return [{ creature: kind === BOSS ? 'boss' : fight.minionKinds[kind].key, hitsByDamage }];
  });
}
