// Any text gets a meaning or an input error. What gets a meaning can be played, and none of it is run as code.
import fc from 'fast-check';
import { afterEach, expect, it } from 'vitest';
import { readSeries, splitValues } from '#src/content/scenario/series.js';
import { InputError } from '#src/model/errors.js';
import { compile } from '../support/stage.js';

const RUNS = Number(process.env.FUZZ ?? 200);
const CODE = ['globalThis.ran=1', '`', '"', '*/', ';', '__proto__', 'constructor'];
const NUMBERS = ['0', '1', '4', '20', '0.5', '1e9', '100000000', '9'.repeat(400)];

const textOf = (pieces, separator = '') =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 }).map((parts) => parts.join(separator));
const noise = (pieces) => fc.oneof(textOf([...pieces, ...NUMBERS, ...CODE, ' ']), fc.string());
const number = fc.constantFrom(...NUMBERS);
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));

/** Fails unless some inputs are accepted and some refused, since otherwise little was tried. */
async function fuzz(arbitrary, use) {
  const seen = new Set();
  const property = fc.asyncProperty(arbitrary, async (input) => {
    try {
      await use(input);
      seen.add('accepted');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      seen.add('refused');
    }
  });
  await fc.assert(property, { numRuns: RUNS });
  expect(seen).toEqual(new Set(['accepted', 'refused']));
}

async function play(scenario, set) {
  const match = await compile(scenario, { maxTurns: 30, ...set });
  match.play(1, 0);
  expect([...match.fight.ledger].every(Number.isInteger)).toBe(true);
}

afterEach(() => expect(globalThis).not.toHaveProperty('ran'));

it('plays any roll that it accepts', () => {
  const signs = ['-', 'd', '+', ' to ', '..', '–', '%'];
  const roll = fc.oneof(joined(number, fc.constantFrom(...signs), number), noise([...signs, '[', ']', ',']));
  const duel = fc.constantFrom('duel', 'duel-remixed', 'duel-omega', 'duel-yaml');
  const path = fc.constantFrom('boss.hp', 'boss.damage', 'hero.damage.max', 'hero.armor');
  return fuzz(fc.tuple(duel, path, roll), ([scenario, key, text]) => play(scenario, { [key]: text }));
});

it('plays any piece of gear that it accepts', () => {
  const names = ['sword', 'dagger', 'leather', 'mail', 'javelin', 'haste', 'fireblast', 'none'];
  const item = fc.oneof(
    joined(fc.constantFrom(...names), fc.constantFrom(' +', '+', ' -', ' x'), number),
    noise(names),
  );
  const hero = fc.constantFrom('shattered/warrior', 'remixed/warrior-at-lich', 'omega/recruit');
  const key = fc.constantFrom('weapon', 'armor', 'missile', 'rings', 'wands');
  return fuzz(fc.tuple(hero, key, item), ([id, slot, text]) =>
    play(
      { game: id.split('/')[0], boss: { hp: 50, accuracy: 10, evasion: 5, damage: 5 }, hero: id, policy: 'brawler' },
      { [`hero.${slot}`]: text },
    ),
  );
});

it('plays any formula that it accepts', () => {
  const words = ['attacker.damage', 'defender.hp', 'random()', '2d6', ...NUMBERS];
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...words),
      joined(tie('formula'), fc.constantFrom(' + ', ' - ', ' * ', ' / '), tie('formula')),
      joined(fc.constantFrom('floor(', 'max(1, ', 'if(chance(0.5), 0, ', '-('), tie('formula'), fc.constant(')')),
    ),
  }));
  return fuzz(fc.oneof(formula, noise([...words, '(', ')', ',', '*'])), (damage) =>
    play({ game: { extends: 'plain', attack: { damage } }, boss: { hp: 50, damage: 5 } }, {}),
  );
});

it('plays any rule that it accepts', () => {
  const use = fc.oneof(fc.constantFrom('attack', 'approach', 'dodge', 'wait', 'drink healing'), noise(['drink ']));
  const word = fc.constantFrom('hp', 'distance', 'boss.hpPct', ...NUMBERS);
  const when = fc.oneof(joined(word, fc.constantFrom('<', '/0>', '=='), word), noise(['not ', ' and ', 'hp', '<']));
  return fuzz(fc.record({ use, when }), (rule) => play({ extends: 'duel', policy: { rules: [rule] } }, {}));
});

it('gives a count and numbers for any range that it accepts', () => {
  const step = fc.oneof(fc.constant(''), joined(fc.constant(':'), number));
  const range = fc.oneof(joined(number, fc.constant('..'), number, step), noise(['..', ':', ',', '%', '-', '+']));
  return fuzz(range, (text) => {
    const series = readSeries(splitValues(text), { source: '--vary' });
    expect(Number.isInteger(series.length) && series.length > 0).toBe(true);
    expect([series.at(0), series.at(series.length - 1)].filter((value) => /^(NaN|Infinity)/.test(value))).toEqual([]);
  });
});
