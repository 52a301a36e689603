// A rule that cannot be played stops the run, with the place in the user's file where there is one.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { folderWith } from '../support/cli.js';
import { duel, measure } from '../support/figures.js';
import { room } from '../support/stage.js';

const NOTHING = '0 / defender.evasion';
const cursed = (hex) => ({ game: { statuses: { hex: { turns: 3, ...hex } } }, boss: { inflicts: 'hex' }, maxTurns: 3 });
const using = (move) => ({ boss: { abilities: { move }, minions: { imp: { hp: 1, damage: 0 } } } });

async function errorOf(parts) {
  const text = stringify(duel(parts));
  const error = await measure(join(folderWith({ 's.yaml': text }), 's.yaml'), 1).catch((thrown) => thrown);
  const [, line] = /s\.yaml:(\d+):\d+: /.exec(error.message) ?? [];
  return { message: error.message, line: text.split('\n')[line - 1] };
}

it.each([
  ['an endless damage', { boss: { damage: '1 / evasion' } }, '1 / evasion', 'gave no number'],
  ['an endless heal', cursed({ heal: '1 / evasion' }), '1 / evasion', 'gave no number'],
  ['an endless duration', cursed({ turns: '1 / evasion' }), '1 / evasion', 'gave no number'],
  ['an endless cooldown', using({ damage: 1, cooldown: '1 / evasion' }), '1 / evasion', 'gave no number'],
  ['attacks that are no number', { boss: { attacks: NOTHING } }, NOTHING, 'gave no number'],
  ['a max HP that is no number', cursed({ add: { maxHp: NOTHING } }), NOTHING, 'gave no number'],
  ['a speed that is no number', cursed({ add: { speed: NOTHING } }), NOTHING, 'gave no number'],
  [
    'a resistance that is no number',
    cursed({ add: { resistances: { physical: NOTHING } } }),
    NOTHING,
    'gave no number',
  ],
  [
    'a stat that is no number',
    { ...cursed({}), game: { statuses: { hex: { turns: 3, add: { evasion: NOTHING } } } } },
    NOTHING,
    'gave no number',
  ],
  ['no number in a comparison', { game: { attack: { hit: `${NOTHING} > 1` } } }, NOTHING, 'gave no number'],
  [
    'no number in a rule',
    { boss: { rules: [{ use: 'attack', when: '0 / shield < 1' }] } },
    '0 / shield',
    'gave no number',
  ],
  ['no number in a phase', { boss: { phases: { odd: { when: 'sqrt(0 - hp) < 1' } } } }, 'sqrt', 'gave no number'],
  [
    'no number in a policy',
    { policy: { rules: [{ use: 'wait', when: 'chance(0 / shield)' }] } },
    'chance',
    'gave no number',
  ],
  [
    'ends out of order',
    { boss: { damage: 'between(hp, 5)' } },
    'between',
    'between 1000 and 5. Put the lower end first',
  ],
  ['a formula that reads itself', { boss: { damage: 'damage + 1' } }, 'damage + 1', 'depends on its own value'],
  [
    'an accuracyFactor that nothing reads',
    { ...using({ damage: 1, accuracyFactor: 2 }), game: { attack: { hit: 'true' } } },
    'move',
    'would multiply nothing',
  ],
])('%s is an error at its line', async (_title, parts, written, reason) => {
  const { message, line } = await errorOf(parts);
  expect(message).toContain(reason);
  expect(line, message).toContain(written);
});

it.each([
  ['too many blows', { boss: { attacks: 'hp * 11' } }, 'Boss would strike 11000 times in one attack'],
  ['too low a speed', cursed({ add: { speed: -0.9999 } }), 'must be from 0.001 to 1000'],
  ['too high a speed', cursed({ add: { speed: 1000 } }), 'is 1001, but must be from 0.001 to 1000'],
  [
    'too many minions',
    {
      ...using({ summon: 'imp', count: 150 }),
      arena: { map: room(20, 20).join('\n'), hero: [1, 1], boss: [9, 9] },
      maxTurns: 2,
    },
    'more than 200 minions at once',
  ],
  [
    'too many telegraphs',
    { boss: { speed: 10, abilities: { doom: { damage: 1, telegraph: 100 } } }, maxTurns: 60 },
    '500 telegraphs',
  ],
  [
    'a total past 2^53',
    { ...cursed({ heal: 1e15 }), boss: { damage: 9e14, inflicts: 'hex' }, hero: { hp: 1e15 }, maxTurns: 11 },
    'cannot be counted exactly',
  ],
  [
    'a policy that spends no time',
    { policy: { rules: ['remember', 'forget'].map((use) => ({ use, note: 'it' })) } },
    'time',
  ],
])('%s stops the fight, and names it', async (_title, parts, reason) => {
  const { message } = await errorOf(parts);
  expect(message).toContain(reason);
  expect(message).toContain('fight 0 of seed 1');
});
