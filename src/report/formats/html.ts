// Writes a document as one self-contained HTML page, with no scripts and no network requests.
import type { Block, Table } from '../document.js';
import { chartAsSvg } from './svg.js';
import { escapeXml } from './xml.js';

const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1a1a1a; background: #fff; max-width: 62rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.6rem; margin: .5rem 0; }
h1 + p { font-size: 1.15rem; border-left: 4px solid #0072b2; background: #f0f6fb; padding: .6rem .8rem; }
h2 { font-size: 1.25rem; margin-top: 2.2rem; border-bottom: 1px solid #ccc; }
h3 { font-size: 1rem; }
figure { display: inline-block; vertical-align: top; width: 100%; max-width: 30rem; margin: .5rem 0; }
svg { width: 100%; height: auto; }
.table { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { text-align: left; padding: .25rem .7rem; }
th { border-bottom: 2px solid #888; }
tbody tr:nth-child(even) { background: #f4f4f4; }
@media (max-width: 40rem) { table { white-space: normal; overflow-wrap: normal; font-size: .8rem; } th, td { padding: .25rem .4rem; } }
.right { text-align: right; }
pre { background: #f4f4f4; padding: .7rem; white-space: pre-wrap; font-size: .85rem; }
`;

export async function toHtml(blocks: readonly Block[]): Promise<string> {
  const title = blocks.find((block) => block.kind === 'heading')?.text ?? 'bossrush';
  const body: string[] = [];
  for (const block of blocks) body.push(await markUp(block));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeXml(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${body.join('\n')}
</main>
</body>
</html>
`;
}

async function markUp(block: Block): Promise<string> {
  switch (block.kind) {
    case 'heading':
      return `<h${block.level}>${escapeXml(block.text)}</h${block.level}>`;
    case 'text':
      return `<p>${escapeXml(block.text)}</p>`;
    case 'code':
      return `<pre><code>${escapeXml(block.lines.join('\n'))}</code></pre>`;
    case 'list':
    case 'template':
      return `<ul>${block.items.map(([label, text]) => `<li><b>${escapeXml(label)}</b>: ${escapeXml(text)}</li>`).join('')}</ul>`;
    case 'chart':
      return `<figure role="img" aria-label="${escapeXml(block.chart.title)}">${await chartAsSvg(block.chart)}</figure>`;
    case 'table':
      return tableAsHtml(block);
  }
}

/** Wraps the table in a box that scrolls sideways, so that a wide table never widens the page. */
function tableAsHtml({ columns, rows }: Table): string {
  const rowOf = (tag: string, cells: readonly unknown[]): string =>
    `<tr>${cells.map((cell, at) => `<${tag}${columns[at].align ? ' class="right"' : ''}>${escapeXml(String(cell ?? ''))}</${tag}>`).join('')}</tr>`;
  const head = rowOf(
    'th',
    columns.map(({ title }) => title),
  );
  return `<div class="table" tabindex="0"><table><thead>${head}</thead><tbody>\n${rows.map((row) => rowOf('td', row)).join('\n')}\n</tbody></table></div>`;
}
