import { join } from 'node:path';
import { compare, merge, sensitivity } from 'bossrush';
import { describe, expect, it } from 'vitest';
import { bossrush, folderWith, ROOT } from '../support/cli.js';

/** The boss attacks nine times, and each attack can kill outright. */
const RARE_KILL = `game:
  extends: plain
  stats: { execute: 0% }
  attack: { damage: "if(chance(attacker.execute), 1000, attacker.damage)" }
policy: brawler
hero: { hp: 200, damage: 10 }
boss: { name: B, hp: 100, damage: 5, execute: 0.02% }`;
const exactChangeAt = (execute) => (1 - execute) ** 9 - (1 - 0.0002) ** 9;
const UNKNOWN = { value: 0, low: null, high: null };

describe('compare', () => {
  it('gives an interval that holds the true change, where no fight that was played differs', async () => {
    const scenario = join(folderWith({ 's.yaml': RARE_KILL }), 's.yaml');
    const { comparisons, differences } = await compare({
      scenario,
      with: ['boss.execute=0.01%'],
      fights: 500,
      seed: 2,
    });
    expect(comparisons[0]).toMatchObject({ isUnchanged: true, isIdentical: false });
    expect(differences.winRate.low).toBeLessThan(0);
    expect(differences.winRate.high).toBeGreaterThan(exactChangeAt(0.0001));
    expect(differences.hpLost).toEqual(UNKNOWN);
  });

  it('claims no exact 0 for one metric that stays put while others move', async () => {
    const scenario = join(folderWith({ 's.yaml': RARE_KILL }), 's.yaml');
    const { differences } = await compare({ scenario, with: ['boss.damage=6'], fights: 100 });
    expect(differences.hpLost.value).toBe(9);
    expect(differences.turns).toEqual(UNKNOWN);
  });

  it('says "no difference" only of identical sides, in prose and in CSV', async () => {
    const folder = folderWith({ 's.yaml': RARE_KILL });
    const [rare, table, same] = await Promise.all(
      ['0.01%', '0.01% --format csv', '0.02%'].map((rest) =>
        bossrush(`compare s.yaml --fights 500 --seed 2 --with boss.execute=${rest}`, folder),
      ),
    );
    expect(rare.stdout).toMatch(/None of the 500 fights went differently.*within\s+±0\.552\s+points/s);
    expect(rare.stdout).not.toContain('No difference');
    expect(table.stdout).not.toMatch(/,0,0,0\r?$/m);
    expect(same.stdout).toContain('No difference');
  });

  it('merges the shards of 0.2.0, with an interval in place of their exact 0', async () => {
    const { comparisons, differences } = await merge({ parts: join(ROOT, 'test/fixtures/0.2.0/compare-shards') });
    expect(comparisons[0]).toMatchObject({ label: 'boss.sight=9', isUnchanged: true, isIdentical: false });
    expect(differences.winRate.high).toBeCloseTo((1.96 * Math.SQRT2) / 42, 4);
  });
});

describe('sensitivity', () => {
  const options = () => ({
    scenario: join(folderWith({ 's.yaml': RARE_KILL }), 's.yaml'),
    only: 'boss.execute',
    step: '50%',
    seed: 2,
  });

  it('holds the true effect of a step that changes none of the first fights', async () => {
    const [{ down }] = (await sensitivity(options())).numbers;
    expect(down.fights).toBe(10_000);
    expect(down.differences.winRate.low).toBeLessThan(exactChangeAt(0.0001));
    expect(down.differences.winRate.high).toBeGreaterThan(exactChangeAt(0.0001));
  });

  it('gives idle numbers an interval, which more fights narrow', async () => {
    const { idle, idleFights, idleDifferences } = await sensitivity({
      ...options(),
      only: 'boss.range',
      fights: 20_000,
    });
    expect([idle, idleFights]).toEqual([['boss.range'], 2000]);
    expect(idleDifferences.winRate.high).toBeCloseTo((1.96 * Math.SQRT2) / 2002, 6);
  });

  it('does not say that an idle number did nothing, in prose or in CSV', async () => {
    const command = 'sensitivity duel --only boss.sight --fights 500';
    const [prose, table] = await Promise.all([bossrush(command), bossrush(`${command} --format csv`)]);
    expect(prose.stdout).toMatch(/changed none of 500 fights.*±0\.552\s+points/s);
    expect(table.stdout).toMatch(/boss\.sight,idle,,,500,0,-0\.0055\d+,0\.0055/);
  });
});
