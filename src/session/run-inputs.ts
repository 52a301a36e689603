// What a run depends on, by parts that a refusal can name.
import type { Cell } from '../content/scenario/matchup.js';
import { mapValues } from '../model/collections.js';
import { buildHash, fingerprintOf, portableName } from '../runner/fingerprint.js';
import { BUILD_INPUT, type Inputs } from '../runner/journal/journal-file.js';
import type { Notice } from '../runner/queue/protocol.js';
import { isUsers } from '../script/script.js';
import { STAMP } from './version.js';

export function inputsOfRun(cells: readonly Cell[], more: Readonly<Record<string, unknown>>): Inputs {
  const each = (read: (cell: Cell) => unknown): string[] => cells.map((cell) => fingerprintOf(read(cell)));
  const parts = {
    [BUILD_INPUT]: [STAMP.version, buildHash()],
    'the boss': each(({ boss, definition }) => [boss, definition.boss]),
    'the hero': each(({ hero, definition }) => [hero, definition.hero]),
    'the policy': each(({ policy, definition }) => [policy, definition.policy]),
    'the game or the arena': each(({ definition: { boss: _boss, hero: _hero, policy: _policy, ...rest } }) => rest),
    ...more,
  };
  return mapValues<unknown, string>(parts, fingerprintOf);
}

export function noticeFor(cells: readonly Cell[]): Notice {
  const urls = cells
    .flatMap(({ definition: { boss } }) => [boss, ...boss.minions].map(({ scriptUrl }) => scriptUrl))
    .filter(isUsers);
  const scripts = urls.map((url) => [portableName(url), decodeURIComponent(new URL(url).pathname.replace(/.*\//, ''))]);
  return { version: STAMP.version, build: buildHash(), scripts: Object.fromEntries(scripts) };
}
