import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { isInstallation, packageFile } from '../content/lookup/shipped.js';
import { foldersUpFrom } from '../system/paths.js';
import { quoteForShell } from '../system/shell.js';

/**
 * Returns what to type in a folder to start bossrush. Plain `npx bossrush` is given only where npx will find a copy,
 * since anywhere else it would offer to install whatever a registry has under that name.
 */
export function launcher(folder = process.cwd()): string {
  const folders = foldersUpFrom(folder);
  const nearestPackage = folders.find((candidate) => existsSync(join(candidate, 'package.json')));
  const isInClone = nearestPackage !== undefined && isInstallation(nearestPackage);
  if (isInClone || folders.some(hasInstalledCopy)) return 'npx bossrush';
  if (isOnPath()) return 'bossrush';
  const installation = dirname(packageFile());
  return `npx --prefix ${quoteForShell(foldersUpFrom(installation).find(hasInstalledCopy) ?? installation)} bossrush`;
}

function hasInstalledCopy(folder: string): boolean {
  return existsSync(join(folder, 'node_modules/.bin/bossrush'));
}

/** npx and npm scripts add `.bin` folders to the PATH, which the user's own shell does not have. */
function isOnPath(): boolean {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .some((folder) => folder !== '' && basename(folder) !== '.bin' && existsSync(join(folder, 'bossrush')));
}
