import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeWholeFile } from '#src/system/whole-file.js';
import { bossrush, CLI, execute, filesIn, folderWith } from '../support/cli.js';
import { need } from '../support/programs.js';

const RUN = `"${process.execPath}" "${CLI}" run duel --fights 100`;
const shell = (line, folder = folderWith()) => execute('bash', ['-o', 'pipefail', '-c', line], folder);

// A limit on the size of files, in KiB, cuts a write short just as a disk that fills does.
describe('a full disk', () => {
  it('fails the run before the fights, where it is full by then', async () => {
    const { code, stdout, stderr } = await shell(`ulimit -f 0; ${RUN} --out out`);
    expect([code, stdout, stderr]).toEqual([3, '', expect.stringContaining('No fight was played')]);
  });

  it('leaves the earlier report whole, and still prints the new one', async () => {
    const folder = folderWith();
    await shell(`${RUN} --seed 2 --out out`, folder);
    const earlier = filesIn(join(folder, 'out'));
    const { code, stdout, stderr } = await shell(`ulimit -f 8; ${RUN} --out out`, folder);
    expect([code, stdout, stderr]).toEqual([3, expect.stringContaining('Wins'), expect.stringContaining('unchanged')]);
    expect(filesIn(join(folder, 'out'))).toEqual({ ...earlier, '.finished-chunks': expect.any(String) });
    expect(stderr).toContain('The fights are kept');
  });

  it('leaves the earlier baseline whole', async () => {
    const folder = folderWith();
    const update = 'check duel --baseline baseline.json --update --fights 100';
    await bossrush(update, folder);
    const before = filesIn(folder);
    const { code } = await shell(`ulimit -f 1; "${process.execPath}" "${CLI}" ${update} --seed 2`, folder);
    expect([code, filesIn(folder)]).toEqual([3, before]);
  });

  it('leaves a tuned file whole, and still gives the answer', async () => {
    const files = { 's.yaml': 'extends: duel\nset: { boss.hp: 1 }\n' };
    const folder = folderWith(files);
    const tune = 'tune s.yaml --param boss.hp=1,140,900 --target winRate=60% --fights 200 --write';
    const { code, stderr } = await shell(`ulimit -f 0; "${process.execPath}" "${CLI}" ${tune}`, folder);
    expect(stderr).toContain('No file was changed. The answer was boss.hp=140.');
    expect([code, filesIn(folder)]).toEqual([3, files]);
  });

  it.each(['--format json', '--shard 1/2'])('is an error where it cuts off what %s prints', async (flag) => {
    const { code, stderr } = await shell(`ulimit -f 1; ${RUN} ${flag} > cut.json`);
    expect([code, stderr]).toEqual([3, expect.stringContaining('cannot write the results')]);
  });

  it('does not stop a run by taking its log', async () => {
    const { code, stdout } = await shell(`ulimit -f 0; ${RUN} --log-level debug 2> log`);
    expect([code, stdout]).toEqual([0, expect.stringContaining('Wins')]);
  });
});

it.each(['run duel --fights 1e12 --out file/out', 'check duel --baseline file/baseline.json --update'])(
  'refuses "%s" before the fights, as the folder cannot be made',
  async (command) => {
    const { code, stderr } = await bossrush(command, folderWith({ file: '' }));
    expect([code, stderr]).toEqual([2, expect.stringContaining('cannot write to "file/')]);
  },
);

it('exits quietly once a pipe has closed', async () => {
  expect(await shell(`${RUN} --format json | true`)).toEqual({ code: 0, stdout: '', stderr: '' });
});

it('draws a progress bar on a terminal, unless NO_COLOR is set', async (context) => {
  const script = need(context, 'script');
  const hasEscapes = async (noColor) =>
    (await shell(`TERM=xterm NO_COLOR=${noColor} ${script} -qec '${RUN}' /dev/null`)).stdout.includes('\x1b');
  expect([await hasEscapes(''), await hasEscapes('1')]).toEqual([true, false]);
});

it('replaces a file behind its link, and keeps its mode', () => {
  const folder = folderWith({ real: 'earlier' });
  const [real, link] = [join(folder, 'real'), join(folder, 'link')];
  chmodSync(real, 0o640);
  symlinkSync(real, link);
  writeWholeFile(link, 'later');
  expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777]).toEqual(['later', 0o640]);
  expect([lstatSync(link).isSymbolicLink(), readdirSync(folder)]).toEqual([true, ['link', 'real']]);
});
