// Each answer is worked out here from the rules as they are written, by going through every position.
import { expect, it } from 'vitest';
import { ledgerOf, playOn, playUpTo, restore, save } from '../../support/compiled.js';
import { expectMeans, resultOf } from '../../support/figures.js';
import { compile } from '../../support/stage.js';

const range = (min, max) => Array.from({ length: max - min + 1 }, (_, step) => [min + step, 1 / (max - min + 1)]);
const blow = (hit, min, max) => [[0, 1 - hit], ...range(min, max).map(([damage, share]) => [damage, share * hit])];

/** Moves a distribution over positions on by one step. `step` lists each position's followers with their chances. */
function spread(positions, step) {
  const next = new Map();
  for (const [key, chance] of positions)
    for (const [position, share] of step(JSON.parse(key))) {
      const found = JSON.stringify(position);
      if (chance * share > 1e-15) next.set(found, (next.get(found) ?? 0) + chance * share);
    }
  return next;
}
const only = (position) => new Map([[JSON.stringify(position), 1]]);
const total = (positions, weigh) =>
  [...positions].reduce((sum, [key, chance]) => sum + chance * weigh(JSON.parse(key)), 0);
const struck = (position, at, odds) =>
  odds.map(([damage, share]) => [position.with(at, Math.max(0, position[at] - damage)), share]);

it('two against one agrees with its exact answer', () => {
  const isOver = ([a, b, ogre]) => ogre === 0 || a + b === 0;
  const turn = (actor, act) => (position) =>
    isOver(position) || position[actor] === 0 ? [[position, 1]] : act(position);
  const atRandom = (position) => {
    const living = [0, 1].filter((at) => position[at] > 0);
    return living.flatMap((at) =>
      struck(position, at, blow(10 / 12, 3, 7)).map(([next, share]) => [next, share / living.length]),
    );
  };
  const turns = [
    turn(0, (position) => struck(position, 2, blow(2 / 3, 2, 5))),
    turn(1, (position) => struck(position, 2, blow(2 / 3, 1, 3))),
    turn(2, atRandom),
  ];
  let [positions, rounds] = [only([14, 9, 22]), 0];
  for (let round = 0; round < 60; round++) {
    rounds += total(positions, (position) => +!isOver(position));
    positions = turns.reduce(spread, positions);
  }
  const party = { a: { hp: 14, damage: '2-5', evasion: 2 }, b: { hp: 9, damage: '1-3', evasion: 2 } };
  const enemies = { ogre: { hp: 22, damage: '3-7', evasion: 5, rules: [{ use: 'attack', target: 'random' }] } };
  const exact = {
    winRate: total(positions, ([, , ogre]) => +(ogre === 0)),
    turns: rounds,
    hpLost: total(positions, ([a, b]) => 23 - a - b),
  };
  return expectMeans({ game: 'plain', party, enemies }, exact, 100_000);
});

it('the dungeon floor agrees with its exact answer', () => {
  const maxHp = 20 + 8 * 4;
  /** Plays one fight on a distribution over the hero's HP. */
  function fight(before, hp, evasion, min, max) {
    let positions = spread(before, ([own]) => [[[own, hp], 1]]);
    const turn = (victim, odds) => (position) =>
      position.includes(0) ? [[position, 1]] : struck(position, victim, odds);
    for (let round = 0; round < 40; round++)
      positions = [turn(1, blow(12 / (12 + evasion), 3, 7)), turn(0, blow(10 / 13, min, max))].reduce(
        spread,
        positions,
      );
    return spread(positions, ([own]) => [[[own], 1]]);
  }
  const heal = (positions, amount) => spread(positions, ([own]) => [[[own && Math.min(maxHp, own + amount)], 1]]);
  const mix = (...parts) =>
    spread(new Map(parts.map(([share], at) => [`${at}`, share])), (at) =>
      [...parts[at][1]].map(([key, chance]) => [JSON.parse(key), chance]),
    );
  const after = [only([maxHp])];
  for (let fights = 0; fights < 5; fights++)
    after.push(heal(mix([0.6, fight(after[fights], 6, 0, 1, 3)], [0.4, fight(after[fights], 10, 2, 1, 4)]), 2));
  const atLair = heal(mix(...after.slice(3).map((positions) => [1 / 3, positions])), maxHp / 4);
  return expectMeans('examples/floor', { winRate: total(fight(atLair, 45, 2, 3, 8), ([own]) => +(own > 0)) }, 100_000);
});

it('interleaved strikes agree with their exact answer', () => {
  const strike = (victim, damage, hit) => (position) =>
    position.includes(0) ? [[position, 1]] : struck(position, victim, blow(hit, damage, damage));
  const [elf, orc] = [strike(1, 5, 0.6), strike(0, 9, 0.4)];
  const positions = [elf, orc, elf, orc, elf, elf].reduce(spread, only([14, 15]));
  const exact = {
    winRate: total(positions, ([, other]) => +(other === 0)),
    hpLost: total(positions, ([own]) => 14 - own),
  };
  return expectMeans('examples/strikes', exact, 100_000);
});

it('the party agrees with the hand-written bench/party.c', async () => {
  const { winRate, turns, hpLost } = await resultOf('party', 60_000);
  expect(winRate.value).toBeCloseTo(0.70373, 1.85);
  expect(turns.mean / 15.6219).toBeCloseTo(1, 2.2);
  expect(hpLost.mean / 493.04).toBeCloseTo(1, 2.2);
});

it('a death save gets a 5e hero up on a 20, until three successes or failures', async () => {
  // The chance of a 20 before the count ends, from so many successes and failures.
  const rises = (good, bad) =>
    good >= 3 || bad >= 3
      ? 0
      : 1 / 20 + 0.5 * rises(good + 1, bad) + 0.4 * rises(good, bad + 1) + 0.05 * rises(good, bad + 2);
  const enemies = {
    x: {
      hp: 9,
      damage: 0,
      abilities: { smash: { damage: 9, uses: 1 } },
      rules: [{ use: 'smash', target: 'a' }, 'wait'],
    },
  };
  const party = { a: { hp: 5, damage: 0 }, b: { hp: 5, damage: 0 } };
  const { members } = await resultOf({ game: '5e', party, enemies, maxTurns: 9 }, 20_000);
  expect(1 - members.a.downAtEndRate.value).toBeCloseTo(rises(0, 0), 1.7);
});

it.each(['party', 'examples/dragon', 'examples/floor'])(
  '%s plays the same whole, by choices, and from a snapshot',
  async (scenario) => {
    const match = await compile(scenario);
    for (let index = 0; index < 100; index++) {
      const whole = [match.play(1, index), ledgerOf(match)];
      expect(playUpTo(match, 1, index, 2) || playUpTo(match, 1, index)).toBe(true);
      const snapshot = save(match);
      expect([playOn(match), ledgerOf(match)]).toEqual(whole);
      match.play(2, index);
      restore(match, snapshot);
      expect([playOn(match), ledgerOf(match)]).toEqual(whole);
    }
  },
);
