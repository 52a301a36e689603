import type { Chart } from './chart.js';

export interface Column {
  readonly title: string;
  readonly align?: 'right';
}

/** Numbers stay numbers, so that CSV can tell them from users' text. */
export type Value = string | number | null;

export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Value[])[];
}

export type Labelled = readonly [label: string, text: string];

/** What a report says, apart from how it is marked up. All text in it is plain, and each writer escapes it. */
export type Block =
  | { readonly kind: 'heading'; readonly level: 1 | 2 | 3; readonly text: string }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'code'; readonly lines: readonly string[] }
  | { readonly kind: 'list'; readonly items: readonly Labelled[] }
  /** A wiki's own template, with its parameters. */
  | { readonly kind: 'template'; readonly name: string; readonly items: readonly Labelled[] }
  | { readonly kind: 'chart'; readonly chart: Chart }
  | ({ readonly kind: 'table' } & Table);

/** A terminal gets the summary last, where the eye is when output stops. A page gets it first, and more detail. */
export type Medium = 'terminal' | 'page';

/** All the forms of one command's report. */
export interface Presentation {
  readonly report: object;
  document(medium: Medium): Block[];
  /** By the names of their files. The first is what `--format csv` prints. */
  readonly tables: Readonly<Record<string, () => Table>>;
  junit?(): string;
}

export function heading(level: 1 | 2 | 3, text: string): Block {
  return { kind: 'heading', level, text };
}

export function paragraph(text: string): Block {
  return { kind: 'text', text };
}

export function code(lines: readonly string[]): Block {
  return { kind: 'code', lines };
}

/** A title that starts with ">" is a column aligned to the right. */
export function tableOf(titles: readonly string[], rows: Table['rows']): Block & Table {
  const columns = titles.map(
    (title): Column => (title.startsWith('>') ? { title: title.slice(1), align: 'right' } : { title }),
  );
  return { kind: 'table', columns, rows };
}

/** The table, unless it would be empty. */
export function tableIfAny(titles: readonly string[], rows: Table['rows']): Block[] {
  return rows.length === 0 ? [] : [tableOf(titles, rows)];
}

export function figure(chart: Chart): Block {
  return { kind: 'chart', chart };
}

export function chartsIn(blocks: readonly Block[]): Chart[] {
  return blocks.flatMap((block) => (block.kind === 'chart' ? [block.chart] : []));
}

/** Rows that all have the same keys. */
export function tableFrom(rows: readonly Readonly<Record<string, Value>>[], titles = Object.keys(rows[0])): Table {
  return {
    columns: titles.map((title) => ({ title })),
    rows: rows.map((row) => titles.map((title) => row[title] ?? null)),
  };
}
