// Finds the data files that a script's text names. `guardedFs` refuses a read of any other, so a miss here is never silent.
import { accessSync, constants, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, extname, join, resolve, sep } from 'node:path';

/** Matches an import of a Node module, a package or a computed path. A script without one cannot read files. */
const OUTSIDE_IMPORT =
  /\b(?:from|import|require)\s*\(?\s*['"](?![./#]|bossrush\/)|\b(?:import|require)\((?!\s*['"][^'"]*['"]\s*[,)])/;
/** A file that a script writes, such as a log, is no input. */
const WRITTEN_PATH = /\b(?:(?:append|write)File(?:Sync)?|createWriteStream)\([^'"`\n,]*(?:,\s*(?=['"`]))?(['"`]).*?\1/g;
/** Cutting code at these leaves each string, and each fixed part of a template, as one of the pieces. */
const STRING_EDGE = /['"`\n}]|\$\{/;
/** Matches a `dirname` of anything but the script's own file, which climbs a folder as `..` does. */
const CLIMB = /\bdirname\((?!\s*(?:(?:\w+\.)?fileURLToPath|__filename|import\.meta\.(?:filename|url)|new URL))/g;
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
  const written = text
    .replace(WRITTEN_PATH, '')
    .replace(CLIMB, "'..'")
    .split(STRING_EDGE)
    .filter((piece) => piece.trim() !== '');
  const pieces = [...new Set(written)];
  const extensions = pieces.filter((piece) => BARE_EXTENSION.test(piece));
  const names = pieces.flatMap((piece) => [piece, ...extensions.map((extension) => piece + extension)]);
  const pathsFrom = (folders: readonly string[]): string[] =>
    folders.flatMap((folder) => names.flatMap((name) => pathsOf(folder, name)));

  const starts = [...new Set([...[...code.keys()].map((file) => dirname(file)), process.cwd()])];
  const folders = foldersReached(starts, written);
  // Where the script makes up names as it runs, any file in a folder that it names may be meant.
  const isWanted = (name: string): boolean => text.includes('readdir') || extensions.includes(extname(name));
  const listed = folders
    .filter((folder) => !starts.some((start) => join(start, sep).startsWith(join(folder, sep))))
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => !name.startsWith('.') && isWanted(name))
        .map((name) => join(folder, name)),
    );
  const files = [...new Set([...pathsFrom(folders), ...listed])].filter(isFile);
  return [...new Set(files.map((file) => realpathSync(file)))].filter((file) => !code.has(file));
}

/** A name with a leading slash can be absolute, or be appended to a folder's path, so both are tried. */
function pathsOf(folder: string, name: string): string[] {
  return [resolve(folder, name), resolve(join(folder, name))];
}

/**
 * Lists the starts, and the folders that a chain of pieces leads to, as in `join(start, '..', 'shared')`. A chain uses a
 * piece only as often as the script writes it, so one `..` does not climb to the root.
 */
function foldersReached(starts: readonly string[], pieces: readonly string[]): string[] {
  const unusedAt = new Map(starts.map((start) => [start, pieces]));
  for (const [folder, unused] of unusedAt)
    for (const piece of new Set(unused))
      for (const path of new Set(pathsOf(folder, piece)))
        if (!unusedAt.has(path) && statsOf(path)?.isDirectory())
          unusedAt.set(path, unused.toSpliced(unused.indexOf(piece), 1));
  return [...unusedAt.keys()];
}
