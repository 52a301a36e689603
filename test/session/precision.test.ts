import { compare, run, sweep } from 'bossrush';
import { expect, it } from 'vitest';
import { halfWidthOf } from '#src/stats/intervals.js';
import { bossrush } from '../support/cli.js';

it("plays each of a sweep's cells as far as a run of that cell would go", async () => {
  const { results } = await sweep({ scenario: 'duel', vary: 'boss.hp=20,150', precision: '1%' });
  for (const { params, fights, wins, winRate, stopped } of results) {
    const [alone] = (await run({ scenario: 'duel', set: params, precision: '1%' })).results;
    expect({ fights, wins, stopped }).toEqual({ fights: alone.fights, wins: alone.wins, stopped: alone.stopped });
    expect(halfWidthOf(winRate)).toBeLessThanOrEqual(0.01);
  }
  expect(results[1].fights).toBeGreaterThan(5 * results[0].fights);
});

it('compares until the change is known, which takes fewer fights than either win rate would', async () => {
  const options = { scenario: 'duel', with: { 'boss.accuracy': 21 } };
  const { differences, results } = await compare({ ...options, precision: '0.5%' });
  expect(halfWidthOf(differences.winRate)).toBeLessThanOrEqual(0.005);
  expect(halfWidthOf(differences.winRate)).toBeGreaterThan(0.004);
  expect(halfWidthOf(results[0].winRate)).toBeGreaterThan(0.005);
  expect(differences).toEqual((await compare({ ...options, fights: results[0].fights })).differences);
});

it.each([
  ['sweep duel --vary boss.hp=20,150', 'The fights ran out in 1 of them, short of the ±1 point'],
  ['compare duel --with boss.hp=100', 'short of the ±1 point'],
])('says where --fights stops "%s" short of its precision', async (command, words) => {
  const { stdout } = await bossrush(`${command} --precision 1% --fights 1500 --format md`);
  expect(stdout).toContain(words);
  expect(stdout).toContain('--precision 1%');
});
