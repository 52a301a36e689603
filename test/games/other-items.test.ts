import { describe, expect, it } from 'vitest';
import { lost } from '../support/kit.js';
import { always, HIGH, rolls, room, stage } from '../support/stage.js';

describe('in Remixed Dungeon', () => {
  const carrying = (items, boss = {}) =>
    stage({
      game: { id: 'remixed', monsterLevel: 0 },
      boss: { hp: 300, accuracy: 100, evasion: 0, damage: 5, range: 3, regenerates: false, ...boss },
      hero: { class: 'warrior', level: 20, items },
      arena: { map: room(9, 5).join('\n'), hero: [1, 3], boss: [4, 3] },
    });

  it('a potion of toxic gas fills its cell, and hurts by max HP', async () => {
    const { boss, fight, use, wait } = await carrying('toxic gas', { range: 0, walks: 'nowhere' });
    always(fight, 0);
    use('throw toxic gas');
    wait();
    expect(lost(boss) % Math.floor(310 / 40)).toBe(0);
    expect(lost(boss)).toBeGreaterThan(0);
  });

  it('psionic blast deals up to two thirds of max HP, and blinds both sides', async () => {
    const { hero, boss, fight, use, count } = await carrying('2 psionic blast');
    rolls(hero, HIGH, HIGH, HIGH);
    use('read psionic blast');
    expect([lost(boss), fight.heroSees(boss), count('bossAttacks'), use('read psionic blast')]).toEqual([
      200,
      false,
      0,
      false,
    ]);
  });

  it('resistance thins psionic blast to a roll', async () => {
    const { hero, boss, fight, use } = await carrying('psionic blast', { resistances: ['psionicBlast'] });
    always(hero, HIGH);
    always(fight, 0.25);
    use('read psionic blast');
    expect(lost(boss)).toBe(50);
  });
});

describe('in Omega', () => {
  const facing = (boss, items) =>
    stage({ boss: `omega/${boss}`, hero: { extends: 'gladiator', items, hp: 5000 }, arena: 'none', start: 'hunting' });

  it('a staff of sleep holds the ninja, even next to the hero, until it is attacked', async () => {
    const { hero, fight, use, wait, attack, read, count } = await facing('apprentice-ninja', 'staff of sleep');
    use('zap sleep');
    expect(fight.now).toBe(6);
    wait(50);
    expect([count('bossAttacks'), read('boss.asleep')]).toEqual([0, true]);
    always(hero, 0.5);
    attack();
    expect(read('boss.asleep')).toBe(false);
  });

  it('the bandersnatch cannot be put to sleep', async () => {
    const { use, read } = await facing('bandersnatch', 'sleep');
    expect([use('zap sleep'), read('boss.asleep')]).toEqual([true, false]);
  });

  it.each([
    ['grunt', true],
    ['apprentice-ninja', false],
  ])('a poisoned ration kills the %s: %s', async (name, kills) => {
    const { boss, use } = await facing(name, 'poisoned ration');
    always(boss, HIGH);
    use('give poisoned ration');
    expect(boss.hp).toBe(kills ? 0 : boss.maxHp);
  });
});
