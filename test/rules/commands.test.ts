// The commands on compiled games, with values of 10^15 and with rolled amounts.
import { join } from 'node:path';
import { check, compare, run, sensitivity, sweep, tune, wiki } from 'bossrush';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../support/cli.js';
import { VARIED } from '../support/varied-games.js';

describe('values of 10^15 are exact in', () => {
  // The hero needs 10 blows, and takes 9. Any rounding would lose the odd HP.
  const scenario = {
    game: 'plain',
    boss: { hp: 1e15, damage: 1e14 + 1 },
    hero: { hp: 1e15, damage: 1e14 },
    policy: 'brawler',
  };
  const options = { scenario, fights: 100, workers: 1 };
  const LOST = 9e14 + 9;

  it('run', async () => {
    const [{ hpLost }] = (await run(options)).results;
    expect(hpLost).toMatchObject({ mean: LOST, p50: LOST });
  });

  it('sweep', async () => {
    const { results } = await sweep({ ...options, vary: ['boss.hp=8e14..1e15:1e14'] });
    expect(results.map(({ hpLost }) => hpLost.mean)).toEqual([7e14 + 7, 8e14 + 8, LOST]);
  });

  it('compare', async () => {
    const { differences } = await compare({ ...options, with: ['boss.damage=1e14'] });
    expect(differences.hpLost.value).toBe(-9);
  });

  it('tune', async () => {
    const { tuned } = await tune({ ...options, param: 'boss.damage=1e13..1e14:1e13', target: 'hpLost=6.3e14' });
    expect(Number(tuned['boss.damage'])).toBe(7e13);
  });

  it('check', async () => {
    const checked = (range) =>
      check({
        scenarios: join(folderWith({ 's.yaml': JSON.stringify({ ...scenario, expect: { hpLost: range } }) }), 's.yaml'),
        fights: 100,
        workers: 1,
      });
    expect((await checked(`${LOST - 1}..${LOST + 1}`)).passed).toBe(true);
    expect((await checked(`9e14..${LOST - 1}`)).passed).toBe(false);
  });

  it('wiki', async () => {
    const { pages } = await wiki({ bosses: scenario, fights: 100, workers: 1 });
    expect(pages[0].outcomes[0].hpLost.mean).toBe(LOST);
  });
});

it('an empty change gives exactly 0', async () => {
  const { differences } = await compare({ scenario: VARIED, with: ['boss.speed=1.1'], fights: 100, workers: 1 });
  expect(differences.hpLost).toEqual({ value: 0, low: 0, high: 0 });
});

it('sensitivity leaves out a step that the game refuses', async () => {
  const boss = { hp: 40, damage: '1d8', abilities: { bite: { damage: '2d6', accuracyFactor: 1 } } };
  const only = 'boss.abilities.bite.accuracyFactor';
  const { untried } = await sensitivity({ scenario: { game: 'd20', boss }, only, fights: 10, workers: 1 });
  expect(untried).toEqual([only]);
});
