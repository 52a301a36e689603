import { run } from 'bossrush';
import { describe, expect, it } from 'vitest';
import { compile, HIGH, LOW, rolls, stage } from '../../support/stage.js';

const POST = { hp: 1000, accuracy: 0, evasion: 99, damage: 0 };
const meet = (set = {}, hero = 'gladiator', scenario = {}) =>
  stage({ game: 'omega', boss: POST, hero, ...scenario }, set);

it.each([
  [{ 'hero.level': 3 }, [36, 15, 6, 17, 3, 4]],
  [{ 'hero.weapon': 'katana +2', 'hero.armor': 'chain mail +1' }, [51, 20, 7, 23, 4, 5]],
  [{ 'hero.strength': 6, 'hero.agility': 10, 'hero.armor': 'full plate mail' }, [51, 17, 1, 13, 6, 11]],
])('gives a hero with %j the HP, hit, defence, damage, absorption and speed of the game', async (set, numbers) => {
  const { hero } = await meet(set);
  expect([hero.maxHp, hero.accuracy, hero.stats.evasion, hero.damageStat, hero.stats.armor.max, hero.speed]).toEqual(
    numbers,
  );
});

it.each([
  [{ 'hero.manoeuvres': 'LCLC' }, 'LCLC costs 4 points, and this hero has 3'],
  [{ 'hero.manoeuvres': 'TC' }, 'need a thrusting weapon'],
  [{ 'hero.weapon': 'great-sword' }, 'leaves no hand for a shield'],
  [{ 'hero.arrows': 5 }, 'arrows need a bow'],
])('refuses a hero with %j', async (set, message) => {
  await expect(compile({ game: 'omega', boss: POST, hero: 'gladiator' }, set)).rejects.toThrow(message);
});

describe('a fumble', () => {
  async function fumble(weapon, ...draws) {
    const { fight, hero, boss } = await meet({ 'hero.weapon': weapon });
    rolls(hero, LOW, ...draws);
    fight.heroAttack(boss);
    return [hero.accuracy, hero.damageStat];
  }

  it('can drop the weapon', async () => expect(await fumble('broad sword +1', 0.5 / 30)).toEqual([8, 5]));
  it('can strain it to no effect', async () =>
    expect(await fumble('broad sword +1', 0.9 / 30, HIGH)).toEqual([18, 18]));
  it('can take a plus off it', async () => expect(await fumble('broad sword +1', 0.9 / 30, LOW)).toEqual([17, 17]));
  it('can shatter one with no plus', async () => expect(await fumble('broad sword', 0.9 / 30, LOW)).toEqual([8, 5]));
});

it('shoots past guards, adding the arrow and strength to the damage, until the arrows are gone', async () => {
  const policy = { rules: ['shoot', 'wait'] };
  const set = { 'hero.arrows': 1, 'boss.evasion': 13, 'boss.manoeuvres': 'BCBLBH', 'boss.wakeRange': 0 };
  const { hero, boss, play, count } = await meet(set, 'archer', {
    policy,
    start: 'asleep',
    arena: { map: ['######', '#@..B#', '######'] },
  });
  rolls(hero, 0.51, LOW, HIGH);
  play(2);
  expect([1000 - boss.hp, count('heroShots')]).toEqual([16 + 3 + 4, 1]);
});

it.each([
  ['none', 3, 36, 'CCBC', 40.1],
  ['none', 5, 52, 'CCBC', 70.7],
  ['arena', 5, 52, 'LC', 29.7],
])(
  'wins as often as the real hero with a sword to lose: variant %s, level %d',
  async (variant, level, hp, manoeuvres, real) => {
    const set = {
      'boss.variant': variant,
      'hero.level': level,
      'hero.hp': hp,
      'hero.manoeuvres': manoeuvres,
      start: 'hunting',
    };
    const [{ winRate }] = (
      await run({ boss: 'omega/apprentice-ninja', policy: 'reference/omega-melee-chase', set, fights: 30_000 })
    ).results;
    expect(Math.abs(winRate.value - real / 100)).toBeLessThan(0.015);
  },
);
