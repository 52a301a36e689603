import { replay } from 'bossrush';
import { describe, expect, it } from 'vitest';
import { remixed } from '#src/games/remixed/game.js';
import { ARMED_TRAP } from '#src/games/remixed/map/layers.js';
import { always, HIGH, LOW, rolls, stage } from '../support/stage.js';

const CELL = ['########', '#@B..^.#', '#....^.#', '########'];
const MISS = LOW;

function meetTengu(map = CELL, set = {}, legend = {}) {
  return stage({ boss: 'remixed/tengu', arena: { map, legend }, start: 'hunting', first: 'hero' }, set);
}

describe('the shuriken', () => {
  it('has twice the accuracy of his blade', async () => {
    const near = await meetTengu();
    const far = await meetTengu(['######', '#@..B#', '######']);
    for (const { boss, wait } of [near, far]) {
      rolls(boss, 0.2);
      wait();
    }
    expect([near.count('bossHits'), far.count('bossHits'), far.count('bossRangedAttacks')]).toEqual([0, 1, 1]);
  });

  it('needs a clear line, and without one he jumps, for two turns', async () => {
    const { fight, boss, wait, count } = await meetTengu(['#######', '#@S.B.#', '#######']);
    rolls(boss, HIGH);
    wait();
    expect([count('jumps'), count('bossAttacks'), fight.schedule.dueOf(boss.entry)]).toEqual([1, 0, 2]);
  });
});

describe('the jump', () => {
  it('replaces his fifth attack, and arms traps with repeats', async () => {
    const { boss, wait, count, covered, cellOf } = await meetTengu();
    rolls(boss, MISS, MISS, MISS, MISS, LOW, LOW, LOW, LOW, HIGH);
    wait(5);
    expect([count('bossAttacks'), covered('trap'), cellOf(boss)]).toEqual([4, [[5, 1]], [6, 2]]);
  });

  it('waits until the hero is adjacent', async () => {
    const { boss, wait, step, count } = await meetTengu(['########', '#@.B...#', '########']);
    always(boss, MISS);
    wait(8);
    expect(count('jumps')).toBe(0);
    step(2, 1);
    expect(count('jumps')).toBe(1);
  });

  it('can land him on his own trap, whose poison he resists', async () => {
    const { fight, boss, wait, has, count } = await meetTengu(['#####', '#@B^#', '#####'], { 'boss.jump.every': 1 });
    always(boss, LOW);
    rolls(fight, HIGH, LOW);
    wait(3);
    expect([count('bossTrapTriggers'), has(boss, 'poison'), count('bossHpLost')]).toEqual([1, true, 3]);
  });

  it('heals a tenth of his HP when there is nowhere to land', async () => {
    const set = { 'boss.jump.every': 1, 'boss.startHp': 50, 'boss.regenerates': false };
    const { boss, wait } = await meetTengu(['####', '#@B#', '####'], set);
    wait();
    expect(boss.hp).toBe(62);
  });
});

describe('a trap', () => {
  async function afterJump(set = {}) {
    const staged = await meetTengu(['########', '#^^@B..#', '########'], { 'boss.jump.every': 1, ...set });
    rolls(staged.boss, LOW, LOW, HIGH, HIGH, HIGH);
    staged.wait();
    always(staged.boss, MISS);
    return staged;
  }

  it('poisons for nine turns, and is spent', async () => {
    const { hero, step, wait, covered } = await afterJump();
    step(2, 1);
    const trail = Array.from({ length: 8 }, () => {
      const { hp } = hero;
      wait();
      return hp;
    });
    expect([trail, covered('trap')]).toEqual([[97, 94, 91, 89, 87, 85, 84, 83], [[1, 1]]]);
  });

  it('adds to the time of an earlier dose', async () => {
    const { hero, step } = await afterJump();
    step(2, 1);
    step(1, 1);
    expect(hero.hp).toBe(100 - 3 - 6);
  });

  it('is walked around by the careful policy', async () => {
    const arena = { map: ['#######', '#@^..B#', '#.....#', '#######'] };
    const { fight, hero, play, cellOf } = await stage({
      boss: 'remixed/tengu',
      policy: 'careful',
      arena,
      start: 'hunting',
      first: 'hero',
    });
    fight.effects.seed(ARMED_TRAP, fight.grid.cellAt(2, 1), 1);
    play();
    expect(cellOf(hero)).toEqual([2, 2]);
  });

  it('loses its poison to a potion', async () => {
    const { fight, hero, step, has } = await afterJump({ 'hero.potions': 1 });
    step(2, 1);
    remixed.drinkHealing(fight);
    expect([has(hero, 'poison'), hero.hp]).toEqual([false, 100]);
  });
});

it('arrives anywhere, a turn before the hero', async () => {
  const cells = new Set();
  for (let index = 0; index < 30; index++) {
    const { fight, boss } = await stage({ boss: 'remixed/tengu' }, {}, index);
    expect(fight.now).toBe(1);
    cells.add(boss.cell);
  }
  expect(cells.size).toBeGreaterThan(12);
});

it('in the wiki variant jumps on sight and at any range, and makes four new traps', async () => {
  const { boss, wait, count, covered } = await meetTengu(['#########', '#@....B.#', '#.......#', '#########'], {
    'boss.variant': 'wiki',
  });
  always(boss, HIGH);
  wait();
  expect([count('jumps'), covered('trap').length + count('bossTrapTriggers'), boss.inPlay.accuracy]).toEqual([
    1, 4, 20,
  ]);
  wait(5);
  expect(count('jumps')).toBe(2);
});

it.each([
  ['warrior', ['Skeleton Key', 'Tome of Mastery']],
  ['necromancer', ['Skeleton Key']],
  ['gnoll', ['Skeleton Key', 'Tengu Liver']],
])('drops what a %s gets', async (name, items) => {
  const { drops } = await replay({
    boss: 'remixed/tengu',
    set: { 'hero.class': name, 'hero.damage': 500, 'hero.hp': 900 },
  });
  expect(Object.keys(drops)).toEqual(items);
});
