import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { check, compare, run, sensitivity, sweep, tune, wiki } from 'bossrush';
import { describe, expect, it } from 'vitest';
import { mayWrite } from '#src/report/output/file-names.js';
import { findOwnFiles } from '#src/report/output/manifest.js';
import { replaceReport } from '#src/report/output/replace-report.js';
import { lockFolder } from '#src/system/folder-lock.js';
import { bossrush, filesIn, folderWith, ROOT } from '../../support/cli.js';
import { launch, launchBossrush, until } from '../../support/running.js';

const DUEL = { scenario: 'duel', fights: 20 };
const ENDLESS = { scenario: 'duel', fights: 1e12 };
const RUN_FILES = [
  '.bossrush-files',
  '.finished-chunks',
  'breakdown.csv',
  'histograms.csv',
  'hp-lost.svg',
  'report.html',
  'report.md',
  'results.json',
  'summary.csv',
  'turns.svg',
];

/** A copy of a folder that version 0.2.0 wrote. Git keeps no times, so the journal is made older than the report, as it was. */
function releasedFolder(name) {
  const folder = folderWith();
  cpSync(join(ROOT, 'test/fixtures/0.2.0', name), folder, { recursive: true });
  utimesSync(join(folder, '.finished-chunks'), 1, 1);
  return folder;
}

describe("the user's files", () => {
  it('are refused before any fight, and left as they were', async () => {
    const files = {
      's.yaml': 'boss: ./summary.csv\npolicy: brawler',
      'summary.csv': 'name,hp,damage\nOgre,100,5-10\n',
      'report.md': 'my design notes',
    };
    const folder = folderWith(files);
    const { code, stderr } = await bossrush('run s.yaml --fights 1e12 --out .', folder);
    expect(stderr).toContain('summary.csv is an input of this command, and report.md was not written by bossrush');
    expect(code).toBe(2);
    expect(filesIn(folder)).toEqual(files);
  });

  it.each(['results.json', 'report.html', 'turns.svg', 'deaths-by-source-3.svg', 'breakdown.csv'])(
    'include %s',
    async (name) => {
      await expect(run({ ...ENDLESS, out: folderWith({ [name]: '{}' }) })).rejects.toThrow(
        `${name} was not written by bossrush`,
      );
    },
  );

  it("include a link, a folder, and a file under a shard's name", async () => {
    const out = folderWith({ notes: 'mine', 'shard-1-of-2.json': '{}' });
    symlinkSync(join(out, 'notes'), join(out, 'report.md'));
    mkdirSync(join(out, 'summary.csv'));
    await expect(run({ ...ENDLESS, out })).rejects.toThrow(/report\.md was not written.*summary\.csv was not written/);
    await expect(run({ ...ENDLESS, out, shard: '1/2' })).rejects.toThrow('shard-1-of-2.json is no shard');
  });

  it('include a baseline that is yet to be written', async () => {
    const out = folderWith();
    const options = { scenarios: 'duel', baseline: join(out, 'results.json'), update: true, out };
    await expect(check(options)).rejects.toThrow('results.json is an input');
  });

  it('include a report that was edited, but not one whose line ends git has changed', async () => {
    const out = folderWith();
    await run({ ...DUEL, out });
    const report = join(out, 'report.md');
    writeFileSync(report, readFileSync(report, 'utf8').replaceAll('\n', '\r\n'));
    await run({ ...DUEL, out });
    appendFileSync(report, 'My note');
    await expect(run({ ...ENDLESS, out })).rejects.toThrow('report.md was changed after bossrush wrote it');
  });

  it('include one that appears during the run, whose fights are then kept', async () => {
    const out = folderWith();
    const onProgress = () => writeFileSync(join(out, 'report.md'), 'mine');
    await expect(run({ ...DUEL, out, onProgress })).rejects.toThrow('No file of the report was changed');
    expect(filesIn(out)).toEqual({ 'report.md': 'mine', '.finished-chunks': expect.any(String) });
    rmSync(join(out, 'report.md'));
    const notices = [];
    await run({ ...DUEL, out, resume: true, onNotice: (notice) => notices.push(notice) });
    expect(notices).toEqual([expect.stringContaining('kept 20 fights')]);
  });

  it("stay beside a report, where bossrush's own stale files go", async () => {
    const mine = { 'notes.md': 'mine', 'stats.csv': 'mine', 'data.json/file': 'mine' };
    const out = folderWith(mine);
    await compare({ ...DUEL, with: { 'boss.hp': 120 }, out });
    appendFileSync(join(out, 'differences.csv'), 'my row');
    await run({ ...DUEL, out });
    expect(readdirSync(out)).toEqual([...RUN_FILES, 'data.json', 'differences.csv', 'notes.md', 'stats.csv'].sort());
  });
});

it.each([
  ['run', run, { scenario: 'goo', policy: ['brawler', 'careful'] }],
  ['sweep', sweep, { scenario: 'duel', vary: ['boss.hp=100,120', 'hero.hp=90,100', 'boss.accuracy=10,11'] }],
  ['compare', compare, { scenario: 'goo', with: { 'boss.hp': 120 } }],
  ['sensitivity', sensitivity, { scenario: 'duel' }],
  ['tune', tune, { scenario: 'duel', param: 'boss.hp=50..400', target: 'winRate=0.6' }],
  ['wiki', wiki, { bosses: 'duel' }],
])('knows every file of %s beforehand, and again without the manifest', async (name, command, options) => {
  const out = folderWith();
  await command({ ...options, fights: 50, out });
  const written = readdirSync(out).filter((file) => !file.startsWith('.'));
  expect(written.filter((file) => !mayWrite(name, file))).toEqual([]);
  rmSync(join(out, '.bossrush-files'));
  expect([...findOwnFiles(out).own.keys()].sort()).toEqual(written);
});

describe('a folder of 0.2.0', () => {
  it.each(['run-folder', 'check-folder', 'sensitivity-folder'])(
    '%s is replaced, with nothing stale left',
    async (name) => {
      const out = releasedFolder(name);
      await run({ ...DUEL, out });
      expect(readdirSync(out)).toEqual(RUN_FILES);
      expect(JSON.parse(filesIn(out)['results.json']).results[0].fights).toBe(20);
    },
  );

  it("is refused where it holds the user's work", async () => {
    const out = releasedFolder('run-folder');
    appendFileSync(join(out, 'report.md'), 'My note');
    writeFileSync(join(out, 'summary.csv'), 'name,hp\nOgre,100\n');
    await expect(run({ ...ENDLESS, out })).rejects.toThrow(/report\.md was not written.*summary\.csv was not written/);
  });

  it.each([
    ['summary.csv', (text) => text.replace('\n', ',notes\n').replace(/\n$/, ',mine\n')],
    ['breakdown.csv', (text) => `${text}my row\n`],
    ['turns.svg', (text) => text.replace('</g></svg>', '<text>mine</text></g></svg>')],
  ])('is refused where %s was edited', async (name, edit) => {
    const out = releasedFolder('run-folder');
    writeFileSync(join(out, name), edit(filesIn(out)[name]));
    await expect(run({ ...ENDLESS, out })).rejects.toThrow(`${name} was changed after bossrush wrote it`);
  });

  it('is refused where a file is newer than its report, whatever it holds', async () => {
    const out = releasedFolder('run-folder');
    const later = new Date(Date.now() + 60_000);
    utimesSync(join(out, 'summary.csv'), later, later);
    await expect(run({ ...ENDLESS, out })).rejects.toThrow('summary.csv was changed');
  });

  it("keeps the user's copies of a chart", async () => {
    const out = releasedFolder('sensitivity-folder');
    for (const name of ['tornado-2.svg', 'turns-2024.svg']) cpSync(join(out, 'tornado.svg'), join(out, name));
    await run({ ...DUEL, out });
    expect(readdirSync(out)).toEqual([...RUN_FILES, 'tornado-2.svg', 'turns-2024.svg'].sort());
  });

  it('keeps the chunks of an unfinished run', async () => {
    const chunks = filesIn(releasedFolder('run-folder'))['.finished-chunks'];
    const out = folderWith({ '.finished-chunks': chunks });
    await expect(run({ ...DUEL, out, resume: true })).rejects.toThrow(': the version of bossrush. To start');
    await run({ ...DUEL, out });
    expect(filesIn(out)['.finished-chunks.1']).toBe(chunks);
  });
});

describe('a second run in one folder', () => {
  it('is refused while the first lives, even paused, and not once it is killed', async () => {
    const out = folderWith();
    const first = launchBossrush(`run duel --fights 1e12 --workers 1 --out ${out}`);
    await until(() => expect(readdirSync(out)).toContain('.finished-chunks'));
    void first.kill('SIGSTOP');
    await expect(run({ ...DUEL, out })).rejects.toThrow('another run is using');
    await first.kill();
    await run({ ...DUEL, out });
    expect(readdirSync(out)).toContain('report.md');
  });

  it('is refused within one program too, unless it is another shard', async () => {
    const out = folderWith();
    const statusesOf = async (...runs) =>
      (await Promise.allSettled(runs.map((more) => run({ ...DUEL, out, ...more })))).map(({ status }) => status).sort();
    expect(await statusesOf({}, {})).toEqual(['fulfilled', 'rejected']);
    expect(await statusesOf({ shard: '1/2' }, { shard: '2/2' })).toEqual(['fulfilled', 'fulfilled']);
  });

  it('is judged alike where a socket is a file', async () => {
    const folder = folderWith();
    const holding = `const { lockFolder } = await import('#src/system/folder-lock.js');
      await lockFolder(process.argv[1], '', 'darwin'); console.log('locked'); setInterval(() => {}, 1000);`;
    const holder = launch(process.execPath, ['--input-type=module', '-e', holding, folder]);
    await holder.says('locked');
    expect(await lockFolder(folder, '', 'darwin')).toBeUndefined();
    await holder.kill();
    const release = await lockFolder(folder, '', 'darwin');
    expect(release).toBeTypeOf('function');
    await release();
  });
});

it('names the files that a failed write has changed, and still knows them as its own', () => {
  const out = folderWith();
  const report = (text) => new Map(['report.md', 'summary.csv', 'results.json'].map((name) => [name, text]));
  replaceReport(out, report('old'), new Map());
  const earlier = findOwnFiles(out).own;
  rmSync(join(out, 'summary.csv'));
  mkdirSync(join(out, 'summary.csv'));
  expect(() => replaceReport(out, report('new'), earlier)).toThrow(
    'These are of the new report: report.md. Any others',
  );
  expect(readFileSync(join(out, 'results.json'), 'utf8')).toBe('old');
  expect([...findOwnFiles(out).own.keys()].sort()).toEqual(['report.md', 'results.json']);
});
