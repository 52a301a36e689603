// Finds the rows of one of a project's tables by id or by name, and gives each the key that paths use.
import { groupBy } from '../../../model/collections.js';
import { InputError } from '../../../model/errors.js';
import type { Origin } from '../../../model/origin.js';
import type { RpgRow } from '../../../model/rpgmaker.js';
import { suggest } from '../../../model/suggest.js';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Turns a name into a key that a path and a shell can hold, as `Reef Brute` into `reefBrute`. */
export function keyOfName(name: string): string {
  const words = name.replace(/['’]/g, '').match(WORD) ?? [];
  return words
    .map((word, at) => (at === 0 ? word.toLowerCase() : word[0].toUpperCase() + word.slice(1).toLowerCase()))
    .join('');
}

/** Names match in any case, and with or without their spaces and punctuation. */
export function matchKey(name: string): string {
  return (name.normalize().match(WORD) ?? []).join('').toLowerCase();
}

export class RowIndex<Row extends RpgRow> {
  readonly rows: readonly Row[];
  readonly noun: string;
  private readonly byId: ReadonlyMap<number, Row>;
  private readonly byName: ReadonlyMap<string, readonly Row[]>;

  private readonly keys = new Map<number, string>();

  constructor(noun: string, rows: readonly Row[]) {
    this.noun = noun;
    this.rows = rows;
    this.byId = new Map(rows.map((row) => [row.id, row]));
    const namesakes = groupBy(rows, ({ name }) => matchKey(name));
    this.byName = new Map(namesakes.map((group) => [matchKey(group[0].name), group]));
  }

  get(id: number): Row | undefined {
    return this.byId.get(id);
  }

  named(name: string): readonly Row[] {
    return (matchKey(name) !== '' && this.byName.get(matchKey(name))) || [];
  }

  /** A row whose name is shared, empty or a bare number has its id in its key, as in `slime#4`. */
  keyOf(id: number): string {
    const known = this.keys.get(id);
    if (known !== undefined) return known;
    const name = this.get(id)?.name ?? '';
    const plain = keyOfName(name);
    const key = this.named(name).length === 1 && !/^\d+$/.test(plain) ? plain : `${plain || this.noun}#${id}`;
    this.keys.set(id, key);
    return key;
  }

  /** Returns the name in reports, which is never empty. */
  nameOf(id: number): string {
    return this.get(id)?.name || `${this.noun} ${id}`;
  }

  /** Returns a name that no other row has. */
  labelOf(id: number): string {
    const name = this.get(id)?.name ?? '';
    return this.named(name).length === 1 ? name : `${name || this.noun} #${id}`;
  }

  /** Finds a row by its id, name, key or label. */
  find(text: string, origin: Origin): Row {
    const [, name = '', id] = /^(?:(.*)#)?(\d+)$/.exec(text.trim()) ?? [];
    const row = this.get(Number(id));
    if (row !== undefined && ['', this.noun, matchKey(row.name)].includes(matchKey(name))) return row;
    const namesakes = this.named(text);
    const exact = namesakes.filter((each) => each.name === text.trim());
    if (namesakes.length === 1 || exact.length === 1) return exact[0] ?? namesakes[0];
    if (namesakes.length > 1) {
      const keys = namesakes.map((each) => this.keyOf(each.id)).join(', ');
      throw new InputError(origin, `more than one ${this.noun} is named "${text}". Write one of: ${keys}.`);
    }
    const names = this.rows.map((each) => each.name).filter(Boolean);
    throw new InputError(origin, `the project has no ${this.noun} "${text}". ${suggest(text, names)}`);
  }
}
