import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { templateFolder } from '../../content/lookup/shipped.js';
import { shownPath } from '../../content/read/files.js';
import { InputError } from '../../model/errors.js';
import { refuseUnknownOptions } from '../../session/options.js';
import { STAMP, type Stamp } from '../../session/version.js';
import { portablePath } from '../../system/paths.js';
import { planCheck } from '../check/check.js';
import { setUpCi } from './ci.js';
import { repositoryOf } from './repository.js';
import { refreshSchemas, schemaFiles } from './schema-files.js';
import { WORKFLOW } from './workflow.js';
import { type FileStatus, FileWriter, isTaken } from './writer.js';

export interface InitOptions {
  /** The project's folder. The default is the working folder. */
  readonly folder?: string | undefined;
}

/** Each file is named by its path from `folder`. Some lie above `folder`, if the repository's root does. */
export interface InitReport extends Stamp {
  readonly folder: string;
  /** The root of the git repository that holds the project, or that will hold it. */
  readonly repository: string;
  readonly isInGit: boolean;
  readonly created: readonly string[];
  /** The files that were edited for CI: package.json and its lock file, to name the repository's tarball, and any .gitignore. */
  readonly changed: readonly string[];
  /** Schemas that bossrush had written, and has now brought up to date. */
  readonly refreshed: readonly string[];
  /** The files that were already there, and are untouched. */
  readonly kept: readonly string[];
  readonly hasBaseline: boolean;
  /** The reason why the workflow cannot install bossrush in a fresh clone, or null if it can. */
  readonly obstacle: string | null;
}

/** Starts a project with a working boss, hero, policy and scenario, and a workflow that guards them. */
export async function init(options: InitOptions = {}): Promise<InitReport> {
  refuseUnknownOptions(options, ['folder']);
  const folder = resolve(options.folder ?? '.');
  const files = templates().map(([name, text]) => [join(folder, name), text]);
  const [scenarios, baseline] = [join(folder, 'scenarios'), join(folder, 'baseline.json')];
  const writer = new FileWriter();
  try {
    // Only the example gets a baseline. The user's own fights could take long, and their figures are for the user to accept.
    const isOnlyExample = ![scenarios, baseline].some(isTaken);
    // The folders are made first, so that a failure there leaves no half-written project.
    mkdirSync(folder, { recursive: true });
    const repository = repositoryOf(folder);
    for (const path of [...files.map(([file]) => file), ...schemaFiles(folder), join(repository.root, WORKFLOW)])
      mkdirSync(dirname(path), { recursive: true });
    for (const [path, text] of files) writer.create(path, text);
    for (const { path, status, reason } of await refreshSchemas(folder, { createsMissing: true })) {
      if (status === 'failed') throw new Error(`${shownPath(path)}: ${reason}`);
      writer.statuses.set(path, status === 'edited' ? 'kept' : status);
    }
    const obstacle = setUpCi(repository, folder, writer) ?? null;
    if (isOnlyExample && (await measureBaseline(scenarios, baseline))) writer.statuses.set(baseline, 'created');
    const named = (status: FileStatus): string[] =>
      [...writer.statuses].filter(([, own]) => own === status).map(([path]) => portablePath(folder, path));
    return {
      ...STAMP,
      folder: shownPath(folder),
      repository: shownPath(repository.root),
      isInGit: repository.exists,
      created: named('created'),
      changed: named('changed'),
      refreshed: named('refreshed'),
      kept: named('kept'),
      hasBaseline: isTaken(baseline),
      obstacle,
    };
  } catch (error) {
    throw new InputError({ source: shownPath(folder) }, `cannot start a project here (${(error as Error).message}).`);
  }
}

/** Writes the baseline. Returns false if a user's file in place of the example's cannot be played, which `check` will explain. */
async function measureBaseline(scenarios: string, baseline: string): Promise<boolean> {
  try {
    await (await planCheck({ scenarios, baseline, update: true })).play();
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Returns every template but the workflow. npm leaves any `.gitignore` out of a package, so that template's name has no dot. */
function templates(): [name: string, text: string][] {
  const root = templateFolder();
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(root, name)).isFile() && join(root, name) !== join(root, WORKFLOW))
    .sort()
    .map((name) => [name.replace(/^gitignore$/, '.gitignore'), readFileSync(join(root, name), 'utf8')]);
}
