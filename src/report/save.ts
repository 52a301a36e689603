import { accessSync, constants, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ShardPart } from '../analysis/shard.js';
import { InputError } from '../model/errors.js';
import { writeWholeFile } from '../model/whole-file.js';
import { toCsv } from './csv.js';
import { chartsIn, type Presentation } from './document.js';
import { toHtml } from './html.js';
import { toCompactJson, toJson } from './json.js';
import { toMarkdown } from './markdown.js';
import { chartAsSvg } from './svg.js';

/** Both give the paths that they wrote. */
export interface Saver {
  report(presentation: Presentation): Promise<string[]>;
  part(part: ShardPart): string[];
}

/** Finds out before the fights whether their results could be kept. */
export function saverFor(folder: string): Saver {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    const inTheWay = readdirSync(folder, { withFileTypes: true }).find(
      (entry) => entry.isDirectory() && /\.(md|csv|json|svg|html)$/.test(entry.name),
    );
    if (inTheWay !== undefined) throw new Error(`${inTheWay.name} there is a folder`);
  } catch (error) {
    throw new InputError(
      { source: '--out' },
      `cannot write to "${folder}" (${(error as Error).message}). Name a folder that you can write to.`,
    );
  }
  return {
    report: async (presentation) => writeAll(folder, await filesOf(presentation)),
    part: (part) =>
      writeAll(folder, new Map([[`shard-${part.shard.index}-of-${part.shard.of}.json`, toCompactJson(part)]])),
  };
}

/** All are written aside first, so that a full disk leaves the earlier set whole. It is synchronous, so Ctrl-C cannot come between. */
function writeAll(folder: string, files: ReadonlyMap<string, string>): string[] {
  const aside = join(folder, `.new-${process.pid}`);
  try {
    mkdirSync(aside, { recursive: true });
    for (const [name, text] of files) writeWholeFile(join(aside, name), text);
    for (const name of files.keys()) renameSync(join(aside, name), join(folder, name));
    return [...files.keys()].map((name) => join(folder, name));
  } catch (error) {
    throw new Error(
      `cannot write to "${folder}" (${(error as Error).message}). The files that were there are unchanged.`,
    );
  } finally {
    rmSync(aside, { recursive: true, force: true });
  }
}

async function filesOf({ report, document, tables, junit }: Presentation): Promise<Map<string, string>> {
  const page = document('page');
  const files = new Map([
    ['report.md', toMarkdown(page, true)],
    ['report.html', await toHtml(page)],
  ]);
  if (junit) files.set('junit.xml', junit());
  for (const [name, table] of Object.entries(tables)) files.set(`${name}.csv`, toCsv(table()));
  files.set('results.json', toJson(report));
  for (const chart of chartsIn(page)) files.set(`${chart.name}.svg`, await chartAsSvg(chart));
  return files;
}
