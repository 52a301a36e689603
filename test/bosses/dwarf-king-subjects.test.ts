import { describe, expect, it } from 'vitest';
import { STATUSES } from '#src/games/shattered/combat/statuses.js';
import { always, HERO, HIGH, LOW, rolls, stage } from '../support/stage.js';

/** The King is walled in, and has no part in these. */
const HALL = ['##############', '#..........#B#', '#@.........###', '#..........###', '##############'];
const PARTED = ['##############', '#.....#....#B#', '#@....#....###', '#.....#....###', '##############'];
const HUNTING = 2;
const NEVER = 1000;

async function meetSubjects(set = {}, map = HALL) {
  const scene = await stage(
    { boss: 'shattered/dwarf-king', hero: { ...HERO, hp: 1000, armor: 100 }, arena: { map }, first: 'hero' },
    { 'boss.summons.enabled': false, 'boss.tricks.links': false, 'boss.tricks.swaps': false, ...set },
  );
  const { fight, boss, hero } = scene;
  const summon = (key, x, y, delay = 0) => fight.spawn(boss.minions[key], fight.grid.cellAt(x, y), HUNTING, delay);
  return {
    ...scene,
    summon,
    /** Ghouls that stand still, along the middle row. */
    ghoulsAt: (...xs) => xs.map((x) => summon('ghoul', x, 2, NEVER)),
    hurt: (victim, amount = victim.hp) => fight.damage(victim, amount, hero.kind.attackSource, hero),
  };
}

const stateOf = ({ hp, isAway }) => (isAway ? 'downed' : hp > 0 ? 'standing' : 'dead');

describe('a ghoul', () => {
  it('dies when it is the only one', async () => {
    const { ghoulsAt, summon, hurt } = await meetSubjects();
    const [ghoul] = ghoulsAt(2);
    summon('monk', 3, 2, NEVER);
    hurt(ghoul);
    expect(stateOf(ghoul)).toBe('dead');
  });

  it('lies for 5 turns and then for 10, and stands up with 5 HP to act at once', async () => {
    const { ghoulsAt, hurt, wait, covered, count } = await meetSubjects();
    const [ghoul] = ghoulsAt(2, 4);
    for (const [attacks, turns] of [5, 10].entries()) {
      hurt(ghoul);
      wait(turns - 1);
      expect([stateOf(ghoul), covered('downedGhoul')]).toEqual(['downed', [[2, 2]]]);
      wait();
      expect([ghoul.hp, covered('downedGhoul'), count('minionAttacks')]).toEqual([5, [], attacks + 1]);
    }
  });

  it.each([
    ['sees it from afar', 'downed', HALL, 10, 'none'],
    ['is three cells off behind a wall', 'downed', PARTED, 8, 'none'],
    ['is four cells off behind a wall', 'dead', PARTED, 9, 'none'],
    ['sees it from afar, in the wiki variant', 'dead', HALL, 10, 'wiki'],
  ])('whose fellow %s is %s', async (_where, state, map, x, variant) => {
    const { ghoulsAt, hurt } = await meetSubjects({ 'boss.variant': variant }, map);
    const [ghoul] = ghoulsAt(5, x);
    hurt(ghoul);
    expect(stateOf(ghoul)).toBe(state);
  });

  it('loses its life link when it is downed', async () => {
    const { fight, ghoulsAt, hurt, wait, has } = await meetSubjects();
    const [ghoul] = ghoulsAt(2, 4);
    fight.effects.extend(ghoul, STATUSES.lifeLink, 100);
    hurt(ghoul, 90);
    wait(5);
    expect([ghoul.hp, has(ghoul, 'lifeLink')]).toEqual([5, false]);
  });

  it('waits for room, and stands up beside its cell if that is taken', async () => {
    const { fight, summon, hurt, wait, cellOf, covered } = await meetSubjects({}, ['########', '#@...#B#', '########']);
    const [ghoul] = [summon('ghoul', 3, 1, NEVER), summon('ghoul', 4, 1, NEVER)];
    hurt(ghoul);
    const [monk] = [summon('monk', 2, 1, NEVER), summon('monk', 3, 1, NEVER)];
    wait(8);
    expect(stateOf(ghoul)).toBe('downed');
    fight.slay(monk);
    wait();
    expect([ghoul.hp, cellOf(ghoul), covered('downedGhoul')]).toEqual([5, [2, 1], []]);
  });

  it('passes to another host when its own falls, and stands up no sooner', async () => {
    const { fight, ghoulsAt, hurt, wait } = await meetSubjects();
    const ghouls = ghoulsAt(2, 4, 6);
    always(fight, LOW);
    hurt(ghouls[0]);
    wait(2);
    hurt(ghouls[1]);
    wait(2);
    expect(ghouls.map(stateOf)).toEqual(['downed', 'downed', 'standing']);
    wait();
    expect(ghouls.map(stateOf)).toEqual(['standing', 'downed', 'standing']);
  });

  it('dies when its host goes out of reach', async () => {
    const { fight, ghoulsAt, hurt, wait, covered } = await meetSubjects({}, PARTED);
    const [ghoul, host] = ghoulsAt(5, 8);
    hurt(ghoul);
    fight.place(host, host.cell + 1);
    wait();
    expect([stateOf(ghoul), covered('downedGhoul')]).toEqual(['dead', []]);
  });

  it.each([
    ['the last that stands is felled', ({ hurt }, last) => hurt(last), 0],
    ['the King retreats', ({ hurt, boss }) => hurt(boss), 300],
    [
      'a blow on a linked ghoul makes the King retreat',
      ({ fight, hurt }, last) => {
        fight.effects.extend(last, STATUSES.lifeLink, 100);
        hurt(last, 600);
      },
      300,
    ],
  ])('dies once, with all the others, when %s', async (_when, blow, shield) => {
    const scene = await meetSubjects({ 'boss.waves.first.delay': 100 });
    const { boss, ghoulsAt, hurt, wait, covered, count } = scene;
    const [before, last, after] = ghoulsAt(2, 4, 6);
    hurt(before);
    hurt(after);
    blow(scene, last);
    expect([[before, last, after].map(stateOf), covered('downedGhoul')]).toEqual([['dead', 'dead', 'dead'], []]);
    wait(12);
    expect([count('ghoulsRevived'), scene.fight.ledger[last.kind.killCount], boss.shield]).toEqual([0, 3, shield]);
  });
});

describe('a monk', () => {
  async function meetMonk() {
    const scene = await meetSubjects();
    const monk = scene.summon('monk', 2, 2);
    always(monk, LOW);
    always(scene.hero, HIGH);
    return { ...scene, monk };
  }

  it('attacks twice a turn, and has focus only after its first action', async () => {
    const { monk, attack, count } = await meetMonk();
    attack(monk);
    expect([monk.hp, count('minionAttacks'), monk.state.hasFocus]).toEqual([65, 2, true]);
  });

  it('parries one attack, and another when more than six turns have passed', async () => {
    const { monk, wait, attack, count } = await meetMonk();
    wait();
    const parries = Array.from({ length: 8 }, () => {
      attack(monk);
      return count('parries');
    });
    expect([parries.join(''), monk.hp]).toEqual(['11111112', 40]);
  });

  it('regains focus sooner when it walks', async () => {
    const { fight, hero, monk, wait, attack } = await meetMonk();
    wait();
    attack(monk);
    fight.place(hero, fight.grid.cellAt(9, 2));
    wait(2);
    expect(monk.state.hasFocus).toBe(false);
    wait();
    expect(monk.state.hasFocus).toBe(true);
  });
});

describe('a warlock', () => {
  it('zaps from a distance through armor, and degrades for 30 turns half the time', async () => {
    const { fight, hero, summon, wait, has, damageFrom, cellOf } = await meetSubjects();
    const warlock = summon('warlock', 5, 2);
    rolls(warlock, HIGH, 0.51, HIGH, 0.49);
    wait();
    expect(has(hero, 'degrade')).toBe(false);
    wait();
    expect([damageFrom('warlockZap'), cellOf(warlock)]).toEqual([36, [5, 2]]);
    expect(fight.effects.timeLeft(hero, STATUSES.degrade)).toBe(29);
  });

  it('zaps with twice its accuracy', async () => {
    const { summon, wait, count } = await meetSubjects();
    rolls(summon('warlock', 5, 2), 0.09, 0.11, HIGH);
    wait(2);
    expect([count('minionAttacks'), count('minionHits')]).toEqual([2, 1]);
  });

  it('walks when a creature is in the way, and strikes by hand when it is adjacent', async () => {
    const { summon, wait, damageFrom, count } = await meetSubjects();
    const [near, far] = [summon('warlock', 2, 2), summon('warlock', 6, 2)];
    always(near, HIGH);
    wait();
    expect([far.range, count('minionHits'), damageFrom('warlockZap')]).toEqual([4, 1, 0]);
  });
});

describe('a golem', () => {
  it('pulls the hero to its far side, one time in 20 from distance 5', async () => {
    const { hero, summon, wait, cellOf } = await meetSubjects();
    rolls(summon('golem', 7, 2), 1 / 15, 1 / 21);
    wait();
    expect(cellOf(hero)).toEqual([1, 2]);
    wait();
    expect(cellOf(hero)).toEqual([7, 1]);
  });

  it('pulls for certain when it has no step, and again after 20 actions', async () => {
    const map = ['#########', '#@..#.#B#', '#.....###', '#########'];
    const { fight, hero, summon, wait, count } = await meetSubjects({}, map);
    const start = hero.cell;
    always(summon('golem', 5, 2), HIGH);
    const pulls = [1, 19, 1].map((turns) => {
      fight.place(hero, start);
      wait(turns);
      return count('pulls');
    });
    expect(pulls).toEqual([1, 1, 2]);
  });

  it('cannot pull a hero whom it sees only across statues', async () => {
    const { summon, wait, count } = await meetSubjects({}, ['########', '#@S..#B#', '#.S..###', '########']);
    const golem = summon('golem', 3, 1);
    always(golem, LOW);
    wait(3);
    expect([golem.seesTarget, count('pulls')]).toEqual([true, 0]);
  });
});
