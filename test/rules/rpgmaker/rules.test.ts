// The rules that the reference cases barely touch, each with scripted rolls.
import { describe, expect, it } from 'vitest';
import { action, effect, playBattle, skill, state, trait } from '../../support/rpgmaker.js';

const IDLE = skill(9, { scope: 0 });
const gear = (id, etypeId, own = {}) => ({ id, name: 'Gear', etypeId, params: Array(8).fill(0), traits: [], ...own });
const withAtk = (atk) => [0, 0, atk, 0, 0, 0, 0, 0];

describe('turns', () => {
  it('times out at the end of the last turn', async () => {
    const { outcome, turns, hp } = await playBattle({ maxTurns: 3 });
    expect([outcome, turns.length, hp.X]).toEqual(['timeout', 3, 70]);
  });

  it('is a defeat if both sides fall together', async () => {
    const traits = [trait(22, 7, -1)];
    expect((await playBattle({ party: [{ traits }], enemies: [{ traits }], optSlipDeath: true })).outcome).toBe('loss');
  });

  it('leaves 1 HP to slip damage without optSlipDeath', async () => {
    expect((await playBattle({ party: [{ traits: [trait(22, 7, -2)] }] })).hp.A).toBe(1);
  });

  it("puts a sleeper's action end before everyone's action", async () => {
    const { turns } = await playBattle({
      party: [{ policy: [{ use: 'Skill 3', when: 'turn == 1' }], skills: [3] }],
      enemies: [{ uses: 1 }],
      skills: [skill(3, { effects: [effect(21, 2)] })],
      states: [state(2, { restriction: 4, autoRemovalTiming: 1 })],
      maxTurns: 2,
    });
    expect(turns[1].events).toEqual(['X loses its turn', "X's State 2 ends", 'A uses Attack', 'A hits X for 10']);
  });

  it('breaks ties in speed by party order and then troop order', async () => {
    const [actor, enemy] = [{ agi: 10 }, { agi: 10, uses: 1 }];
    const { uses } = await playBattle({ party: [actor, actor], enemies: [enemy, enemy] });
    expect(uses[0].map((event) => event[0]).join('')).toBe('ABXY');
  });

  it.each([
    [[], 'Attack'],
    [[4], 'Skill 9'],
  ])('reads the switches %j in an enemy action', async (switches, name) => {
    const { uses } = await playBattle({
      enemies: [{ actions: [action(1), action(9, 6, 4, 0, 9)] }],
      skills: [IDLE],
      switches,
    });
    expect(uses[0][1]).toBe(`X uses ${name}`);
  });
});

describe('hits', () => {
  it.each([
    [10, []],
    [500, ['State 2']],
  ])('weighs a chance of 40%% by a luck of %i', async (luk, states) => {
    const skills = [skill(3, { hitType: 2, effects: [effect(21, 2, 0.4)] })];
    expect((await playBattle({ party: [{ luk, uses: 3 }], skills, states: [state(2)] })).states.X).toEqual(states);
  });

  it('takes variance, a critical hit and guarding in order, and rounds last', async () => {
    const parts = {
      party: [{ uses: 3, traits: [trait(22, 2)] }],
      enemies: [{ mhp: 1000, traits: [trait(62, 1), trait(11, 2, 1.5)] }],
      skills: [skill(3, { formula: '33', elementId: 2, variance: 20, critical: true })],
    };
    // 33 × 1.5 × 3 is 148.5, the spread is 29, and two draws of 22 add 15.
    expect((await playBattle(parts, 0.75)).hp.X).toBe(1000 - Math.round(163.5 / 2));
  });

  it('restores MP with damage type 4, by the recovery rate and up to the maximum', async () => {
    const restoring = async (formula) =>
      (
        await playBattle({
          party: [{ uses: 3, traits: [trait(23, 2, 2)] }],
          skills: [skill(3, { formula, type: 4, scope: 11, mpCost: 50 })],
        })
      ).mp.A;
    expect([await restoring('10'), await restoring('40')]).toEqual([70, 100]);
  });

  it('gives what a reflected skill drains to the reflector', async () => {
    const { hp } = await playBattle({
      party: [{}, { uses: 3 }],
      enemies: [{ traits: [trait(22, 5)] }],
      skills: [skill(3, { formula: '6', type: 5, hitType: 2 })],
    });
    expect(hp).toEqual({ A: 100, B: 94, X: 96 });
  });

  it('takes an enemy that flees out of the fight', async () => {
    const { outcome, events } = await playBattle({
      enemies: [{ uses: 3 }, { hidden: true }],
      skills: [skill(3, { scope: 11, effects: [effect(41, 0)] })],
    });
    expect([outcome, events.at(-1)]).toEqual(['win', 'X flees']);
  });

  it('teaches a skill with effect 43, and does nothing for effect 44', async () => {
    const { uses } = await playBattle({
      party: [{ skills: [3], policy: [{ use: 'Skill 9' }, { use: 'Skill 3' }] }],
      skills: [skill(3, { scope: 11, effects: [effect(43, 9), effect(44, 1)] }), IDLE],
      maxTurns: 2,
    });
    expect(uses.flat()).toEqual(['A uses Skill 3', 'A uses Skill 9']);
  });

  it('uses up items, which pharmacology strengthens', async () => {
    const tonic = skill(1, { name: 'Tonic', scope: 7, effects: [effect(11, 0, 0.05, 5)], consumable: true, count: 1 });
    const { turns, uses } = await playBattle({
      party: [{ traits: [trait(23, 3, 1.5)], policy: [{ use: 'tonic', when: 'hp < 100' }] }],
      enemies: [{ uses: 3 }],
      skills: [skill(3, { formula: '20' })],
      items: [tonic],
      maxTurns: 3,
    });
    expect(turns.map(({ hp }) => hp.A)).toEqual([80, 75, 55]);
    expect(uses.map(([first]) => first)).toEqual(['A uses Attack', 'A uses Tonic', 'A uses Attack']);
  });
});

describe('gear and states', () => {
  const skills = [skill(1, { name: 'Attack', formula: 'a.atk' }), skill(3, { effects: [effect(21, 2)] })];
  const weapons = [gear(1, 1, { wtypeId: 1, params: withAtk(5) }), gear(2, 1, { wtypeId: 2, params: withAtk(20) })];

  it('drops gear that a state seals, for the rest of the fight', async () => {
    const { turns, states } = await playBattle({
      party: [{ equips: [1], traits: [trait(51, 1)] }],
      enemies: [{ actions: [action(3, 1, 0, 0)] }],
      states: [state(2, { autoRemovalTiming: 2, traits: [trait(54, 1)] })],
      ...{ skills, weapons, maxTurns: 2 },
    });
    expect([turns.map(({ hp }) => hp.X), states.A]).toEqual([[85, 75], []]);
  });

  it.each([
    ['both weapons with dual wield', [trait(55, 1), trait(51, 1), trait(51, 2)], 65],
    ['no weapon of a type that is not allowed', [trait(55, 1), trait(51, 2)], 70],
    ['one weapon without dual wield', [trait(51, 1), trait(51, 2)], 85],
  ])('wields %s', async (_title, traits, left) => {
    expect((await playBattle({ party: [{ equips: [1, 2], traits }], skills, weapons })).hp.X).toBe(left);
  });

  it('fells a battler at 0 HP when its immunity to knockout ends', async () => {
    const { turns, outcome } = await playBattle({
      enemies: [{ mhp: 5, actions: [action(3, 1, 0, 0)] }],
      skills: [skill(3, { scope: 11, speed: 2000, effects: [effect(21, 2)] })],
      states: [state(2, { autoRemovalTiming: 2, minTurns: 2, maxTurns: 2, traits: [trait(14, 1)] })],
      maxTurns: 5,
    });
    expect([outcome, turns.map(({ states }) => states.X)]).toEqual(['win', [['State 2'], ['Knockout']]]);
  });
});

describe('MV and MZ', () => {
  const inBoth = (parts, read) =>
    Promise.all(['MV', 'MZ'].map(async (engine) => read(await playBattle({ ...parts, engine }))));

  it("counts an enemy's turns from 0 or from 1", async () => {
    const parts = { enemies: [{ actions: [action(1, 1, 1, 0)] }], maxTurns: 2 };
    expect(await inBoth(parts, ({ turns }) => turns.map(({ hp }) => hp.A))).toEqual([
      [100, 90],
      [90, 90],
    ]);
  });

  it('limits params, or does not', async () => {
    const parts = {
      party: [{ atk: 5000 }],
      enemies: [{ mhp: 2_000_000, def: 0 }],
      skills: [skill(1, { formula: 'a.atk - b.def' })],
    };
    expect(await inBoth(parts, ({ hp }) => hp.X)).toEqual([999_999 - 998, 2_000_000 - 5000]);
  });

  it("replaces Attack with trait 35's skill only in MZ, with the extra hits", async () => {
    const parts = {
      party: [{ traits: [trait(35, 4), trait(35, 3), trait(34, 0)] }],
      skills: [skill(3, { formula: '3' }), skill(4, { formula: '4' })],
    };
    expect(await inBoth(parts, ({ hp }) => hp.X)).toEqual([80, 92]);
  });

  it.each([
    [12, { A: 100, B: 5, X: 100 }],
    [13, { A: 100, B: 5, X: 100 }],
    [14, { A: 95, B: 0, X: 95 }],
  ])("has MZ's scope %i", async (scope, hp) => {
    const played = await playBattle({
      engine: 'MZ',
      party: [{ skills: [3], policy: [{ use: 'Skill 3', target: 'lowest hp' }] }, { mhp: 50 }],
      enemies: [{ uses: 4 }],
      skills: [
        skill(3, { scope, formula: '5', type: scope === 14 ? 1 : 3 }),
        skill(4, { scope: 2, speed: 2000, formula: 'b._actorId == 2 ? 99 : 0' }),
      ],
    });
    expect(played.hp).toEqual(hp);
  });

  it('bars a hit that wakes from putting to sleep only in MV', async () => {
    const parts = {
      party: [{ uses: 3 }, { uses: 3 }],
      skills: [skill(3, { formula: '1', effects: [effect(21, 2)] })],
      states: [state(2, { restriction: 4, removeByDamage: true })],
    };
    expect(await inBoth(parts, ({ states }) => states.X)).toEqual([[], ['State 2']]);
  });

  it('lets Auto Battle choose a worthless Attack only in MZ', async () => {
    const parts = { party: [{ policy: 'auto' }], skills: [skill(1, { name: 'Attack', formula: '0' })] };
    expect(await inBoth(parts, ({ uses }) => uses[0])).toEqual([[], ['A uses Attack']]);
  });

  it('ends an action before testing the outcome only in MZ', async () => {
    // The actor is at 0 HP under an immunity that ends with its winning action.
    const parts = {
      party: [{ skills: [3], policy: [{ use: 'Skill 3', when: 'turn == 1' }] }],
      enemies: [{ mhp: 10, uses: 4 }],
      skills: [skill(3, { scope: 11, effects: [effect(21, 2)] }), skill(4, { formula: '999' })],
      states: [state(2, { autoRemovalTiming: 1, traits: [trait(14, 1)] })],
      maxTurns: 2,
    };
    expect(await inBoth(parts, ({ outcome }) => outcome)).toEqual(['win', 'loss']);
  });
});

describe("a designer's rules", () => {
  const enemies = [{}, { mhp: 50 }, { mhp: 70 }];

  it.each([
    [{}, 'X'],
    [{ target: 'lowest hp' }, 'Y'],
    [{ target: 'random' }, 'Y'],
    [{ target: 'highest maxHp', when: 'target.hp < 100 and enemies == 3' }, 'Z'],
    [{ target: 'z' }, 'Z'],
    [{ target: 'z', when: 'target.hp < 70' }, 'X'],
  ])('aims %j at %s', async (rule, name) => {
    const { events } = await playBattle({ party: [{ policy: [{ use: 'attack', ...rule }] }], enemies });
    expect(events).toContain(`A hits ${name} for 10`);
  });

  it('raises an ally once one has fallen, and guards until then', async () => {
    const { turns } = await playBattle({
      party: [
        { skills: [3], policy: [{ use: 'skill3', when: 'fallen == 1 and target.status.knockout' }, { use: 'guard' }] },
        { mhp: 5 },
      ],
      enemies: [{ actions: [action(4, 1, 0, 0)] }],
      skills: [
        skill(2, { scope: 11 }),
        skill(3, { scope: 9, effects: [effect(22, 1)] }),
        skill(4, { scope: 2, formula: '9' }),
      ],
      maxTurns: 2,
    });
    expect(turns.map(({ rules, hp }) => [rules, hp.B])).toEqual([
      [['a: guard'], 0],
      [['a: skill3'], 1],
    ]);
  });

  it.each([
    [{ use: 'Atack' }, 'unknown skill or item "Atack". Did you mean "attack"?'],
    [{ use: 'attack', target: 'weakest' }, 'unknown target "weakest"'],
    [{ use: 'attack', when: 'mana > 3' }, 'unknown word "mana"'],
    [{ use: 'attack', to: 'door' }, 'has no use for "to"'],
  ])('refuses %j', async (rule, message) => {
    await expect(playBattle({ party: [{ policy: [rule] }] })).rejects.toThrow(message);
  });
});
