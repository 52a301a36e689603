import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { parse } from 'yaml';
import { execute, folderWith, ROOT } from '../support/cli.js';
import { need } from '../support/programs.js';
import { onGitHub, shell } from '../support/shell.js';

const LEFT_BEHIND = ['.git', 'node_modules', 'package.json', 'reports', 'out', 'test'];
const textOf = (...path) => readFileSync(join(...path), 'utf8');
const { scripts: _scripts, dependencies, ...MANIFEST } = JSON.parse(textOf(ROOT, 'package.json'));
const TARBALL = `bossrush-${MANIFEST.version}.tgz`;
const [, README_STEPS] = [
  ...textOf(ROOT, 'README.md')
    .split('## Install')[1]
    .matchAll(/```sh\n([^`]+)```/g),
].map(([, script]) => script);

let packed = '';

// The package goes without its scripts, since `prepare` would build again under the other tests, and without its
// dependencies, so that npm needs no network. `machineWith` supplies those.
beforeAll(async () => {
  packed = mkdtempSync(join(tmpdir(), 'bossrush-'));
  writeFileSync(join(packed, 'package.json'), JSON.stringify(MANIFEST));
  for (const name of readdirSync(ROOT).filter((entry) => !LEFT_BEHIND.includes(entry)))
    cpSync(join(ROOT, name), join(packed, name), { recursive: true });
  await succeed('npm pack --silent', packed);
}, 120_000);

afterAll(() => rmSync(packed, { recursive: true, force: true }));

async function succeed(script, cwd, variables = {}) {
  const { code, stdout, stderr } = await shell(script, cwd, variables);
  expect(code, `${script}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** A folder in which only bossrush's declared dependencies can be imported. */
function machineWith(files = {}) {
  const folder = folderWith(files);
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link);
  }
  return folder;
}

/** Takes the steps in a game's folder, and clones the result on a machine that has neither it nor the tarball. */
async function cloneAfter(steps, files) {
  const desk = machineWith(Object.fromEntries(Object.entries(files).map(([name, text]) => [`game/${name}`, text])));
  mkdirSync(join(desk, 'game'), { recursive: true });
  cpSync(join(packed, TARBALL), join(desk, TARBALL));
  const printed = await succeed(`${steps.replace('path/to/', `${desk}/`)}\nnpm ls`, join(desk, 'game'));
  expect(printed).not.toContain('cannot run yet');
  const runner = machineWith();
  await succeed(`git clone --quiet ${desk}/game clone`, runner);
  rmSync(desk, { recursive: true });
  const clone = join(runner, 'clone');
  expect(existsSync(join(clone, 'node_modules'))).toBe(false);
  return clone;
}

/** Runs the workflow's own commands until one fails, less those that wait for a failure. */
async function runWorkflow(clone, from = 0) {
  const summary = join(clone, '../summary.md');
  writeFileSync(summary, '');
  const { steps } = parse(textOf(clone, '.github/workflows/balance.yml')).jobs.check;
  const commands = steps.filter((step) => step.run && !step.if).slice(from);
  let result = { code: -1, stdout: '', stderr: 'The workflow has no command.' };
  for (const { run, 'working-directory': folder = '.' } of commands) {
    result = await shell(run, join(clone, folder), onGitHub(clone, summary));
    if (result.code !== 0) break;
  }
  return { ...result, summary: textOf(summary), artifact: join(clone, steps.at(-1).with.path) };
}

function expectPass({ code, stderr, summary, artifact }) {
  expect(code, stderr).toBe(0);
  expect(summary).toMatch(/^# Check passed/);
  expect(existsSync(join(artifact, 'junit.xml'))).toBe(true);
}

it("passes the workflow in a fresh clone after the README's steps, and guides a change through it", async () => {
  const clone = await cloneAfter(README_STEPS, {});
  expectPass(await runWorkflow(clone));

  const ogre = join(clone, 'my-game/bosses/ogre.yaml');
  writeFileSync(ogre, textOf(ogre).replace('hp: 100-130', 'hp: 90-110'));
  const failed = await runWorkflow(clone, 1);
  expect(failed.code).toBe(1);
  expect(failed.stderr).toMatch(/^::error file=my-game\/scenarios\/ogre.yaml,line=1,/m);
  const accept = /^npx bossrush check .*--update$/m.exec(failed.summary)[0];
  expect(await succeed(accept, clone)).toContain('before and after');
}, 180_000);

it('does so at the root of a repository with its own package.json and .gitignore, and imports with its types', async () => {
  const clone = await cloneAfter(README_STEPS.replace('init my-game', 'init'), {
    'package.json': '{\r\n\t"name": "game",\r\n\t"version": "1.0.0"\r\n}\r\n',
    '.gitignore': '*.tgz\r\npackage-lock.json\r\nbuild/',
    'use.mts': `import { run } from 'bossrush';
      export const fights: number = (await run({ boss: 'shattered/goo', fights: 20, out: 'out' })).results[0].fights;`,
  });
  expectPass(await runWorkflow(clone));
  expect(textOf(clone, '.gitignore')).toMatch(/^\*.tgz\r\npackage-lock.json\r\nbuild\/\r\nnode_modules\/\r\n/);
  await succeed(`${ROOT}node_modules/.bin/tsc --strict --module nodenext --target es2022 use.mts; node use.mjs`, clone);
  expect(existsSync(join(clone, 'out/report.html'))).toBe(true);
}, 180_000);

it("does so after 0.2.0's steps in a subfolder, with a workflow that actionlint accepts", async (context) => {
  const steps = `git init; cd "game's tools"
    npm install path/to/${TARBALL}
    npx bossrush init my-game
    git add -A ..; git commit -m Balance`;
  const clone = await cloneAfter(steps, { "game's tools/package.json": '{}' });
  expectPass(await runWorkflow(clone));
  expect(textOf(clone, "game's tools/my-game/.gitignore")).toContain('.finished-chunks');
  expect(await execute(need(context, 'actionlint'), [], clone)).toMatchObject({ code: 0, stdout: '' });
}, 180_000);
