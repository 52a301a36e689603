// Errors about a sheet say how to mend the scenario, since the sheet is the game's own data and may not be the user's to change.
import { InputError } from '../../model/errors.js';
import type { Header, SheetColumn } from './columns.js';
import { formatList, hasKind, type SheetRow, type SheetValue, shownText } from './grid.js';
import type { ColumnBinding } from './mappings.js';
import { overlaps, type SheetPlan } from './plan.js';

const MISSING = /^(?:boss|hero)\.(\S+) is missing( \(.*\))?\./;
const MOST_COLUMNS_LISTED = 60;

export interface AdviceContext {
  readonly header: Header;
  readonly plan: SheetPlan;
  /** The sheet's path as it is written in the scenario. */
  readonly written: string;
}

/** Quotes a text if YAML needs that between braces. */
function quoted(text: string): string {
  return /^[\p{L}\p{N}_.][\p{L}\p{N}_./* -]*$/u.test(text) ? text : `'${text.replaceAll("'", "''")}'`;
}

function example({ plan, written }: AdviceContext, keys: string): string {
  return `"${plan.paths.noun}: { sheet: ${quoted(written)}, ${keys} }"`;
}

/** Returns the error for a `speed` or `attacks` column whose numbers look like a game's ratings. */
export function ratingError(
  context: AdviceContext,
  row: SheetRow,
  column: SheetColumn,
  path: string,
  value: number,
): InputError {
  const { name } = column;
  const meaning = context.plan.paths.fieldAt([path])?.about;
  return new InputError(
    context.header.cellOrigin(row, column),
    `${value} looks like a rating, but ${path} here means ${meaning}. ` +
      `To read the column as it is, map it: ${example(context, `columns: { ${path}: ${quoted(name)} }`)}. ` +
      `To scale it, divide by the rating that stands for 1, as in "columns: { ${path}: ${path === 'attacks' ? `ceil(${name} / ${value})` : `${name} / ${value}`} }". ` +
      `To leave it out, add "ignore: [${quoted(name)}]".`,
  );
}

/** Adds advice to an error that a row's value, or the lack of one, has caused. Other errors are left as they are. */
export function withAdvice(
  error: InputError,
  context: AdviceContext,
  row: SheetRow,
  bindings: readonly ColumnBinding[],
  unused: readonly string[],
): InputError {
  const { origin, reason } = error;
  const [, path, about = ''] = MISSING.exec(reason) ?? [];
  if (!origin?.isSheet || origin.source !== context.header.origin.source || origin.line !== row.line) return error;
  if (path !== undefined) {
    const bound = bindings.find((binding) => overlaps(binding.path, path.split('.')));
    const fallback = `"defaults: { ${path}: <value> }"`;
    const advice = bound
      ? `This row has no value in ${bound.description}. Fill it in, give ${fallback}, or leave the row out with "where".`
      : `Name its column, as in ${example(context, `columns: { ${path}: <column> }`)}, or give ${fallback}.` +
        (unused.length > 0 ? ` The unused columns are ${formatList(unused, MOST_COLUMNS_LISTED)}.` : '');
    return new InputError(origin, `${context.plan.paths.noun}.${path} is missing${about}. ${advice}`);
  }
  const binding = bindings.find(({ columns }) => columns.some(({ name }) => name === origin.heading));
  if (binding === undefined) return error;
  const [column] = binding.columns;
  if (context.header.isGarbled(context.header.valueAt(row, column))) return error;
  // `key` is the heading up to the path's first key, so ignoring it covers the columns nested beside this one.
  const key = column.name
    .split('.')
    .slice(0, column.name.split('.').length - binding.path.length + 1)
    .join('.');
  const isWholeCell = binding.description === column.name;
  const advice = [
    isWholeCell && adviceOnPart(context, binding, context.header.valueAt(row, column)),
    binding.isByName &&
      key.toLowerCase() !== 'hp' &&
      `If the column means something else, leave it out: ${example(context, `ignore: [${quoted(key)}]`)}.`,
  ];
  return new InputError(origin, [reason, ...advice].filter(Boolean).join(' '));
}

/** Explains how to read one part of a cell that holds more than one value. */
function adviceOnPart(
  { plan }: AdviceContext,
  { path, columns }: ColumnBinding,
  value: SheetValue,
): string | undefined {
  const { name } = columns[0];
  const mapping = (form: string): string => `"columns: { ${path[0]}: ${form} }"`;
  if (!['number', 'roll', 'chance', 'text'].includes(plan.paths.fieldAt([path[0]])?.kind ?? '')) return undefined;
  if (Array.isArray(value)) {
    const [first] = value;
    const key =
      hasKind(first, 'object') &&
      first.keys[
        Math.max(
          0,
          first.values.findIndex((inner) => typeof inner === 'number' || hasKind(inner, 'formatted')),
        )
      ];
    return `To read one item of the list, write its path, as in ${mapping(quoted(`${name}.0${key ? `.${key}` : ''}`))}.`;
  }
  const [, marker] = /^[+-]?\d[\dd\s.,+–%-]*?\s*([([/|;]|\b\p{L}{2,})/u.exec(shownText(value)) ?? [];
  if (marker !== undefined)
    return `To read a part of the cell, write ${mapping(`{ column: ${quoted(name)}, before: '${marker}' }`)}.`;
  const isNested = path.length > 1 && !/^(min|max)$/i.test(path[1]);
  return isNested ? `To read this column as ${path[0]} itself, write ${mapping(quoted(name))}.` : undefined;
}
