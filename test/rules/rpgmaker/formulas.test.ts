import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { checkDamageFormula } from '#src/rules/rpgmaker/formula/check.js';
import { playBattle, skill } from '../../support/rpgmaker.js';

const play = (formula) =>
  playBattle({
    party: [{ atk: 30, level: 7 }],
    enemies: [{ mhp: 9000, def: 4 }],
    skills: [skill(1, { formula })],
    variables: { 3: 12 },
  });

it.each([
  'a.atk * 4 - b.def * 2',
  '',
  'b.level * 2',
  '(b.level || 3) + a.level ** 2 % 5',
  'b._enemyId === 1 && a._enemyId == undefined ? 40 : 1',
  '(a.atk > 5) * 9 + !b.isStateAffected(4) + (7.9 | 0) - -v[3]',
  'if (b.hpRate() < 0.5) { 1 } else if (a.atk) { 25 } else 3',
  '50; if (a.atk < 0) 2',
  '50; var unused = 3',
  'var x = 2, y; x *= a.atk; x++ + ++x + (y === undefined)',
  'let x = 5; { let x = 9; x += 1 } const y = x; y * 2 // Twice.',
  'if (a.atk > 1) dmg = 8; else dmg = 9; dmg',
  'Math.floor(10 * (1 - 0.9)) + Math.round(-2.5) + Math.max(1, 9, 3) + Math.log(a.atk) * Math.PI',
])('gives what JavaScript does for %j', async (formula) => {
  const a = { atk: 30, level: 7 };
  const b = { def: 4, _enemyId: 1, hpRate: () => 1, isStateAffected: () => false };
  const wanted = Math.round(Math.max(runInNewContext(formula, { a, b, v: { 3: 12 } }), 0) || 0);
  expect(9000 - (await play(formula)).hp.X).toBe(wanted);
});

it('draws for Math.random and Math.randomInt', async () => {
  expect((await play('Math.randomInt(21) + Math.random() * 100')).hp.X).toBe(9000 - 60);
});

it('stops at a formula that divides by 0, where the engine would go on with no number as HP', async () => {
  await expect(play('a.atk / (b.def - 4)')).rejects.toThrow('the damage formula of Skill 1 gave no number');
});

it.each([
  ['b.addState(4); 10', 'it calls b.addState'],
  ['a.atk + v[4]', 'it reads game variable 4, which is not set'],
  ['v[a.atk]', 'it has no plain number as the id in v[a.atk]'],
  ['v[3] = 1', 'it changes v[3]'],
  ['a.constructor', 'it reads a.constructor'],
  ['Math.constructor("x")', 'it calls Math.constructor'],
  ['$gameParty.gold()', 'it calls $gameParty.gold'],
  ['"10"', 'it uses "10"'],
  ['while (true) {}', 'it uses while (true) {}'],
  ['combo += 1', 'it uses combo'],
  ['if (a.atk > 9) x = 1; x', 'it can use x before setting it'],
  ['const x = 1; x = 2', 'it changes the constant x'],
  ['sign = -1; 5', "it sets sign, which is a name of the engine's own"],
  ['a.atk *', 'it is not valid JavaScript: Unexpected token (1:7)'],
  [`${'!'.repeat(300)}1`, 'it is nested more than 200 deep'],
])('refuses formula %#', (formula, reason) => {
  expect(checkDamageFormula(formula, { 3: 12 })).toBe(reason);
});
