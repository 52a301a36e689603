import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scriptsIn } from '#src/runner/queue/script-index.js';
import { folderWith } from '../../support/cli.js';

it("finds a worker's scripts beside an entry that cannot be read", () => {
  const folder = folderWith({ 'troll.ts': 'export default {};' });
  symlinkSync('loop', join(folder, 'loop'));
  expect([...scriptsIn(folder).values()]).toEqual([expect.stringContaining('/troll.ts#')]);
});
