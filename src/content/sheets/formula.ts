// A formula of a row's columns, such as `level * 8`. The language is that of a game's own formulas.
import { formulaCode, type Variable } from '../../language/condition.js';
import { Program } from '../../language/program.js';
import { InputError } from '../../model/errors.js';
import type { ColumnName, Header, SheetColumn } from './columns.js';

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;
const NOT_KEYWORD = `(?!(?:and|or|not|true|false)(?!${LETTER}))`;
/** Words in a row are one name, as in `Move cost`. Square brackets hold any other name. A function's name is passed over. */
const NAME = new RegExp(
  String.raw`\[([^\]]+)\]|[a-z]+\s*\(|(?<!${LETTER})${NOT_KEYWORD}([\p{L}_](?:${LETTER}|\.(?=${LETTER})|\.\*(?=\.)|\[\d+\]| +(?=${NOT_KEYWORD}${LETTER}))*)`,
  'giu',
);

export interface Formula {
  readonly columns: readonly SheetColumn[];
  /** Computes the formula from one number for each of its columns. */
  evaluate(operands: readonly number[]): number;
}

export function namesInFormula(text: string): string[] {
  return [...text.matchAll(NAME)].flatMap(([, bracketed, bare]) => bracketed ?? bare ?? []);
}

/** Compiles a formula. The language knows only plain words, so each column's name is swapped for one. */
export function compileFormula({ name: written, origin }: ColumnName, header: Header): Formula {
  const columns: SheetColumn[] = [];
  const words = new Map<string, Variable<readonly number[]>>();
  const text = written.replace(NAME, (whole, bracketed?: string, bare?: string) => {
    const name = bracketed ?? bare;
    if (name === undefined) return whole;
    const at = columns.push(header.column({ name, origin })) - 1;
    words.set(`column${at}`, { about: name, type: 'number', read: (operands) => operands[at] });
    return ` column${at} `;
  });
  try {
    const program = new Program();
    const code = formulaCode({ text, origin }, words, program, 'number');
    return { columns, evaluate: program.link(`(target) => ${code}`) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const reason = /\dd\d/i.test(text)
      ? 'a formula cannot roll dice. Write them as in "{ dice: level, sides: 8 }".'
      : error.reason.replace(/column(\d+)/g, (word, at) => columns[at]?.name ?? word).replace('condition', 'formula');
    throw new InputError(origin, `"${written}" is no column of ${header.origin.source}, and no formula: ${reason}`);
  }
}
