// Abilities and phases give the arithmetic that a boss's file states, under the rules of the games that are written in code.
import { describe, expect, it } from 'vitest';
import { LIMITS } from '#src/model/limits.js';
import { playFights } from '../support/fights.js';
import { HERO, room, stage } from '../support/stage.js';

const STATS = { hp: 100, accuracy: 10, evasion: 0, damage: 0 };
const STATUE = { ...STATS, rules: ['wait'] };
const IDLE = { rules: ['wait'] };

describe.each(['shattered', 'remixed'])('in %s', (game) => {
  const scenarioOf = (boss, more = {}) => ({
    game,
    hero: { ...HERO, hp: 10_000 },
    policy: IDLE,
    boss: { ...STATS, rules: [...Object.keys(boss.abilities ?? {}), 'wait'], ...boss },
    ...more,
  });
  const arenaOf = (map, hero, boss) => ({ arena: { map, hero, boss } });

  it('a cooldown ends on time when the clock runs in tenths', async () => {
    // The boss acts at 0, 0.1, 0.2 and so on, and so zaps at every multiple of 0.3 below 30.
    const abilities = { zap: { damage: 1, cooldown: 0.3, time: 0.1 }, idle: { damage: 0, time: 0.1 } };
    expect((await playFights(1, scenarioOf({ abilities }, { maxTurns: 30 }))).usedZap).toBe(100);
  });

  it('invulnerability covers its last moment when the clock runs in tenths', async () => {
    // Each use covers that moment and the next three actions, so the boss uses it again on the fourth.
    const abilities = { fade: { invulnerable: 0.3, time: 0.1 }, idle: { damage: 0, time: 0.1 } };
    expect((await playFights(1, scenarioOf({ abilities }, { maxTurns: 40 }))).usedFade).toBe(100);
  });

  it('a telegraph ends after every action at the same time', async () => {
    // The boss acts ten times in each turn of warning, and once more as it ends, before it sees the cell clear.
    const abilities = { blast: { damage: 1, telegraph: 1, time: 0.1 }, idle: { damage: 0, time: 0.1 } };
    const rules = [{ use: 'blast', when: 'not hero.on.threatened' }, 'idle'];
    expect((await playFights(1, scenarioOf({ abilities, rules }, { maxTurns: 110 }))).usedBlast).toBe(100);
  });

  it('a phase that reads the turn ends with that turn, however slow the boss is', async () => {
    const slow = {
      abilities: { nap: { damage: 0, time: 50 } },
      phases: { warded: { when: 'turn <= 2', invulnerable: true } },
    };
    const { fight, boss, wait, match } = await stage(scenarioOf(slow));
    const turns = [1, 2, 3].map(() => [fight.isVulnerable(boss), wait()][0]);
    expect(turns).toEqual([false, false, true]);
    const [, , turnsInPhase] = match.index.entries.filter(({ name }) => name === 'warded');
    expect(fight.ledger[turnsInPhase.slot]).toBe(2);
  });

  it.each([
    ['distance > 2', ({ step }) => step(1, 2)],
    ['hero.hp < 10000', ({ hurt, hero }) => hurt(hero, 1)],
    [
      'status.burning',
      ({ fight, boss, wait }) => [fight.effects.afflict(boss, statusOf(fight, 'burning'), 5, 20), wait()],
    ],
  ])('a phase begins as soon as "%s" holds', async (when, cause) => {
    const slow = { abilities: { nap: { damage: 0, time: 50 } }, phases: { wary: { when, evasion: 9 } } };
    const staged = await stage(scenarioOf(slow, arenaOf(room(7, 3), [2, 2], [4, 2])));
    staged.wait(2);
    expect(staged.boss.stats.evasion).toBe(0);
    cause(staged);
    expect(staged.boss.stats.evasion).toBe(9);
  });

  const swarm = (count, more = {}) => ({
    abilities: { swarm: { summon: 'imp', count, uses: 1, ...more } },
    minions: { imp: STATUE },
  });

  it('minions that find no room beside their summoner take the nearest cells, at random', async () => {
    const outerCells = new Set();
    for (let index = 0; index < 10; index++) {
      const { wait, minions, boss, fight, count } = await stage(scenarioOf(swarm(12)), {}, index);
      wait(2);
      const distances = minions('imp').map(({ cell }) => fight.grid.distance(cell, boss.cell));
      expect([distances.join(''), count('summonsRefused')]).toEqual(['111111122222', 0]);
      for (const { cell } of minions('imp').slice(7)) outerCells.add(cell);
    }
    expect(outerCells.size).toBeGreaterThan(10);
  });

  it('minions appear past the hero in a corridor, but never behind a wall', async () => {
    const { wait, minions, cellOf, count } = await stage(
      scenarioOf(swarm(5), arenaOf(['#######', '#....##', '#######', '#.....#', '#######'], [2, 1], [1, 1])),
    );
    wait(2);
    expect([minions('imp').map(cellOf).join(' '), count('summonsRefused')]).toEqual(['3,1 4,1', 3]);
  });

  it('a kind with no limit fills the room', async () => {
    const { spawnedImp, summonsRefused } = await playFights(1, scenarioOf(swarm(100), { maxTurns: 3 }));
    expect([spawnedImp, summonsRefused]).toEqual([79, 21]);
  });

  it('more minions than a fight can hold are an error, unless a limit turns them away', async () => {
    const hall = { maxTurns: 3, ...arenaOf(room(20, 20), [9, 9], [10, 10]) };
    const boss = swarm(LIMITS.minions, { uses: 2 });
    await expect(playFights(1, scenarioOf(boss, hall))).rejects.toThrow(
      /"imp" would make more than 200 .*Add a "limit"/,
    );
    const limited = await playFights(1, scenarioOf(boss, hall), { 'boss.minions.imp.limit': LIMITS.minions });
    expect(limited.spawnedImp).toBe(LIMITS.minions);
  });

  it('long telegraphs overlap, and too many of them are an error', async () => {
    const doom = (telegraph) =>
      scenarioOf({ abilities: { doom: { telegraph, damage: 1, uses: 50 } } }, { maxTurns: 52 });
    expect((await playFights(1, doom(20))).usedDoom).toBe(50);
    await expect(playFights(1, doom(40))).rejects.toThrow(/"doom" would make more than 29 telegraphs/);
  });
});

function statusOf(fight, name) {
  return fight.namedStatuses.find((status) => status.name === name);
}
