// Reads the monsters of the 5e SRD in the shape that the 5e-database project gives them, with no `columns` to write.
import { groupBy } from '../../../model/collections.js';
import { follow, type Header, type SheetColumn } from '../columns.js';
import { lacksValue, type SheetValue, shownText } from '../grid.js';
import type { ColumnBinding } from '../mappings.js';
import type { SheetPaths } from '../paths.js';

const SIGNS = ['hit_points', 'hit_dice', 'armor_class'];

export function isSrd({ headings }: Header): boolean {
  return SIGNS.every((heading) => headings.includes(heading)) && !headings.includes('hp');
}

/** Binds HP, armor class, experience and the first attack, as far as the game has those stats. */
export function srdBindings(header: Header, paths: SheetPaths): ColumnBinding[] {
  const damageTypes = paths.fieldAt(['damage'])?.amount?.types;
  const bind = (
    key: string,
    heading: string,
    description: string,
    take = (cell: SheetValue) => cell,
  ): ColumnBinding[] => {
    const path = paths.pathOf(key);
    const column: SheetColumn = { name: heading, at: header.headings.indexOf(heading), steps: [] };
    if (path === undefined || column.at < 0) return [];
    return [
      { path, description, columns: [column], isByName: false, read: (row, cells) => take(cells.value(row, column)) },
    ];
  };
  return [
    ...bind('hp', 'hit_points', 'hit_points'),
    ...bind('armorClass', 'armor_class', 'the first armor_class', (cell) =>
      Array.isArray(cell) ? follow(cell, ['0', 'value']) : cell,
    ),
    ...bind('toHit', 'actions', "the first attack's bonus", (cell) => follow(firstAttack(cell), ['attack_bonus']) ?? 0),
    ...bind('damage', 'actions', "that attack's damage (less any that allows a save)", (cell) =>
      damageOf(firstAttack(cell), damageTypes !== undefined),
    ),
    ...bind('exp', 'xp', 'xp'),
  ];
}

function firstAttack(actions: SheetValue): SheetValue {
  return Array.isArray(actions) ? actions.find((action) => !lacksValue(follow(action, ['attack_bonus']))) : undefined;
}

/** Returns an attack's dice by type, or their sum for a game with no types. Of a choice, it takes the first. */
function damageOf(attack: SheetValue, hasTypes: boolean): SheetValue {
  const listed = follow(attack, ['damage']);
  const parts = (Array.isArray(listed) ? listed : [])
    .map((part) => follow(part, ['from', 'options', '0']) ?? part)
    .filter((part) => follow(part, ['dc']) === undefined && !lacksValue(follow(part, ['damage_dice'])));
  if (parts.length === 0) return 0;
  const sumOf = (some: readonly SheetValue[]): string =>
    some.map((part) => shownText(follow(part, ['damage_dice']))).join(' + ');
  const typeOf = (part: SheetValue): string => shownText(follow(part, ['damage_type', 'index']));
  if (!hasTypes || parts.some((part) => typeOf(part) === '')) return sumOf(parts);
  const byType = groupBy(parts, typeOf);
  return { kind: 'object', line: 1, keys: byType.map(([part]) => typeOf(part)), values: byType.map(sumOf) };
}
