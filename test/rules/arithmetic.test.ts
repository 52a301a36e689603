// Rules give the arithmetic that they state. Each scenario is an example of one kind of fault.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../support/cli.js';
import { expectMeans, measure } from '../support/figures.js';
import { room } from '../support/stage.js';

const HALL = room(20, 11).with(1, '#@...................#').with(10, '#.................B..#').join('\n');

it('a cooldown does not drift at a speed of 1.5', () =>
  expectMeans(
    {
      game: 'plain',
      policy: 'brawler',
      maxTurns: 60,
      hero: { hp: 1000, damage: 0 },
      boss: {
        name: 'B',
        hp: 9,
        damage: 0,
        speed: 1.5,
        abilities: { open: { shield: 1, uses: 1 }, zap: { damage: 1, cooldown: 2 } },
      },
    },
    { 'count usedZap': 30 },
  ));

it('63 is 35% of 180', () =>
  expectMeans(
    {
      game: {
        extends: 'plain',
        attack: { damage: 'attacker.damage * if(defender.hp <= defender.maxHp * 0.35, 2, 1)' },
      },
      boss: { name: 'Gallows Crow', hp: 50, damage: 10 },
      hero: { hp: 180, startHp: 63, damage: 0 },
      policy: 'brawler',
      maxTurns: 1,
    },
    { hpLost: 20 },
  ));

it('a resistance of -50% is a weakness', () =>
  expectMeans(
    {
      game: { extends: 'plain', damageTypes: ['physical', 'fire'] },
      boss: { name: 'Cinder Newt', hp: 50, damage: 10, damageType: 'fire' },
      hero: { hp: 5000, damage: 0, resistances: { fire: '-50%' } },
      policy: 'brawler',
      maxTurns: 1,
    },
    { hpLost: 15 },
  ));

it('a crit doubles only the dice', () =>
  expectMeans(
    {
      game: 'd20',
      boss: { name: 'Reed Stalker', hp: 50, damage: '1d8+4' },
      hero: { hp: 5000, damage: 0, armorClass: 30 },
      policy: 'brawler',
      maxTurns: 1,
    },
    { hpLost: (2 * 4.5 + 4) / 20 },
    100_000,
  ));

it('a breath gains no bonus, and never crits', () =>
  expectMeans(
    {
      game: 'd20',
      boss: {
        name: 'Dragon',
        hp: 1000,
        toHit: 7,
        armorClass: 18,
        damage: '2d6',
        damageBonus: 4,
        abilities: { breath: { damage: 10 } },
      },
      hero: { hp: 100000, damage: 0, armorClass: 17 },
      policy: 'brawler',
      maxTurns: 100,
    },
    { hpLost: 1000 },
  ));

it('between takes fractions, and its 50 to 90 is rounded down', () =>
  expectMeans(
    {
      game: { extends: 'plain', attack: { damage: 'attacker.damage * between(0.5, 0.9)' } },
      policy: 'brawler',
      maxTurns: 1,
      hero: { hp: 1000, damage: 1 },
      boss: { name: 'B', hp: 1000, damage: 100 },
    },
    { hpLost: 69.5 },
    100_000,
  ));

it('a speed of 0 loses turns', () =>
  expectMeans(
    {
      game: { extends: 'plain', statuses: { frozen: { turns: 2, multiply: { speed: 0 } } } },
      policy: 'brawler',
      hero: { hp: 150, damage: 10 },
      boss: { name: 'B', hp: 50, damage: 1, abilities: { freeze: { status: 'frozen', uses: 1 } } },
    },
    { 'count heroSkippedTurns': 2, turns: 7, hpLost: 5 },
  ));

it('0.9 attacks is a 90% chance of one', () =>
  expectMeans(
    {
      game: { extends: 'plain', statuses: { weak: { turns: 3, multiply: { attacks: 0.9 } } } },
      policy: 'brawler',
      first: 'boss',
      hero: { hp: 100, damage: 10 },
      boss: { name: 'B', hp: 50, damage: 1, inflicts: 'weak' },
    },
    { turns: 5 / 0.9, winRate: 1 },
  ));

it('a phase ends on the turn that its condition names', () =>
  expectMeans(
    {
      game: 'plain',
      policy: 'brawler',
      hero: { hp: 100, damage: 10 },
      boss: { name: 'B', hp: 10, damage: 1, speed: 0.2, phases: { warded: { when: 'turn <= 2', invulnerable: true } } },
    },
    { turns: 3, winRate: 1 },
  ));

it('a summons brings more minions than there are cells next to the boss', () =>
  expectMeans(
    {
      game: 'plain',
      policy: { rules: [{ use: 'wait' }] },
      maxTurns: 20,
      hero: { hp: 100000, damage: 1 },
      boss: {
        name: 'B',
        hp: 100,
        damage: 0,
        abilities: { swarm: { summon: 'archer', count: 12, uses: 1 } },
        minions: { archer: { hp: 5, damage: 1, range: 10 } },
      },
    },
    { 'count spawnedArcher': 12, 'count summonsRefused': 0 },
    5,
  ));

it('minions have no limit unless one is given', () =>
  expectMeans(
    {
      game: 'plain',
      policy: { rules: [{ use: 'wait' }] },
      maxTurns: 100,
      hero: { hp: 100000, damage: 1 },
      boss: {
        name: 'B',
        hp: 100,
        damage: 0,
        abilities: { call: { summon: 'archer', cooldown: 2 } },
        rules: [{ use: 'call' }, { use: 'wait' }],
        minions: { archer: { hp: 5, damage: 1, range: 10 } },
      },
      arena: { map: HALL },
    },
    { 'count spawnedArcher': 50, 'count summonsRefused': 0 },
    5,
  ));

it('twenty telegraphs can be under way', () =>
  expectMeans(
    {
      game: 'plain',
      policy: { rules: [{ use: 'wait' }] },
      maxTurns: 100,
      hero: { hp: 100000, damage: 1 },
      boss: {
        name: 'B',
        hp: 100,
        damage: 0,
        abilities: { doom: { telegraph: 20, damage: 10 } },
        rules: [{ use: 'doom' }, { use: 'wait' }],
      },
    },
    { 'count usedDoom': 100, hpLost: 800 },
    5,
  ));

it('a status can change a roll', () =>
  expectMeans(
    {
      game: { extends: 'plain', statuses: { weak: { turns: 9, multiply: { damage: 0.5 } } } },
      boss: { name: 'Pit Ram', hp: 500, damage: 10 },
      hero: { hp: 500, damage: 1, inflicts: 'weak' },
      policy: 'brawler',
      maxTurns: 3,
    },
    { hpLost: 15 },
  ));

it('dice can keep the highest', () =>
  expectMeans(
    {
      game: 'plain',
      boss: { name: 'Dicey Toad', hp: 20, damage: '4d6kh3' },
      hero: { hp: 5000, damage: 0 },
      policy: 'brawler',
      maxTurns: 1,
    },
    { hpLost: 15869 / 1296 },
    100_000,
  ));

it('max takes three values', () =>
  expectMeans(
    {
      game: { extends: 'plain', attack: { damage: 'max(d6, d6, d6)' } },
      boss: { name: 'Trio Asp', hp: 20, damage: 0 },
      hero: { hp: 5000, damage: 0 },
      policy: 'brawler',
      maxTurns: 1,
    },
    { hpLost: 119 / 24 },
  ));

it('attacks can be rolled', () =>
  expectMeans(
    {
      game: 'plain',
      boss: { name: 'Burr Spitter', hp: 50, damage: 10, attacks: '2-5' },
      hero: { hp: 5000, damage: 0 },
      policy: 'brawler',
      maxTurns: 1,
    },
    { hpLost: 35 },
  ));

it("a status's damage can be a formula", () =>
  expectMeans(
    {
      game: { extends: 'plain', statuses: { venom: { turns: 3, damage: 'maxHp / 8' } } },
      boss: { name: 'Gall Wasp', hp: 50, damage: 0, abilities: { sting: { uses: 1, status: 'venom' } } },
      hero: { hp: 160, damage: 0 },
      policy: 'brawler',
      maxTurns: 6,
    },
    { hpLost: 60 },
  ));

it('a blow can have two types', () =>
  expectMeans(
    {
      game: { extends: 'plain', damageTypes: ['physical', 'fire'] },
      boss: { name: 'Brand Jackal', hp: 50, damage: { physical: 7, fire: 5 } },
      hero: { hp: 500, damage: 0, resistances: { fire: '50%' } },
      policy: 'brawler',
      maxTurns: 1,
    },
    { hpLost: 9 },
  ));

it('speeds of 0.8 and 1.2 tie as those of 1 and 1.5 do', async () => {
  const scenario = {
    game: 'plain',
    policy: 'brawler',
    first: 'hero',
    hero: { hp: 60, damage: '8-14', speed: 0.8 },
    boss: { name: 'B', hp: 70, damage: '4-9', speed: 1.2 },
  };
  await expectMeans(scenario, { winRate: 0.6195 }, 50_000);
  expect(await measure(scenario, 500)).toEqual(await measure(scenario, 500, { 'hero.speed': 1, 'boss.speed': 1.5 }));
});

it('a hyphen between spaces subtracts, and one that could be a range is refused', async () => {
  const scenario = {
    game: 'plain',
    policy: 'brawler',
    hero: { hp: 100, damage: '1d8+3-5' },
    boss: { name: 'B', hp: 100, damage: '1d8 + 2 - 2' },
  };
  await expect(measure(scenario, 1)).rejects.toThrow('could be a range or a subtraction');
  await expectMeans({ ...scenario, hero: { hp: 100, damage: 1 }, maxTurns: 1 }, { hpLost: 4.5 });
});

it("an ability's damage that no formula reads is refused", () =>
  expect(
    measure(
      {
        game: {
          extends: 'plain',
          stats: { atk: 1, def: 1 },
          attack: { damage: 'attacker.atk * 4 - defender.def * 2' },
        },
        boss: { name: 'Slime', hp: 2000, atk: 30, def: 20, damage: 0, abilities: { nuke: { damage: 500 } } },
        hero: { hp: 791, atk: 32, def: 31, damage: 0 },
        policy: 'brawler',
        maxTurns: 1,
      },
      1,
    ),
  ).rejects.toThrow('the ability "nuke" has a damage that would do nothing'));

it('a chance that is no number is an error', () =>
  expect(
    measure(
      {
        game: { extends: 'plain', attack: { hit: 'chance(0.5 + sqrt(attacker.accuracy - defender.evasion) / 10)' } },
        policy: 'brawler',
        hero: { hp: 100, damage: 10, accuracy: 10 },
        boss: { name: 'B', hp: 50, damage: 5, evasion: 11 },
      },
      1,
    ),
  ).rejects.toThrow('this formula gave no number'));

it('a scenario merges its boss with that of the one which it extends', () => {
  const folder = folderWith({
    'base.yaml':
      'game: plain\nboss: { name: Moss Ettin, hp: 24, damage: 2 }\nhero: { hp: 100, damage: 8 }\npolicy: brawler\n',
    's.yaml': 'extends: ./base.yaml\nboss: { damage: 5 }',
  });
  return expectMeans(join(folder, 's.yaml'), { hpLost: 10 });
});
