import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, list, replay, run, show, sweep } from 'bossrush';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { defineStatuses } from '#src/engine/fight/status.js';
import { ScriptCopy } from '#src/script/loader/script-copy.js';
import { scriptHash } from '#src/script/loader/script-hash.js';
import { bossrush, bossrushJson, folderWith, ROOT } from '../support/cli.js';
import { launchBossrush, startRedis } from '../support/running.js';

const BOSS = 'name: T\ngame: plain\nhp: 100\ndamage: 5-9\nscript: ./t.ts\n';

/** Line 2 is `top`, and line 4 is `upkeep`. */
function scriptWith(top, upkeep, game = 'plain', declarations = '') {
  return `import { defineScript } from 'bossrush/script/${game}';
${top}
export default defineScript({ params: {}, ${declarations} }, { upkeep(fight, self) {
${upkeep}
} });`;
}

const projectWith = (top, upkeep, more = {}) =>
  folderWith({ 't.yaml': BOSS, 't.ts': scriptWith(top, upkeep), ...more });
const bossIn = (folder) => ({ boss: join(folder, 't.yaml') });
const resultOf = async (options, fights = 100) => (await run({ ...options, fights })).results[0];

async function refusalOf(promise) {
  const error = await promise.then(
    () => new Error('it was not refused'),
    (thrown) => thrown,
  );
  expect(error, error.message).toBeInstanceOf(InputError);
  return error.message;
}

afterEach(() => vi.unstubAllEnvs());

describe("a boss's script files", async () => {
  it.each((await list()).bosses.map(({ id }) => id))('play as %s does, in a copy outside any package', async (id) => {
    const folder = folderWith();
    cpSync(join(ROOT, 'bosses', id), folder, { recursive: true });
    const copy = await replay({ boss: join(folder, 'boss.yaml') });
    expect(copy.error).toBeUndefined();
    expect(copy.log).toEqual((await replay({ boss: id })).log);
  });

  it("give DM-300's results in a copy, on workers", async () => {
    const folder = folderWith();
    cpSync(join(ROOT, 'bosses/shattered/dm-300'), folder, { recursive: true });
    const { wins, turns, counts } = await resultOf({ boss: 'shattered/dm-300' }, 20);
    expect(await resultOf({ boss: join(folder, 'boss.yaml') }, 20)).toMatchObject({ wins, turns, counts });
  });

  it('can be JavaScript, CommonJS and JSON, and can await', async () => {
    const folder = projectWith(
      `import one from './one.json'; import { two } from './two.mjs'; import four from './four.cjs'; const eight = await Promise.resolve(8);`,
      'if (one.n + two + four + eight !== 15) throw new Error();',
      { 'one.json': '\uFEFF{"n": 1}', 'two.mjs': 'export const two = await 2;', 'four.cjs': 'module.exports = 4;' },
    );
    expect((await replay(bossIn(folder))).outcome).toBe('win');
  });

  it('can await an imported function, and a timer', async () => {
    const top = `import { wait } from './wait.ts'; const five = await wait();`;
    const folder = projectWith(top, 'if (five !== 5) throw new Error();', {
      'wait.ts': 'export const wait = () => new Promise((done) => setTimeout(done, 1, 5));',
    });
    expect((await replay(bossIn(folder))).outcome).toBe('win');
  });

  it('can leave something open, and the command still ends', async () => {
    const folder = projectWith(`import { watch } from 'node:fs'; watch('.'); setInterval(() => {}, 1000);`, '');
    expect((await bossrush('show t.yaml', folder)).code).toBe(0);
  });
});

describe("a script's process.exit", () => {
  const REFUSAL = /^(.*% of .* fights\n)*t\.ts:\d:1: .*the script called process\.exit.*\n$/;

  it.each([
    ['a hook that catches it', '', 'try { process.exit(0); } catch {}'],
    ['a package, on a worker', `import quit from 'quit'; let calls = 0;`, 'if (++calls > 20_000) quit();'],
    ['an async function at load', '(async () => process.exit(0))();', ''],
  ])('is an error in %s', async (_name, top, upkeep) => {
    const folder = projectWith(top, upkeep, {
      'node_modules/quit/index.js': 'module.exports = () => process.exit(0);',
    });
    const { code, stderr } = await bossrush('run t.yaml --workers 1', folder);
    expect([code, stderr]).toEqual([2, expect.stringMatching(REFUSAL)]);
  });

  it('is an error when only the schemas load the script', async () => {
    const folder = projectWith('process.exit(0);', '');
    const { code, stderr } = await bossrush('init', folder);
    expect([code, stderr]).toEqual([2, expect.stringMatching(REFUSAL)]);
  });
});

describe('a script that depends on more than the seed', () => {
  const SECOND_WIND = [
    'let healed = false;',
    `if (!healed && self.hp < 30) { healed = true; fight.heal(self, 100, 'x'); }`,
  ];
  const REFUSAL = /t\.ts: .* depends on more than the seed/;

  it.each(['run t.yaml', 'replay t.yaml'])('is refused by %s', async (command) => {
    const { code, stdout, stderr } = await bossrush(command, projectWith(...SECOND_WIND));
    expect([code, stderr + stdout]).toEqual([2, expect.stringMatching(REFUSAL)]);
  });

  it.each([
    ['a rare Math.random', '', `if (Math.random() < 1e-6) fight.heal(self, 5, 'x');`],
    ['Math.random at load', 'const regen = Math.floor(Math.random() * 2);', `fight.heal(self, regen, 'x');`],
    ['the date', '', `fight.heal(self, new Date().getDay(), 'x');`],
    ['the environment', 'const regen = process.env.PATH ? 1 : 0;', `fight.heal(self, regen, 'x');`],
    ['state that shows late', 'let calls = 0;', `if (++calls > 20_000) fight.heal(self, 1, 'x');`],
  ])('is refused for %s', async (_name, top, upkeep) => {
    expect(await refusalOf(run({ ...bossIn(projectWith(top, upkeep)), fights: 10_000, workers: 2 }))).toMatch(REFUSAL);
  });

  it("is refused for keeping a number from a sweep's first step", async () => {
    const folder = projectWith('let most;', `most ??= self.maxHp; fight.heal(self, most / 50, 'x');`);
    expect(await refusalOf(sweep({ ...bossIn(folder), vary: 'boss.hp=50,100', fights: 200 }))).toMatch(REFUSAL);
  });

  it('is refused on a queue, when only a worker sees it', async (context) => {
    const { url } = await startRedis(context);
    const folder = projectWith('let calls = 0;', `if (++calls > 20_000) fight.heal(self, 1, 'x');`);
    await launchBossrush(`worker --queue ${url} --workers 1 --scripts .`, folder).says('is serving');
    const { code, stderr } = await bossrush(`run t.yaml --queue ${url}`, folder);
    expect([code, stderr]).toEqual([2, expect.stringMatching(REFUSAL)]);
  });

  it('is not one with a cache, or one that only times itself', async () => {
    const cached = projectWith(
      'const cache = new Map(); let spent = 0;',
      `const start = Date.now(); if (!cache.has(self.hp)) cache.set(self.hp, self.hp % 3);
      fight.heal(self, cache.get(self.hp), 'x'); spent += Date.now() - start;`,
    );
    const plain = projectWith('', `fight.heal(self, self.hp % 3, 'x');`);
    expect((await resultOf(bossIn(cached), 1000)).turns).toEqual((await resultOf(bossIn(plain), 1000)).turns);
  });
});

describe("a script's data", () => {
  const readingFrom = (path) =>
    `import fs from 'node:fs'; const { regen } = JSON.parse(fs.readFileSync(${path}, 'utf8'));`;
  const READ = readingFrom(`new URL('./data.json', import.meta.url)`);
  const HEAL = `fight.heal(self, regen, 'regen');`;

  it('makes another run of --resume when it changes', async () => {
    const folder = projectWith(READ, HEAL, { 'data.json': '{ "regen": 0 }' });
    const command = 'run t.yaml --fights 200 --out o';
    expect((await bossrushJson(command, folder)).results[0].wins).toBe(200);
    writeFileSync(join(folder, 'data.json'), '{ "regen": 5 }');
    const { code, stderr } = await bossrush(`${command} --resume`, folder);
    expect([code, stderr]).toEqual([2, expect.stringContaining('the boss')]);
  });

  it('is read anew by a host that runs on, and so is the script', async () => {
    const folder = projectWith(READ, HEAL, { 'data.json': '{ "regen": 0 }' });
    expect((await resultOf(bossIn(folder))).winRate.value).toBe(1);
    writeFileSync(join(folder, 'data.json'), '\uFEFF{ "regen": 5 }\r\n');
    expect((await resultOf(bossIn(folder), 5000)).winRate.value).toBeCloseTo(0.56, 1);
    writeFileSync(join(folder, 't.ts'), scriptWith(READ, `fight.heal(self, 100 * regen, 'x');`));
    expect((await replay(bossIn(folder))).outcome).toBe('loss');
  });

  it.each([
    `join(__dirname, 'data', 'troll.json')`,
    `__dirname + '/data/troll.json'`,
    ['`$', '{__dirname}/data/$', '{name.toLowerCase()}.json`'].join(''),
  ])('is in the hash when it is read as %s', (path) => {
    const hashWith = (data) =>
      scriptHash(join(projectWith(readingFrom(path), '', { 'data/troll.json': data }), 't.ts'));
    expect(new Set(['1', '2', '1'].map(hashWith)).size).toBe(2);
  });

  it.each([
    `createRequire(import.meta.url)('../shared/d.json')`,
    `createRequire(import.meta.url)('../shared/d')`,
    `require(join(__dirname, '..', 'shared', 'd.json'))`,
    `JSON.parse(readFileSync(join(import.meta.dirname, '..', 'shared', 'd.json'), 'utf8'))`,
    `JSON.parse(readFileSync(join(dirname(__dirname), 'shared', 'd.json'), 'utf8'))`,
  ])('can be read as %s, and is in the hash', async (read) => {
    const top = `import { createRequire } from 'node:module'; import { readFileSync } from 'node:fs';
      import { dirname, join } from 'node:path'; const { regen } = ${read};`;
    const folder = folderWith({
      'b/t.ts': scriptWith(top, '', 'plain', 'state: { regen }'),
      'shared/d.json': '{ "regen": 3 }',
    });
    const script = join(folder, 'b/t.ts');
    const [url, hash] = [pathToFileURL(script), scriptHash(script)];
    const copy = await new ScriptCopy([`${url}#${hash}`]).load(false);
    expect(copy.scriptAt(`${url}#${hash}`).state).toEqual({ regen: 3 });
    writeFileSync(join(folder, 'shared/d.json'), '{ "regen": 4 }');
    expect(scriptHash(script)).not.toBe(hash);
  });

  it('is in the hash when a package reads it', () => {
    const top = `import { load } from 'some-reader'; const { regen } = load(__dirname + '/data.json');`;
    const hashWith = (data) => scriptHash(join(projectWith(top, HEAL, { 'data.json': data }), 't.ts'));
    expect(hashWith('1')).not.toBe(hashWith('2'));
  });

  it('has the same hash with CRLF and a byte order mark, and whatever the script writes', () => {
    const files = {
      't.ts': scriptWith(READ, `fs.appendFileSync(new URL('./log', import.meta.url), 'x');`),
      'data.json': '{\n}\n',
    };
    const saved = Object.entries(files).map(([name, text]) => [name, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
    expect(scriptHash(join(folderWith({ ...Object.fromEntries(saved), log: 'x' }), 't.ts'))).toBe(
      scriptHash(join(folderWith(files), 't.ts')),
    );
  });

  it('is refused where the hash cannot cover it', async () => {
    const folder = projectWith(readingFrom(`__dirname + '/DATA.JSON'.toLowerCase().replace('a.', 'um.')`), HEAL, {
      'datum.json': '{ "regen": 0 }',
    });
    expect(await refusalOf(show(bossIn(folder)))).toMatch(/t\.ts:2:1: the script reads .*datum\.json, but its text/);
  });
});

describe('an endless script', () => {
  const STOPPED = /t\.ts: .*the script was stopped after 0.5 seconds/;
  const shortenLimit = (milliseconds = 500) => vi.stubEnv('BOSSRUSH_TEST_TIME_LIMIT', String(milliseconds));

  it.each([
    ['run', '', 'for (;;) {}'],
    ['run', 'let calls = 0;', 'if (++calls > 20_000) for (;;) {}'],
    ['replay', '', 'for (;;) {}'],
    ['validate', '', 'for (;;) {}'],
    ['show', 'for (;;) {}', ''],
    ['show', 'await null; for (;;) {}', ''],
  ])('is stopped in %s, with "%s" at load and "%s" in a hook', async (command, top, upkeep) => {
    shortenLimit();
    const { code, stdout, stderr } = await bossrush(`${command} t.yaml`, projectWith(top, upkeep));
    expect([code, stderr + stdout]).toEqual([2, expect.stringMatching(STOPPED)]);
  });

  it("is named among a boss's scripts, in the library", async () => {
    shortenLimit();
    const folder = folderWith({
      't.yaml': `${BOSS.replace('t.ts', 'boss.ts')}minions: { imp: { hp: 5, damage: 1, script: ./t.ts } }\nabilities: { call: { summon: imp } }`,
      'boss.ts': scriptWith('', ''),
      't.ts': scriptWith('', 'for (;;) {}'),
    });
    const message = await refusalOf(run(bossIn(folder)));
    expect(message).toMatch(STOPPED);
    expect(message).not.toContain('boss.ts');
  });

  it('is not a fight that takes longer than the limit, in turns that do not', async () => {
    shortenLimit(1000);
    const wait = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);';
    const { turns } = await replay(bossIn(projectWith('', wait)));
    expect(turns).toBeGreaterThan(11);
  });

  it('gives way to Ctrl-C', async () => {
    shortenLimit(600_000);
    const running = launchBossrush('run t.yaml', projectWith(`console.log('looping'); for (;;) {}`, ''));
    await running.says('looping');
    expect((await running.kill('SIGINT')).code).toBe(130);
  });
});

it.each(['run t.yaml --fights 3', 'replay t.yaml'])("sends a script's logs to stderr in %s", async (command) => {
  const folder = projectWith(
    `import { stdout } from 'node:process'; import 'noisy'; console.info('at load');`,
    `console.log('one'); process.stdout.write('two\\n'); stdout.write('three\\n'); globalThis.console.debug('four');`,
    { 'node_modules/noisy/index.js': `console.log('a package');` },
  );
  const { stdout, stderr } = await bossrush(`${command} --format json`, folder);
  const report = JSON.parse(stdout);
  const turns = report.turns ?? Math.round(report.results[0].turns.mean * 3);
  const fights = report.turns === undefined ? 3 : 1;
  expect(stderr).toContain('a package\nat load\n');
  // The boss falls before its last turn, and the fights that are played again log nothing.
  expect(stderr.split('one\ntwo\nthree\nfour\n').length - 1).toBe(turns - fights);
});

it.each(['bosses (old) [2]', 'my #1 100% ü%20'])("keeps an error's line in the folder %s", async (name) => {
  const folder = folderWith({
    [`${name}/t.yaml`]: BOSS,
    [`${name}/t.ts`]: scriptWith(`import { fail } from './lib (1).js';`, 'fail();'),
    [`${name}/lib (1).ts`]: `import { readFileSync } from 'node:fs';\nexport function fail(): never {
      throw new Error(readFileSync(new URL('./why.txt', import.meta.url), 'utf8'));\n}`,
    [`${name}/why.txt`]: 'oops',
  });
  expect((await replay(bossIn(join(folder, name)))).error).toContain(
    `${join(name, 'lib (1).ts')}:3:1: in fight 0 of seed 1, the script failed: oops.`,
  );
});

describe('an id past its bits', () => {
  const shatteredWith = (top, upkeep, declarations) =>
    bossIn(
      folderWith({
        't.yaml': 'game: shattered\nhp: 50\naccuracy: 10\nevasion: 5\ndamage: 3\nscript: ./t.ts',
        't.ts': scriptWith(
          `import { defineLayer, CellFlag } from '#script/shattered'; ${top}`,
          upkeep,
          'shattered',
          declarations,
        ),
      }),
    );

  it.each([
    [`defineLayer(7, { name: 'b' })`, 'has the number 7. Use a whole number from 0 to 6.'],
    [`defineLayer(-1, { name: 'b' })`, 'has the number -1.'],
    [`defineLayer(1.5, { name: 'b' })`, 'has the number 1.5.'],
    [`defineLayer(6, { name: 'b' })`, 'has the same number as the layer "a".'],
    [`{ name: 'b', flag: CellFlag.FirstLayer << 1 }`, 'has the same number as the layer "fire".'],
    [
      `{ name: 'b', flag: CellFlag.FirstLayer << 3 }`,
      'has the flag 8192. Use CellFlag.FirstLayer << n, with n from 6 to 12.',
    ],
    [`{ name: 'b', flag: CellFlag.OneOccupant }`, 'has the flag 8388608.'],
  ])('is refused for the layer %s', async (layer, reason) => {
    const boss = shatteredWith(`const a = defineLayer(6, { name: 'a' });`, '', `layers: [a, ${layer}]`);
    const message = await refusalOf(show(boss));
    expect(message).toContain('t.ts:3:1: ');
    expect(message).toContain(`the layer "b" ${reason}`);
  });

  it.each([32, -1, 0.5, 0])('is refused for a status with the id %s', async (id) => {
    const afflict = `fight.effects.afflict(self, { id: ${id}, name: 'doom', priority: 0, tick: () => 1 }, 1);`;
    expect((await replay(shatteredWith('', afflict))).error).toMatch(/t\.ts:4:1: .*the status "doom" with the id/);
  });

  it("is refused for a game's 33rd status", () => {
    const rule = { priority: 0, tick: () => 1 };
    expect(defineStatuses({ last: rule }, 31).last.id).toBe(31);
    expect(() => defineStatuses({ last: rule, more: rule }, 31)).toThrow('from 0 to 31, and not 31 to 32');
  });
});
