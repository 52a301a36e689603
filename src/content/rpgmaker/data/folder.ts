// Recognizes the folder of an RPG Maker project, without loading the code that reads one.
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Node } from '../../read/node.js';

/** Any one of these marks a data folder, so that a project which lacks another is refused by that file's name. */
const TELLTALES = ['System.json', 'Troops.json', 'Actors.json'];

/** Returns the data folder of a project's folder, of its project file, or of the data folder itself. */
export function dataFolderOf(path: string): string | undefined {
  const root = /\.(rpg|rmmz)project$/i.test(path) ? dirname(path) : path;
  const folders = [join(root, 'data'), join(root, 'www', 'data'), ...(basename(root) === 'data' ? [root] : [])];
  return folders.find((folder) => TELLTALES.some((file) => existsSync(join(folder, file))));
}

export function namesProject(node: Node): boolean {
  return node.kind === 'scalar' && dataFolderOf(resolve(node.folder, node.text.trim())) !== undefined;
}
