import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { execute, folderWith, ROOT } from '../support/cli.js';

const LEFT_BEHIND = ['.git', 'node_modules', 'package.json', 'reports', 'out'];

/** As `npm install` would, but with no network: its declared dependencies are links to the checkout's. */
async function installTarball(project) {
  // Without its scripts, since `prepare` would build again under the other tests.
  const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const copy = folderWith({ 'package.json': JSON.stringify(manifest) });
  for (const name of readdirSync(ROOT).filter((entry) => !LEFT_BEHIND.includes(entry)))
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  const tarball = join(copy, (await execute('npm', ['pack', '--silent', '--offline'], copy)).stdout.trim());
  const installed = join(project, 'node_modules/bossrush');
  mkdirSync(installed, { recursive: true });
  await execute('tar', ['-xzf', tarball, '--strip-components', '1'], installed);
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link);
  }
  return join(installed, manifest.bin.bossrush);
}

it('runs, starts a project and is imported with its types, from its tarball', async () => {
  const project = folderWith({
    'use.mts': `import { run } from 'bossrush';
      export const fights: number = (await run({ boss: 'shattered/goo', fights: 20, out: 'out' })).results[0].fights;`,
  });
  const cli = await installTarball(project);
  const tsc = join(ROOT, 'node_modules/.bin/tsc');
  for (const [program, ...args] of [
    [process.execPath, cli, 'init'],
    [process.execPath, cli, 'run', 'ogre', '--fights', '20'],
    [tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'use.mts'],
    [process.execPath, 'use.mjs'],
  ]) {
    const { code, stdout, stderr } = await execute(program, args, project);
    expect(code, stdout + stderr).toBe(0);
  }
  expect(existsSync(join(project, 'out/report.html'))).toBe(true);
  expect(readFileSync(join(project, '.gitignore'), 'utf8')).toContain('.finished-chunks');
});
