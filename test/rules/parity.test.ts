// Holds the engine for YAML games to recorded answers on generated scenarios. Set PARITY_FIGHTS for a closer look.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { loadSimulation } from '#src/simulation/load.js';
import { generateScenario } from '../support/generated-games.js';
import { differences, digestOf, figuresOf } from '../support/parity.js';

const RECORDED = JSON.parse(readFileSync(new URL('../fixtures/parity/old-engine.json', import.meta.url), 'utf8'));
const SEEDS = Object.keys(RECORDED.scenarios).map(Number);
const FIGHTS = Number(process.env.PARITY_FIGHTS ?? 2000);

async function play(scenario) {
  const [{ definition }] = (await loadScenario({ scenario })).matchups;
  const simulation = await loadSimulation(definition);
  const tally = await simulation.play({ definition, definitionId: 0, seed: 1, from: 0, to: FIGHTS });
  return figuresOf(tally, simulation.entries);
}

describe('a generated scenario', () => {
  it.each(SEEDS)('gives the recorded figures: seed %i', async (seed) => {
    const scenario = generateScenario(seed);
    const { digest, figures } = RECORDED.scenarios[seed];
    expect(digestOf(scenario), 'the generator no longer gives the scenario that was measured').toBe(digest);
    expect(differences(figures, RECORDED.fights, await play(scenario), FIGHTS)).toEqual([]);
  });

  it('does not give them when the boss deals a fifth more damage', async () => {
    const [seed] = SEEDS;
    const played = await play({ ...generateScenario(seed), set: { 'boss.damage': '+20%' } });
    expect(differences(RECORDED.scenarios[seed].figures, RECORDED.fights, played, FIGHTS).join('\n')).toMatch(
      /^hpLost/m,
    );
  });
});

describe('the set', () => {
  const scenarios = SEEDS.map(generateScenario);
  const under = (owners, key) => owners.flatMap((owner) => owner[key] ?? []);
  const named = (owners, key) => under(owners, key).flatMap(Object.values);
  const [games, bosses, heroes, policies] = ['game', 'boss', 'hero', 'policy'].map((key) => under(scenarios, key));
  const minions = named(bosses, 'minions');
  const phases = named(bosses, 'phases');
  const bossRules = under(bosses, 'rules');
  const heroRules = under(policies, 'rules').map((rule) => (typeof rule === 'string' ? { use: rule } : rule));
  const split = (text) => text.trim().split(/\s+/);
  const CREATURE = 'hp startHp damage speed attacks range damageType resistances inflicts inflictChance immunities';

  it.each([
    ['a scenario', scenarios, 'game boss hero policy arena start first maxTurns'],
    ['a game', games, 'title version about extends ranges stats damageTypes params attack potion statuses'],
    ['an attack', under(games, 'attack'), 'let hit damage'],
    ['a potion', under(games, 'potion'), 'heals cures'],
    ['a status', named(games, 'statuses'), 'turns damage damageType skipsTurn add multiply'],
    ['a hero', heroes, `${CREATURE} potions`],
    ['a boss', bosses, `${CREATURE} abilities rules cycle pick phases minions params variant without exp drops`],
    ['a minion', minions, `${CREATURE} name limit tags abilities rules cycle pick exp`],
    [
      'an ability',
      named(bosses, 'abilities'),
      `cooldown uses range clearLine enabled time telegraph at radius ray damage damageType ignoresArmor accuracyFactor
      status statusTurns statusChance summon count teleport shield heal invulnerable`,
    ],
    ['a phase', phases, 'when invulnerable damage speed resistances abilities cycle pick'],
    ['a drop', named(bosses, 'drops'), 'name chance count weights'],
    ['an arena', under(scenarios, 'arena'), 'name map legend hero boss'],
    ['a policy', policies, 'rules params targets extends addRules mistakeRate omniscient name about'],
    ["a policy's rule", heroRules, 'use when name target to avoid shortOf note'],
  ])('uses every key of %s', (_name, owners, keys) => {
    expect(split(keys).filter((key) => !owners.some((owner) => owner[key] !== undefined))).toEqual([]);
  });

  it.each([
    [
      'formulas',
      under(games, 'attack').flatMap(({ let: locals = {}, hit, damage }) => [...Object.values(locals), hit, damage]),
      `if min max clamp floor ceil round abs sqrt pow chance random between d20 2d4 distance zqFactor attacker.damage
      attacker.damage.min attacker.damage.max attacker.hp attacker.maxHp attacker.hpPct attacker.status.zqBurn
      defender.hp defender.maxHp defender.hpPct defender.status.zqStun defender.zqArmor`,
    ],
    [
      "monsters' conditions",
      under([...bossRules, ...phases], 'when'),
      `hp maxHp hpPct shield status.zqBurn on.land hero.hp hero.maxHp hero.hpPct hero.shield hero.status.zqSlow
      hero.on.threatened hero.visible distance turn minions minions.zqImp minions.zqPack phase.zqRage ready zqRageAt`,
    ],
    [
      "policies' conditions",
      under(heroRules, 'when'),
      `hp maxHp hpPct shield potions status.zqHex on.threatened near.wall threatened safeStep turn minions minions.zqPack
      adjacent inView hasTarget distance target.hp crowd boss.hp boss.maxHp boss.hpPct boss.shield boss.invulnerable
      boss.phase.zqRage boss.visible boss.status.zqBurn boss.on.land note.zqHurt zqDrinkAt`,
    ],
    ["monsters' actions", under(bossRules, 'use'), 'attack approach wait cycle pick'],
    ["policies' actions", under(heroRules, 'use'), 'attack approach kite dodge move drink wait remember forget'],
    ['targets', under(policies, 'targets'), 'boss minion enemy zqImp zqPack adjacent'],
    ['places', under(heroRules, 'to'), '2 threatened not near clear'],
    ['openings', under(scenarios, 'first'), 'hero boss random'],
    ['ranges', under(games, 'ranges'), 'uniform triangular'],
  ])('uses every word of %s', (_name, texts, words) => {
    const used = new Set(
      texts
        .join(' ')
        .replaceAll('ready.', 'ready ')
        .match(/[\w.]+/g),
    );
    expect(split(words).filter((word) => !used.has(word))).toEqual([]);
  });

  it('plays every ability, phase, status and way to end in some scenario', () => {
    const figures = new Set(Object.values(RECORDED.scenarios).flatMap(({ figures }) => Object.keys(figures)));
    const wanted = [
      ...under(bosses, 'abilities').flatMap((abilities) =>
        Object.keys(abilities).map((name) => `count usedZ${name.slice(1)}`),
      ),
      ...under(bosses, 'phases').flatMap((own) => Object.keys(own).map((name) => `phase ${name} reached`)),
      ...['source zqBurn', 'count heroSkippedTurns', 'count heroDodgeSteps', 'count summonsRefused', 'timeouts'],
    ];
    expect([...new Set(wanted)].filter((name) => !figures.has(name))).toEqual([]);
  });
});
