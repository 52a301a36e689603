import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { init } from 'bossrush';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { starterNamed } from '#src/commands/init/starters.js';
import { bossrushJson, folderWith } from '../support/cli.js';
import { resultOf } from '../support/figures.js';
import { shell } from '../support/shell.js';

/** What `npm install` leaves for a tarball whose bytes are "packed". A scenario of the user's spares the baseline's fights. */
function installedFrom(path) {
  const manifest = { devDependencies: { bossrush: `file:${path}` } };
  const integrity = `sha512-${createHash('sha512').update('packed').digest('base64')}`;
  const packages = { '': manifest, 'node_modules/bossrush': { resolved: `file:${path}`, integrity } };
  return {
    'game/package.json': JSON.stringify(manifest, null, 2),
    'game/package-lock.json': JSON.stringify({ packages }, null, 2),
    'game/scenarios/mine.yaml': 'extends: duel',
    [join('game', path)]: 'packed',
  };
}

async function repositoryWith(files) {
  const root = join(folderWith(files), 'game');
  await shell('git init', root);
  return root;
}

const specIn = (root) => JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).devDependencies.bossrush;

it.each([
  ['leaves a tarball that git can commit', 'vendor/bossrush.tgz', {}, /^file:vendor\/bossrush.tgz$/],
  [
    'copies one out of an ignored folder',
    'vendor/bossrush.tgz',
    { 'game/.gitignore': 'vendor/' },
    /^file:bossrush.tgz$/,
  ],
  [
    'keeps another build of the same name',
    '../bossrush.tgz',
    { 'game/bossrush.tgz': 'old' },
    /^file:bossrush-\w{8}.tgz$/,
  ],
])('%s', async (_, path, files, spec) => {
  const folder = await repositoryWith({ ...installedFrom(path), ...files });
  expect(await init({ folder })).toMatchObject({ obstacle: null, hasBaseline: false });
  expect(specIn(folder)).toMatch(spec);
  expect(readFileSync(join(folder, 'package-lock.json'), 'utf8')).toContain(`"resolved": "${specIn(folder)}"`);
  expect(await init({ folder })).toMatchObject({ created: [], changed: [] });
});

it.each([
  [{ 'game/package.json': '{}' }, 'no package.json in the repository lists bossrush'],
  [{ 'game/package.json': '{ "dependencies": { "bossrush": "git+file:///clone" } }' }, 'a fresh clone will not have'],
  [{ 'bossrush.tgz': 'packed again' }, 'has changed since npm installed it'],
  [{ 'game/.gitignore': '.github/' }, 'git ignores the folder of'],
])('says why the workflow cannot run with %j', async (files, obstacle) => {
  const folder = await repositoryWith({ ...installedFrom('../bossrush.tgz'), ...files });
  expect((await init({ folder })).obstacle).toContain(obstacle);
});

it('gives each project of a repository a workflow of its own', async () => {
  const root = await repositoryWith({ ...installedFrom('bossrush.tgz'), 'game/act 2/scenarios/a.yaml': '' });
  for (const folder of ['.', 'act 2', 'act 2']) await init({ folder: join(root, folder) });
  const workflows = join(root, '.github/workflows');
  const checks = readdirSync(workflows).map((name) => [
    name,
    parse(readFileSync(join(workflows, name), 'utf8')).jobs.check.steps.find(({ id }) => id === 'check').run,
  ]);
  expect(checks).toEqual([
    ['balance-act-2.yml', expect.stringContaining("check 'act 2/scenarios' --baseline 'act 2/baseline.json'")],
    ['balance.yml', expect.stringContaining('check scenarios --baseline baseline.json')],
  ]);
});

it('prepares a folder that is not yet a repository', async () => {
  const files = {
    ...installedFrom('../bossrush-1.tgz'),
    'game/.gitignore': '*.tgz\n',
    'game/my-game/scenarios/a.yaml': '',
  };
  const root = join(folderWith(files), 'game');
  expect(await bossrushJson('init my-game', root)).toMatchObject({ repository: '.', isInGit: false, obstacle: null });
  const { stdout } = await shell('git init --quiet; git add -A; git ls-files', root);
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(['bossrush-1.tgz', '.github/workflows/balance.yml']));
});

it.each([
  ['party', 'party'],
  ['5e', 'examples/dragon'],
  ['floor', 'examples/floor'],
  ['strikes', 'examples/strikes'],
])('starts from %s, which plays as %s does', async (from, id) => {
  const { scenario, files } = starterNamed(from);
  const copy = join(folderWith(Object.fromEntries(files)), `scenarios/${scenario}.yaml`);
  expect((await resultOf(copy, 20)).hpLost).toEqual((await resultOf(id, 20)).hpLost);
});

it("plays the project's own copies of a game and its heroes", async () => {
  const folder = folderWith({ 'scenarios/mine.yaml': 'extends: duel' });
  expect(await init({ folder, from: '5e' })).toMatchObject({ scenario: 'dragon' });
  const edit = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  edit('games/5e.yaml', 'title: 5e', 'title: Mine');
  edit('heroes/5e/rogue.yaml', 'name: Rogue', 'name: Thief');
  const { game, hero } = await resultOf(join(folder, 'scenarios/dragon.yaml'), 2);
  expect([game.title, hero]).toEqual(['Mine', 'Fighter, Thief, Cleric, Wizard']);
});
