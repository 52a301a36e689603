import stringWidth from 'string-width';
import type { Block, Table } from '../document.js';
import { chartAsText } from './text-charts.js';

/** A cell that is wider than this pushes its own row out, and not the whole column. */
const WIDEST_COLUMN = 52;
const UNDERLINES = { 1: '═', 2: '─' } as const;
/** Matches text in which every character is one column wide. */
const ONE_COLUMN_EACH = /^[ -~\u00a0±×·–−─-▟]*$/;

export function toTerminal(blocks: readonly Block[]): string {
  return `${blocks.map((block) => linesOf(block).join('\n')).join('\n\n')}\n`;
}

function linesOf(block: Block): readonly string[] {
  switch (block.kind) {
    case 'heading':
      return block.level === 3 ? [block.text] : [block.text, UNDERLINES[block.level].repeat(widthOf(block.text))];
    case 'text':
      return [block.text];
    case 'code':
      return block.lines.map((line) => `  ${line}`);
    case 'list':
    case 'template':
      return block.items.map(([label, text]) => `  ${label}: ${text}`);
    case 'chart':
      return [toTerminal(chartAsText(block.chart)).replace(/\n$/, '').replaceAll('\u00a0', ' ')];
    case 'table':
      return alignColumns(block);
  }
}

function alignColumns({ columns, rows }: Table): string[] {
  const cells = [columns.map(({ title }) => title), ...rows].map((row) =>
    row.map((value) => ({ text: String(value ?? ''), width: widthOf(String(value ?? '')) })),
  );
  const widths = columns.map((_, at) =>
    cells.reduce((widest, row) => (row[at].width > WIDEST_COLUMN ? widest : Math.max(widest, row[at].width)), 0),
  );
  return cells.map((row) => {
    const padded = row.map(({ text, width }, at) => {
      const padding = ' '.repeat(Math.max(0, widths[at] - width));
      return columns[at].align === 'right' ? padding + text : text + padding;
    });
    return `  ${padded.join('  ')}`.trimEnd();
  });
}

/**
 * Avoids string-width where it can: its first non-ASCII character compiles an emoji pattern, which slows a short run.
 */
function widthOf(text: string): number {
  return ONE_COLUMN_EACH.test(text) ? text.length : stringWidth(text);
}
