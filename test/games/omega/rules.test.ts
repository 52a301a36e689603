import { describe, expect, it } from 'vitest';
import { HIGH, LOW, rolls, stage } from '../../support/stage.js';

const BRUTE = { hp: 1000, accuracy: 20, evasion: 20, damage: '0-9', manoeuvres: 'AC' };
const HERO = { hp: 100, accuracy: 20, evasion: 0, damage: '0-9', armor: 3, level: 2 };
const HALL = ['############', '#@.....B...#', '############'];
const NO_MISHAP = HIGH;
const NO_FUMBLE = HIGH;
const PLAIN_HIT = LOW;

const meet = (set = {}, scenario = {}) => stage({ game: 'omega', boss: BRUTE, hero: HERO, ...scenario }, set);

/** The hero's round alone, with no reply. */
async function heroRound(set, ...draws) {
  const staged = await meet(set);
  rolls(staged.hero, ...draws);
  staged.fight.heroAttack(staged.boss);
  return staged;
}

/** One round of the monster's. */
async function monsterRound(set, ...draws) {
  const staged = await meet({ 'boss.speed': 10, ...set });
  rolls(staged.boss, ...draws);
  staged.wait();
  return staged;
}

it('lets the hero go first on a shared tick, except as a minute ends', async () => {
  const { fight, wait, count } = await meet({ 'boss.speed': 10, 'boss.damage': 0, 'game.mishap.chance': 0 });
  wait(5);
  expect([fight.now, count('bossAttacks')]).toEqual([50, 5]);
  wait();
  expect([fight.now, count('bossAttacks')]).toEqual([60, 7]);
});

describe("the hero's blow", () => {
  it('lands on the margin in twenty, with 10 more against a monster that has no guard', async () => {
    expect((await heroRound({}, 0.49, NO_FUMBLE)).count('heroHits')).toBe(0);
    expect((await heroRound({}, 0.51, PLAIN_HIT, HIGH)).boss.hp).toBe(991);
  });

  it('meets 10 more defence for a guard in its place, and still lands one time in twenty', async () => {
    expect(
      (await heroRound({ 'boss.manoeuvres': 'BC', 'hero.accuracy': 30 }, LOW, 0.94, NO_FUMBLE)).count('heroHits'),
    ).toBe(0);
    expect(
      (await heroRound({ 'boss.manoeuvres': 'BC', 'hero.accuracy': 0 }, LOW, 0.96, PLAIN_HIT, LOW)).count('heroHits'),
    ).toBe(1);
  });

  it.each([
    [0.69, 9],
    [0.71, 18],
    [0.91, 45],
    [0.999, 1000],
  ])('is multiplied by a critical draw of %d', async (draw, damage) => {
    expect((await heroRound({}, HIGH, draw, HIGH)).boss.hp).toBe(1000 - damage);
  });

  it.each([
    ['CC', { hitBonus: 0, damageBonus: 6 }],
    ['TC', { hitBonus: 4, damageBonus: 0 }],
    ['LC', { hitBonus: 16, damageBonus: 2 }],
  ])('gains from %s', async (manoeuvres, expected) => {
    const { fight } = await meet({ 'hero.manoeuvres': manoeuvres, 'hero.strength': 16, 'hero.dexterity': 14 });
    expect(fight.meleeTable.heroBlows).toMatchObject([expected]);
  });

  it('can fumble, for the whole damage stat less absorption', async () => {
    expect((await heroRound({}, LOW, 0.003)).damageFrom('fumble')).toBe(7);
  });
});

describe("a monster's blow", () => {
  it('removes at least 1 HP', async () => {
    expect((await monsterRound({}, LOW, HIGH, LOW)).hero.hp).toBe(99);
    expect((await monsterRound({}, LOW, HIGH, HIGH)).hero.hp).toBe(94);
  });

  it('goes where the hero guards least, if the monster wins the contest', async () => {
    const { fight } = await meet({ 'boss.manoeuvres': 'A?', 'boss.level': 2, 'hero.manoeuvres': 'CCBL' });
    const read = 390 / 600;
    expect(fight.meleeTable.monsterBlows[0].aim).toEqual([(1 - read) / 3, (1 - read) / 3 + read, (1 - read) / 3]);
  });

  it('draws a riposte when it misses at a riposting guard', async () => {
    const { hero, boss, wait, count } = await meet({ 'hero.manoeuvres': 'TCRC', 'boss.speed': 10 });
    rolls(boss, LOW, LOW, NO_MISHAP);
    rolls(hero, HIGH, PLAIN_HIT, HIGH);
    wait();
    expect([count('ripostes'), boss.hp]).toEqual([1, 991]);
  });

  it('can end in a blunder, a trip or confusion', async () => {
    expect((await monsterRound({}, LOW, LOW, 0.005)).boss.hp).toBe(990);
    expect((await monsterRound({}, LOW, LOW, 0.015)).count('bossTrips')).toBe(1);
    const { fight, boss } = await monsterRound({}, LOW, LOW, 0.025);
    expect([boss.speed, fight.schedule.dueOf(boss.entry)]).toEqual([20, 10]);
  });
});

describe('a monster on the move', () => {
  it('loses its move after half of its empty ranged tries', async () => {
    const { boss, wait, cellOf } = await meet({ 'boss.speed': 10 }, { arena: { map: HALL } });
    rolls(boss, LOW, HIGH, LOW, LOW, HIGH);
    wait(3);
    expect(cellOf(boss)).toEqual([5, 1]);
  });

  it('breaks below a quarter of its template HP, and then runs at speed 2', async () => {
    const { boss, wait, cellOf, count } = await meet(
      { 'boss.startHp': 249, 'boss.senseRange': 0 },
      { arena: { map: HALL } },
    );
    wait();
    expect([count('retreats'), boss.speed, cellOf(boss)]).toEqual([1, 2, [10, 1]]);
  });

  it('flutters to the first of the nearest cells', async () => {
    const map = ['######', '#....#', '#@..B#', '#....#', '######'];
    const { boss, wait, cellOf } = await meet(
      { 'boss.movement': 'flutter', 'boss.senseRange': 0, 'boss.speed': 10 },
      { arena: { map } },
    );
    wait();
    expect(cellOf(boss)).toEqual([3, 2]);
  });

  it('sleeps until the hero is within its wake range, and heals in every tenth minute', async () => {
    const { boss, wait, cellOf } = await meet(
      { 'boss.startHp': 500, 'boss.speed': 20 },
      { arena: { map: HALL }, start: 'asleep' },
    );
    wait(6 * 12);
    expect([cellOf(boss), boss.hp]).toEqual([[7, 1], 503]);
  });
});
