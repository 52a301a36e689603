import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { check, replay, run, tune } from 'bossrush';
import { describe, expect, it } from 'vitest';
import { spellOutBooleans } from '#src/cli/flags.js';
import { launcher } from '#src/report/launcher.js';
import { bossrush, CLI, folderWith, ROOT } from '../support/cli.js';
import { shell } from '../support/shell.js';

/** A shell in a folder with these files, where bossrush is on the PATH. */
function terminalWith(files) {
  const bin = folderWith({ bossrush: `#!/bin/sh\nexec node ${CLI} "$@"\n` });
  chmodSync(join(bin, 'bossrush'), 0o755);
  const folder = folderWith(files);
  return { folder, type: (line) => shell(line, folder, { PATH: bin + delimiter + process.env.PATH }) };
}

const commandsIn = (text) => text.match(/(?<=^ *)bossrush .*/gm);

describe('a printed command runs as printed', () => {
  it('from a failed check, whatever the names and flags', async () => {
    const name = `-it's $HOME & "co".yaml`;
    const { folder, type } = terminalWith({ [name]: 'extends: duel\npolicy: [brawler, careful]' });
    const checkLine = `bossrush check . '--baseline=-base line.json' --seed 7 --fights 2000 --set 'hero.name=Sir *'`;
    const missing = await type(checkLine);
    expect([missing.code, (await type(commandsIn(missing.stderr)[0])).code]).toEqual([2, 0]);
    writeFileSync(join(folder, name), 'extends: duel\npolicy: [brawler, careful]\nset: { boss.hp: 200 }');
    const [replayLine, accept] = commandsIn((await type(checkLine)).stdout).slice(-2);
    const replayed = await type(`${replayLine} --format json`);
    expect(JSON.parse(replayed.stdout)).toMatchObject({ seed: 7, policy: 'careful', outcome: 'loss' });
    expect(accept).toContain('--fights 2000 --seed 7');
    expect([(await type(accept)).code, (await type(checkLine)).code]).toEqual([0, 0]);
  });

  it.each([
    `run ./-a.yaml --set 'boss.damage=-10%' --seed 3 --precision 5%`,
    `sweep duel --vary 'boss.hp=100,200;hero.hp=80,120' --fights 50`,
    'compare duel ./-a.yaml --fights 50',
  ])('at the end of the page of %s', async (args) => {
    const { type } = terminalWith({ '-a.yaml': 'extends: duel\nset: { boss.hp: 140 }' });
    const { code, stdout } = await type(`bossrush ${args} --format md`);
    expect([code, (await type(`${commandsIn(stdout).at(-1)} --format md`)).stdout]).toEqual([0, stdout]);
  });

  it('from an error, where bossrush is neither installed nor on the PATH', async () => {
    const folder = folderWith({ 'my fight.yaml': 'extends: duel' });
    const { stderr } = await bossrush(['run', 'my fight.yaml', '--set', 'boss.nothing=1'], folder);
    const [, hint] = /"([^"]*bossrush show[^"]*)"/.exec(stderr);
    // npx would run `prepare`, and so build again under the other tests.
    const { code, stdout } = await shell(hint, folder, {
      npm_config_cache: folderWith(),
      npm_config_ignore_scripts: 'true',
    });
    expect([code, stdout]).toEqual([0, expect.stringContaining('boss.hp')]);
  });

  it('for the fight in which a script failed', async () => {
    const { type } = terminalWith({
      'my boss.yaml': 'game: plain\nhp: 60\ndamage: 3\nscript: ./boss.ts',
      'boss.ts': `import { defineScript } from 'bossrush/script/plain';
        export default defineScript({ params: {} }, { onDamaged() { throw new Error('oops'); } });`,
    });
    const { stderr } = await type(`bossrush run 'my boss.yaml' --seed 4 --fights 9`);
    const { stdout } = await type(`${/"(bossrush replay[^"]*)"/.exec(stderr)[1]} --format json`);
    expect(JSON.parse(stdout)).toMatchObject({ seed: 4, error: expect.stringContaining('oops') });
  });

  it('from init', async () => {
    const { folder, type } = terminalWith({});
    const { stdout } = await type(`bossrush init './-my game'`);
    const { code, stderr } = await type(stdout.split('Next:')[1].replace('run ogre', 'run ogre --fights 9'));
    expect([code, existsSync(join(folder, '-my game/.git'))], stderr).toEqual([0, true]);
  });

  it('to replay a fight of a run', async () => {
    const { stdout } = await bossrush('run duel --fights 9');
    const [line] = /npx bossrush replay .*a typical loss/.exec(stdout);
    const replayed = await terminalWith({}).type(line.replace('npx ', '').replace('#', '--format json #'));
    expect(JSON.parse(replayed.stdout).outcome).toBe('loss');
  });

  it('in a shell that passes its comment on', async () => {
    const { code, stdout } = await bossrush('replay duel --format json --fight 3 # a typical loss');
    expect([code, JSON.parse(stdout).fight]).toEqual([0, 3]);
  });

  it('through npx, in the clone and below an install', () => {
    const project = folderWith({ 'node_modules/.bin/bossrush': '' });
    expect([launcher(join(ROOT, 'docs')), launcher(join(project, 'game'))]).toEqual(['npx bossrush', 'npx bossrush']);
  });
});

describe('a boolean flag', () => {
  const spelt = (line) => spellOutBooleans(line.split(' '), { update: { type: 'boolean' }, seed: {} }).join(' ');

  it.each([
    ['--update scenarios', '--update=true scenarios'],
    ['a --update=yes', 'a --update=true'],
    ['--update=TRUE', '--update=true'],
    ['--update=off --seed=no', '--update=false --seed=no'],
    ['--update false a', '--update=false a'],
    ['--help=yes', '--help=true'],
  ])('reads %s as %s', (line, words) => expect(spelt(line)).toBe(words));

  it.each([
    ['--update=maybe', '--update: the value must be true or false, but is "maybe"'],
    ['--update=', 'is empty'],
    ['--update no', '"no" could be this flag\'s value or a name'],
    ['--update --update=no', 'given twice'],
  ])('refuses %s', (line, message) => expect(() => spelt(line)).toThrow(message));

  it.each([
    ['update', check],
    ['warnOnly', check],
    ['resume', run],
    ['write', tune],
    ['map', replay],
  ])('refuses text for %s in the library', (name, command) =>
    expect(command({ [name]: 'no' })).rejects.toThrow(`the option "${name}" must be true or false, but is 'no'.`),
  );

  it('means yes by yes, in a command', async () => {
    const folder = folderWith();
    await bossrush('check duel --baseline base.json --fights 200 --update=yes', folder);
    expect(existsSync(join(folder, 'base.json'))).toBe(true);
    expect(JSON.parse((await bossrush('replay shattered/goo --map=yes --format json')).stdout)).toHaveProperty(
      'legend',
    );
  });
});
