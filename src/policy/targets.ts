import { ScheduleEntry } from '../engine/fight/actor.js';
import type { Fight } from '../engine/fight/fight.js';
import { InputError } from '../model/errors.js';
import type { SourceText } from '../model/origin.js';
import { findName, suggest } from '../model/suggest.js';

export interface TargetGroup {
  /** Holds 1 for members and 0 for others, indexed by schedule entry. */
  readonly isMember: Uint8Array;
  /** If true, only members at a distance of exactly 1 count. */
  readonly isAdjacent: boolean;
}

function membersWhere({ population }: Fight, belongs: (entry: number) => boolean): Uint8Array {
  return new Uint8Array(ScheduleEntry.Hero + population.slots.length).map((_, entry) => (belongs(entry) ? 1 : 0));
}

/** Returns the members of each kind of minion and of each tag, by name. */
export function minionGroups(fight: Fight): Map<string, Uint8Array> {
  const { population, minionKinds } = fight;
  const names = new Set([...minionKinds.map(({ key }) => key), ...minionKinds.flatMap(({ tags }) => tags)]);
  return new Map(
    [...names].map((name) => {
      const kinds: unknown[] = minionKinds.filter(({ key, tags }) => key === name || tags.includes(name));
      return [name, membersWhere(fight, (entry) => kinds.includes(population.slots[entry - ScheduleEntry.Hero]?.kind))];
    }),
  );
}

export function groupNamed(source: SourceText, fight: Fight): TargetGroup {
  const groups = new Map([
    ['boss', membersWhere(fight, (entry) => entry === ScheduleEntry.Boss)],
    ['minion', membersWhere(fight, (entry) => entry > ScheduleEntry.Boss)],
    ['enemy', membersWhere(fight, (entry) => entry >= ScheduleEntry.Boss)],
    ...minionGroups(fight),
  ]);
  const { members, isAdjacent } = parseTarget(source, groups);
  return { isMember: members, isAdjacent };
}

/** Parses a target: `boss`, `minion`, `enemy`, or a kind or tag of minion, with or without `adjacent` before it. */
export function parseTarget<T>(
  { text, origin }: SourceText,
  groups: ReadonlyMap<string, T>,
): { members: T; isAdjacent: boolean } {
  const name = text.replace(/^adjacent\s+/i, '');
  const members = groups.get(findName(name, groups.keys()) ?? name);
  if (members === undefined) throw new InputError(origin, `unknown target "${name}". ${suggest(name, groups.keys())}`);
  return { members, isAdjacent: name !== text };
}
