// Makes a project's repository hold all that its workflow needs in a fresh clone.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { shownPath } from '../../content/read/files.js';
import { isInside } from '../../system/paths.js';
import { adoptTarball, findInstall, type Install, obstacleTo } from './install.js';
import { ignoredBy, type Repository } from './repository.js';
import { workflowFor } from './workflow.js';
import type { FileWriter } from './writer.js';

/** Writes the workflow and all that it needs. Returns the reason why it still cannot run, if there is one. */
export function setUpCi(repository: Repository, project: string, writer: FileWriter): string | undefined {
  const install = findInstall(repository.root, project);
  const { file, text } = workflowFor(repository.root, project, install);
  writer.create(file, text);
  if (install === undefined) return obstacleTo(install);
  const needed = [
    ...keepTarball(repository, install, writer),
    join(install.folder, 'package.json'),
    join(install.lockFolder, 'package-lock.json'),
    join(project, 'baseline.json'),
    file,
  ];
  const modules = join(install.lockFolder, 'node_modules');
  if (ignoredBy(repository, [`${modules}/`]).length === 0) addIgnoreRule(modules, 'node_modules/', writer);
  // A .gitignore often has *.tgz. The new rule covers the tarballs of later versions too.
  for (const path of ignoredBy(repository, needed))
    addIgnoreRule(path, `!/${basename(path).replace(/^bossrush-.*\.tgz$/, 'bossrush-*.tgz')}`, writer);
  const [stillIgnored] = ignoredBy(repository, needed);
  if (stillIgnored === undefined) return obstacleTo(install);
  return `git ignores the folder of ${shownPath(stillIgnored)}. Take that folder out of .gitignore.`;
}

/** Returns the tarball that a fresh clone will install, if bossrush comes from one. It is copied in if git would miss it. */
function keepTarball(repository: Repository, install: Install, writer: FileWriter): string[] {
  const { tarball, folder } = install;
  if (tarball === undefined) return [];
  const isCommittable = isInside(repository.root, tarball) && ignoredBy(repository, [tarball]).length === 0;
  return [isCommittable || dirname(tarball) === folder ? tarball : adoptTarball(install, tarball, writer)];
}

/** The rule goes at the end of the .gitignore beside the path, where it outranks every other. */
function addIgnoreRule(path: string, rule: string, writer: FileWriter): void {
  const file = join(dirname(path), '.gitignore');
  const before = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (before.trimEnd().split(/\r?\n/).at(-1) === rule) return;
  const lineEnd = before.includes('\r\n') ? '\r\n' : '\n';
  writer.append(file, `${before === '' || before.endsWith('\n') ? '' : lineEnd}${rule}${lineEnd}`);
}
