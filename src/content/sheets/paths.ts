// The paths of a boss or a hero that a column can be read for, and what each one holds.
import { abilityFields } from '../../abilities/fields.js';
import type { DeclaredGame } from '../../games/game.js';
import { distinct } from '../../model/collections.js';
import { type Field, type Fields, roll, text, whole } from '../../model/fields.js';
import { findName, foldName } from '../../model/suggest.js';
import { BOSS_KEYS } from '../definitions/boss.js';
import { entriesOf, type Node, valuesUnder } from '../read/node.js';

const LABELS: Fields = { name: text('a name'), about: text('a description') };
const HEALTH: Fields = { hp: roll('max HP', 'uniform'), startHp: whole('HP at the start') };

export interface SheetUse {
  /** True if the rows are an encounter's members or enemies. */
  readonly isRoster: boolean;
  /** The keys that a column gives only if `columns` maps it. */
  readonly unnamed: readonly string[];
}

export class SheetPaths {
  /** The first keys of the paths. A sheet is data, so it never names a script. */
  readonly keys: readonly string[];
  readonly isRoster: boolean;
  private readonly fields: Fields;
  private readonly unnamed: readonly string[];

  constructor(
    readonly noun: string,
    private readonly game: DeclaredGame,
    defaults: readonly Node[],
    { isRoster, unnamed }: SheetUse,
  ) {
    const { stats, hero, monster } = game.fields;
    const isBoss = noun !== 'hero';
    const own = isBoss ? { ...monster, exp: whole('experience') } : { ...hero, ...game.loadout?.fields };
    this.fields = { ...LABELS, ...HEALTH, ...own, ...stats };
    const unlisted = isBoss ? [...BOSS_KEYS, 'abilities', 'rules', 'cycle', 'pick'] : [];
    const declared = entriesOf([...defaults, ...valuesUnder(defaults, 'params')]).map(({ key }) => key);
    const refused = Object.entries({ ...stats, ...hero, ...monster }).filter(([, { kind }]) => kind === 'refused');
    const barred = ['script', 'defaults', 'game', ...refused.map(([key]) => key)];
    const known = [...Object.keys(this.fields), ...unlisted, ...declared];
    const kit = game.engine === 'plain' ? ['abilities', 'triggers', 'resources', 'rules'] : [];
    this.isRoster = isRoster;
    // The sheet of a lone hero or boss often has a column of prose under one of these names.
    this.unnamed = [...unnamed, ...(isRoster ? [] : kit.filter((key) => !findName(key, known)))];
    this.keys = distinct([...known, ...kit, ...(isRoster ? ['count', 'tags'] : [])]).filter(
      (key) => !findName(key, barred),
    );
  }

  /** Returns the path that a text spells, or undefined if it is no path of this boss or hero. */
  pathOf(written: string): string[] | undefined {
    const path = written.split('.').map((key) => key.trim());
    const [first = '', ...rest] = foldName(path[0]) === this.noun ? path.slice(1) : path;
    const key = findName(first, this.keys);
    return key && !rest.some((inner) => ['', 'script'].includes(foldName(inner))) ? [key, ...rest] : undefined;
  }

  /** Returns the path that a column gives by its heading alone. */
  pathByName(heading: string): string[] | undefined {
    const path = this.pathOf(heading);
    return path && !this.unnamed.includes(path[0]) ? path : undefined;
  }

  /** Returns the field at a path. A script's own parameters have no field here. */
  fieldAt(path: readonly string[]): Field | undefined {
    const [first, name, ...rest] = path;
    if (LABELS[foldName(path[path.length - 1])]) return LABELS.name;
    if (/^(phases|minions|variants)$/i.test(first) && rest.length > 0) return this.fieldAt(rest);
    const fields = /^abilities$/i.test(first) && name ? abilityFields(this.game, [name], []) : this.fields;
    return path.reduce<Field | undefined>(childOf, { kind: 'group', about: '', fields });
  }
}

/** Returns the field under a key. The `min` and `max` of a roll, and a damage's types, are read with its own field. */
function childOf(field: Field | undefined, key: string): Field | undefined {
  if (field?.kind === 'group') return field.fields[findName(key, Object.keys(field.fields)) ?? ''];
  if (field?.kind === 'map') return field.of;
  return field?.kind === 'roll' ? field : undefined;
}
