import { InputError } from '../../model/errors.js';
import type { FieldShape, Point, TextFormat } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { findName, suggest } from '../../model/suggest.js';
import { type Node, type ScalarNode, valuesUnder } from './node.js';

type NumberShape = Extract<FieldShape, { kind: 'number' }>;

const NUMBER = /^[+-]?(\d+(_\d+)*(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const YES = /^(true|yes|on)$/i;
const NO = /^(false|no|off)$/i;

/** Returns the error for a bad value. A flag's path is its own name, which the message does not repeat. */
export function badValue(node: Node, path: string, reason: string): InputError {
  return new InputError(node.origin, node.origin.source === `--${path}` ? `the value ${reason}` : `${path} ${reason}`);
}

export function textOf(node: Node, path: string, expected: string, longest: number = LIMITS.textLength): string {
  if (node.kind !== 'scalar')
    throw badValue(node, path, `must be ${expected}, but is ${node.kind === 'list' ? 'a list' : 'a set of keys'}.`);
  const text = node.text.trim();
  if (text === '') throw badValue(node, path, `is empty. Give ${expected}.`);
  if (text.length > longest)
    throw badValue(node, path, `is past the limit of ${longest} characters. Give ${expected}.`);
  return text;
}

export function toNumber(text: string): number | undefined {
  const plain = text.trim().replace(/^[−–]/, '-');
  return NUMBER.test(plain) ? Number(plain.replaceAll('_', '')) : undefined;
}

/**
 * Returns true if a number is written like 1.0 or 1.5. A sheet's cell never counts, since the column's format decides
 * that.
 */
export function hasDecimalPoint(node: Node): boolean {
  return node.kind === 'scalar' && !node.origin.isSheet && /\.\d*$/.test(node.text.trim());
}

/**
 * Returns the scaling function if the text is a signed percentage, such as `+10%`, which scales the value beneath it.
 */
export function scalingIn(text: string): ((value: number) => number) | undefined {
  const percent = /^[+−–-].*%$/.test(text) ? toNumber(text.slice(0, -1)) : undefined;
  return percent === undefined ? undefined : (value) => (value * (100 + percent)) / 100;
}

export function isPercentage(node: Node): boolean {
  return node.kind === 'scalar' && scalingIn(node.text.trim()) !== undefined;
}

/** Returns true for a negative percentage in a definition, which a signed share takes as its value. */
export function isWrittenWeakness(node: Node): boolean {
  return node.kind === 'scalar' && !node.isOverride && isPercentage(node) && !node.text.trim().startsWith('+');
}

export function valueToScale<T>(node: Node, path: string, previous: T | undefined): T {
  if (previous === undefined)
    throw badValue(node, path, 'has no value yet for a percentage to scale. Give the value itself.');
  return previous;
}

function adviceOnNumber(text: string): string {
  if (/^[+-]?\d[\d.,]*,[\d.,]+$/.test(text)) return 'A comma could mark thousands or decimals: write 1000 or 1.5.';
  if (text.endsWith('%')) return 'Leave out the "%", or write +10% or -10% to scale the present value.';
  return 'Write it in digits, as in 25, 1000000 or 1e6.';
}

export function readNumber(node: Node, path: string, shape: NumberShape, previous?: number): number {
  const expected = shape.whole ? 'a whole number' : 'a number';
  const text = textOf(node, path, expected);
  if (/^\+[^%]*$/.test(text)) {
    throw badValue(
      node,
      path,
      `is "${text}", which could mean that much or that much more. Give the value itself, or a percentage such as +10%.`,
    );
  }
  const scaled = scalingIn(text)?.(valueToScale(node, path, previous));
  const value = scaled === undefined ? toNumber(text) : shape.whole ? Math.round(scaled) : scaled;
  if (value === undefined) throw badValue(node, path, `must be ${expected}, but is "${text}". ${adviceOnNumber(text)}`);
  if (!(value >= shape.min && value <= shape.max)) {
    const bound = value < shape.min ? `at least ${shape.min}` : `at most ${shape.max}`;
    throw badValue(
      node,
      path,
      `is ${value}, but must be ${bound}. Give ${expected} from ${shape.min} to ${shape.max}.`,
    );
  }
  if (shape.whole && !Number.isInteger(value)) {
    throw badValue(node, path, `must be a whole number, but is ${value}. Did you mean ${Math.round(value)}?`);
  }
  return value + 0;
}

/** Reads a share from `min` to 1. Where it can be negative, a percentage with nothing to scale is the share itself. */
export function readChance(node: Node, path: string, previous?: number, min = 0): number {
  const expected = `a share from ${min} to 1, such as 0.25, 25% or ${min < 0 ? '-50%' : '1/4'}`;
  const text = textOf(node, path, expected);
  const [top, bottom = '1', ...extra] = text.replace(/%$/, '/100').split('/');
  const written = extra.length === 0 ? (toNumber(top) ?? Number.NaN) / (toNumber(bottom) ?? Number.NaN) : Number.NaN;
  const scale = min < 0 && (!previous || isWrittenWeakness(node)) ? undefined : scalingIn(text);
  const value = scale?.(valueToScale(node, path, previous)) ?? written;
  if (value >= min && value <= 1) return value + 0;
  if (scale !== undefined && previous !== undefined)
    throw badValue(
      node,
      path,
      `is ${Number(previous.toPrecision(6))}, which ${text} would take outside ${min} to 1. Give the chance itself.`,
    );
  const guess = value >= 100 * min && value <= 100 && toNumber(text) !== undefined ? ` Did you mean ${text}%?` : '';
  throw badValue(node, path, `must be ${expected}, but is "${text}".${guess}`);
}

export function readFlag(node: Node, path: string): boolean {
  const text = textOf(node, path, 'true or false');
  if (YES.test(text) || NO.test(text)) return YES.test(text);
  throw badValue(node, path, `must be true or false, but is "${text}".`);
}

/** Reads text as one line without control characters, so that it can neither break a table nor drive a terminal. */
export function readText(node: Node, path: string, format?: TextFormat): string {
  const text = textOf(node, path, format?.expected ?? 'text').replace(/[\s\p{Cc}]+/gu, ' ');
  if (format === undefined) return text;
  const code = text.toUpperCase().replaceAll(' ', '');
  if (!format.pattern.test(code)) throw badValue(node, path, `must be ${format.expected}, but is "${text}".`);
  return code;
}

export function readChoice(node: Node, path: string, options: readonly string[]): string {
  const text = textOf(node, path, `one of ${options.join(', ')}`);
  const option = findName(text, options);
  if (option === undefined) throw badValue(node, path, `cannot be "${text}". ${suggest(text, options)}`);
  return option;
}

export function readCell(node: Node, path: string): Point {
  const parts = cellParts(node);
  if (parts.length !== 2) throw badValue(node, path, 'must be a column and a row, counted from 0, as in [5, 10].');
  const [x, y] = parts.map((part) => readNumber(part, path, { kind: 'number', min: 0, max: 9999, whole: true }));
  return [x, y];
}

function cellParts(node: Node): readonly Node[] {
  if (node.kind === 'list') return node.items;
  if (node.kind === 'map')
    return node.entries.length === 2 ? [...valuesUnder([node], 'x'), ...valuesUnder([node], 'y')] : [];
  return node.text.split(',').map((text): ScalarNode => ({ ...node, text }));
}
