import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bossrush, filesIn, folderWith } from '../support/cli.js';
import { launchBossrush, until } from '../support/running.js';

function fightsKept(folder) {
  const { batches } = JSON.parse(readFileSync(join(folder, '.finished-chunks'), 'utf8'));
  return Object.values(batches).reduce((sum, { tallies }) => sum + tallies[0].fights, 0);
}

it.each([
  ['SIGINT', 'run duel --fights 2e6'],
  ['SIGKILL', 'sweep duel --vary boss.hp=100,120 --fights 1e6'],
  ['SIGKILL', 'run duel --precision 0.07%'],
])('after %s, resumes "%s" to the bytes of an unbroken run', async (signal, command) => {
  const [whole, broken] = [folderWith(), folderWith()];
  const unbroken = await bossrush(`${command} --out out`, whole);
  const out = join(broken, 'out');
  const running = launchBossrush(`${command} --workers 1 --out out`, broken);
  await until(() => expect(fightsKept(out)).toBeGreaterThan(0));
  const { stdout, stderr } = await running.kill(signal);
  expect([stdout, stderr.includes('--resume')]).toEqual(['', signal === 'SIGINT']);
  expect(fightsKept(out)).toBeLessThan(fightsKept(join(whole, 'out')));
  const resumed = await bossrush(`${command} --out out --resume`, broken);
  expect([resumed.code, resumed.stdout]).toEqual([0, unbroken.stdout]);
  expect(filesIn(out)).toEqual(filesIn(join(whole, 'out')));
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
  expect(await refusalOf('--fights 200')).toEqual([2, 'the number of fights']);
  expect((await refusalOf('--fights 100 --seed 9'))[1]).toBe('the seed');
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
