import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, ROOT } from './cli.js';

export const SAMPLE = join(ROOT, 'test/reference/rpgmaker/sample');

/** A copy of the sample project. `change` edits its data by file name, and a text replaces a whole file. */
export function projectWith(change = (_data) => {}, files = {}, under = '') {
  const names = readdirSync(join(SAMPLE, 'data')).map((file) => file.replace('.json', ''));
  const read = (name) => JSON.parse(readFileSync(join(SAMPLE, 'data', `${name}.json`), 'utf8'));
  const data = Object.fromEntries(names.map((name) => [name, read(name)]));
  change(data);
  const texts = Object.entries(data).map(([name, value]) => [
    `${under}data/${name}.json`,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  return folderWith({ ...Object.fromEntries(texts), ...files });
}

export const rowNamed = (rows, name) => rows.find((row) => row?.name === name);

/** An event page. Each command is its code and then its parameters. */
export function eventPage(commands, conditions: object = { turnValid: true }) {
  return { conditions, list: commands.map(([code, ...parameters]) => ({ code, parameters })) };
}
