// Turns the names of a project's rows into the names that results and rules use.
import { capitalize } from '../../model/result-names.js';
import type { RpgRow } from '../../model/rpgmaker.js';

/** Turns "Toll the Bell" into "TollTheBell". */
export function joinWords(name: string): string {
  return (name.replace(/['’]/g, '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map(capitalize).join('');
}

/** Returns what a condition calls a row. A name that is no word of a condition gives way to the id, as in `id4`. */
export function wordFor({ name, id }: RpgRow): string {
  const joined = joinWords(name);
  return /^[a-z]\w*$/i.test(joined) ? joined.charAt(0).toLowerCase() + joined.slice(1) : `id${id}`;
}
