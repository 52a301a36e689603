// The errors for troops that a command needs, but that cannot be played.
import { groupBy } from '../../model/collections.js';
import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';
import type { UnplayedTroop } from '../../model/unplayed.js';

const MOST_TOLD = 10;

export function nothingToPlay(unplayed: readonly UnplayedTroop[], origin: Origin | undefined): InputError {
  if (unplayed.length === 0) return new InputError(origin, 'the project has no troop with enemies in it.');
  const lines = groupBy(unplayed, ({ reason }) => reason).map((alike) => {
    const others = new Set(alike.map(({ troop }) => troop)).size - 1;
    return `\n  "${alike[0].boss}"${others > 0 ? ` and ${others} more` : ''}: ${alike[0].reason}`;
  });
  const more = lines.length > MOST_TOLD ? `\n  The other troops have ${lines.length - MOST_TOLD} more reasons.` : '';
  return new InputError(origin, `no troop here can be played.${lines.slice(0, MOST_TOLD).join('')}${more}`);
}

export function unplayableWith({ boss, reason }: UnplayedTroop, origin: Origin | undefined): InputError {
  return new InputError(origin, `with this change, "${boss}" cannot be played. ${reason}`);
}
