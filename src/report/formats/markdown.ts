import { markdownTable } from 'markdown-table';
import type { Block } from '../document.js';
import { chartAsText } from './text-charts.js';

/**
 * Writes a document as Markdown. With `hasFiles`, each chart links to an SVG file beside the page. Otherwise charts are
 * drawn in characters.
 */
export function toMarkdown(blocks: readonly Block[], hasFiles = false): string {
  return `${blocks.map((block) => markUp(block, hasFiles)).join('\n\n')}\n`;
}

/** Escapes text so that it cannot become emphasis, HTML, a link, maths or a table cell. */
function escapeText(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~#$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

/** Also escapes what would begin a list or a horizontal rule at the start of a paragraph. */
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
