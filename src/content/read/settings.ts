import { type Amount, isFormula, isRoll, isTable } from '../../model/amount.js';
import type { Field } from '../../model/fields.js';
import type { SourceText } from '../../model/origin.js';
import { formatRoll, hasDice, type RollSpec, rollEnd } from '../../model/roll.js';
import { meanOf } from './mean.js';

/** A path that `--set` can reach, with its value in this fight. */
export interface Setting {
  readonly path: string;
  readonly value: number | boolean | string;
  readonly about: string;
  /** The kind of number, if the value is one. */
  readonly type?: 'whole' | 'real' | 'chance' | 'range' | 'dice' | 'formula' | 'byType';
  /** Marks a speed or a multiplier, whose fractions matter even if it is written as a whole number. */
  readonly isContinuous?: true;
  /** The boss's path that this value replaces, if a phase gives the value. */
  readonly replaces?: string;
  /** Marks a phase's value that was scaled by a change in the path that it replaces. */
  readonly isScaled?: true;
}

/** A number whose maximum is at most this is taken for a ratio, and not a count. */
const LARGEST_RATIO = 10;

export function settingsOf(field: Field, path: string, value: unknown): Setting[] {
  const { about } = field;
  if (isRoll(value)) return rollSettings(path, value, about);
  if (field.amount && isTable(value)) {
    const steps = value.steps.flatMap(({ from, value: step }) =>
      settingsOf({ ...field, about: `from ${value.by.text} ${from}` }, `${path}.${from}`, step),
    );
    return [{ path, value: asYaml(value), about }, ...steps];
  }
  if (field.amount && isFormula(value)) return [{ path, value: value.text, about, type: 'formula' }];
  if (field.kind === 'number') {
    const isContinuous = !field.whole && (field.continuous || field.max <= LARGEST_RATIO);
    const type = field.whole ? 'whole' : 'real';
    return [{ path, value: value as number, about, type, ...(isContinuous && { isContinuous }) }];
  }
  if (field.kind === 'chance') return [{ path, value: value as number, about, type: 'chance' }];
  if (field.kind === 'phrase') return [{ path, value: (value as SourceText).text, about }];
  if (field.kind === 'list' && field.of.kind === 'group') return [];
  return [{ path, value: Array.isArray(value) ? asYaml(value) : (value as Setting['value']), about }];
}

/** Returns the setting for a whole map of damage types. Each type also has settings of its own. */
export function byTypeSetting({ about }: Field, path: string, byType: Readonly<Record<string, Amount>>): Setting {
  const parts = Object.entries(byType).map(([type, amount]) => `${type}: ${asYaml(amount)}`);
  return { path, value: `{ ${parts.join(', ')} }`, about, type: 'byType' };
}

/** Formats a value as `--set` would accept it. */
function asYaml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asYaml).join(', ')}]`;
  if (typeof value !== 'object') return /^[\w .-]+$/.test(String(value)) ? String(value) : JSON.stringify(value);
  if (isTable(value))
    return `{ by: ${asYaml(value.by)}, ${value.steps.map((step) => `${step.from}: ${asYaml(step.value)}`).join(', ')} }`;
  return 'terms' in (value as object) ? formatRoll(value as RollSpec) : asYaml((value as SourceText).text);
}

function rollSettings(path: string, roll: RollSpec, about: string): Setting[] {
  const shapes = new Set(
    roll.terms.filter(({ min, max }) => min < max).map((term) => (term.dice ? 'dice' : term.shape)),
  );
  const mean = meanOf(roll);
  const average = mean === undefined ? '' : `, mean ${Number(mean.toFixed(2))}`;
  const shape = shapes.size === 0 ? 'fixed' : [...shapes].join(' and ') + average;
  const ends = (['min', 'max'] as const).map((end) => ({
    path: `${path}.${end}`,
    value: rollEnd(roll, end),
    about: '',
    type: 'whole' as const,
  }));
  return [
    { path, value: formatRoll(roll), about: `${shape}: ${about}`, type: hasDice(roll) ? 'dice' : 'range' },
    ...(hasDice(roll) ? [] : ends),
  ];
}
