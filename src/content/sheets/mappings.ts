// The forms that an entry of `columns` can take: a column, a range, a formula, dice, or a part of a cell.

import { createContext, Script } from 'node:vm';
import { InputError } from '../../model/errors.js';
import { type Field, list, text } from '../../model/fields.js';
import { refuseUnknownKeys } from '../read/keys.js';
import { type MapEntry, type MapNode, type Node, valuesUnder } from '../read/node.js';
import { textOf } from '../read/scalars.js';
import { either, type KeySpecs, keys } from '../schemas/specs.js';
import { type CellReader, constraintsOf } from './cells.js';
import type { ColumnName, Header, SheetColumn } from './columns.js';
import { compileFormula, namesInFormula } from './formula.js';
import { lacksValue, type SheetRow, type SheetValue, shownText, withoutFloatError } from './grid.js';

const DICE_KEYS: KeySpecs = {
  dice: text('the column with the count of dice'),
  sides: text('the column with their sides'),
  plus: text('the column with a bonus to the roll'),
};
const PART_KEYS: KeySpecs = {
  column: text('the column to read a part of'),
  after: text('the part starts after this text'),
  before: text('the part ends before this text'),
  match: text('a regular expression, whose first group is the part'),
};

export const MAPPING = either(
  'a column, a path such as params.0, a formula such as level * 8, two columns for a range, dice, or a part of a cell',
  list('', text('a column')),
  keys('', DICE_KEYS),
  keys('', PART_KEYS),
);

/** One step of a path into a list. Any other character makes the text a formula, as in `params.0 * 2`. */
const STEP = /^(\*|[\p{L}\p{M}\p{N}_ ]+)$/u;
const LONGEST_MATCH_MS = 2000;
const FORMS = 'Write dice as "{ dice: count, sides: faces }", and a part of a cell as "{ column: HP, before: \'(\' }".';

/** How one value comes from a row. */
export interface Extractor {
  /** The name that reports give the value's source. */
  readonly description: string;
  readonly columns: readonly SheetColumn[];
  /** A formula leaves its columns free to be read by their own names too. */
  readonly isFormula?: boolean;
  read(row: SheetRow, cells: CellReader, field: Field | undefined): SheetValue;
}

/** A path, and how each row gives its value. */
export interface ColumnBinding extends Extractor {
  readonly path: readonly string[];
  /** True if the column was chosen by its heading alone, with no entry in `columns`. */
  readonly isByName: boolean;
}

/** An entry of `columns`, before the header is known. */
export interface Mapping {
  readonly path: readonly string[];
  /** The texts in the entry that may name a column. */
  readonly names: readonly string[];
  /** The two ends of a range share their entry. */
  readonly entry: MapEntry;
  bind(header: Header): Extractor;
}

export function columnName(node: Node): ColumnName {
  return { name: textOf(node, 'a column', "a column's name"), origin: node.origin };
}

export function mappingsOf(entry: MapEntry, path: readonly string[]): Mapping[] {
  const { value } = entry;
  const mapping = (to: readonly string[], nodes: readonly Node[], bind: Mapping['bind']): Mapping => ({
    path: to,
    names: nodes.map(columnName).flatMap(({ name }) => [name, ...namesInFormula(name)]),
    entry,
    bind,
  });
  const simple = (to: readonly string[], node: Node): Mapping =>
    mapping(to, [node], (header) => extractor(node, header));
  if (value.kind === 'scalar') return [simple(path, value)];
  if (value.kind === 'list') {
    if (value.items.length !== 2)
      throw new InputError(value.origin, `a range takes two columns, as in "damage: [dmg_min, dmg_max]". ${FORMS}`);
    return value.items.map((item, at) => simple([...path, at === 0 ? 'min' : 'max'], item));
  }
  const [dice, sides, plus] = ['dice', 'sides', 'plus'].map((key) => valuesUnder([value], key).at(0));
  const [column] = valuesUnder([value], 'column');
  if (dice === undefined && column === undefined) throw new InputError(value.origin, `this names no column. ${FORMS}`);
  refuseUnknownKeys([value], Object.keys(dice ? DICE_KEYS : PART_KEYS), 'columns');
  if (dice === undefined)
    return [mapping(path, [column], (header) => partOfCell(header.column(columnName(column)), value))];
  const given = [dice, sides, plus].flatMap((node) => node ?? []);
  const bindDice: Mapping['bind'] = (header) =>
    diceOf(extractor(dice, header), sides && extractor(sides, header), plus && extractor(plus, header));
  return [mapping(path, given, bindDice)];
}

export function wholeCell(column: SheetColumn): Extractor {
  return { description: column.name, columns: [column], read: (row, cells) => cells.value(row, column) };
}

/** Reads a text as a column's name if the header has that name, and otherwise as a formula. */
function extractor(node: Node, header: Header): Extractor {
  const named = columnName(node);
  const column = header.find(named.name);
  if (column?.steps.every((step) => STEP.test(step))) return wholeCell(column);
  // With no operator, the text is meant as a name, and the error should offer the nearest one.
  if (!/[-+*/([]|^[\d.]+$/.test(named.name)) return wholeCell(header.column(named));
  const { columns, evaluate } = compileFormula(named, header);
  const read: Extractor['read'] = (row, cells, field) => {
    const operands = columns.map((operand) => cells.operand(row, operand));
    if (operands.includes(undefined)) return undefined;
    const result = withoutFloatError(evaluate(operands as number[]));
    if (Number.isInteger(result) || (Number.isFinite(result) && !constraintsOf(field).isWhole)) return result;
    const advice = Number.isFinite(result)
      ? `The value must be whole: write "round(${named.name})", or use floor or ceil.`
      : 'That is no number.';
    throw new InputError(
      named.origin,
      `"${named.name}" gives ${result} in row ${row.line} of ${header.origin.source}. ${advice}`,
    );
  };
  return { description: named.name, columns, isFormula: true, read };
}

/** Builds a roll from its columns. With no `sides`, the first column holds whole dice, such as 2d6. */
function diceOf(count: Extractor, sides: Extractor | undefined, plus: Extractor | undefined): Extractor {
  const columns = [count, sides, plus].flatMap((part) => part?.columns ?? []);
  const read: Extractor['read'] = (row, cells) => {
    const wholeIn = (part: Extractor | undefined): number | undefined => {
      const number = part?.isFormula ? part.read(row, cells, undefined) : part && cells.operand(row, part.columns[0]);
      if (number === undefined || Number.isInteger(number)) return number as number | undefined;
      throw cells.error(row, part?.columns[0] ?? columns[0], `dice take whole numbers, but this is ${number}.`);
    };
    const bonus = wholeIn(plus) ?? 0;
    const withBonus = (dice: string): string =>
      bonus === 0 ? dice : `${dice} ${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)}`;
    if (sides === undefined) {
      const dice = count.read(row, cells, undefined);
      if (lacksValue(dice)) return dice;
      if (/d[\d%]/i.test(shownText(dice))) return withBonus(shownText(dice));
      throw cells.error(
        row,
        columns[0],
        `"${shownText(dice)}" is no dice, such as 2d6. If it is their count, add "sides".`,
      );
    }
    const [dice, faces] = [count, sides].map(wholeIn);
    // Games write a flat value as no dice and a bonus.
    if (dice === 0 || faces === 0) return bonus;
    if (dice !== undefined && faces !== undefined) return withBonus(`${dice}d${faces}`);
    if (dice === faces) return bonus === 0 ? undefined : bonus;
    const [lacking = columns[0]] = (dice === undefined ? count : sides).columns;
    throw cells.error(row, lacking, 'dice need both a count and sides, but this cell is empty.');
  };
  const parts = [
    `${count.description} dice`,
    sides && `of ${sides.description} sides`,
    plus && `plus ${plus.description}`,
  ];
  return { description: parts.filter(Boolean).join(' '), columns, read };
}

function partOfCell(column: SheetColumn, part: MapNode): Extractor {
  const [after, before, match] = ['after', 'before', 'match'].map((key) => {
    const [node] = valuesUnder([part], key);
    if (node === undefined || (node.kind === 'scalar' && node.text !== '')) return node;
    throw new InputError(node.origin, `"${key}" must be text in quotes, as in ${key}: '('.`);
  });
  const search = match && searchFor(match.text, match.origin);
  const read: Extractor['read'] = (row, cells) => {
    const value = cells.value(row, column);
    if (lacksValue(value)) return value;
    let text = shownText(value);
    if (after !== undefined) {
      if (!text.includes(after.text)) return undefined;
      text = text.slice(text.indexOf(after.text) + after.text.length).trim();
    }
    if (before !== undefined) [text] = text.split(before.text, 1);
    return search === undefined ? text : search(text);
  };
  const bounds = Object.entries({ after, before, matching: match }).flatMap(([word, node]) =>
    node ? [` ${word} "${node.text}"`] : [],
  );
  return { description: column.name + bounds.join(' and'), columns: [column], read };
}

/**
 * Returns a search for a regular expression's first group, or else its whole match.
 * A careless pattern can run for ever, so the search has a time limit.
 */
function searchFor(source: string, origin: ColumnName['origin']): (text: string) => string | undefined {
  const attempt = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      throw new InputError(origin, `"match" cannot use this pattern. ${(error as Error).message}.`);
    }
  };
  const context = createContext({ pattern: attempt(() => new RegExp(source)) });
  const script = new Script('pattern.exec(text)');
  return (text) => {
    context.text = text;
    const found: RegExpExecArray | null = attempt(() => script.runInContext(context, { timeout: LONGEST_MATCH_MS }));
    return found?.slice(1).find((group) => group !== undefined) ?? found?.[0];
  };
}
