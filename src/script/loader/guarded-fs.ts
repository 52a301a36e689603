import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isInPackage, normalizeText, readData } from './script-files.js';

type Read = (path: unknown, ...rest: unknown[]) => unknown;

/**
 * Returns `node:fs` as a script sees it. `data` holds the files that the script's hash covers. Reading any other file,
 * or one that has changed, would change fights unnoticed, so such a read calls `refuse`. Text is returned as it was
 * hashed, with LF and no byte order mark.
 */
export function guardedFs(
  data: ReadonlyMap<string, Buffer | string>,
  refuse: (file: string, reason: string) => never,
): typeof fs {
  const checkedAt = new Map<string, number>();

  function check(path: unknown): void {
    if (!(typeof path === 'string' || path instanceof URL || Buffer.isBuffer(path))) return;
    const name = path instanceof URL ? fileURLToPath(path) : String(path);
    if (!fs.existsSync(name)) return;
    const file = fs.realpathSync(name);
    const { ctimeMs } = fs.statSync(file);
    if (checkedAt.get(file) === ctimeMs) return;
    const hashed = data.get(file);
    if (hashed === undefined && !isInPackage(file))
      refuse(
        file,
        `but its text does not name that file, so a change in it would go unnoticed. Write the path out, as in new URL('./data.json', import.meta.url)`,
      );
    if (hashed !== undefined && !readData(file).equals(Buffer.from(hashed)))
      refuse(file, 'which changed during the run. Start the run again');
    checkedAt.set(file, ctimeMs);
  }

  const plain = (content: unknown): unknown => (typeof content === 'string' ? normalizeText(content) : content);
  const reading =
    (read: unknown): Read =>
    (path, ...rest) => {
      check(path);
      const content = (read as Read)(path, ...rest);
      return content instanceof Promise ? content.then(plain) : plain(content);
    };
  const opening =
    (open: unknown): Read =>
    (path, ...rest) => {
      const [flags] = rest;
      if (typeof flags !== 'string' || flags.startsWith('r')) check(path);
      return (open as Read)(path, ...rest);
    };
  return {
    ...fs,
    readFile: reading(fs.readFile),
    readFileSync: reading(fs.readFileSync),
    createReadStream: reading(fs.createReadStream),
    open: opening(fs.open),
    openSync: opening(fs.openSync),
    promises: { ...fs.promises, readFile: reading(fs.promises.readFile), open: opening(fs.promises.open) },
  } as unknown as typeof fs;
}
