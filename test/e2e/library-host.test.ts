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

it('runs no hook in its host, which outlives a script that exits, loops or starts a timer', async () => {
  const scripts = {
    marks: ['setInterval(() => {}, 1000);', 'globalThis.ranHere = true;'],
    exits: ['', 'process.exit(0);'],
    quits: ['(async () => process.exit(0))();', ''],
    loops: ['', 'for (;;) {}'],
  };
  const files = Object.entries(scripts).flatMap(([name, [top, upkeep]]) => [
    [`${name}.yaml`, `game: plain\nhp: 20\ndamage: 3\nscript: ./${name}.ts`],
    [
      `${name}.ts`,
      `import { defineScript } from 'bossrush/script/plain'; ${top}
      export default defineScript({ params: {} }, { upkeep() { ${upkeep} } });`,
    ],
  ]);
  const host = `
    const { run, show } = await import(${JSON.stringify(pathToFileURL(join(ROOT, 'dist/src/index.js')))});
    await run({ boss: './marks.yaml', fights: 1 });
    console.log(globalThis.ranHere);
    for (const boss of ['./exits.yaml', './quits.yaml']) await show({ boss }).catch((error) => console.log(error.message));
    await run({ boss: './loops.yaml', signal: AbortSignal.timeout(1000) }).catch((error) => console.log(error.name));`;
  const folder = folderWith({ ...Object.fromEntries(files), 'host.mjs': host });
  const { code, stdout } = await execute(process.execPath, ['host.mjs'], folder);
  expect([code, ...stdout.trim().split('\n')]).toEqual([
    0,
    'undefined',
    expect.stringMatching(/^exits\.ts:2:1: .*called process\.exit/),
    expect.stringMatching(/^quits\.ts:1:1: .*called process\.exit/),
    'TimeoutError',
  ]);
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
