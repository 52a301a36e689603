import type { Edition } from '../../content/definitions/game.js';
import type { Matchup } from '../../content/scenario/matchup.js';
import type { Scenario } from '../../content/scenario/scenario.js';
import { InputError } from '../../model/errors.js';
import { readWholeOption } from '../options.js';

/** Identifies the matchup that a result is about. */
export interface Subject {
  readonly boss: string;
  readonly hero: string;
  readonly policy: string;
  /** The troop's id, in an RPG Maker project. */
  readonly troop?: number;
  readonly game: Edition;
  readonly variants: readonly string[];
  /** The overridden paths, with their resulting values. */
  readonly params: Matchup['params'];
  /** Notes on how the matchup's sheets were read, such as which columns were ignored. */
  readonly notes: readonly string[];
}

export function subjectOf({ boss, hero, policy, troop, edition, variants, params, sources }: Matchup): Subject {
  const notes = [sources.boss, sources.hero].flatMap((source) => source.notes ?? []);
  return { boss, hero, policy, ...(troop && { troop: troop.id }), game: edition, variants, params, notes };
}

/** Picks the matchup that `--cell` names, counting from 1. */
export function pickMatchup({ matchups }: Scenario, choice: number | string | undefined): Matchup {
  if (choice !== undefined) return matchups[readWholeOption('cell', choice, 1, matchups.length) - 1];
  if (matchups.length === 1) return matchups[0];
  const listed = matchups
    .slice(0, 12)
    .map(({ boss, hero, policy }, at) => `\n  --cell ${at + 1}  ${boss}, ${hero}, ${policy}`);
  throw new InputError(
    undefined,
    `this scenario has ${matchups.length} fights in its matrix. Pick one:${listed.join('')}`,
  );
}
