import { InputError } from '../../model/errors.js';
import type { SourceText } from '../../model/origin.js';
import { findName, suggest } from '../../model/suggest.js';
import type { AbilityTarget } from './values.js';

const one = (among: AbilityTarget['among'], isRandom = false): AbilityTarget => ({ among, count: 1, isRandom });
const all = (among: AbilityTarget['among']): AbilityTarget => ({ among, count: 'all', isRandom: false });

const TARGETS: Readonly<Record<string, AbilityTarget>> = {
  enemy: one('enemies'),
  ally: one('allies'),
  self: one('self'),
  'fallen ally': one('fallen'),
  'all enemies': all('enemies'),
  'all allies': all('allies'),
  'all fallen allies': all('fallen'),
  'random enemy': one('enemies', true),
  'random ally': one('allies', true),
};
/** What each event calls the other creature in it. */
const OTHERS: Readonly<Record<string, string>> = {
  hit: 'victim',
  hurt: 'attacker',
  '0 hp': 'attacker',
  'ally falls': 'fallen ally',
};

/** Reads an ability's `target`. `event` is given for a trigger. */
export function parseAbilityTarget({ text, origin }: SourceText, event = ''): AbilityTarget {
  const [, count, random, side] = /^(\d+)\s+(random\s+)?(enem(?:y|ies)|all(?:y|ies))$/i.exec(text.trim()) ?? [];
  if (Number(count) >= 1)
    return { among: /^e/i.test(side) ? 'enemies' : 'allies', count: Number(count), isRandom: random !== undefined };
  const targets = { ...TARGETS, ...(event in OTHERS && { [OTHERS[event]]: one('other') }) };
  const name = findName(text, Object.keys(targets));
  if (name !== undefined) return targets[name];
  throw new InputError(
    origin,
    `unknown target "${text}". ${suggest(text, [...Object.keys(targets), '3 random enemies'])}`,
  );
}
