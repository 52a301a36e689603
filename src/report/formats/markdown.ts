import { markdownTable } from 'markdown-table';
import type { Block } from '../document.js';
import { chartAsText } from './text-charts.js';

/** With `hasFiles`, each chart is an image that lies beside the page. Without, it is drawn in characters. */
export function toMarkdown(blocks: readonly Block[], hasFiles = false): string {
  return `${blocks.map((block) => markUp(block, hasFiles)).join('\n\n')}\n`;
}

/** Leaves text as text: no emphasis, HTML, links, maths or table cells can come out of it. */
function escapeText(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~#$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

/** At the start of a paragraph, a list or a rule could begin too. */
function escapeParagraph(text: string): string {
  return escapeText(text).replace(/^[-+=]|(?<=^\d+)[.)](?=\s|$)/, '\\$&');
}

function markUp(block: Block, hasFiles: boolean): string {
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${escapeText(block.text)}`;
    case 'text':
      return escapeParagraph(block.text);
    case 'code': {
      const text = block.lines.join('\n');
      const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
      return `${fence}text\n${text}\n${fence}`;
    }
    case 'list':
    case 'template':
      return block.items.map(([label, text]) => `- **${escapeText(label)}**: ${escapeText(text)}`).join('\n');
    case 'chart':
      return hasFiles
        ? `![${escapeText(block.chart.title)}](${block.chart.name}.svg)`
        : toMarkdown(chartAsText(block.chart)).trimEnd();
    case 'table': {
      const rows = [block.columns.map(({ title }) => title), ...block.rows];
      const align = block.columns.map((column) => (column.align === 'right' ? 'r' : 'l'));
      return markdownTable(
        rows.map((row) => row.map((value) => escapeText(String(value ?? '')))),
        { align, alignDelimiters: false },
      );
    }
  }
}
