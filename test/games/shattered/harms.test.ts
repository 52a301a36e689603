import { run } from 'bossrush';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ignite, refresh, wound } from '#src/games/shattered/combat/apply-status.js';
import { Patch } from '#src/games/shattered/map/patch.js';
import { Measure, Outcome } from '#src/model/measures.js';
import { always, HERO, HIGH, LOW, room, stage } from '../../support/stage.js';

const DUMMY = { hp: 100, accuracy: 10, evasion: 0, damage: 0 };
const meet = (boss = {}, hero = {}, arena = 'none') =>
  stage({ game: 'shattered', arena, boss: { ...DUMMY, ...boss }, hero: { ...HERO, ...hero } });

describe('statuses', () => {
  it('burn for 8 turns', async () => {
    const { fight, hero, wait, damageFrom } = await meet();
    always(fight, HIGH);
    ignite(fight, hero);
    wait(12);
    expect(damageFrom('burning')).toBe(8 * 4);
  });

  it('poison for a third of the turns left and 1, and keep the larger of two doses', async () => {
    const { fight, hero, wait, damageFrom } = await meet();
    for (const dose of [6, 2]) wound(fight, hero, 'poison', dose);
    wait(8);
    expect(damageFrom('poison')).toBe(3 + 2 + 2 + 2 + 1 + 1);
  });

  it('bleed by half or more of the last level, until that rounds to 0', async () => {
    const { fight, hero, wait, damageFrom, has } = await meet();
    always(fight, LOW);
    wound(fight, hero, 'bleeding', 12);
    wait(6);
    expect([damageFrom('bleeding'), has(hero, 'bleeding')]).toEqual([6 + 3 + 2 + 1, false]);
  });

  it('cripple a step to twice its time', async () => {
    const { fight, hero } = await meet();
    refresh(fight, hero, 'cripple', 5);
    expect(fight.step(hero, hero.cell - fight.grid.width)).toBe(2);
  });

  it.each([
    [{}, 6],
    [{ resistances: ['paralysis'] }, 3],
    [{ immunities: ['paralysis'] }, 0],
    [{ properties: ['static'] }, 0],
  ])('paralyse a boss with %j for %d of 6 turns', async (traits, turns) => {
    const { fight, boss } = await meet(traits);
    refresh(fight, boss, 'paralysis', 6);
    expect(
      fight.effects.timeLeft(
        boss,
        fight.effects.statuses.find(({ name }) => name === 'paralysis'),
      ),
    ).toBe(turns);
  });

  it.each([
    [{}, 9],
    [{ resistances: ['poison'] }, 5],
    [{ properties: ['inorganic'] }, 0],
  ])('hurt a boss with %j by %d of 9', async (traits, taken) => {
    const { fight, boss } = await meet(traits);
    fight.harm(boss, 9, 'poison');
    expect(100 - boss.hp).toBe(taken);
  });
});

it('spreads fire along grass, and leaves floor', async () => {
  const map = ['#######', '#@B...#', '#...""#', '#.....#', '#######'];
  const { fight, wait, terrainAt, covered } = await meet({}, {}, { map });
  fight.raiseFire(fight.grid.cellAt(4, 2));
  wait(2);
  expect(covered('fire')).toEqual([
    [4, 2],
    [5, 2],
  ]);
  wait(5);
  expect([covered('fire'), terrainAt(4, 2), terrainAt(5, 2)]).toEqual([[], 'floor', 'floor']);
});

it('spreads gas as a mean less 1, never through a wall, until it is gone', async () => {
  const abilities = { vent: { hazard: 'toxicGas', hazardAmount: 100, uses: 1 } };
  const map = ['########', '#...#..#', '#.@B#..#', '#...#..#', '########'];
  const { wait, covered } = await meet({ abilities, rules: [{ use: 'vent' }] }, {}, { map });
  expect([1, 1, 3].map((turns) => wait(turns) ?? covered('toxicGas').length)).toEqual([1, 5, 9]);
  wait(30);
  expect(covered('toxicGas')).toEqual([]);
});

describe('ankhs', () => {
  const KILLER = { accuracy: 1000, damage: 500 };

  it('if blessed, leave a quarter of max HP and three safe turns', async () => {
    const { fight, hero, boss, wait } = await meet(KILLER, { blessedAnkhs: 1 });
    always(boss, HIGH);
    wait(4);
    expect([hero.hp, fight.outcome]).toEqual([25, Outcome.Open]);
    wait();
    expect(fight.outcome).toBe(Outcome.Loss);
  });

  it('if plain, start the fight again, and go after the blessed ones', async () => {
    const { fight, hero, boss, hurt, wait, count } = await meet(KILLER, { ankhs: 1, blessedAnkhs: 1 });
    always(boss, HIGH);
    hurt(boss, 40);
    wait(5);
    expect([count('blessedAnkhsUsed'), fight.ledger[Measure.Retries], hero.hp, boss.hp]).toEqual([1, 1, 100, 100]);
  });

  it('are counted as attempts: two tries at the duel win three times in four', async () => {
    const [{ winRate, attempts }] = (await run({ scenario: 'duel', set: { 'hero.ankhs': 1 }, fights: 40_000 })).results;
    expect(winRate.value).toBeCloseTo(0.75, 1.7);
    expect(attempts.value).toBeCloseTo(1.5, 1.7);
  });
});

it('covers exactly its share of a map with a patch', async () => {
  const { fight } = await meet({}, {}, { map: room(18, 8), hero: [1, 1], boss: [2, 1] });
  const patch = new Patch();
  const property = fc.property(fc.integer({ min: 5, max: 60 }), fc.nat(3), (percent, passes) => {
    patch.draw(fight.grid, fight.dice, percent / 100, passes);
    expect(Array.from({ length: 200 }, (_, cell) => cell).filter((cell) => patch.covers(cell))).toHaveLength(
      2 * percent,
    );
  });
  fc.assert(property);
});
