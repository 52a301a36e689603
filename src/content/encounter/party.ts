import type { RuleDefinition } from '../../model/definition.js';
import type { MemberDefinition } from '../../model/encounter.js';
import { InputError, reportError } from '../../model/errors.js';
import { whole } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { foldName } from '../../model/suggest.js';
import { readHero } from '../definitions/hero.js';
import { readOwnRules } from '../definitions/policy.js';
import { HERO } from '../lookup/ids.js';
import { explainedBy } from '../lookup/source.js';
import type { LayeredValue, Reader } from '../read/reader.js';
import { type EncounterContext, readTags, refuseGameChanges, splitCount } from './creature-entry.js';
import { freeKey, type RosterEntry, resolveEntry, rosterOf } from './roster.js';

/** A member before it has a policy, which depends on the rest of the fight. */
export interface WrittenMember extends Omit<MemberDefinition, 'policy'> {
  readonly rules: readonly RuleDefinition[];
}

export const MEMBER_COUNT = whole('how many such members there are', { max: LIMITS.members });

export function readMember(
  reader: Reader,
  input: LayeredValue,
  context: EncounterContext,
  key: string,
  usualName = key,
): WrittenMember {
  const { className: _none, ...hero } = readHero(reader, input, context, usualName);
  return { ...hero, key, tags: readTags(reader, input), rules: readOwnRules(input) };
}

/** Returns the members. It returns undefined if one has an error that has been collected. */
export async function readParty(input: LayeredValue, context: EncounterContext): Promise<WrittenMember[] | undefined> {
  const roster = { kind: { ...HERO, prefix: `${context.source.id}/` }, sheets: context.sheets };
  const entries = await rosterOf(input, roster);
  const refuseSize = (size: number): void => {
    if (size === 0 || size > LIMITS.members)
      throw new InputError(input.origin, `party must have 1 to ${LIMITS.members} members, but has ${size}.`);
  };
  refuseSize(entries.length);
  const keys = new Set(entries.map(({ key }) => foldName(key)));
  const readEntry = async (entry: RosterEntry): Promise<WrittenMember[]> => {
    const { key, path } = entry;
    const source = await resolveEntry(entry, roster);
    const { counts, layers: written } = splitCount(entry, source, context);
    for (const note of source.notes ?? []) context.notes.add(note);
    const member = await explainedBy([source], () =>
      context.wildcards.read(written, context.reader, (reader, layers) => {
        const own = { path, layers, origin: source.origin };
        refuseGameChanges(own, context.source);
        return readMember(reader, own, context, key);
      }),
    );
    if (counts.length === 0) return [member];
    const count = context.reader.read(
      { ...MEMBER_COUNT, fallback: 1 },
      { path: `${path}.count`, layers: counts, origin: entry.origin },
    );
    return Array.from({ length: count }, (_member, at) => {
      if (at === 0) return member;
      const free = freeKey(key, (name) => keys.has(foldName(name)));
      keys.add(foldName(free));
      return { ...member, key: free, name: `${member.name} ${at + 1}`, tags: [...member.tags, key] };
    });
  };
  const groups: (WrittenMember[] | undefined)[] = [];
  for (const entry of entries) groups.push(await readEntry(entry).catch(reportError));
  if (groups.includes(undefined)) return undefined;
  const members = groups.flatMap((group) => group ?? []);
  refuseSize(members.length);
  return members;
}
