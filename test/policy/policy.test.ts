import { run } from 'bossrush';
import { expect, it } from 'vitest';
import { compile, HERO, LOW, rolls, stage } from '../support/stage.js';

const POST = { hp: 100, accuracy: 0, evasion: 0, damage: 0, sight: 1 };

function follow(rules, map, more = {}) {
  return stage({ game: 'shattered', boss: POST, start: 'asleep', arena: { map }, policy: { rules, ...more } });
}

it('takes the first rule whose condition holds and whose action is possible', async () => {
  const { play, count } = await follow(
    [{ use: 'wait', when: 'turn == 1' }, 'drink healing', 'attack', 'approach'],
    ['#####', '#@.B#', '#####'],
  );
  play(3);
  expect(['heroWaits', 'potions', 'heroSteps', 'heroAttacks'].map(count)).toEqual([1, 0, 1, 1]);
});

it('waits when no rule applies', async () => {
  const { play, count } = await follow(['attack'], ['#####', '#@.B#', '#####']);
  play(2);
  expect(count('heroWaits')).toBe(2);
});

it('walks around what it avoids, but only stops short of the rest', async () => {
  const map = ['#######', '#@~..B#', '#.....#', '#######'];
  const [around, short] = [
    await follow([{ use: 'approach', avoid: 'water' }], map),
    await follow([{ use: 'approach', shortOf: 'water' }], map),
  ];
  around.play();
  short.play();
  expect([around.cellOf(around.hero), short.cellOf(short.hero)]).toEqual([
    [2, 2],
    [1, 1],
  ]);
});

it('moves to the nearest cell of a kind, and stays there', async () => {
  const { hero, play, cellOf } = await follow(
    [{ use: 'move', to: 'water' }],
    ['##########', '#~..@.~.B#', '##########'],
  );
  play(5);
  expect(cellOf(hero)).toEqual([6, 1]);
});

it('knows only what the hero sees, unless it is omniscient', async () => {
  const rules = [{ use: 'wait', when: 'boss.visible' }, 'approach'];
  const map = ['#######', '#@.+.B#', '#######'];
  const [blind, seer] = [await follow(rules, map), await follow(rules, map, { omniscient: true })];
  blind.play(3);
  seer.play(3);
  expect([blind.count('heroSteps'), seer.count('heroSteps')]).toEqual([2, 0]);
});

it("reads the boss's facts, and dodges out of its marks", async () => {
  const policy = { rules: [{ use: 'dodge', when: 'boss.pumping' }, 'wait'] };
  const { boss, play, count } = await stage({ boss: 'shattered/goo', arena: 'none', policy });
  rolls(boss, LOW);
  play(4);
  expect([count('heroDodgeSteps'), count('pumpedAttacks')]).toEqual([2, 0]);
});

it('keeps notes, which take no time', async () => {
  const rules = [
    { use: 'remember', note: 'rested', when: 'turn == 2' },
    { use: 'wait', when: 'not note.rested' },
    'approach',
  ];
  const { fight, play, count } = await follow(rules, ['#######', '#@...B#', '#######']);
  play(3);
  expect([count('heroWaits'), count('heroSteps'), fight.now]).toEqual([1, 2, 3]);
});

it('stops a loop that spends no time, naming the rule and the first such fight', async () => {
  const when = 'hp < 70 and turn < 6';
  const policy = {
    rules: [{ use: 'remember', note: 'x', when }, { name: 'dither', use: 'forget', note: 'x' }, 'attack'],
  };
  const failure = (workers) => run({ scenario: 'duel', policy, workers }).catch((error) => error.message);
  const message = await failure(1);
  expect(message).toMatch(/in fight \d+ of seed 1, the policy loops without spending time: rule 2, "dither"/);
  expect(await failure(3)).toBe(message);
});

it.each([
  [{ use: 'atack' }, 'unknown action "atack". Did you mean "attack"?'],
  [{ use: 'move' }, '"move" needs "to"'],
  [{ use: 'attack', to: 'water' }, '"attack" takes no "to"'],
  [{ use: 'move', to: 'watr' }, 'Did you mean "water"?'],
  [{ use: 'wait', when: 'boss.pumping' }, 'unknown word "boss.pumping"'],
])('refuses the rule %j', async (rule, message) => {
  await expect(compile({ game: 'shattered', boss: POST, hero: HERO, policy: { rules: [rule] } })).rejects.toThrow(
    message,
  );
});
