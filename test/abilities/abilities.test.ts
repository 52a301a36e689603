import { run } from 'bossrush';
import { describe, expect, it } from 'vitest';
import { always, compile, HERO, HIGH, LOW, stage } from '../support/stage.js';

const HALL = ['###########', '#.........#', '#.........#', '#..@...B..#', '#.........#', '#.........#', '###########'];
const STATS = { hp: 100, accuracy: 10, evasion: 0, damage: 0 };
const IMP = { hp: 5, accuracy: 0, evasion: 0, damage: 0, limit: 3 };

function scenarioWith(ability, { game = 'shattered', map = HALL, boss = {} } = {}) {
  const rules = [{ use: 'move' }, { use: 'wait' }];
  return {
    game,
    arena: { map },
    hero: { ...HERO, armor: 3 },
    boss: { ...STATS, abilities: { move: ability }, rules, ...boss },
  };
}

const meet = (ability, options = {}) => stage(scenarioWith(ability, options));

describe.each(['shattered', 'remixed'])('in %s', (game) => {
  const BLAST = { telegraph: 2, radius: 1, damage: 10, ignoresArmor: true, cooldown: 6 };

  it('a telegraph gives the hero as many actions as it has turns', async () => {
    const { wait, covered, damageFrom } = await meet(BLAST, { game });
    wait(2);
    expect([covered('threatened').length, damageFrom('move')]).toEqual([9, 0]);
    wait();
    expect([covered('threatened').length, damageFrom('move')]).toEqual([0, 10]);
  });

  it('a telegraph misses a hero who leaves in time', async () => {
    const { wait, step, count, damageFrom } = await meet(BLAST, { game });
    wait();
    step(2, 3);
    step(1, 3);
    expect([count('usedMove'), damageFrom('move')]).toEqual([1, 0]);
  });

  it('a cooldown and a number of uses hold an ability back', async () => {
    const { wait, count } = await meet({ damage: 1, cooldown: 3, uses: 3 }, { game });
    expect([3, 1, 20].map((turns) => wait(turns) ?? count('usedMove'))).toEqual([1, 2, 3]);
  });

  it('a summons puts minions next to its user, up to their limit', async () => {
    const { wait, minions, count } = await meet(
      { summon: 'imp', count: 2 },
      { game, boss: { minions: { imp: { ...IMP, speed: 0.1 } } } },
    );
    wait();
    expect(minions('imp')).toHaveLength(2);
    wait(5);
    expect([minions('imp').length, count('usedMove')]).toEqual([3, 2]);
  });

  it('a shield takes damage before HP, and is raised again only when it is low', async () => {
    const { boss, wait, hurt, count } = await meet({ shield: 20 }, { game });
    wait(3);
    hurt(boss, 25);
    expect([boss.hp, boss.shield, count('usedMove')]).toEqual([95, 0, 1]);
  });

  it('invulnerability lasts its turns', async () => {
    const { boss, wait, hurt } = await meet({ invulnerable: 2, uses: 1 }, { game });
    expect([2, 1].map((turns) => wait(turns) ?? hurt(boss, 10) ?? boss.hp)).toEqual([100, 90]);
  });

  it('a teleport lands within its distances of the hero', async () => {
    const { boss, wait } = await meet({ teleport: '2-3' }, { game });
    expect(new Set(Array.from({ length: 20 }, () => wait() ?? boss.range))).toEqual(new Set([2, 3]));
  });

  it('a heal waits until there is something to heal', async () => {
    const { boss, wait, hurt } = await meet({ heal: 7, uses: 1 }, { game });
    wait(2);
    hurt(boss, 10);
    wait();
    expect(boss.hp).toBe(97);
  });

  it('a hazard stays on the area, and hurts', async () => {
    const { wait, damageFrom } = await meet({ hazard: 'toxicGas', hazardAmount: 500, uses: 1 }, { game });
    wait(4);
    expect(damageFrom('toxicGas')).toBeGreaterThan(0);
  });
});

describe('an area', () => {
  it('meets armor, and can miss only if it has an accuracy factor', async () => {
    const [sure, rolled] = [await meet({ damage: 10 }), await meet({ damage: 10, accuracyFactor: 1 })];
    for (const { boss, wait } of [sure, rolled]) {
      always(boss, LOW);
      wait();
    }
    expect([sure.damageFrom('move'), rolled.damageFrom('move')]).toEqual([7, 0]);
  });

  it('gives its status by its chance', async () => {
    const { hero, boss, wait, has } = await meet({ status: 'roots', statusTurns: 3, statusChance: '1/2' });
    expect([HIGH, LOW].map((draw) => always(boss, draw) ?? wait() ?? has(hero, 'roots'))).toEqual([false, true]);
  });

  it('as a ray runs through the hero to the wall', async () => {
    const { wait, covered } = await meet({ ray: true, telegraph: 1, damage: 1 });
    wait();
    expect(covered('threatened')).toEqual([1, 2, 3, 4, 5, 6].map((x) => [x, 3]));
  });

  it.each([
    [{ range: 3 }, HALL],
    [{ at: 'self', radius: 3 }, HALL],
    [{ clearLine: true }, HALL.with(3, '#..@.S.B..#')],
  ])('with %j is passed over while the hero is out of reach', async (limits, map) => {
    const { wait, count } = await meet({ damage: 10, ...limits }, { map });
    wait(3);
    expect(count('usedMove')).toBe(0);
  });
});

it('lets a phase change an ability and make the boss invulnerable, and a rule read the phase', async () => {
  const phases = { low: { when: 'hpPct <= 50 and turn < 9', invulnerable: true, abilities: { move: { damage: 23 } } } };
  const rules = [{ use: 'move', when: 'phase.low' }];
  const { boss, wait, hurt, damageFrom } = await meet({ damage: 5 }, { boss: { phases, rules } });
  wait();
  hurt(boss, 50);
  hurt(boss, 10);
  wait();
  expect([boss.hp, damageFrom('move')]).toEqual([50, 20]);
});

it.each([
  [{ cooldown: 3 }, 'does nothing'],
  [{ damage: 1, count: 2 }, 'has "count" but no "summon"'],
  [{ status: 'roots' }, 'not for how long'],
  [{ status: 'burnin' }, 'Did you mean "burning"'],
  [{ summon: 'imp' }, 'there are no minions'],
  [{ damage: 1, ray: true, radius: 1 }, 'is a ray'],
])('refuses %j', async (ability, message) => {
  await expect(compile(scenarioWith(ability))).rejects.toThrow(message);
});

it('plays the Ember Warden, whose eruptions a careful hero dodges and whose imps come with the rage', async () => {
  const [brawler, careful] = (await run({ scenario: 'ember-warden', fights: 1000 })).results;
  expect(careful.damageBySource.eruption).toBeLessThan(brawler.damageBySource.eruption / 4);
  expect(careful.counts.usedCall).toBeGreaterThan(0);
  expect(careful.phases.map(({ name }) => name)).toEqual(['opening', 'enraged']);
});
