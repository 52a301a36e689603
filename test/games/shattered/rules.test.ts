import { describe, expect, it } from 'vitest';
import { formatRoll } from '#src/model/roll.js';
import { HIGH, LOW, rolls, room, stage } from '../../support/stage.js';

const HARMLESS = { hp: 100, accuracy: 0, evasion: 10, damage: 0 };
const HALL = ['#########', '#@.....B#', '#########'];

const meet = (scenario = {}, set = {}) => stage({ game: 'shattered', boss: HARMLESS, ...scenario }, set);

describe('time', () => {
  it('gives the hero the first blow, unless the boss is first', async () => {
    expect((await meet()).count('bossAttacks')).toBe(0);
    const { count, wait } = await meet({ first: 'boss' });
    wait();
    expect(count('bossAttacks')).toBe(2);
  });

  it('charges the delay for an attack, and one over the speed for a step', async () => {
    const { fight, attack, step } = await meet({}, { 'hero.delay': 0.5, 'hero.speed': 4 });
    attack();
    step(4, 4);
    expect(fight.now).toBe(0.75);
  });
});

describe('a sleeping mob', () => {
  it('wakes with a chance of one over the distance, which takes its turn', async () => {
    const { boss, wait, cellOf } = await meet({ arena: { map: HALL }, start: 'asleep' });
    rolls(boss, 0.17, 0.16);
    wait(2);
    expect(cellOf(boss)).toEqual([7, 1]);
    wait();
    expect(cellOf(boss)).toEqual([6, 1]);
  });

  it('cannot dodge the first attack, and then fights back at once', async () => {
    const { hero, boss, attack, count } = await meet({ start: 'asleep' });
    rolls(hero, LOW, LOW);
    attack();
    attack();
    expect([boss.hp, count('heroSurpriseAttacks'), count('bossAttacks')]).toEqual([95, 1, 2]);
  });

  it('cannot be surprised with a flail', async () => {
    const { hero, boss, attack } = await meet({
      start: 'asleep',
      hero: { class: 'warrior', strength: 16, weapon: 'flail' },
    });
    rolls(hero, LOW);
    attack();
    expect(boss.hp).toBe(100);
  });

  it("takes a dagger's ambush", async () => {
    const { hero, boss, attack } = await meet({ start: 'asleep', hero: { class: 'warrior', weapon: 'dagger' } });
    rolls(hero, LOW);
    attack();
    expect(boss.hp).toBe(94);
  });
});

describe('a waking mob', () => {
  it('notices with a chance of two over the distance, in no time', async () => {
    const { boss, wait, cellOf } = await meet({ arena: { map: HALL }, start: 'wandering' });
    rolls(boss, 0.33);
    wait();
    expect(cellOf(boss)).toEqual([6, 1]);
  });

  it('follows through a door, and is surprised as it comes through', async () => {
    const { hero, boss, step, wait, attack, cellOf, count } = await meet({
      arena: { map: ['########', '#.+@..B#', '########'] },
    });
    step(2, 1);
    step(1, 1);
    wait(2);
    expect(cellOf(boss)).toEqual([2, 1]);
    rolls(hero, LOW);
    attack();
    expect(count('heroSurpriseAttacks')).toBe(1);
  });

  it('keeps its path and mends its end, where a new plan would differ', async () => {
    const map = ['##########', '#........#', '#B.......#', '#........#', '#......@.#', '##########'];
    const { fight, boss, wait, step } = await meet({ arena: { map } });
    const kept = () =>
      Array.from({ length: boss.path.length }, (_, at) => [
        fight.grid.x(boss.path.at(at)),
        fight.grid.y(boss.path.at(at)),
      ]);
    wait();
    expect(kept()).toEqual([
      [3, 2],
      [4, 2],
      [5, 2],
      [6, 3],
      [7, 4],
    ]);
    step(8, 4);
    expect(kept()).toEqual([
      [4, 2],
      [5, 2],
      [6, 3],
      [7, 4],
      [8, 4],
    ]);
  });
});

describe('sight', () => {
  it('is round', async () => {
    const map = room(19, 19);
    const { fight, hero } = await meet({ arena: { map, hero: [10, 10], boss: [1, 1] } });
    const columns = (row) => Array.from({ length: row + 1 }, (_, column) => column);
    const lastSeen = (row) =>
      columns(row).findLast((column) => fight.sees(hero, fight.grid.cellAt(10 + column, 10 - row)));
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map(lastSeen)).toEqual([1, 2, 3, 4, 5, 6, 5, 3, undefined]);
  });

  it('passes statues, stops at tall grass, and returns when that is trampled', async () => {
    const { fight, hero, step } = await meet({
      arena: { map: ['#########', '#.@".S.B#', '#########'] },
      start: 'asleep',
    });
    const sees = (x) => fight.sees(hero, fight.grid.cellAt(x, 1));
    expect([sees(3), sees(4)]).toEqual([true, false]);
    step(3, 1);
    step(2, 1);
    expect(sees(7)).toBe(true);
  });
});

describe('recovery', () => {
  it('heals from a potion over twelve turns, starting at once', async () => {
    const { fight, hero, play } = await meet(
      { policy: { rules: ['drink healing', 'wait'] } },
      { 'hero.hp': 40, 'hero.potions': 1 },
    );
    const doses = Array.from({ length: 13 }, () => {
      hero.hp = 1;
      play();
      return hero.hp - 1;
    });
    expect([doses, fight.potions]).toEqual([[12, 9, 6, 5, 4, 3, 2, 1, 1, 1, 1, 1, 0], 0]);
  });

  it('gives a flat hero no regeneration unless asked', async () => {
    const { hero, wait } = await meet({}, { 'hero.startHp': 10 });
    wait(40);
    expect(hero.hp).toBe(10);
  });

  it('regains 1 HP in 10 turns, until the locked floor runs out, and again once the boss is hurt', async () => {
    const { hero, wait, attack } = await meet({}, { 'hero.startHp': 10, 'hero.regenerates': true, 'hero.damage': 20 });
    wait(200);
    expect(hero.hp).toBe(15);
    rolls(hero, HIGH);
    attack();
    wait(200);
    expect(hero.hp).toBe(17);
  });

  it('spends the seal before HP, and regains a point in 30 turns', async () => {
    const { hero, boss, wait } = await meet({}, { 'hero.seal': 3, 'boss.accuracy': 10, 'boss.damage': 5 });
    rolls(boss, HIGH, ...new Array(29).fill(LOW));
    wait(29);
    expect([hero.hp, hero.shield]).toEqual([98, 0]);
    wait();
    expect(hero.shield).toBe(1);
  });
});

describe('a Warrior', () => {
  async function statsOf(loadout, set = {}) {
    const { hero, fight } = await meet({ hero: { class: 'warrior', level: 5, strength: 12, ...loadout } }, set);
    const { damage, armor, ...rest } = hero.stats;
    return {
      hp: hero.maxHp,
      ...rest,
      ...fight.heroTraits,
      damage: formatRoll(damage.spec),
      armor: formatRoll(armor.spec),
    };
  }

  it.each([
    [
      { weapon: 'shortsword +2', armor: 'leather +1' },
      { hp: 40, accuracy: 14, evasion: 9, damage: '4-21 + 0-1', armor: '1-6', seal: 3 },
    ],
    [{}, { damage: '1-4', armor: '0', seal: 0, regenerates: true }],
    [{ weapon: 'Hand Axe' }, { accuracy: 18, damage: '2-12' }],
    [{ weapon: 'sword' }, { accuracy: 6, delay: 1.44, surprises: false }],
    [{ weapon: 'sword +3' }, { accuracy: 14, delay: 1, damage: '6-32' }],
    [{ armor: 'mail' }, { evasion: 4, speed: 1 / 1.44, armor: '(0-6 less 4)' }],
    [{ weapon: 'round shield +3', armor: 'cloth' }, { armor: '0-2 + 0-7' }],
  ])('with %j has the stats of the game', async (loadout, stats) => {
    expect(await statsOf(loadout)).toMatchObject(stats);
  });

  it('takes changes to its gear, and to what the gear comes to', async () => {
    const gear = { weapon: 'shortsword +2', armor: 'leather +1' };
    const changes = { 'hero.weapon.level': 3, 'hero.armor.level': 2, 'hero.hp': '+50%' };
    expect(await statsOf(gear, changes)).toMatchObject({ damage: '5-24 + 0-2', armor: '2-8', hp: 60 });
    expect(await statsOf(gear, { 'hero.armor': '3-9', 'hero.damage.max': 30 })).toMatchObject({
      armor: '3-9',
      seal: 3,
      damage: '4-29 + 0-1',
    });
  });

  it('reaches two cells with a spear, but not through a wall', async () => {
    const hero = { class: 'warrior', strength: 12, weapon: 'spear' };
    const costs = [];
    for (const row of ['#@.B#', '#@SB#']) {
      const { fight, boss } = await meet({ hero, arena: { map: ['#####', row, '#####'] } });
      costs.push(fight.heroAttack(boss));
    }
    expect(costs).toEqual([1.5, -1]);
  });
});
