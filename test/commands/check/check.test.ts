import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from 'bossrush';
import { describe, expect, it } from 'vitest';
import { Gate, gapSample, rateSample } from '#src/stats/gate.js';
import { bossrush, execute, folderWith, ROOT } from '../../support/cli.js';
import { need } from '../../support/programs.js';

const duel = (more = '') => `extends: duel\n${more}\n`;
const statusesOf = async (more) => {
  const file = join(folderWith({ 'a.yaml': duel(more) }), 'a.yaml');
  return (await check({ scenarios: file })).checks.map(({ status }) => status).join(' ');
};

describe('what a scenario expects', () => {
  it.each([
    ['expect: { winRate: 0.4..0.6, turns: 20..30, timeoutRate: ..1% }', 'pass pass pass'],
    ['expect: { winRate: 55..70%, hpLost: ..80 }', 'fail fail'],
    ['expect: { winRate: 0.49963.. }', 'close'],
    ['expect: [{ turns.p95: ..40 }, { turns.p95: ..25 }, { turns.p5: 25.. }]', 'pass fail fail'],
    ['expect: [{ winRate: 0.9.., warnOnly: true }, { turns: ..5 }]', 'warn fail'],
    ['warnOnly: true\nexpect: { winRate: 0.9.. }', 'warn'],
    [
      'set: { hero.potions: 1 }\npolicy: [brawler, careful]\nexpect: [careful beats brawler, brawler > careful, careful beats brawler by 90%, { for: careful, winRate: 0.8.. }]',
      'pass pass fail fail',
    ],
  ])('%s gives %s', async (text, statuses) => expect(await statusesOf(text)).toBe(statuses));

  it.each([
    ['expect: { winrat: 0..1 }', 'a.yaml:2:11: unknown metric "winrat". Did you mean "winRate"?'],
    ['expect: { winRate: 0.5 }', 'needs a band'],
    ['expect: { winRate: 55..70 }', 'Did you mean 55%?'],
    ['expect: careful beats brawler', 'no boss, hero or policy "careful"'],
    ['', 'nothing to check'],
  ])('%s is refused', (text, message) => expect(statusesOf(text)).rejects.toThrow(message));

  it('spends fights only where the verdict is close', async () => {
    const folder = folderWith({
      'far.yaml': duel('expect: { winRate: 0.2..0.8 }'),
      'near.yaml': duel('expect: { winRate: 0.485.. }'),
    });
    const [far, near] = (await check({ scenarios: folder })).checks;
    expect([far.fights, near.fights >= 16_000]).toEqual([2000, true]);
  });
});

describe('a baseline', () => {
  async function project(text = duel()) {
    const folder = folderWith({ 'fights/a.yaml': text });
    const run = (flags = '') => bossrush(`check fights --baseline base.json ${flags}`.trim(), folder);
    expect((await run('--update')).code).toBe(0);
    return { folder, run, write: (name, content) => writeFileSync(join(folder, name), content) };
  }

  it('passes with nothing changed, on any seed and from any folder', async () => {
    const { folder, run } = await project();
    const elsewhere = await bossrush('check a.yaml --baseline ../base.json', join(folder, 'fights'));
    expect([(await run('--seed 77')).code, elsewhere.code]).toEqual([0, 0]);
  });

  it('fails on a move, and says what moved, why, and how to replay or accept it', async () => {
    const { run, write } = await project();
    write('fights/a.yaml', duel('set: { boss.hp: 155 }'));
    const { code, stdout } = await run('--format md');
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(
        /^# Check failed.*winRate fell by about.*boss.hp 150 → 155.*bossrush replay fights\/a.yaml.*--baseline base.json --update/s,
      ),
    ]);
    expect([(await run('--warn-only')).code, (await run('--update')).code, (await run()).code]).toEqual([0, 0, 0]);
  });

  it('can go by the loss rate, and guards timeouts', async () => {
    const { run } = await project(
      duel('set: { boss.hp: 70 }\ntolerance: { winRate: 50% of lossRate, turns: off, hpLost: off }'),
    );
    const failed = async (flags) =>
      JSON.parse((await run(`${flags} --format json`)).stdout)
        .checks.filter(({ status }) => status === 'fail')
        .map(({ subject }) => subject);
    expect(await failed('--set hero.hp=90')).toEqual(['winRate']);
    expect(await failed('--set maxTurns=18')).toContain('timeoutRate');
  });

  it('never passes a gap in silence', async () => {
    const { folder, run, write } = await project();
    const saved = readFileSync(join(folder, 'base.json'), 'utf8');
    write('fights/b.yaml', duel());
    expect(await run()).toMatchObject({ code: 1, stdout: expect.stringContaining('The baseline lacks it') });
    rmSync(join(folder, 'fights/a.yaml'));
    expect(await run()).toMatchObject({ code: 1, stdout: expect.stringContaining('no scenario does') });
    for (const damaged of ['', '[]', saved.slice(0, 200), saved.replace(/"value": [\d.]+/, '"value": null')]) {
      write('base.json', damaged);
      expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining('the baseline is damaged') });
    }
    rmSync(join(folder, 'fights/b.yaml'));
    expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining('holds no YAML files') });
  });
});

it('holds its error rates in a simulated suite of 40 win rates', () => {
  let seed = 1;
  const uniform = () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return (seed + 0.5) / 2 ** 32;
  };
  const wins = (fights, rate) =>
    Math.round(
      fights * rate +
        Math.sqrt(-2 * fights * rate * (1 - rate) * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()),
    );
  const gate = new Gate(40);
  function fails(move) {
    const baseline = rateSample(wins(64_000, 0.5), 64_000);
    let [played, won] = [0, 0];
    for (const fights of gate.looks()) {
      [played, won] = [fights, won + wins(fights - played, 0.5 + move)];
      const now = rateSample(won, played);
      const verdict = gate.judge(gapSample(now, baseline), [-0.02, 0.02]);
      if (verdict !== undefined || now.error <= gate.targetErrorShare * 0.02) return verdict === 'outside';
    }
  }
  const share = (trial) => Array.from({ length: 2000 }, trial).filter(Boolean).length / 2000;
  expect(share(() => Array.from({ length: 40 }, () => fails(0.02)).includes(true))).toBeLessThan(0.01);
  expect(share(() => fails(0.04))).toBeGreaterThan(0.99);
});

it('writes JUnit XML that keeps names as text', async (context) => {
  const php = need(context, 'php');
  const folder = folderWith({
    'a.yaml': `game: plain\nboss: { name: '<b> & "co"', hp: 9, damage: 1 }\nexpect: { winRate: ..0.5, turns: 0..9 }`,
  });
  expect((await bossrush('check a.yaml --out out', folder)).code).toBe(1);
  const read =
    'foreach (simplexml_load_file("out/junit.xml")->testsuite->testcase as $case) echo count($case->failure), substr($case["name"], 0, 10), "\\n";';
  expect((await execute(php, ['-r', read], folder)).stdout).toBe('1<b> & "co"\n0<b> & "co"\n');
});

it('passes the first check that init adds, with a workflow that actionlint accepts', async (context) => {
  const folder = folderWith();
  await bossrush('init', folder);
  expect((await bossrush('check scenarios', folder)).code).toBe(0);
  expect(
    await execute(need(context, 'actionlint'), [join(folder, '.github/workflows/balance.yml')], ROOT),
  ).toMatchObject({ code: 0, stdout: '' });
});
