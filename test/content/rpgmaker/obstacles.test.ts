import { expect, it } from 'vitest';
import { loadScenario, readScenario } from '#src/content/scenario/scenario.js';
import { eventPage, projectWith, rowNamed } from '../../support/rpgmaker-project.js';

async function reasonOf(change, keys = {}) {
  const { unplayed } = await readScenario({ scenario: { rpgmaker: projectWith(change), troop: 1, ...keys } });
  return unplayed[0]?.reason ?? 'played';
}

const withPages =
  (...pages) =>
  ({ Troops }) => {
    for (const troop of [Troops[1], Troops[3]]) troop.pages = pages;
  };
const withFormula = (name, formula) => (data) => Object.assign(rowNamed(data.Skills, name).damage, { formula });
const withCommonEvents =
  (...events) =>
  (data) => {
    rowNamed(data.Skills, 'Thrash').effects.push({ code: 44, dataId: 1, value1: 0, value2: 0 });
    if (events.length > 0) data.CommonEvents = [null, ...events.map((list) => ({ name: 'Call', ...eventPage(list) }))];
  };
const ON_SWITCH = { switchValid: true, switchId: 2 };
const CHEATS = 'b.addState(4); 10';

it.each([
  ['text, pictures and sound', withPages(eventPage([[101], [401, 'Hi'], [231], [250], [0]])), {}, 'played'],
  ['a change of HP', withPages(eventPage([]), eventPage([[101], [331]])), {}, "Event page 2 changes an enemy's HP."],
  ['the same, ignored', withPages(eventPage([[331]])), { ignore: 'events' }, 'played'],
  ['an unknown command', withPages(eventPage([[999]])), {}, 'code 999'],
  ['a script in a branch', withPages(eventPage([[111, 12, 'x()']])), {}, 'runs a script'],
  ['a page with no condition', withPages(eventPage([[331]], {})), {}, 'played'],
  ['a page whose switch stays off', withPages(eventPage([[331]], ON_SWITCH)), {}, 'played'],
  ['a switch that is on', withPages(eventPage([[331]], ON_SWITCH)), { switches: [2] }, 'page 1'],
  ['a switch that a page sets', withPages(eventPage([[331]], ON_SWITCH), eventPage([[121, 2, 2, 0]])), {}, 'page 1'],
  ["a switch of an enemy's action", withPages(eventPage([[121, 1, 1, 0]])), { troop: 3 }, 'sets a switch'],
  ['a variable that nothing reads', withPages(eventPage([[122, 1, 1, 0, 0, 5]])), {}, 'played'],
  ['a variable of the scenario', withPages(eventPage([[122, 1, 1, 0, 0, 5]])), { variables: { 1: 2 } }, 'variable'],
  ['a common event of text', withCommonEvents([[101], [117, 1]]), {}, 'played'],
  ['a common event in another', withCommonEvents([[117, 2]], [[336]]), {}, 'event 2 (Call), which transforms'],
  ['no file of common events', withCommonEvents(), {}, '"Thrash" runs common event 1, but'],
  ["an enemy's formula", withFormula('Thrash', CHEATS), {}, 'Setting skills.thrash.formula'],
  ['the same, replaced', withFormula('Thrash', CHEATS), { skills: { Thrash: { formula: 10 } } }, 'played'],
  ['a formula that auto weighs', withFormula('Ember', CHEATS), {}, '--ignore formulas'],
  ['the same, under attack', withFormula('Ember', CHEATS), { policy: 'attack' }, 'played'],
  ['the same, in a rule', withFormula('Ember', CHEATS), { policy: { Pell: ['Ember'] } }, '"Ember"'],
  ['a variable with no value', withFormula('Thrash', 'v[1]'), {}, '"Thrash"'],
  ['a variable with one', withFormula('Thrash', 'v[1]'), { variables: { 1: 9 } }, 'played'],
  ['time progress', ({ System }) => Object.assign(System, { battleSystem: 1 }), {}, 'ignore: [timeProgress]'],
  ["MZ's turns", ({ System }) => Object.assign(System, { battleSystem: 0 }), {}, 'played'],
  ['only hidden enemies', ({ Troops }) => Object.assign(Troops[1].members[0], { hidden: true }), {}, 'start hidden'],
])('judges %s', async (_title, change, keys, expected) => expect(await reasonOf(change, keys)).toContain(expected));

it('follows a state that grants a skill and Auto Battle', async () => {
  const change = (data) => {
    data.Skills.push({ ...data.Skills[1], name: 'Gift', damage: { ...data.Skills[1].damage, formula: CHEATS } });
    const traits = [
      [62, 0],
      [43, data.Skills.length - 1],
    ].map(([code, dataId]) => ({ code, dataId, value: 1 }));
    data.States.push({ ...data.States[2], name: 'Wild', traits });
    rowNamed(data.Skills, 'Thrash').effects.push({ code: 21, dataId: data.States.length - 1, value1: 1, value2: 0 });
  };
  expect(await reasonOf(change, { policy: 'attack' })).toContain('The formula of "Gift"');
});

it('refuses a scenario with no troop to play, with the reason', () =>
  expect(loadScenario({ scenario: projectWith(withPages(eventPage([[340]]))), troop: 1 })).rejects.toThrow(
    '"Reef Brute": Event page 1 ends the battle. To play on without what is missing, add "ignore: [events]" or --ignore events.',
  ));
