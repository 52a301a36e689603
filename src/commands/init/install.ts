// Finds how a repository installs bossrush. No registry has it, so `npm ci` in a fresh clone needs the tarball in the repository.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { foldersUpFrom, isInside, portablePath } from '../../system/paths.js';
import type { FileWriter } from './writer.js';

const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies'];

export interface Install {
  /** The folder of the package.json that lists bossrush. */
  readonly folder: string;
  /** The folder of package-lock.json, which is further up for a workspace. */
  readonly lockFolder: string;
  /** The version that package.json asks for, such as `file:../bossrush-1.2.3.tgz`. */
  readonly spec: string;
  /** The tarball that the spec names, if it is there. */
  readonly tarball: string | undefined;
}

/** Returns the spec of bossrush in a folder's package.json, or undefined if no readable one lists it. */
export function dependencyOf(folder: string): string | undefined {
  try {
    const manifest = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, 'package.json'))));
    return SECTIONS.map((section) => manifest[section]?.bossrush).find((spec) => typeof spec === 'string');
  } catch {
    return undefined;
  }
}

/** Searches from the project up to the repository's root, and then from the working folder up. */
export function findInstall(root: string, project: string): Install | undefined {
  const upFrom = (start: string): string[] => foldersUpFrom(start).filter((folder) => isInside(root, folder));
  const folder = [project, process.cwd()].flatMap(upFrom).find((candidate) => dependencyOf(candidate) !== undefined);
  if (folder === undefined) return undefined;
  const spec = dependencyOf(folder) as string;
  const path = resolve(folder, spec.replace(/^file:/, ''));
  return {
    folder,
    lockFolder: upFrom(folder).find((candidate) => existsSync(join(candidate, 'package-lock.json'))) ?? folder,
    spec,
    tarball: statSync(path, { throwIfNoEntry: false })?.isFile() ? path : undefined,
  };
}

/**
 * Copies a tarball to beside package.json, points npm's two files at the copy, and returns its path.
 * The bytes stay the same, so the lock file's hash holds and nothing need be installed again.
 */
export function adoptTarball({ folder, lockFolder, spec }: Install, tarball: string, writer: FileWriter): string {
  const hash = hashOf(tarball);
  const namesake = join(folder, basename(tarball));
  const isOtherBuild = existsSync(namesake) && !hashOf(namesake).equals(hash);
  const copy = isOtherBuild ? namesake.replace(/(\.tgz)?$/, `-${hash.toString('hex', 0, 4)}.tgz`) : namesake;
  if (!existsSync(copy)) writer.copy(tarball, copy);
  const quoted = (from: string, path: string): string => JSON.stringify(`file:${portablePath(from, path)}`);
  // Only these strings change, so each file keeps its layout and line ends.
  const repointed = (file: string): string =>
    readFileSync(file, 'utf8')
      .replaceAll(`"resolved": ${quoted(lockFolder, tarball)}`, () => `"resolved": ${quoted(lockFolder, copy)}`)
      .replaceAll(JSON.stringify(spec), () => quoted(folder, copy));
  for (const file of [join(folder, 'package.json'), join(lockFolder, 'package-lock.json')].filter(existsSync))
    writer.write(file, repointed(file));
  // This is npm's own note of what it installed. With the old path there, `npm ls` would call bossrush invalid.
  const installed = join(lockFolder, 'node_modules/.package-lock.json');
  if (existsSync(installed)) writeFileSync(installed, repointed(installed));
  return copy;
}

function hashOf(file: string): Buffer {
  return createHash('sha512').update(readFileSync(file)).digest();
}

/** Returns the reason why `npm ci` would fail in a fresh clone, even with the tarball in the repository. */
export function obstacleTo(install: Install | undefined): string | undefined {
  const remedy = 'Install its tarball with npm, as its README says, and run init again.';
  if (install === undefined) return `no package.json in the repository lists bossrush. ${remedy}`;
  const { spec, tarball, lockFolder } = install;
  if (tarball === undefined && /^(file:|git\+file:|link:|[./])/.test(spec))
    return `package.json takes bossrush from "${spec}", which a fresh clone will not have. ${remedy}`;
  const lock = join(lockFolder, 'package-lock.json');
  if (!existsSync(lock)) return 'there is no package-lock.json. Run "npm install --package-lock" to make it.';
  if (tarball === undefined) return undefined;
  return readFileSync(lock, 'utf8').includes(`sha512-${hashOf(tarball).toString('base64')}`)
    ? undefined
    : `${basename(tarball)} has changed since npm installed it. ${remedy}`;
}
