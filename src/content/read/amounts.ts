// Reads the values of a YAML game that can be a number, a roll or a formula.
import { parseExpression } from '../../language/parse.js';
import { type Amount, isFormula, isRoll, isTable } from '../../model/amount.js';
import { InputError } from '../../model/errors.js';
import type { AmountForms, Field } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import type { SourceText } from '../../model/origin.js';
import { formatRoll, type RollSpec, rollEnd } from '../../model/roll.js';
import { findName } from '../../model/suggest.js';
import { unknownKey } from './keys.js';
import type { Node } from './node.js';
import { checkRoll, ENDS, readRoll } from './rolls.js';
import { badValue, isPercentage, readChance, readNumber, readText, scalingIn, toNumber } from './scalars.js';
import { isTableNode, type ReadStep, readTable, type StepValue } from './tables.js';

/** The start of a word, which dice, exponents and the `to` of a range are not. */
const WORD = /(?<![\w.%!])(?!d[\d%]|to\b)[a-z]/i;
const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
/** These would parse as formulas, but are ranges that a spreadsheet took for dates, or words for no number. */
const NO_FORMULA = new RegExp(
  String.raw`^(\d+-${MONTH}(-\d+)?|${MONTH}-\d+|\d+/\d+/\d+|-?(nan|inf|infinity|true|false|yes|no|null|none)|n/a)$`,
  'i',
);
const ROLLED = /\d\s*([-+–—−]|to)\s*\d|d[\d%]/i;

/** Reads one layer of an amount. A text is a formula only if it is not the field's own number or roll. */
export function readAmount(field: Field, forms: AmountForms, node: Node, path: string, previous?: Amount): Amount {
  const readStep: ReadStep = (step, stepPath, before) => {
    const value = readSingleAmount(field, forms, step, stepPath, before);
    if (isRoll(value)) checkAmount(field, value, step, stepPath);
    return value;
  };
  if (node.kind === 'map' && isTableNode(node)) return readTable(node, path, previous, readStep);
  if (!isTable(previous)) return readSingleAmount(field, forms, node, path, previous);
  if (!isPercentage(node)) return readSingleAmount(field, forms, node, path);
  const steps = previous.steps.map(({ from, value }) => ({ from, value: readStep(node, `${path}.${from}`, value) }));
  return { ...previous, steps };
}

/** Returns true if a node is a table, or a formula that no number or roll could stand for. */
export function isDerived(field: Field, node: Node, path: string): boolean {
  if (node.kind !== 'scalar') return isTableNode(node);
  try {
    return field.amount !== undefined && isFormula(readSingleAmount(field, field.amount, node, path));
  } catch {
    // A broken formula is better reported as one.
    return /[*?]|^\s*[a-z]{2,}\s*$/i.test(node.text) && WORD.test(node.text);
  }
}

/** Returns true if a text has a word in it, as only a formula has. */
export function hasWord(text: string): boolean {
  return WORD.test(text);
}

function readSingleAmount(field: Field, forms: AmountForms, node: Node, path: string, previous?: StepValue): StepValue {
  if (node.kind !== 'scalar') return readEnds(field, forms, node, path, previous);
  if (isPercentage(node) && isFormula(previous)) return scaleFormula(node, path, previous);
  try {
    return readNumberOrRoll(field, forms, node, path, previous as number | RollSpec | undefined);
  } catch (error) {
    const formula = error instanceof InputError ? formulaIn(field, node, path) : undefined;
    if (formula === undefined) throw error;
    if (forms.words === undefined || !/^[a-z]\w*$/i.test(formula.text) || findName(formula.text, forms.words))
      return formula;
    const { origin, reason } = error as InputError;
    throw new InputError(
      origin,
      `${reason} If it is a formula, and no stat or parameter of the game, write "(${formula.text})".`,
    );
  }
}

/** Checks a roll once all its layers are in. A roll in place of a number must stay inside that number's bounds. */
export function checkAmount(field: Field, roll: RollSpec, lastLayer: Node, path: string): void {
  checkRoll(roll, lastLayer, path, field.kind === 'roll' ? field.max : LIMITS.amount);
  if (field.kind !== 'number') return;
  const stray = ENDS.map((end) => rollEnd(roll, end)).find((end) => end < field.min || end > field.max);
  if (stray === undefined) return;
  throw badValue(
    lastLayer,
    path,
    `is ${formatRoll(roll)}, which can give ${stray}, but must be from ${field.min} to ${field.max}.`,
  );
}

function readFieldRoll(field: Field, { shape }: AmountForms, node: Node, path: string, previous?: Amount): RollSpec {
  const isSigned = field.kind === 'number' && field.min < 0;
  return readRoll(node, path, { shape, max: LIMITS.amount, isSigned }, isRoll(previous) ? previous : undefined);
}

/** Reads `[4, 20]` or `{ min: 4, max: 20 }`. One end alone needs a roll beneath it. */
function readEnds(field: Field, forms: AmountForms, node: Node, path: string, previous?: Amount): StepValue {
  if (node.kind === 'map' && node.entries.length === 1 && !isRoll(previous)) {
    if (isFormula(previous))
      throw badValue(node, path, 'is a formula, which has no parts. Give all of it, or scale it, as in +10%.');
    if (node.isOverride && field.kind !== 'roll') throw unknownKey(node.entries[0], [], path);
  }
  if (field.kind === 'chance') return readChance(node, path, undefined, field.min);
  if (field.kind === 'number' && forms.isUnrolled) return readNumber(node, path, field);
  return readFieldRoll(field, forms, node, path, previous);
}

function readNumberOrRoll(
  field: Field,
  forms: AmountForms,
  node: Node & { kind: 'scalar' },
  path: string,
  previous?: number | RollSpec,
): StepValue {
  const number = typeof previous === 'number' ? previous : undefined;
  if (field.kind === 'chance') return readChance(node, path, number, field.min);
  const isRolled = isPercentage(node) ? isRoll(previous) : toNumber(node.text) === undefined && ROLLED.test(node.text);
  if (field.kind === 'number' && (!isRolled || forms.isUnrolled)) return readNumber(node, path, field, number);
  return readFieldRoll(field, forms, node, path, previous);
}

/** Returns the formula that a node holds, or undefined if it looks more like a mistyped number or roll. */
function formulaIn(field: Field, node: Node & { kind: 'scalar' }, path: string): SourceText | undefined {
  const written = node.text.trim();
  const takesFractions = field.kind === 'number' && !field.whole;
  if (NO_FORMULA.test(written) || (!takesFractions && /^-?\d+\/\d+$/.test(written))) return undefined;
  const isWorded = hasWord(written);
  if (!isWorded && !/[*/(?]/.test(written)) return undefined;
  const source = { text: readText(node, path), origin: node.origin };
  try {
    parseExpression(source, { isFormula: true });
    return source;
  } catch (error) {
    if (/[*?]/.test(written) || (isWorded && /[-+/(^]/.test(written))) throw error;
    return undefined;
  }
}

function scaleFormula(node: Node & { kind: 'scalar' }, path: string, formula: SourceText): SourceText {
  const factor = Number(scalingIn(node.text.trim())?.(1).toPrecision(12));
  if (factor < 0) throw badValue(node, path, 'would change its sign. Scale it by -100% at most.');
  if (factor === 1) return formula;
  const { text, origin } = formula;
  // The bracket moves each word along by one, and errors must still point at the word in the file.
  const shifted = origin.column === undefined || origin.isSheet ? origin : { ...origin, column: origin.column - 1 };
  return { text: `(${text}) * ${factor}`, origin: shifted };
}
