import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check, tune, wiki } from 'bossrush';
import { describe, expect, it } from 'vitest';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { bossrush, folderWith, ROOT } from '../support/cli.js';

const OLD = join(ROOT, 'test/fixtures/0.2.0/baseline');
/** Every fight is won on turn 10,010, at a cost of 10,009 HP. */
const LONG = readFileSync(join(OLD, 'long.yaml'), 'utf8');
/** About 1 fight in 400 never ends. The others take under three turns on average. */
const RARE = readFileSync(join(OLD, 'rare-stalemates.yaml'), 'utf8');
const STALEMATE =
  'game: plain\npolicy: brawler\nhero: { hp: 9, damage: 1 }\nboss: { name: Rock, hp: 9, armor: 9, damage: 0 }\n';
/** A first blow of 1, which is 1 in 10, starts a stalemate. Any other wins. */
const TENTH = `game: plain\npolicy: brawler\nhero: { hp: 9, damage: 1-10 }
boss: { name: Clam, hp: 2, damage: 0, phases: { shut: { when: hp == 1, armor: 99 } } }\n`;

const fileOf = (text) => join(folderWith({ 's.yaml': text }), 's.yaml');
const checksOf = async (text, fights) => (await check({ scenarios: fileOf(text), fights, workers: 1 })).checks;
const verdictOf = ({ status, remark }) => (remark?.startsWith('There is no verdict') ? 'none' : status);

it.each([
  [{ scenario: 'duel' }, false],
  [{ boss: 'shattered/goo' }, false],
  [{ boss: { extends: 'shattered/goo', hp: 9 } }, false],
  [{ boss: { extends: 'shattered/goo', defaults: { maxTurns: 1000 } } }, true],
  [{ scenario: { extends: 'duel', maxTurns: 10_000 } }, true],
  [{ boss: 'shattered/goo', set: { maxTurns: 1000 } }, true],
])('the turn cap of %j is set by the user: %s', async (options, isSet) =>
  expect((await loadScenario(options)).matchups[0].isTurnCapSet).toBe(isSet),
);

describe('check', () => {
  it('plays long fights to their end', async () => {
    const expectations = 'expect: [{ winRate: 50%.., turns: ..10005, hpLost: 10005.. }, { winRate: ..50% }]';
    const { checks, played } = await check({ scenarios: fileOf(LONG + expectations), fights: 30 });
    expect(checks.map(({ status, estimate }) => [status, estimate.value])).toEqual([
      ['pass', 1],
      ['fail', 10_010],
      ['pass', 10_009],
      ['fail', 1],
    ]);
    expect(played[0].raisedMaxTurns).toBe(100_000);
  });

  it('prints a replay that reaches the end of a long fight', async () => {
    const { stdout } = await bossrush(['check', fileOf(`${LONG}expect: { turns: ..9 }`), '--fights', '5']);
    expect(stdout).toMatch(/bossrush replay .* --set maxTurns=100000$/m);
  });

  it('takes a cap that the user set as a timeout', async () => {
    const checks = await checksOf(`${LONG}maxTurns: 10000\nexpect: { winRate: ..50%, turns: ..10005 }`, 30);
    expect(checks.map(({ status, estimate }) => [status, estimate.value])).toEqual([
      ['pass', 0],
      ['pass', 10_000],
    ]);
  });

  it('gives a stalemate no verdict and no figure, after one look and one long fight', async () => {
    const text = `${STALEMATE}expect: { winRate: ..50%, lossRate: ..50%, hpLost: ..5, hpLost.p50: ..5, turns: 9000..11000 }`;
    const { checks, passed, fights } = await check({ scenarios: fileOf(text), fights: 30 });
    expect(checks.map((each) => [verdictOf(each), each.estimate])).toEqual(Array(5).fill(['none', null]));
    expect(checks[0].remark).toContain('30 of 30 fights were still unfinished after 10,000 turns. Set maxTurns');
    expect([passed, fights]).toEqual([false, 31]);
  });

  it('gives each verdict that holds however the unfinished fights end, and no other', async () => {
    const bands = {
      'winRate: 70%..': 'pass',
      'winRate: ..70%': 'fail',
      'winRate: 96%..': 'none',
      'lossRate: ..3%': 'none',
      'timeoutRate: ..30%': 'pass',
      'turns.p50: ..1': 'pass',
      'turns.p95: ..100': 'fail',
      'turns: ..100': 'fail',
      'turns: ..5000': 'none',
    };
    const checks = await checksOf(`${TENTH}expect: [${Object.keys(bands).map((band) => `{ ${band} }`)}]`, 1000);
    expect(checks.map(verdictOf)).toEqual(Object.values(bands));
  });

  it('does not order heroes by fights that did not end', async () => {
    const heroes = 'hero: [{ name: weak, hp: 9, damage: 1 }, { name: strong, hp: 9, damage: 99 }]';
    const text = `${STALEMATE.replace(/hero: .*/, heroes)}expect: strong beats weak by 10%`;
    expect((await checksOf(text, 30)).map(verdictOf)).toEqual(['none']);
    expect((await checksOf(`${text}\nmaxTurns: 50`, 30)).map(verdictOf)).toEqual(['pass']);
  });

  it('leaves a few stalemates out of a baseline, and then passes on another seed', async () => {
    const scenarios = fileOf(RARE);
    const options = { scenarios, baseline: join(scenarios, '../baseline.json') };
    await check({ ...options, update: true });
    const [{ unfinished, metrics }] = JSON.parse(readFileSync(options.baseline, 'utf8')).entries;
    expect(unfinished).toBeGreaterThan(10);
    expect(metrics.turns.value).toBeLessThan(3);
    expect((await check({ ...options, seed: 2 })).checks.map(verdictOf)).toEqual(Array(4).fill('pass'));
  });

  it('saves no figure of a stalemate', async () => {
    const scenarios = fileOf(STALEMATE);
    const report = await check({ scenarios, baseline: join(scenarios, '../baseline.json'), update: true, fights: 30 });
    expect([report.passed, report.updates]).toEqual([false, []]);
    expect(report.checks[0].remark).toMatch(/^Not saved: winRate, timeoutRate, turns, hpLost.*maxTurns/);
  });

  it('passes a baseline of 0.2.0, and warns of the figures that its turn cap shaped', async () => {
    const { passed, checks } = await check({ scenarios: OLD, baseline: join(OLD, 'baseline.json') });
    const statusesOf = (name) => checks.filter(({ scenario }) => scenario.endsWith(name)).map(verdictOf);
    expect(passed).toBe(true);
    expect(statusesOf('duel.yaml')).toEqual(['pass', 'pass', 'pass', 'pass']);
    expect(statusesOf('rare-stalemates.yaml')).toEqual(['pass', 'pass', 'warn', 'warn']);
    expect(statusesOf('long.yaml')).toEqual(['warn', 'warn', 'warn', 'warn']);
  });
});

describe('tune', () => {
  it('finds the HP that the hero can outlast, and not the turn cap', async () => {
    // The hero lasts 25,000 turns, and deals 100 a turn.
    const scenario = {
      game: 'plain',
      policy: 'brawler',
      hero: { hp: 50_000, damage: '50-150' },
      boss: { name: 'Raid boss', hp: 1_000_000, damage: '1-3' },
    };
    const { tuned } = await tune({
      scenario,
      param: 'boss.hp=100000..4000000:1000',
      target: 'winRate=50%',
      fights: 10,
    });
    expect(Math.abs(tuned['boss.hp'] - 2_500_000)).toBeLessThan(20_000);
  });

  it('gives no answer where stalemates begin, but finds one short of them', async () => {
    const scenario = fileOf(STALEMATE.replace('damage: 1 }', 'damage: 12 }').replace('hp: 9, armor', 'hp: 60, armor'));
    const options = { scenario, param: 'boss.armor=0..13', fights: 10 };
    const [row] = (await tune({ ...options, target: 'winRate=50%' })).rows;
    expect(row).toMatchObject({ status: 'unfinished', tuned: null, blockedBy: { values: { 'boss.armor': '12' } } });
    expect((await tune({ ...options, target: 'turns=60' })).tuned).toEqual({ 'boss.armor': '11' });
    const beyond = await tune({ ...options, param: 'boss.armor=20..2000', target: 'turns=60' });
    expect(beyond.rows[0]).toMatchObject({ status: 'unfinished', looked: { tried: 9 } });
    expect((await tune({ ...options, target: 'winRate=0%', set: { maxTurns: 100 } })).tuned).toEqual({
      'boss.armor': '12',
    });
  });

  it('exits 1 with the reason when it has no answer', async () => {
    const flags = '--param boss.hp=1..2 --target winRate=0% --fights 5'.split(' ');
    const { code, stdout } = await bossrush(['tune', fileOf(STALEMATE), ...flags]);
    expect(stdout).toContain('No answer. At boss.hp=1, 5 of 5 fights were still unfinished');
    expect(code).toBe(1);
  });

  it('is not blocked by a few stalemates', async () => {
    const { rows, results } = await tune({
      scenario: fileOf(RARE),
      param: 'hero.hp=20..80',
      target: 'winRate=70%',
      fights: 2000,
    });
    expect(results[0].timeouts).toBeGreaterThan(0);
    expect(rows[0].status).toBe('met');
  });

  it('asks for maxTurns before it tunes the timeout rate', () =>
    expect(tune({ scenario: 'duel', param: 'boss.hp=1..9', target: 'timeoutRate=5%' })).rejects.toThrow(
      'Set maxTurns',
    ));
});

describe('wiki', () => {
  const outcomeOf = async (text, fights) =>
    (await wiki({ bosses: fileOf(text), only: 'outcomes', fights })).pages[0].outcomes[0];

  it('gives the true figures of a long fight, and leaves a few stalemates out', async () => {
    expect(await outcomeOf(LONG, 10)).toMatchObject({
      winRate: { value: 1 },
      turns: { mean: 10_010 },
      unfinished: null,
    });
    const { turns, unfinished, fights } = await outcomeOf(RARE, 2000);
    expect(turns.fights + unfinished.fights).toBe(fights);
    expect(turns.max).toBeLessThan(20);
  });

  it('prints no figure and no verdict for a stalemate, and says why', async () => {
    const folder = folderWith({
      'bosses/rock.yaml':
        'game: plain\nhp: 9\narmor: 9\ndamage: 0\ndefaults: { hero: { hp: 9, damage: 1 }, policy: brawler }',
      'scenarios/tips/rock/hammer.yaml': 'name: Hammer\nboss: rock\ncompare: { with: { hero.damage: 99 } }',
    });
    const { stdout, stderr } = await bossrush('wiki rock --only outcomes,tips --fights 20', folder);
    expect(stdout, stderr).toMatch(/\| brawler \| — \| — \| — \|.*20 of 20 fights were still unfinished.*maxTurns/s);
    expect(stdout).toMatch(/\| Hammer \| Unfinished \| — \| — \| 100%/);
  });
});
