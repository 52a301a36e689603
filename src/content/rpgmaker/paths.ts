// Gathers a battle's paths from the readers of its rows.
import { distinct } from '../../model/collections.js';
import { foldName } from '../../model/suggest.js';
import { valuesUnder } from '../read/node.js';
import type { LayeredValue, Reader } from '../read/reader.js';
import type { Setting } from '../read/settings.js';
import type { Matchup } from '../scenario/matchup.js';
import type { Override } from '../scenario/overrides.js';
import type { RpgParty } from './party.js';
import { RowReader } from './row-numbers.js';

/** Returns a reader with the path `level`, which sets the level of every member. */
export function partyLevelPath({ members }: RpgParty, scenario: LayeredValue): RowReader {
  const reader = new RowReader();
  const levels = members.map(({ row }) => row.level);
  const value =
    distinct(levels).length === 1 ? { value: levels[0], type: 'whole' as const } : { value: levels.join(', ') };
  reader.settings.push({ path: 'level', about: "every member's level", ...value });
  const given = valuesUnder(scenario.layers, 'level').at(-1);
  if (given !== undefined) reader.givenBy.set('level', given);
  return reader;
}

/**
 * Returns what each override came to in one battle. A path that is written with an id or `*` keeps that spelling, since
 * a sweep and a search look for it so.
 */
export function overriddenParams(overrides: readonly Override[], readers: readonly Reader[]): Matchup['params'] {
  const given = readers.flatMap(({ givenBy, settings }) =>
    [...givenBy].flatMap(([path, { origin }]) => {
      const setting = settings.find((each) => each.path === path);
      return setting === undefined ? [] : [{ origin, setting }];
    }),
  );
  const entries = overrides.flatMap(({ path, value, origin }): [string, Setting['value']][] => {
    const written = path.join('.');
    const reached = given.filter((each) => each.origin === origin).map(({ setting }) => setting);
    if (value.kind !== 'scalar') return reached.map((setting) => [setting.path, setting.value]);
    if (reached.length === 0) return [];
    const exact = reached.find((setting) => foldName(setting.path) === foldName(written) && setting.path !== 'level');
    const values = distinct(reached.flatMap((setting) => (setting.path === 'level' ? [] : setting.value)));
    return [[exact?.path ?? written, values.length === 1 ? values[0] : value.text.trim()]];
  });
  return Object.fromEntries(entries);
}
