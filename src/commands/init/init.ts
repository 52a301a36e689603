import { mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { shownPath } from '../../content/read/files.js';
import { InputError } from '../../model/errors.js';
import { refuseUnknownOptions } from '../../session/options.js';
import { STAMP, type Stamp } from '../../session/version.js';
import { portablePath } from '../../system/paths.js';
import { planCheck } from '../check/check.js';
import { setUpCi } from './ci.js';
import { repositoryOf } from './repository.js';
import { refreshSchemas, schemaFiles } from './schema-files.js';
import { starterNamed } from './starters.js';
import { WORKFLOW } from './workflow.js';
import { type FileStatus, FileWriter, isTaken } from './writer.js';

export interface InitOptions {
  /** The project's folder. The default is the working folder. */
  readonly folder?: string | undefined;
  /** The example to start from: `ogre`, the default, `party`, `5e`, `floor` or `strikes`. */
  readonly from?: string | undefined;
}

/** Each file is named by its path from `folder`. Some lie above `folder`, if the repository's root does. */
export interface InitReport extends Stamp {
  readonly folder: string;
  /** The id of the example's scenario. */
  readonly scenario: string;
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

/** Starts a project with a working example, and a workflow that guards it. */
export async function init(options: InitOptions = {}): Promise<InitReport> {
  refuseUnknownOptions(options, ['folder', 'from']);
  const folder = resolve(options.folder ?? '.');
  const starter = starterNamed(options.from);
  const files = starter.files.map(([name, text]) => [join(folder, name), text]);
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
      scenario: starter.scenario,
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
