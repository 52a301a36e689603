import { chmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { init } from '#src/commands/init/init.js';
import { refreshSchemas } from '#src/commands/init/schema-files.js';
import { validate } from '#src/commands/validate.js';
import { filesIn, folderWith } from '../../support/cli.js';

const GAME = 'extends: plain\nstats: { luck: 5% }';
const notesOn = async (...files) => (await validate({ files })).findings.map(({ message }) => message).join('\n');
const change = (file, edit) => writeFileSync(file, edit(readFileSync(file, 'utf8')));
const statusesIn = async (folder) => (await refreshSchemas(folder)).map(({ status }) => status).join(' ');

it("follows the project's games, and replaces only the files that bossrush wrote", async () => {
  const folder = folderWith({ 'baseline.json': '{}', 'schemas/scenario.json': '{ "title": "Mine" }' });
  const schema = (name) => join(folder, `schemas/${name}.json`);
  const boss = join(folder, 'bosses/ogre.yaml');
  await init({ folder });
  change(schema('boss'), (text) => text.replaceAll('\n', '\r\n'));
  change(schema('hero'), (text) => text.replace('A bossrush hero', 'Our hero'));
  const before = filesIn(join(folder, 'schemas'));
  expect(await notesOn(boss)).toBe('');
  expect(filesIn(join(folder, 'schemas'))).toEqual(before);

  mkdirSync(join(folder, 'games'));
  writeFileSync(join(folder, 'games/mine.yaml'), GAME);
  const untouched = statSync(schema('policy')).mtimeMs;
  expect(await notesOn(boss)).toMatch(
    /^refreshed .*boss.json, .*game.json.\n.*hero.json is out of date, but it has been edited/,
  );
  const after = filesIn(join(folder, 'schemas'));
  expect(after['boss.json']).toContain('"luck"');
  expect([after['hero.json'], after['scenario.json']]).toEqual([before['hero.json'], before['scenario.json']]);
  expect(statSync(schema('policy')).mtimeMs).toBe(untouched);

  writeFileSync(join(folder, 'games/other.yaml'), GAME.replace('luck', 'grit'));
  writeFileSync(join(folder, 'games/broken.yaml'), 'stats: [');
  expect((await init({ folder })).refreshed).toEqual(['schemas/boss.json', 'schemas/game.json']);
  expect(readFileSync(schema('boss'), 'utf8')).toMatch(/"luck".*"grit"/s);
});

/** The schemas that version 0.2.0 wrote for a game with its own stats, statuses and damage types. */
function oldProject() {
  const files = JSON.parse(String(gunzipSync(readFileSync(new URL('schemas-0.2.0.json.gz', import.meta.url)))));
  return folderWith({ ...files, 'games/mine.yaml': GAME });
}

it('replaces the schemas of 0.2.0, even after their game has changed', async () => {
  expect(await statusesIn(oldProject())).toBe('refreshed refreshed refreshed refreshed kept refreshed');
});

it('keeps the schemas of 0.2.0 that were edited', async () => {
  const folder = oldProject();
  const edit = (name, from, to) => change(join(folder, `schemas/${name}.json`), (text) => text.replace(from, to));
  edit('boss', '"burning"', '"burning", "cursed"');
  edit('hero', '"default": 0', '"default": 3');
  edit('policy', 'a description', 'our notes');
  expect(await statusesIn(folder)).toBe('kept kept kept refreshed kept refreshed');
});

it('leaves a read-only schema as it is, and says so', async () => {
  const folder = oldProject();
  mkdirSync(join(folder, 'bosses'));
  chmodSync(join(folder, 'schemas/boss.json'), 0o444);
  expect(await notesOn(join(folder, 'games/mine.yaml'))).toContain('boss.json is out of date, but it is read-only');
});

it('runs no script that is not written for bossrush', async () => {
  const folder = folderWith({
    'data/orc.yaml': 'hp: 3\nscript: ./orc.mjs',
    'data/orc.mjs': 'export default { params: { cunning: { kind: "flag", about: "" } } };',
    'baseline.json': '{}',
  });
  await init({ folder });
  expect(readFileSync(join(folder, 'schemas/boss.json'), 'utf8')).not.toContain('cunning');
});
