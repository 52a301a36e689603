// Asks git which repository holds a project, and which files it ignores.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isInstallation } from '../../content/lookup/shipped.js';
import { foldersUpFrom, isInside } from '../../system/paths.js';
import { dependencyOf } from './install.js';

export interface Repository {
  readonly root: string;
  /** False until the user runs `git init` there. */
  readonly exists: boolean;
}

/** Returns the repository that will hold a project. GitHub looks for workflows at its root. */
export function repositoryOf(project: string): Repository {
  const folders = foldersUpFrom(project);
  const root = folders.find((folder) => existsSync(join(folder, '.git')));
  // Neither a clone of bossrush nor a repository that ignores the project, as a home folder's may, will hold it.
  if (root !== undefined && !isInstallation(root) && !ignoredBy({ root, exists: true }, [join(project, 'file')]).length)
    return { root, exists: true };
  const installedIn = folders.find((folder) => isInside(process.cwd(), folder) && dependencyOf(folder) !== undefined);
  return { root: installedIn ?? project, exists: false };
}

/** Returns the paths that `git add` would leave out, or none on a machine without git. */
export function ignoredBy({ root, exists }: Repository, paths: readonly string[]): string[] {
  const ask = (...flags: string[]): string[] => {
    const input = paths.join('\0');
    const { stdout } = spawnSync('git', [...flags, 'check-ignore', '--stdin', '-z'], { cwd: root, input });
    const ignored = String(stdout).split('\0');
    return paths.filter((path) => ignored.includes(path));
  };
  if (exists) return ask();
  // git reads .gitignore files only for a repository, so an empty one stands in.
  const standIn = mkdtempSync(join(tmpdir(), 'bossrush-git-'));
  try {
    spawnSync('git', [`--git-dir=${standIn}`, 'init', '--quiet', '--template=']);
    return ask(`--git-dir=${standIn}`, `--work-tree=${root}`);
  } finally {
    rmSync(standIn, { recursive: true, force: true });
  }
}
