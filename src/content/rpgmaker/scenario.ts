// This folder makes a `Scenario` of an RPG Maker MV or MZ project. data/ loads its files, database.ts applies the
// scenario's changes, party.ts and policy.ts read the party, reach.ts and events.ts find what a troop's battle can reach,
// and troops.ts makes a matchup of each troop that can be played.
import type { UnplayedTroop } from '../../model/unplayed.js';
import { refuseUnknownKeys } from '../read/keys.js';
import { type Node, valuesUnder } from '../read/node.js';
import type { Matchup } from '../scenario/matchup.js';
import type { Override } from '../scenario/overrides.js';
import { ProjectTroops } from './troops.js';
import { nothingToPlay, unplayableWith } from './unplayed.js';

type Reread = (
  changes: readonly Override[],
) => Promise<{ readonly matchups: readonly Matchup[]; readonly unplayed?: readonly UnplayedTroop[] }>;

export function readTroops(layers: readonly Node[], overrides: readonly Override[], changedBy: Reread) {
  const project = new ProjectTroops(layers, overrides);
  const { troops } = project.database.project;
  const counts = valuesUnder(layers, 'fightsFor');
  refuseUnknownKeys(counts, counts.length === 0 ? [] : troops.rows.map(({ id }) => troops.labelOf(id)), 'fightsFor');
  const { matchups, unplayed } = project.readAll();
  const played = new Set(matchups.map(({ troop }) => troop?.id));
  const leftOut = new Set(unplayed.map(({ troop }) => troop).filter((id) => !played.has(id)));
  return {
    project,
    matchups,
    unplayed,
    /** The result pairs with `matchups`, so it must play the same troops. */
    async matchupsWith(changes: readonly Override[]): Promise<Matchup[]> {
      const { matchups: others, unplayed: lost = [] } = await changedBy(changes);
      const needed = lost.find(({ troop }) => played.has(troop) && !unplayed.some((each) => each.troop === troop));
      if (needed !== undefined) throw unplayableWith(needed, changes[0]?.origin);
      if (others.length === 0) throw nothingToPlay(lost, changes[0]?.origin);
      return others.filter(({ troop }) => !leftOut.has(troop?.id ?? 0));
    },
    matchupWith: async (matchup: Matchup, changes: readonly Override[]): Promise<Matchup> =>
      project.matchupWith(matchup, changes),
  };
}
