import { join } from 'node:path';
import { run } from 'bossrush';
import { expect, it } from 'vitest';
import { LIMITS } from '#src/model/limits.js';
import { folderWith } from '../support/cli.js';

const BOSS = { hp: 50, damage: 1 };
const past = (limit, value) => Array.from({ length: limit + 1 }, () => value);
const namesPast = (limit, value) => Object.fromEntries(past(limit, value).map((item, at) => [`n${at}`, item]));
const bossWith = (keys) => ({ boss: { ...BOSS, ...keys } });

it.each([
  ['stat', { game: 'shattered', ...bossWith({ accuracy: 1, evasion: 1, damage: LIMITS.stat + 1 }) }],
  ['amount', bossWith({ damage: LIMITS.amount + 1 })],
  ['dice', bossWith({ damage: `${LIMITS.dice + 1}d6` })],
  ['turns', { maxTurns: LIMITS.turns + 1 }],
  ['textLength', bossWith({ damage: `1${' '.repeat(LIMITS.textLength)}x` })],
  ['names', bossWith({ variants: namesPast(LIMITS.names, { hp: 1 }) })],
  ['entries', bossWith({ params: namesPast(LIMITS.entries, 1) })],
  ['abilities', bossWith({ abilities: namesPast(LIMITS.abilities, { damage: 1 }) })],
  ['phases', bossWith({ phases: namesPast(LIMITS.phases, { when: 'hp < 9' }) })],
  ['minions', bossWith({ minions: { rat: { ...BOSS, limit: LIMITS.minions }, bat: { ...BOSS, limit: 1 } } })],
  ['mapSide', { arena: { map: past(LIMITS.mapSide, '###').join('\n') } }],
  ['rooms', { arena: past(LIMITS.rooms, 'none') }],
  ['matchups', { boss: past(LIMITS.matchups, BOSS) }],
])('refuses a scenario past the limit "%s", and gives the limit', async (limit, keys) => {
  await expect(run({ scenario: { game: 'plain', boss: BOSS, ...keys }, fights: 1 })).rejects.toMatchObject({
    name: 'InputError',
    reason: expect.stringMatching(new RegExp(`\\b${LIMITS[limit]}\\b`)),
  });
});

it('refuses a long chain of "extends", and nesting that the parser itself gives up on', async () => {
  const chain = past(LIMITS.extendsDepth, '').map((_, at) => [`${at}.yaml`, `extends: ./${at + 1}.yaml`]);
  const folder = folderWith({ ...Object.fromEntries(chain), 'deep.yaml': `a: ${'['.repeat(20_000)}` });
  await expect(run({ scenario: join(folder, '0.yaml') })).rejects.toThrow('16 deep at most');
  await expect(run({ scenario: join(folder, 'deep.yaml') })).rejects.toThrow('nested 32 deep');
});

it('takes a map of the largest size', async () => {
  const inner = LIMITS.mapSide - 2;
  const rows = Array.from({ length: inner }, (_, y) => `#${(y === 0 ? '@B' : '').padEnd(inner, '.')}#`);
  const map = ['#'.repeat(LIMITS.mapSide), ...rows, '#'.repeat(LIMITS.mapSide)].join('\n');
  const { results } = await run({ scenario: { game: 'plain', boss: BOSS, arena: { map } }, fights: 2 });
  expect(results[0].wins).toBe(2);
});

it.each([
  ['duel', {}],
  // Otherwise it levels up as it hits.
  ['duel-remixed', { 'boss.undead': true }],
  ['duel-omega', {}],
  ['duel-yaml', {}],
])('fells a boss of five million HP with hits of 20,000, in %s', async (scenario, more) => {
  const set = { 'boss.hp': 5e6, 'boss.damage': 20_000, 'hero.hp': 1e8, 'hero.damage': 20_000, ...more };
  const [{ wins, turns, hpLost, heroDamagePerTurn }] = (await run({ scenario, set, fights: 10 })).results;
  expect(wins).toBe(10);
  expect((heroDamagePerTurn.value * turns.mean) / 5e6).toBeCloseTo(1, 3);
  expect(hpLost.min).toBeGreaterThan(2 ** 18);
});
