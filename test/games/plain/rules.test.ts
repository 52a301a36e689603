import { run } from 'bossrush';
import { describe, expect, it } from 'vitest';
import { Measure } from '#src/model/measures.js';
import { fixBossDraws } from '../../support/compiled.js';
import { DUEL, exactDuel, exactRace } from '../../support/exact-duel.js';
import { playFights } from '../../support/fights.js';
import { expectMeans, lossesByTurn, replayOf, simulationOf } from '../../support/figures.js';
import { compile, HIGH } from '../../support/stage.js';

/** Odds are lists, with the chance of each whole number from 0. */
const uniform = (min, max) => Array.from({ length: max + 1 }, (_, value) => (value < min ? 0 : 1 / (max - min + 1)));
function combine(left, right, join = (a, b) => a + b) {
  const odds = [];
  for (const [a, p] of left.entries())
    for (const [b, q] of right.entries()) odds[join(a, b)] = (odds[join(a, b)] ?? 0) + p * q;
  return Array.from(odds, (p) => p ?? 0);
}
const dice = (count, sides, bonus = 0) =>
  new Array(count).fill(uniform(1, sides)).reduce((a, b) => combine(a, b), uniform(bonus, bonus));
const mix = (...parts) =>
  Array.from({ length: Math.max(...parts.map(([, odds]) => odds.length)) }, (_, at) =>
    parts.reduce((sum, [share, odds]) => sum + share * (odds[at] ?? 0), 0),
  );

async function expectExact(scenario, exact, set = {}) {
  const [{ winRate, turns, hpLost }] = (await run({ scenario, set, fights: 200_000 })).results;
  for (const [name, { low, high }] of Object.entries({ winRate, turns, hpLost }))
    expect(Math.abs((low + high) / 2 - exact[name]), name).toBeLessThan(high - low);
}

describe('agrees with the exact answer', () => {
  it('in the duel written as a YAML game', () => expectExact('duel-yaml', exactDuel(DUEL.hero, DUEL.boss)));

  it('in plain', () => {
    const blow = (hit, damage, armor) =>
      mix([1 - hit, [1]], [hit, combine(damage, armor, (a, b) => Math.max(0, a - b))]);
    const exact = exactRace(
      { hp: 100, odds: blow(12 / 15, uniform(4, 12), [0, 1]) },
      { hp: 90, odds: blow(10 / 14, uniform(6, 14), uniform(0, 2)) },
    );
    return expectExact(
      { game: 'plain', boss: { hp: 90, evasion: 3, damage: '6-14', armor: 1 }, policy: 'brawler' },
      exact,
    );
  });

  it('in d20, with two attacks a turn and rolled HP', () => {
    const blow = (needs, count, sides) =>
      mix([(needs - 1) / 20, [1]], [(20 - needs) / 20, dice(count, sides, 4)], [1 / 20, dice(2 * count, sides, 4)]);
    const hero = { hp: 44, odds: combine(blow(7, 1, 8), blow(7, 1, 8)) };
    const races = dice(9, 10, 27).flatMap((share, hp) =>
      share > 0 ? [[share, exactRace(hero, { hp, odds: blow(11, 2, 8) })]] : [],
    );
    const exact = ['winRate', 'turns', 'hpLost'].map((name) => [
      name,
      races.reduce((sum, [share, race]) => sum + share * race[name], 0),
    ]);
    return expectExact('examples/d20', Object.fromEntries(exact));
  });

  it('in percent, with crits and a resistance', () => {
    const scaled = (odds, top, bottom) => combine(odds, [1], (value) => Math.floor((value * top) / bottom));
    const blow = (hit, crit, plain, critical) => mix([1 - hit, [1]], [hit * (1 - crit), plain], [hit * crit, critical]);
    const [sword, fire] = [uniform(20, 30), uniform(40, 60)];
    const hero = { hp: 300, odds: blow(0.85, 0.2, scaled(sword, 100, 125), scaled(sword, 200, 125)) };
    return expectExact(
      'examples/percent',
      exactRace(hero, { hp: 260, odds: blow(0.95, 0.05, scaled(fire, 1, 2), scaled(fire, 3, 4)) }),
    );
  });
});

/** The hero only waits, unless `more` gives it a policy. */
const meet = (boss = {}, hero = {}, game: object | string = 'plain', more = {}) => ({
  game,
  boss: { hp: 100, damage: 1, ...boss },
  hero: { hp: 100, damage: 1, ...hero },
  policy: { rules: ['wait'] },
  maxTurns: 1,
  ...more,
});

describe('a formula', () => {
  it.each([
    ['min(3, 9) + max(3, 9) + clamp(7, 1, 2)', 14],
    ['10 * (1 - 0.9)', 1],
    ['floor(2.7) + ceil(2.1) + round(2.5) + abs(-1) + sqrt(9) + pow(2, 3)', 20],
    ['if(defender.hpPct < 50, 5, 6) + distance', 7],
    ['2d6 + between(3, 7) + attacker.damage.max', 20],
    ['3 - 9', 0],
  ])('%s deals %d on the highest draws', async (damage, dealt) => {
    const match = await compile(meet({}, {}, { id: 'plain', attack: { damage } }));
    fixBossDraws(match, HIGH);
    match.play(1, 0);
    expect(match.fight.ledger[Measure.HpLost]).toBe(dealt);
  });

  it.each([
    ['attacker.damge', 'Did you mean "attacker.damage"'],
    ['min(1)', 'min takes 2 or more values'],
    ['process.exit(1)', 'unknown function'],
    ['1000d6', 'limit of 100 dice'],
    ['1 > 0', 'not a number'],
  ])('%s is refused', async (damage, message) => {
    await expect(compile(meet({}, {}, { id: 'plain', attack: { damage } }))).rejects.toThrow(message);
  });

  it('that divides by 0 names its fight', async () => {
    const match = await compile({
      game: { id: 'plain', attack: { damage: '1 / defender.evasion' } },
      boss: { hp: 5, damage: 1 },
    });
    expect(() => match.play(1, 4)).toThrow('in fight 4 of seed 1, this formula gave no number');
  });
});

describe('a YAML game', () => {
  it('gives a faster creature more actions', () =>
    expectMeans(meet({ speed: 1.5, attacks: 2 }, {}, 'plain', { maxTurns: 4 }), { hpLost: 12 }, 1));

  it('lets range strike from afar', async () => {
    const arena = { map: ['########', '#@....B#', '########'] };
    const { hero, boss } = (await replayOf(meet({ range: 3 }, {}, 'plain', { arena, maxTurns: 4 }))).log.at(-1);
    expect([boss.x - hero.x, hero.hp]).toEqual([3, 98]);
  });

  it("runs a status for its bearer's turns, on either side", async () => {
    const spitter = { abilities: { spit: { status: 'poison', uses: 1 } }, damage: 0 };
    await expectMeans(meet(spitter, {}, 'plain', { maxTurns: 6 }), { 'source poison': 6 }, 1);
    const once = { policy: { rules: [{ use: 'attack', when: 'turn == 1' }] }, maxTurns: 2 };
    expect(await lossesByTurn(meet({}, { inflicts: 'stun' }, 'plain', once))).toEqual([0, 1]);
    expect(await lossesByTurn(meet({ immunities: ['stun'] }, { inflicts: 'stun' }, 'plain', once))).toEqual([1, 1]);
  });

  it('lets a status change stats, and a potion heal by its formula and cure', async () => {
    const game = {
      id: 'plain',
      potion: { heals: '3 + maxHp / 50', cures: true },
      statuses: { dazed: { turns: 9, add: { accuracy: -2 }, multiply: { accuracy: 0.5 } } },
    };
    const boss = { damage: 0, abilities: { daze: { status: 'dazed', uses: 1 } } };
    const policy = { rules: [{ use: 'drink healing', when: 'turn == 3' }, 'attack'] };
    const { log } = await replayOf(
      meet(boss, { damage: 'accuracy', potions: 1, startHp: 50 }, game, { policy, maxTurns: 4 }),
    );
    expect(log.map(({ boss }) => boss.hp)).toEqual([100, 90, 86, 86, 76]);
    expect(log.at(-1).hero.hp).toBe(55);
  });

  it("puts an ability's damage through the formula and the hero's resistance", () => {
    const boss = { critChance: 0, abilities: { breath: { damage: 40, damageType: 'fire' } } };
    return expectMeans(meet(boss, { armor: 100, resistances: { fire: '25%' } }, 'percent'), { 'source breath': 15 }, 9);
  });

  it.each([
    [{ stats: { hp: 3 } }, '"hp" cannot name a stat'],
    [{ stats: { luck: 'number' } }, 'luck is missing'],
    [{ statuses: { hex: {} } }, 'turns is missing'],
  ])('refuses %j', async (patch, message) => {
    await expect(compile(meet({}, {}, { id: 'plain', ...patch }))).rejects.toThrow(message);
  });
});

describe.each(['plain', 'shattered', 'remixed'])('in %s', (game) => {
  const STATS = { hp: 100, accuracy: 10, evasion: 0, damage: 0 };
  const abilities = { slam: { damage: 1 }, mend: { heal: 5 } };

  it('a cycle makes its moves in turn, and skips one that is of no use', async () => {
    const boss = { ...STATS, abilities, cycle: ['attack', 'attack', 'mend', 'slam'] };
    const countsAfter = async (maxTurns) => {
      const { bossAttacks, usedSlam } = await playFights(1, meet(boss, STATS, game, { maxTurns }));
      return [bossAttacks, usedSlam];
    };
    expect(await Promise.all([2, 3, 6].map(countsAfter))).toEqual([
      [2, 0],
      [2, 1],
      [4, 2],
    ]);
  });

  it('a pick goes by weight, among the moves that can be made', async () => {
    const boss = { ...STATS, abilities, pick: { attack: 3, slam: 1, mend: 50 } };
    const totals = await playFights(100, {
      game,
      boss,
      hero: { ...STATS, hp: 1000 },
      policy: { rules: ['wait'] },
      maxTurns: 100,
    });
    expect(totals.usedSlam / (totals.usedSlam + totals.bossAttacks)).toBeCloseTo(0.25, 1.5);
  });

  it('HP is rolled for each fight', async () => {
    const { simulation } = await simulationOf(meet({ ...STATS, hp: '40-43' }, STATS, game));
    const rolled = [];
    for (let index = 0; index < 24; index++) rolled.push((await simulation.replay(1, index, false)).log[0].boss.hp);
    expect(new Set(rolled)).toEqual(new Set([40, 41, 42, 43]));
  });
});
