import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { CLI, execute, folderWith, ROOT } from '../support/cli.js';

const HOST = `
import Module from 'node:module';
import { cachedDataVersionTag } from 'node:v8';
import assert from 'node:assert';

const stateOf = () => ({
  flags: cachedDataVersionTag(),
  listeners: process.eventNames().map((name) => [name, process.listenerCount(name)]),
  env: { ...process.env },
  globals: Reflect.ownKeys(globalThis).filter((key) => typeof key === 'string'),
  stacks: [Error.prepareStackTrace, Error.stackTraceLimit],
  hooks: [Module._load, Module._resolveFilename, { ...Module._extensions }],
  output: [console, console.log, process.stdout.write],
  builtIns: [Math.random, Date, Date.now],
  place: [process.cwd(), process.exitCode],
});
const before = stateOf();
const { replay, run } = await import(${JSON.stringify(pathToFileURL(join(ROOT, 'dist/src/index.js')))});
const during = [];
await run({ scenario: 'duel', fights: 200_000, workers: 1, onProgress: () => during.push(stateOf()) });
await run({ boss: './t.yaml', fights: 1 });
await replay({ boss: './t.yaml' });
for (const state of [...during, stateOf()]) assert.deepStrictEqual(state, before);
console.log(during.length > 2 ? 'unchanged' : 'too few looks');
`;

it('leaves its host as it was, during a run and after it, and lets it end', async () => {
  const folder = folderWith({
    'host.mjs': HOST,
    't.yaml': 'game: plain\nhp: 20\ndamage: 3\nscript: ./t.ts',
    't.ts': `import { defineScript } from 'bossrush/script/plain';
      export default defineScript({ params: {} }, { onSpawn(): void { console.log('spawned'); } });`,
  });
  expect(await execute(process.execPath, ['host.mjs'], folder)).toEqual({
    code: 0,
    stdout: 'unchanged\n',
    stderr: 'spawned\nspawned\n',
  });
});

it("sets the command line's flags before its first worker, and never again", async () => {
  const folder = folderWith({
    'watch.cjs': `const { cachedDataVersionTag } = require('node:v8');
      const tags = [];
      process.on('worker', () => tags.push(cachedDataVersionTag()));
      setInterval(() => tags.length > 0 && tags.push(cachedDataVersionTag()), 5).unref();
      process.on('exit', () => tags.length > 0 && console.error('sets of flags:', new Set(tags).size));`,
  });
  const args = ['--require', './watch.cjs', CLI, ...'run duel --fights 200000 --workers 1'.split(' ')];
  expect((await execute(process.execPath, args, folder)).stderr).toContain('sets of flags: 1\n');
});
