// Reads the values that a path steps through, as in `100..200:25`, `-20%..+20%:10%` or `4-20,6-24`.
import { InputError } from '../../model/errors.js';
import type { Origin } from '../../model/origin.js';

/** Values are made on demand, since a search may range over millions. */
export interface Series {
  readonly length: number;
  at(index: number): string;
}

/** Returns the step for a range that states none, or undefined if the range must state one. */
export type DefaultStep = (from: number, to: number, isPercent: boolean) => number | undefined;

const END = /^([+-]?)((?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(%?)$/i;

const STEP_BY_ONE: DefaultStep = (from, to, isPercent) =>
  isPercent ? 10 : Number.isInteger(from) && Number.isInteger(to) ? 1 : undefined;

/** Splits a text at each comma outside brackets. */
export function splitValues(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of text) {
    if ('([{'.includes(character)) depth++;
    if (')]}'.includes(character)) depth = Math.max(0, depth - 1);
    if (character === ',' && depth === 0) items.push('');
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim());
}

export function readSeries(items: readonly string[], origin: Origin, defaultStep = STEP_BY_ONE): Series {
  if (items.length === 0 || items.includes(''))
    throw new InputError(origin, 'a value is missing. Give steps such as 100..200:25, or a list such as 0,1,2.');
  if (items.some((item, at) => /^0\d\d$/.test(item) && at > 0))
    throw new InputError(origin, 'a comma separates values here. Write 1000, not 1,000.');
  // A path such as ../ogre.yaml is no range.
  const parts = items.map((item) =>
    /\.\.(?![\\/])/.test(item) ? readRange(item, origin, defaultStep) : { length: 1, at: () => item },
  );
  return {
    length: parts.reduce((total, { length }) => total + length, 0),
    at(index: number): string {
      let [part, offset] = [0, index];
      while (offset >= parts[part].length) offset -= parts[part++].length;
      return parts[part].at(offset);
    },
  };
}

function readRange(text: string, origin: Origin, defaultStep: DefaultStep): Series {
  const [span, ...steps] = text.replace(/[−–]/g, '-').split(':');
  const ends = span.split('..');
  const [first, last, stride] = [...ends, ...steps].map((part) => END.exec(part.trim()));
  if (ends.length !== 2 || steps.length > 1 || !first || !last || stride === null) {
    const advice = /\d-\d/.test(span)
      ? 'To step a roll, vary its .min or .max, or scale it as in -20%..+20%.'
      : 'Write from..to:step, as in 100..200:25.';
    throw new InputError(origin, `"${text}" is not a range. ${advice}`);
  }
  if ([first, last, stride].some((part) => Number(part?.[2]) > Number.MAX_SAFE_INTEGER))
    throw new InputError(origin, `"${text}" has a number that is too large to count with.`);
  const isPercent = first[3] === '%' || last[3] === '%';
  const [from, to] = [first, last].map(([, sign, digits]) => Number(sign + digits));
  if (
    [first, last].some(([, , digits, unit]) => isPercent && unit === '' && Number(digits) !== 0) ||
    (!isPercent && stride?.[3])
  )
    throw new InputError(origin, `"${text}" mixes percentages and numbers. Write -20%..+20%:10%, or 80..120:10.`);
  if (!isPercent && (first[1] === '+' || last[1] === '+'))
    throw new InputError(
      origin,
      `"${text}" could mean those values or that much more. Give the values, or percentages.`,
    );
  const step = stride === undefined ? defaultStep(from, to, isPercent) : Number(stride[2]);
  if (!step) throw new InputError(origin, `"${text}" needs a step above 0, as in 0.5..2:0.25.`);
  const scales = isPercent && first[1] + last[1] !== '';
  return {
    length: Math.floor(roundOff(Math.abs(to - from) / step)) + 1,
    at(index: number): string {
      const value = roundOff(from + Math.sign(to - from) * index * step);
      return `${scales && value >= 0 ? '+' : ''}${value}${isPercent ? '%' : ''}`;
    },
  };
}

/** Rounds away the error of binary fractions. */
function roundOff(value: number): number {
  return Number(value.toFixed(9));
}
