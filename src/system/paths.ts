import { dirname, isAbsolute, relative, sep } from 'node:path';

/** Lists a folder and each one above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)];
}

/** Returns a relative path with forward slashes, as git, npm and GitHub write it on every system. */
export function portablePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/') || '.';
}

/** A folder counts as inside itself. */
export function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}
