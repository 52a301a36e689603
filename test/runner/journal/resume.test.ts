import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, run, sweep } from 'bossrush';
import { expect, it } from 'vitest';
import { bossrush, filesIn, folderWith } from '../../support/cli.js';
import { launchBossrush, until } from '../../support/running.js';

function fightsKept(folder) {
  const { segments } = JSON.parse(readFileSync(join(folder, '.finished-chunks'), 'utf8'));
  return segments.reduce((sum, { tallies }) => sum + tallies[0].fights, 0);
}

it.each([
  ['SIGINT', 'run duel --fights 8e5'],
  ['SIGKILL', 'sweep duel --vary boss.hp=100,120 --fights 4e5'],
  ['SIGKILL', 'run duel --precision 0.11%'],
])('after %s, resumes "%s" to the bytes of an unbroken run', async (signal, command) => {
  const [whole, broken] = [folderWith(), folderWith()];
  const unbroken = await bossrush(`${command} --out out`, whole);
  const out = join(broken, 'out');
  const running = launchBossrush(`${command} --workers 1 --out out`, broken);
  await until(() => expect(fightsKept(out)).toBeGreaterThan(0));
  const { stdout, stderr } = await running.kill(signal);
  expect([stdout, stderr.includes('--resume')]).toEqual(['', signal === 'SIGINT']);
  expect(fightsKept(out)).toBeLessThan(fightsKept(join(whole, 'out')));
  const kept = fightsKept(out).toLocaleString('en-US');
  const resumed = await bossrush(`${command} --out out --resume`, broken);
  expect(resumed.stderr).toContain(`kept ${kept} fights`);
  expect([resumed.code, resumed.stdout]).toEqual([0, unbroken.stdout]);
  expect(filesIn(out)).toEqual(filesIn(join(whole, 'out')));
});

/** Returns the notices of a library call, and how many fights it counted as done before it played any. */
async function resumed(command, options) {
  const [notices, done] = [[], []];
  const listeners = { onNotice: (notice) => notices.push(notice), onProgress: (progress) => done.push(progress.done) };
  await command({ ...options, ...listeners, resume: true });
  return { notices, restored: done[0] };
}

async function interrupted(options) {
  const stop = new AbortController();
  const onProgress = ({ done }) => done >= 500 && stop.abort(new Error('stopped'));
  await expect(run({ ...options, workers: 1, signal: stop.signal, onProgress })).rejects.toThrow('stopped');
}

it.each([
  ['run', run, { scenario: 'duel' }, 300],
  ['sweep', sweep, { scenario: 'duel', vary: 'boss.hp=100,120' }, 600],
  ['compare', compare, { scenario: 'duel', with: ['boss.hp=120'] }, 600],
])('extends a finished %s to the bytes of a plain one', async (_name, command, options, kept) => {
  const [plain, out] = [folderWith(), folderWith()];
  await command({ ...options, fights: 800, out: plain });
  await command({ ...options, fights: 300, out });
  expect(await resumed(command, { ...options, fights: 800, out })).toEqual({
    notices: [expect.stringContaining(`kept ${kept} fights`)],
    restored: kept,
  });
  expect(filesIn(out)).toEqual(filesIn(plain));
});

it('extends a finished run to a finer precision, and says where kept fights do not fit', async () => {
  const [plain, out] = [folderWith(), folderWith()];
  await run({ scenario: 'duel', precision: '0.5%', out: plain });
  const [{ fights }] = (await run({ scenario: 'duel', precision: '2%', out })).results;
  const { notices } = await resumed(run, { scenario: 'duel', precision: '0.5%', out });
  expect(notices).toEqual([expect.stringContaining(`kept ${fights.toLocaleString('en-US')} fights`)]);
  expect(filesIn(out)).toEqual(filesIn(plain));
  const coarser = await resumed(run, { scenario: 'duel', precision: '2%', out });
  expect(coarser.notices[1]).toContain('1,000 of the kept fights were used');
});

it.each([
  ['another boss', { scenario: 'goo', fights: 20 }],
  ['the same fight, without --resume', { scenario: 'duel', fights: 20 }],
])('keeps unfinished work through a run of %s', async (_name, other) => {
  const out = folderWith();
  const options = { scenario: 'duel', fights: 50_000, out };
  await interrupted(options);
  const kept = fightsKept(out);
  await run({ ...other, out });
  await run({ ...other, seed: 2, out });
  expect((await resumed(run, options)).restored).toBe(kept);
  expect(JSON.parse(filesIn(out)['results.json'])).toEqual(await run({ ...options, out: undefined }));
  expect(readdirSync(out).filter((name) => name.startsWith('.finished-chunks'))).toEqual(['.finished-chunks']);
});

it('resumes after its files have changed in layout alone', async () => {
  const folder = folderWith({
    'game.yaml': 'extends: plain\nparams: { a: 1, b: 2 }\n',
    'policy.yaml':
      'params: { low: 5, high: 9 }\nrules:\n  - use: attack\n    when: |\n      hp > 0 or\n      low < high\n',
  });
  const boss = { game: join(folder, 'game.yaml'), hp: 50, damage: '1-8' };
  const options = { boss, policy: join(folder, 'policy.yaml'), fights: 50, out: join(folder, 'out') };
  await run(options);
  writeFileSync(boss.game, 'params: { b: 2, a: 1 }\r\nextends: plain\r\n');
  writeFileSync(
    options.policy,
    'rules:\r\n  - when: |\r\n      hp > 0 or\r\n      low < high\r\n    use: attack\r\nparams: { high: 9, low: 5 }\r\n',
  );
  expect((await resumed(run, options)).restored).toBe(50);
});

it('refuses changed inputs by name, and leaves the folder as it was', async () => {
  const folder = folderWith({ 'rat.yaml': 'extends: shattered/goo\nhp: 50' });
  const command = 'run --boss rat.yaml --out out';
  await bossrush(`${command} --fights 100`, folder);
  const before = filesIn(join(folder, 'out'));
  const refusalOf = async (flags) => {
    const { code, stderr } = await bossrush(`${command} --resume ${flags}`, folder);
    return [code, /have changed.*: (.*)\. To start/.exec(stderr)?.[1]];
  };
  expect((await bossrush(`${command} --resume --fights 50`, folder)).stderr).toContain('number of fights is too low');
  expect(await refusalOf('--fights 100 --seed 9')).toEqual([2, 'the seed']);
  expect((await refusalOf('--fights 100 --policy brawler'))[1]).toBe('the policy');
  writeFileSync(join(folder, 'rat.yaml'), 'extends: shattered/goo\nhp: 51');
  expect((await refusalOf('--fights 100'))[1]).toBe('the boss');
  expect(filesIn(join(folder, 'out'))).toEqual(before);
});

it('says so where there is nothing to resume, or the chunks are damaged', async () => {
  const folder = folderWith();
  const command = 'run duel --fights 100 --resume';
  expect(await bossrush(command, folder)).toMatchObject({ code: 2, stderr: expect.stringContaining('with --out') });
  const fresh = await bossrush(`${command} --out out`, folder);
  expect([fresh.code, fresh.stderr]).toEqual([0, expect.stringContaining('starts from the beginning')]);
  const file = join(folder, 'out/.finished-chunks');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"fights":100', '"fights":101'));
  expect((await bossrush(`${command} --out out`, folder)).stderr).toContain('is damaged');
});
