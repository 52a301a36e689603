import { describe, expect, it } from 'vitest';
import { deadRulesOf } from '#src/content/definitions/dead-rules.js';
import { KNIGHT, linesOf, RAT, readEncounter, readFiles } from '../../support/read-encounter.js';

const LIBRARY = {
  abilities: { bite: { damage: 4 }, claw: { damage: 2 }, multiattack: { do: ['bite', 'claw', 'attack'] } },
};
const CLERIC = {
  ...KNIGHT,
  resources: { mp: 20 },
  abilities: {
    jab: { damage: 2, cost: { mp: 1 } },
    smite: { damage: 9, cost: { mp: 6 } },
    nova: { target: 'all enemies', damage: 5 },
    ward: { target: 'ally', shield: 5 },
    mend: { target: 'ally', heal: 9 },
    rest: { heal: 3 },
    raise: { target: 'fallen ally', heal: 1 },
  },
};
const withAbility = (ability, more = {}) => ({ party: { a: { ...CLERIC, abilities: { x: ability, ...more } } } });

describe("a game's library", () => {
  it('adds the steps of a sequence, and lays changes over an entry', async () => {
    const enemies = { wolf: { ...RAT, abilities: ['multiattack', { claw: { damage: '+50%' } }] } };
    const {
      paths,
      enemies: [wolf],
    } = await readEncounter({ ...LIBRARY, enemies }, ['game.abilities.bite.damage=5', 'abilities.bite.damage=+40%']);
    expect(wolf.abilities).toEqual(['multiattack', 'claw', 'bite']);
    expect(paths).toMatchObject({
      'enemies.wolf.abilities.bite.damage': '7',
      'enemies.wolf.abilities.claw.damage': '3',
    });
    expect(linesOf(wolf.rules)).toEqual(['multiattack | random', 'attack | random']);
  });

  it('gives an entry to one side, and its resources to all', async () => {
    const {
      party: [knight],
      enemies: [rat],
    } = await readEncounter({
      party: { knight: { ...KNIGHT, resources: { slot: 2 } } },
      resources: { slot: { refill: 'longRest' } },
      triggers: { thorns: { on: 'hurt', target: 'attacker', damage: 1, for: 'party' } },
    });
    expect([Object.keys(knight.values.triggers), rat.values.triggers]).toEqual([['thorns'], undefined]);
    expect([knight, rat].map(({ values }) => values.resources.slot)).toEqual([
      { max: 2, refill: ['longRest'] },
      { max: 0, refill: ['longRest'] },
    ]);
  });

  it('gives abilities a key for each word that its rolls read', async () => {
    const rolls = { save: { hit: 'd20 < ability.dc' } };
    const { party } = await readEncounter({ rolls, ...withAbility({ roll: 'save', dc: 14, damage: 1 }) });
    expect(party[0].values.abilities.x).toMatchObject({ roll: 'save', dc: 14, time: undefined });
  });

  it('sets the cost in an item by its path', async () => {
    const scenario = { items: { teas: 2 }, ...withAbility({ heal: 5, cost: { 'party.teas': 1 } }) };
    const { party } = await readEncounter(scenario, ['party.a.abilities.x.cost.party.teas=2']);
    expect(party[0].values.abilities.x.cost).toEqual({ 'party.teas': 2 });
  });

  it('lets a boss go without an ability that it lists', async () => {
    const { paths } = await readEncounter({ ...LIBRARY, boss: { ...RAT, abilities: ['bite'], without: 'bite' } });
    expect(paths['boss.abilities.bite.enabled']).toBe(false);
  });
});

describe('rules', () => {
  it('are made up for a member with none', async () => {
    const { party, matchup } = await readEncounter({
      party: { cleric: CLERIC },
      enemies: { rat: { ...RAT, count: 2 } },
    });
    expect(linesOf(party[0].policy.rules).slice(1, -2)).toEqual([
      'raise',
      'mend | lowest hpPct | target.hpPct < 50',
      'rest | hpPct < 50',
      'ward',
      'nova | enemies >= 2',
      'smite',
      'jab',
    ]);
    expect(deadRulesOf(matchup)).toEqual([]);
  });

  it('use an area attack on an enemy who is always alone', async () => {
    const { party } = await readEncounter({ party: { cleric: CLERIC }, policy: { rules: ['attack'] } });
    expect(linesOf(party[0].policy.rules).slice(-3)).toEqual(['jab', 'nova', 'attack']);
  });

  it("leave out a policy's rule for another member's ability", async () => {
    const party = { knight: KNIGHT, mage: { ...KNIGHT, abilities: { zap: { damage: 1 } } } };
    const read = await readEncounter({ party, policy: { rules: [{ use: 'zap', when: 'turn > 2' }, 'attack'] } });
    expect(read.party.map(({ policy }) => linesOf(policy.rules))).toEqual([['attack'], ['zap | turn > 2', 'attack']]);
  });

  it('of a lone hero give way to a policy that is named', async () => {
    const duel = { hero: { ...KNIGHT, rules: ['wait'] }, boss: RAT };
    const rulesOf = async (more) =>
      linesOf((await readEncounter({ ...duel, ...more })).matchup.definition.policy.rules);
    expect(await rulesOf({})).toEqual(['wait']);
    expect(await rulesOf({ policy: { rules: ['attack'] } })).toEqual(['attack']);
  });

  it("are judged dead by each member's own numbers", async () => {
    const fight = (hp) => `game: plain
party: { a: { hp: 5, damage: 1 }, b: { hp: ${hp}, damage: 1 } }
boss: { hp: 5, damage: 1 }
policy: { rules: [{ use: wait, when: hp > 50 }, attack] }`;
    const deadWith = async (hp) => deadRulesOf((await readFiles({ 'fight.yaml': fight(hp) })).matchup).length;
    expect([await deadWith(60), await deadWith('10 * level'), await deadWith(40)]).toEqual([0, 0, 2]);
  });
});

it.each([
  [withAbility({ damage: 1, cost: { tp: 1 } }), 'the creature has no such resource'],
  [withAbility({ damage: 1, cost: { 'party.teas': 1 } }), 'the scenario has no such item'],
  [withAbility({ damage: 1, restore: { mpp: 1 } }), 'no creature has the resource "mpp"'],
  [
    { game: { extends: 'plain', attack: { cost: { pm: 1 } } }, party: { a: CLERIC } },
    'nobody in the fight has. Did you mean "mp"?',
  ],
  [{ party: { a: { ...KNIGHT, resources: { mp: { max: 1, refill: 'round' } } } } }, 'it would never refill'],
  [{ party: { a: { ...KNIGHT, resources: { mp: { max: 1, refill: ['trun'] } } } } }, 'it would never refill'],
  [{ party: { a: { ...KNIGHT, resources: { mp: { max: 1, start: 5 } } } } }, 'above its max of 1'],
  [withAbility({ do: ['attack'], damage: 1 }), 'has "damage" beside "do"'],
  [withAbility({ do: ['y'] }, { y: { do: ['attack'] } }), 'has a "do" of its own'],
  [withAbility({ do: ['atack'] }), 'Did you mean "attack"?'],
  [withAbility({ damage: 1, recharge: '1/3', cooldown: 2 }), 'both "recharge" and "cooldown"'],
  [withAbility({ target: 'fallen ally', shield: 1 }), 'has no "heal"'],
  [withAbility({ target: 'all enemies', heal: 1 }), 'has no damage, status or restore'],
  [withAbility({ target: 'allies', heal: 1 }), 'unknown target "allies"'],
  [withAbility({ summon: 'imp' }), 'only enemies can summon'],
  [withAbility({ heal: 1, roll: 'attack' }), 'no damage or status for it to decide'],
  [{ party: { a: { ...KNIGHT, rules: ['mend'] } } }, 'unknown action or ability "mend"'],
  [{ ...LIBRARY, party: { a: { ...KNIGHT, abilities: ['bit'] } } }, 'Did you mean "bite"?'],
  [{ party: { a: { ...KNIGHT, triggers: { t: { on: 'hit', damage: 1, time: 1 } } } } }, 'takes no time'],
  [{ party: { a: { ...KNIGHT, resources: { armor: 1 } } } }, '"armor" cannot name a resource'],
  [
    {
      boss: {
        ...RAT,
        abilities: { x: { damage: 1 } },
        phases: { p: { when: 'hp < 3', abilities: { x: { target: 'all enemies' } } } },
      },
    },
    'which a phase cannot change',
  ],
])('refuses case %#', async (scenario, message) => {
  await expect(readEncounter(scenario)).rejects.toThrow(message);
});

it.each(['level', 'target', 'cost', 'count', 'resources', 'triggers'])(
  'keeps a stat or a parameter named %s',
  async (name) => {
    const game = { extends: 'plain', stats: { [name]: 2 } };
    const stats = await readEncounter({ game, hero: { ...KNIGHT, [name]: 4 }, boss: RAT });
    expect([stats.paths[`hero.${name}`], stats.paths[`boss.${name}`]]).toEqual([4, 2]);
    const params = await readEncounter({ hero: KNIGHT, boss: { ...RAT, params: { [name]: 2 } } }, [`boss.${name}=3`]);
    expect(params.matchup.definition.boss.params).toEqual({ [name]: 3 });
  },
);
