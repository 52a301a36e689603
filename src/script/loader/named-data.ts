// Finds the data files that a script's text names. `guardedFs` refuses a read of any other, so a miss here is never silent.
import { accessSync, constants, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, extname, join, resolve, sep } from 'node:path';

/** Matches an import of a Node module or a package. A script without one cannot read files. */
const OUTSIDE_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"](?![./#]|bossrush\/)/;
/** A file that a script writes, such as a log, is no input. */
const WRITTEN_PATH = /\b(?:(?:append|write)File(?:Sync)?|createWriteStream)\([^'"`\n,]*(?:,\s*(?=['"`]))?(['"`]).*?\1/g;
/** Cutting code at these leaves each string, and each fixed part of a template, as one of the pieces. */
const STRING_EDGE = /['"`\n}]|\$\{/;
const BARE_EXTENSION = /^\.\w+$/;

/**
 * Returns undefined for a path that cannot be read. A piece of code may be no valid path at all, for which `statSync`
 * throws.
 */
export function statsOf(path: string): Stats | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats !== undefined) accessSync(path, constants.R_OK);
    return stats;
  } catch {
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return statsOf(path)?.isFile() === true;
}

/**
 * Lists the data files that a script names. `code` holds the texts of the script's files by path. A name can be
 * relative to any of those files, or to the working folder.
 */
export function dataNamedIn(code: ReadonlyMap<string, string>): string[] {
  const text = [...code].flatMap(([file, source]) => (file.endsWith('.json') ? [] : [source])).join('\n');
  // A queue's worker hashes all the code in its folder, most of which is no script.
  if (!text.includes('defineScript') || !OUTSIDE_IMPORT.test(text)) return [];
  const pieces = [...new Set(text.replace(WRITTEN_PATH, '').split(STRING_EDGE))].filter((piece) => piece.trim() !== '');
  const extensions = pieces.filter((piece) => BARE_EXTENSION.test(piece));
  const names = pieces.flatMap((piece) => [piece, ...extensions.map((extension) => piece + extension)]);
  // A name with a leading slash can be absolute, or be appended to a folder's path, so both are tried.
  const pathsFrom = (folders: readonly string[]): string[] =>
    folders.flatMap((folder) => names.flatMap((name) => [resolve(folder, name), join(folder, name)]));

  const starts = [...new Set([...[...code.keys()].map((file) => dirname(file)), process.cwd()])];
  const folders = [...new Set(pathsFrom(starts).map((path) => resolve(path)))].filter((path) =>
    statsOf(path)?.isDirectory(),
  );
  // Where the script makes up names as it runs, any file in a folder that it names may be meant.
  const isWanted = (name: string): boolean => text.includes('readdir') || extensions.includes(extname(name));
  const listed = folders
    .filter((folder) => !starts.some((start) => join(start, sep).startsWith(join(folder, sep))))
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => !name.startsWith('.') && isWanted(name))
        .map((name) => join(folder, name)),
    );
  const files = [...new Set([...pathsFrom([...starts, ...folders]), ...listed])].filter(isFile);
  return [...new Set(files.map((file) => realpathSync(file)))].filter((file) => !code.has(file));
}
