// Fingerprints what a run depends on, in named parts, so that an error can say which part has changed.
import type { Matchup } from '../content/scenario/matchup.js';
import { mapValues } from '../model/collections.js';
import type { RpgBattle } from '../model/rpgmaker.js';
import { buildHash, fingerprintOf, portableName } from '../runner/fingerprint.js';
import { BUILD_INPUT, type RunInputs } from '../runner/journal/journal-file.js';
import type { RunAnnouncement } from '../runner/queue/protocol.js';
import { userScriptsOf } from '../script/script.js';
import { STAMP } from './version.js';

export function inputsOfRun(matchups: readonly Matchup[], more: Readonly<Record<string, unknown>>): RunInputs {
  const each = (read: (matchup: Matchup) => unknown): string[] =>
    matchups.map((matchup) => fingerprintOf(read(matchup)));
  const parts = {
    [BUILD_INPUT]: [STAMP.version, buildHash()],
    'the boss': each(({ boss, definition }) => [boss, definition.boss]),
    'the hero': each(({ hero, definition }) => [hero, definition.hero]),
    'the policy': each(({ policy, definition }) => [policy, definition.policy]),
    'the game or the arena': each(
      ({
        definition: { boss: _boss, hero: _hero, policy: _policy, encounter: _encounter, rpgmaker: _battle, ...rest },
      }) => rest,
    ),
    ...(matchups.some(({ troop }) => troop) && {
      'the project': each(({ definition }) => rowPrints(definition.rpgmaker)),
    }),
    ...(matchups.some(({ definition }) => definition.encounter) && {
      'the party': each(({ definition: { encounter } }) => [encounter?.party, encounter?.items]),
      'the enemies or the stages': each(({ definition }) => ({ ...definition.encounter, party: [], items: {} })),
    }),
    ...more,
  };
  return mapValues<unknown, string>(parts, fingerprintOf);
}

/** Battles share most of their rows, so each row is hashed once. */
const printsByRow = new WeakMap<object, string>();

function rowPrints(battle: RpgBattle | undefined): unknown {
  const printOf = (row: unknown): unknown => {
    if (typeof row !== 'object' || row === null) return row;
    if (!printsByRow.has(row)) printsByRow.set(row, fingerprintOf(row));
    return printsByRow.get(row);
  };
  return mapValues<unknown, unknown>({ ...battle }, (part) => (Array.isArray(part) ? part.map(printOf) : part));
}

/** Describes the build and the user scripts that a queue worker needs in order to join the run. */
export function announcementFor(matchups: readonly Matchup[]): RunAnnouncement {
  const urls = matchups.flatMap(({ definition }) => userScriptsOf(definition));
  const scripts = urls.map((url) => [portableName(url), decodeURIComponent(new URL(url).pathname.replace(/.*\//, ''))]);
  return { version: STAMP.version, build: buildHash(), scripts: Object.fromEntries(scripts) };
}
