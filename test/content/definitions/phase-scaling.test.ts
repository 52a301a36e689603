import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, sweep, tune } from 'bossrush';
import { expect, it } from 'vitest';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { folderWith } from '../../support/cli.js';

const PHASE = 'boss.phases.enraged.damage';
const bossWith = (damage) => ({ hp: 100, damage: '6-10', phases: { enraged: { when: 'hpPct <= 80', damage } } });
const fightOf = (boss) => ({ game: 'plain', policy: 'brawler', hero: { hp: 100, damage: '5-13' }, boss });

async function valueAt(path, options) {
  return (await loadScenario(options)).matchups[0].settings.find((setting) => setting.path === path).value;
}

it.each([
  ['8-12', ['boss.damage=+50%'], '12-18'],
  ['2d6+4', ['boss.damage=+10%'], '(2d6 + 4) * 1.1'],
  ['(2d6 + 4) * 1.1', ['boss.damage=+100%'], '(2d6 + 4) * 2.2'],
  ['(2d6 + 4) * 2', ['boss.damage=-50%'], '2d6 + 4'],
  ['8-12', ['boss.damage.max=+50%'], '8-18'],
  ['8-12', ['boss.damage={min: 1, max: +50%}'], '8-18'],
  ['8-12', ['boss.damage=+50%', 'boss.damage=+100%'], '24-36'],
  ['8-12', ['boss.damage=9-15'], '8-12'],
  ['8-12', [`${PHASE}=10-20`, 'boss.damage=+50%'], '15-30'],
  ['8-12', ['boss.damage=+50%', `${PHASE}=10-20`], '10-20'],
  ['+100%', ['boss.damage=+50%'], '18-30'],
  [{ max: 20 }, ['boss.damage=+50%'], '9-30'],
  [{ max: 20 }, ['boss.damage.min=+50%'], '9-20'],
])('takes a phase of %j through %j to %s', async (damage, set, expected) => {
  expect(await valueAt(PHASE, { scenario: fightOf(bossWith(damage)), set })).toBe(expected);
});

it("scales a shipped boss's phases from a scenario's set, a variant and a boss that extends it", async () => {
  const goo = 'shattered/goo';
  for (const scenario of [
    { boss: goo, set: { 'boss.pump.chance': '-50%' } },
    { boss: { extends: goo, pump: { chance: '-50%' } } },
    { boss: { extends: goo, variants: { calm: { pump: { chance: '-50%' } } }, variant: 'calm' } },
  ])
    expect(await valueAt('boss.phases.enraged.pump.chance', { scenario })).toBe(0.25);
});

it('names the phase whose value cannot take the percentage', async () => {
  await expect(loadScenario({ boss: 'shattered/goo', set: ['boss.pump.chance=+150%'] })).rejects.toThrow(
    'boss.phases.enraged.pump.chance is 0.5, which +150% would take outside 0 to 1',
  );
});

it('notes a phase that a change leaves alone, and no other', async () => {
  const notesOf = async (damage, change) =>
    (await run({ scenario: fightOf(bossWith(damage)), set: [change], fights: 1 })).results[0].warnings.join();
  expect(await notesOf('8-12', 'boss.damage=9-15')).toContain(`the enraged phase has its own: ${PHASE}.`);
  expect(await notesOf('8-12', 'boss.damage=+50%')).not.toContain('phase');
  expect(await notesOf('+50%', 'boss.damage=9-15')).not.toContain('phase');
});

it('sweeps the damage of every phase', async () => {
  const { results } = await sweep({ scenario: fightOf(bossWith('8-12')), vary: 'boss.damage=-100%,+0%', fights: 50 });
  expect(results[0].hpLost.mean).toBe(0);
  expect(results[1].hpLost.mean).toBeGreaterThan(80);
});

it.each([
  [
    'in place',
    'boss:\n  hp: 100\n  damage: 6-10 # calm\n  phases: { enraged: { when: hpPct <= 80, damage: 8-12 } }',
    'damage: 3-5 # calm\n  phases: { enraged: { when: hpPct <= 80, damage: 4-6 } }',
  ],
  ['under set', 'boss: ./b.yaml\nset: { boss.damage: +100% }', `${PHASE}: 4-6`],
])('writes a tuned percentage for the boss and its phase, %s', async (_place, boss, expected) => {
  const folder = folderWith({
    's.yaml': `game: plain\npolicy: brawler\nhero: { hp: 100, damage: 5-13 }\n${boss}\n`,
    'b.yaml': 'hp: 100\ndamage: 6-10\nphases: { enraged: { when: hpPct <= 80, damage: 8-12 } }\n',
  });
  const scenario = join(folder, 's.yaml');
  await tune({ scenario, param: 'boss.damage=-100%..+0%:25%', target: 'hpLost=50', fights: 200, write: true });
  expect(readFileSync(scenario, 'utf8')).toContain(expected);
  expect([await valueAt('boss.damage', { scenario }), await valueAt(PHASE, { scenario })]).toEqual(['3-5', '4-6']);
});

it("gives the phase's new value in results, and in what tune found", async () => {
  const scenario = fightOf(bossWith('8-12'));
  const halved = { 'boss.damage': '3-5', [PHASE]: '4-6' };
  expect((await run({ scenario, set: ['boss.damage=-50%'], fights: 1 })).results[0].params).toEqual(halved);
  const { tuned } = await tune({ scenario, param: 'boss.damage=-100%..+0%:50%', target: 'hpLost=50', fights: 200 });
  expect(tuned).toEqual(halved);
});

it('scales dice as a whole, and rounds once', async () => {
  const boss = { hp: 100, damage: '2d2+1' };
  const [{ hpLost }] = (
    await run({ scenario: { ...fightOf(boss), maxTurns: 1 }, set: ['boss.damage=+50%'], fights: 4000 })
  ).results;
  // The sums 3, 4 and 5 become 5, 6 and 8, with the odds 1:2:1.
  expect(hpLost.histogram.filter(({ fights }) => fights > 0).map(({ from }) => from)).toEqual([5, 6, 8]);
  expect(hpLost.mean).toBeCloseTo(6.25, 1);
});
