import { Roll } from '../../engine/dice/roll.js';
import type { Field } from '../../model/fields.js';
import type { SourceText } from '../../model/origin.js';
import { formatRoll, hasDice, type RollSpec, rollEnd } from '../../model/roll.js';

/** A path that `--set` can reach, with its value in this fight. */
export interface Setting {
  readonly path: string;
  readonly value: number | boolean | string;
  readonly about: string;
  /** The kind of number, if the value is one. */
  readonly type?: 'whole' | 'real' | 'chance' | 'range' | 'dice';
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
  if (field.kind === 'roll') return rollSettings(path, value as RollSpec, about);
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

/** Formats a value as `--set` would accept it. */
function asYaml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asYaml).join(', ')}]`;
  if (typeof value !== 'object') return /^[\w .-]+$/.test(String(value)) ? String(value) : JSON.stringify(value);
  return 'terms' in (value as object) ? formatRoll(value as RollSpec) : asYaml((value as SourceText).text);
}

function rollSettings(path: string, roll: RollSpec, about: string): Setting[] {
  const shapes = new Set(
    roll.terms.filter(({ min, max }) => min < max).map((term) => (term.dice ? 'dice' : term.shape)),
  );
  const shape = shapes.size === 0 ? 'fixed' : `${[...shapes].join(' and ')}, mean ${Number(meanOf(roll).toFixed(2))}`;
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

/** Returns a roll's mean. Both shapes are symmetric, so only a roll that is rounded or cut off at 0 needs its odds. */
function meanOf(spec: RollSpec): number {
  const roll = new Roll(spec);
  const odds = spec.factor !== undefined || spec.terms.some((term) => term.min < 0) ? roll.odds() : null;
  return odds?.reduce((mean, chance, step) => mean + chance * (roll.min + step), 0) ?? (roll.min + roll.max) / 2;
}
