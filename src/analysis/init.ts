import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { shownPath } from '../content/files.js';
import { gameAt, readGame } from '../content/game-settings.js';
import { nodeFrom } from '../content/node.js';
import { Reader } from '../content/reader.js';
import { schemasFor } from '../content/schemas.js';
import { filesUnder } from '../content/shelves.js';
import { templateFolder } from '../content/shipped.js';
import { InputError } from '../model/errors.js';
import { writeWholeFile } from '../model/whole-file.js';
import { refuseUnknownOptions } from './options.js';
import { STAMP, type Stamp } from './version.js';

export interface InitOptions {
  /** The working folder, if not given. */
  readonly folder?: string | undefined;
}

export interface InitReport extends Stamp {
  readonly folder: string;
  readonly created: readonly string[];
  /** These were there already, and are untouched. */
  readonly kept: readonly string[];
}

/** Starts a project with a working boss, hero, policy and scenario. It overwrites nothing. */
export async function init(options: InitOptions = {}): Promise<InitReport> {
  refuseUnknownOptions(options, ['folder']);
  const folder = resolve(options.folder ?? '.');
  const files = [...templates(), ...(await schemas(folder))];
  try {
    const kept = files.map(([name]) => name).filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
    const fresh = files.filter(([name]) => !kept.includes(name));
    // Every folder first, so that one which cannot be made leaves no half of a project.
    for (const [name] of fresh) mkdirSync(dirname(join(folder, name)), { recursive: true });
    for (const [name, text] of fresh) writeWholeFile(join(folder, name), text);
    return { ...STAMP, folder: shownPath(folder), created: fresh.map(([name]) => name), kept };
  } catch (error) {
    throw new InputError({ source: shownPath(folder) }, `cannot start a project here (${(error as Error).message}).`);
  }
}

/** npm leaves any `.gitignore` out of a package, so that template has no dot. */
function templates(): [name: string, text: string][] {
  const root = templateFolder();
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(root, name)).isFile())
    .sort()
    .map((name) => [name.replace(/^gitignore$/, '.gitignore'), readFileSync(join(root, name), 'utf8')]);
}

/** For the project's own game, if it has one by now, so that its stats are offered too. */
async function schemas(folder: string): Promise<[name: string, text: string][]> {
  const [[, own] = []] = filesUnder(join(folder, 'games'), '', 1);
  const source = gameAt(nodeFrom(own ?? 'plain', { origin: { source: 'init' }, folder }));
  const { game } = await readGame(new Reader(), [], source);
  return Object.entries(schemasFor(game)).map(([name, schema]) => [
    `schemas/${name}.json`,
    `${JSON.stringify(schema, null, 2)}\n`,
  ]);
}
