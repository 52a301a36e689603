// Every creature of a YAML game has a level, which matters only once a formula or a table reads it.
import { levelField } from '../../games/plain/fields.js';
import { isFormula } from '../../model/amount.js';
import type { FightDefinition } from '../../model/definition.js';
import { foldName } from '../../model/suggest.js';
import type { Setting } from '../read/settings.js';
import type { Override } from './overrides.js';

const LEVEL = /\blevel\b/i;

/** Returns true if a formula or a table anywhere in a definition reads a level. */
export function readsLevel(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return isFormula(value) && typeof value.text === 'string'
    ? LEVEL.test(value.text)
    : Object.values(value).some(readsLevel);
}

/** Leaves out the paths of levels that nothing reads, unless an override names one. */
export function withoutIdleLevels(
  settings: Setting[],
  definition: FightDefinition,
  overrides: readonly Override[],
): Setting[] {
  const { rulebook } = definition.game;
  const about = rulebook && levelField(rulebook).level?.about;
  if (about === undefined || readsLevel(definition)) return settings;
  if (overrides.some(({ path }) => foldName(path[path.length - 1]) === 'level')) return settings;
  return settings.filter((setting) => setting.about !== about);
}
