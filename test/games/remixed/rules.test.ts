import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CellFlag } from '#src/engine/grid/terrain.js';
import { HIGH, LOW, rolls, room, stage } from '../../support/stage.js';

const BRUTE = { hp: 100, accuracy: 9, evasion: 9, damage: 5 };
const meet = (set = {}, scenario = {}, index = 0) => stage({ game: 'remixed', boss: BRUTE, ...scenario }, set, index);
const times = (count, draw) => new Array(count).fill(draw);

it('lets one side win every tie of a fight, each in about half of fights', async () => {
  let bossFirst = 0;
  for (let index = 0; index < 60; index++) {
    const { count, wait } = await meet({ first: 'random' }, {}, index);
    const lead = count('bossAttacks');
    wait(5);
    expect(count('bossAttacks')).toBe(5 + lead);
    bossFirst += lead;
  }
  expect(Math.abs(bossFirst - 30)).toBeLessThan(12);
});

it('rolls armor uniformly', async () => {
  const { hero, boss, wait } = await meet({ 'boss.level': 0, 'hero.evasion': 0, 'hero.armor': '0-3' });
  rolls(boss, 0.24, 0.26);
  wait(2);
  expect(hero.hp).toBe(100 - 2 - 3);
});

it('heals all HP at once with a potion', async () => {
  const { hero, boss, play } = await meet({ 'hero.startHp': 1, 'hero.potions': 1 }, { policy: 'careful' });
  rolls(boss, LOW);
  play();
  expect(hero.hp).toBe(100);
});

describe('a monster', () => {
  it('adds its level to accuracy, evasion and damage, and half of it to armor', async () => {
    const { inPlay } = (await meet({ 'boss.level': 3 })).boss;
    expect([inPlay.accuracy, inPlay.evasion, inPlay.damage.max, inPlay.armor.max]).toEqual([12, 12, 8, 1]);
  });

  it('regenerates on arrival and every ten turns, unless undead', async () => {
    for (const [undead, hp] of [
      [false, 53],
      [true, 50],
    ]) {
      const { boss, wait } = await meet({
        'boss.startHp': 50,
        'boss.undead': undead,
        'boss.damage': 0,
        'boss.level': 0,
      });
      wait(25);
      expect(boss.hp).toBe(hp);
    }
  });

  it("levels up after 11 points, from the hero's misses and its own hits", async () => {
    const { hero, boss, attack } = await meet();
    rolls(hero, ...times(6, LOW));
    rolls(boss, ...times(5, HIGH), LOW);
    for (let turn = 0; turn < 5; turn++) attack();
    expect(boss.level).toBe(1);
    attack();
    expect([boss.level, boss.maxHp, boss.hp]).toEqual([2, 103, 102]);
  });

  it('has no evasion while it sleeps', async () => {
    const { hero, boss, attack } = await meet({ start: 'asleep' });
    rolls(hero, LOW);
    attack();
    expect(boss.hp).toBeLessThan(100);
  });
});

describe('a champion', () => {
  async function crown(element) {
    const staged = await meet({ 'boss.level': 4 });
    staged.boss.points = 26;
    rolls(staged.hero, LOW);
    rolls(staged.boss, element / 4);
    staged.fight.heroAttack(staged.boss);
    return staged;
  }

  it('of earth has four times the HP, and more armor', async () => {
    const { boss } = await crown(0);
    expect([boss.hp, boss.inPlay.armor.max]).toEqual([412, 7]);
  });

  it('of fire aims better, and its hits burn at once and again three turns on', async () => {
    const { fight, boss, wait, damageFrom } = await crown(1);
    rolls(boss, HIGH, ...times(3, LOW));
    rolls(fight, HIGH, HIGH, HIGH, HIGH);
    wait(2);
    expect([boss.inPlay.accuracy, damageFrom('burning')]).toEqual([75, 12]);
    wait(2);
    expect(damageFrom('burning')).toBe(16);
  });

  it('of water dodges better, and one of air is quicker', async () => {
    expect((await crown(2)).boss.inPlay.evasion).toBe(41);
    expect((await crown(3)).boss.inPlay.timeScale).toBeCloseTo(1.1 ** -5);
  });
});

it('sees as the shadows of each octant say, on any map', async () => {
  const { fight, hero } = await meet({}, { arena: { map: room(17, 17), hero: [9, 9], boss: [1, 1] } });
  const { grid } = fight;
  const offsets = Array.from({ length: 17 * 17 }, (_, at) => [(at % 17) - 8, Math.floor(at / 17) - 8]);
  const LIMITS = [0, 1, 2, 3, 4, 5, 6, 5, 3];
  function isSeenIn(cellAt, p, q) {
    const shades = offsets.filter(
      ([r, c]) => r >= 1 && r < p && c >= 0 && c <= LIMITS[r] && grid.has(cellAt(r, c), CellFlag.Opaque),
    );
    const isShaded = (slope) => shades.some(([r, c]) => Math.abs(slope * r - c) <= 0.5 + 1e-9);
    return q <= p && q <= LIMITS[p] && ![q - 0.5, q, q + 0.5].every((edge) => isShaded(edge / p));
  }
  const property = fc.property(fc.subarray(offsets, { maxLength: 40 }), (walls) => {
    for (const [x, y] of offsets)
      grid.setTerrain(grid.cellAt(9 + x, 9 + y), walls.some(([a, b]) => a === x && b === y) ? 0 : 1);
    const wrong = offsets.filter(([x, y]) => {
      const [sx, sy] = [x < 0 ? -1 : 1, y < 0 ? -1 : 1];
      const wide = isSeenIn((r, c) => grid.cellAt(9 + sx * r, 9 + sy * c), Math.abs(x), Math.abs(y));
      const tall = isSeenIn((r, c) => grid.cellAt(9 + sx * c, 9 + sy * r), Math.abs(y), Math.abs(x));
      return fight.sees(hero, grid.cellAt(9 + x, 9 + y)) !== (wide || tall);
    });
    expect(wrong).toEqual([]);
  });
  fc.assert(property, { numRuns: 25 });
});

it('shuts a door behind a walker, and charges the hero for what falls out of high grass', async () => {
  const { fight, step, terrainAt } = await meet({}, { arena: { map: ['#######', '#@+"#B#', '#######'] } });
  step(2, 1);
  expect(terrainAt(2, 1)).toBe('openDoor');
  rolls(fight, LOW, HIGH);
  step(3, 1);
  expect([terrainAt(2, 1), terrainAt(3, 1), fight.now]).toEqual(['door', 'grass', 2.5]);
});

it.each([
  [[LOW, LOW], 4],
  [[LOW, HIGH, 0.55], 5],
])('has an arriving monster pass two notice rolls in a row, or lose its turn: %j', async (draws, x) => {
  const { match, boss, cellOf } = await meet(
    {},
    { start: 'arriving', arena: { map: ['#######', '#@...B#', '#######'] } },
  );
  match.reset(1, 0);
  rolls(boss, ...draws);
  match.advance();
  expect(cellOf(boss)[0]).toBe(x);
});

it('targets the nearest of the first group that has anyone, and then the first in reading order', async () => {
  const policy = { targets: ['adjacent minion', 'runic skull', 'boss'], rules: ['attack', 'approach'] };
  const arena = { map: room(7, 3), hero: [4, 2], boss: [4, 1] };
  const { fight, hero, boss, play, cellOf } = await meet(
    {},
    { boss: 'remixed/lich', start: 'asleep', first: 'hero', arena, policy },
  );
  for (const [x, y] of [
    [7, 2],
    [1, 2],
  ])
    fight.spawn(boss.minions.runicSkull, fight.grid.cellAt(x, y), 0);
  play();
  expect(cellOf(hero)).toEqual([3, 2]);
});
