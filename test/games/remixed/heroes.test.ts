import { describe, expect, it } from 'vitest';
import { formatRoll } from '#src/model/roll.js';
import { always, compile, HERO, HIGH, LOW, rolls, stage } from '../../support/stage.js';

const POST = { hp: 100, accuracy: 0, evasion: 10, damage: 0, level: 0, regenerates: false };
const RANGE = { map: ['########', '#@....B#', '########'] };

async function statsOf(loadout, set = {}) {
  const { hero, fight } = await stage({ game: 'remixed', boss: POST, hero: { level: 10, ...loadout } }, set);
  const { ranged, timeScale } = fight.heroTraits;
  const { accuracy, evasion, damage, armor } = hero.inPlay;
  const shot = ranged && { ...ranged, damage: formatRoll(ranged.damage.spec) };
  return {
    ...hero.stats,
    hp: hero.maxHp,
    accuracy,
    evasion,
    damage: formatRoll(damage.spec),
    armor: armor.max,
    timeScale,
    shot,
  };
}

it.each([
  [
    { class: 'warrior', level: 11, strength: 15, weapon: 'sword +3', armor: 'mail +2' },
    { hp: 70, accuracy: 21, evasion: 16, damage: '6-25 + 1-6', armor: 12 },
  ],
  [
    { class: 'gnoll', weapon: 'short sword' },
    { hp: 50, damage: '1-10 + 0-5 + 1-6' },
  ],
  [
    { class: 'mage', weapon: 'dagger' },
    { accuracy: 20, damage: '1-8 + 1' },
  ],
  [
    { class: 'mage', weapon: 'dagger', offhand: 'dagger' },
    { accuracy: 24, damage: '1-8 + 1-8 + 1' },
  ],
  [
    { class: 'priest', weapon: 'spear', armor: 'mail' },
    { accuracy: 8, delay: 1.5 * 1.44, evasion: 4, speed: 1 / 1.3 ** 3 },
  ],
  [{ class: 'rogue', strength: 13, armor: 'cloth' }, { evasion: 19 }],
  [{ class: 'doctor' }, { accuracy: 3 }],
  [{ class: 'warrior', missile: 'dart' }, { shot: { accuracy: 8, pointBlank: 0.5 } }],
  [
    { class: 'huntress', strength: 12, missile: 'boomerang +2' },
    { shot: { accuracy: 20, damage: '3-8 + 0-2 + 1-3', returns: true } },
  ],
  [
    { class: 'mage', strength: 12, missile: 'arrow', bow: 'wooden bow +4' },
    { shot: { damage: '4-20 + 1-3', pointBlank: 0, delay: 0.75 } },
  ],
  [
    { class: 'elf', missile: 'arrow', bow: 'elven bow +1' },
    { hp: 60, timeScale: expect.closeTo(1 / 1.1), shot: { pointBlank: 0.5 } },
  ],
])('gives %j the stats of the game', async (loadout, stats) => {
  expect(await statsOf(loadout)).toMatchObject(stats);
});

it('gives the hero a fifth more skill on Easy, and monsters level 1 or 2 on Expert', async () => {
  expect(await statsOf({ class: 'warrior', level: 11 }, { 'boss.variant': 'easy' })).toMatchObject({
    accuracy: 25,
    evasion: 19,
  });
  const match = await compile({ boss: 'remixed/tengu' }, { 'boss.variant': 'expert' });
  const levels = Array.from({ length: 40 }, (_, index) => {
    match.reset(1, index);
    return match.fight.boss.level;
  });
  expect(new Set(levels)).toEqual(new Set([1, 2]));
});

it.each([
  [{ weapon: 'longsword', offhand: 'dagger' }, 'leaves no hand free'],
  [{ missile: 'arrow' }, 'arrows need a bow'],
])('refuses %j', async (gear, message) => {
  await expect(compile({ game: 'remixed', boss: POST, hero: { class: 'mage', ...gear } })).rejects.toThrow(message);
});

describe('a missile', () => {
  function takeAim(ranged, arena = RANGE) {
    const hero = { ...HERO, ranged: { damage: 8, accuracy: 10, ammo: 2, ...ranged } };
    return stage({ game: 'remixed', boss: POST, hero, arena, policy: { rules: ['shoot', 'wait'] } });
  }

  it('is used up, unless it returns', async () => {
    const [dart, boomerang] = [await takeAim({}), await takeAim({ returns: true })];
    for (const { play } of [dart, boomerang]) play(3);
    expect([dart.count('heroShots'), boomerang.count('heroShots')]).toEqual([2, 3]);
  });

  it('has half the accuracy at distance 1', async () => {
    const [far, near] = [await takeAim({}), await takeAim({}, 'none')];
    for (const { hero, play } of [far, near]) {
      rolls(hero, 0.7);
      play();
    }
    expect([far.boss.hp, near.boss.hp]).toEqual([92, 100]);
  });

  it('needs a clear line', async () => {
    const { play, count } = await takeAim({}, { map: ['######', '#@S.B#', '######'] });
    play();
    expect(count('heroShots')).toBe(0);
  });

  it.each([
    ['paralysis', [6, 1]],
    ['cripple', [4, 1]],
    ['none', [3, 1]],
  ])('with %s lets its victim get to %j in three turns', async (effect, cell) => {
    const { hero, boss, play, cellOf } = await takeAim({ effect, effectTurns: 4, ammo: 1 });
    rolls(hero, HIGH);
    play(3);
    expect(cellOf(boss)).toEqual(cell);
  });

  it('can cause bleeding, which falls by up to half each turn', async () => {
    const { fight, hero, boss, play } = await takeAim({ effect: 'bleeding', ammo: 1 });
    rolls(hero, HIGH);
    always(fight, LOW);
    play(5);
    expect(boss.hp).toBe(100 - 8 - 4 - 2 - 1);
  });
});
