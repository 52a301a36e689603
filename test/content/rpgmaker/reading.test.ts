import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { projectWith, rowNamed, SAMPLE } from '../../support/rpgmaker-project.js';

const matchupsOf = async (keys, set = undefined) =>
  (await loadScenario({ scenario: { rpgmaker: SAMPLE, ...keys }, set })).matchups;
const battleOf = async (keys, set = undefined) => (await matchupsOf({ troop: 1, ...keys }, set))[0].definition.rpgmaker;
const notesOf = async (scenario) => (await loadScenario({ scenario })).matchups[0].sources.boss.notes.join(' ');

describe("a project's files", () => {
  it('are found under www, and blank rows are skipped', async () => {
    const blanks = [null, { id: 0, name: '' }, { name: '-- Caves --', members: [], pages: [] }];
    const scenario = projectWith(({ Troops }) => Troops.push(...blanks), {}, 'www/');
    expect((await loadScenario({ scenario })).matchups.length).toBe(8);
  });

  it('are read again once they change', async () => {
    const scenario = projectWith();
    await loadScenario({ scenario });
    writeFileSync(join(scenario, 'data/Troops.json'), '\ufeff[null, {"name": "One", "members": [{"enemyId": 1}]}]');
    expect((await loadScenario({ scenario })).matchups.map(({ boss }) => boss)).toEqual(['One']);
  });

  it.each([
    [(data) => delete data.System, /System\.json: there is no such file/],
    [(data) => Object.assign(data, { States: '[\nnull,\n{"id": 1' }), /States\.json:3:\d+: this is not valid JSON/],
    [(data) => Object.assign(data, { Items: '' }), /Items\.json.*the file is empty/],
    [(data) => Object.assign(data, { Troops: {} }), /Troops\.json: the file must be a list/],
    [
      ({ Enemies }) => Enemies[1].params.fill('9', 2),
      /Enemies\.json: in row 1 \(Mud Crab\), params\[2\] must be a number/,
    ],
    [({ Skills }) => delete Skills[2].damage, /Skills\.json: in row 2 \(Guard\), damage is missing/],
    [({ Skills }) => Skills.fill(null, 1, 2), /Skills\.json: it has no skill 1/],
    [({ Classes }) => Classes.fill(null), /Actors\.json: Brannoch has class 1, which Classes\.json lacks/],
  ])('are refused with their name and the cause, case %#', (change, message) =>
    expect(loadScenario({ scenario: projectWith(change) })).rejects.toThrow(message),
  );

  it('name their enabled plugins and note tags, and run no script', async () => {
    const list = [
      { name: 'Core', status: true },
      { name: 'Off', status: false },
      { name: '----', status: true },
    ];
    const plugins = `throw new Error('ran');\nvar $plugins = ${JSON.stringify(list)};`;
    const note = '<Cooldown: 3>\n<Custom Hit>\nif (a < 3 && b > 2) {}\n</Custom Hit>';
    const scenario = projectWith(({ Skills }) => Object.assign(Skills[4], { note }), { 'js/plugins.js': plugins });
    expect(await notesOf(scenario)).toBe(
      "These results are of RPG Maker MV's default rules. They leave out the enabled plugins: Core. They leave out the note tags: <Cooldown>, <Custom Hit>.",
    );
  });
});

describe('a scenario', () => {
  it('names troops by id or name, and pairs each with each policy', async () => {
    const matchups = await matchupsOf({ troop: ['siren, mud crab*2', 1], policy: ['attack', 'auto'] });
    expect(matchups.map(({ troop, policy }) => `${troop.id} ${policy}`)).toEqual([
      '2 attack',
      '2 auto',
      '1 attack',
      '1 auto',
    ]);
  });

  it('tells namesakes apart by their ids', async () => {
    const rpgmaker = projectWith(({ Troops }) => Object.assign(Troops[2], { name: 'Reef Brute' }));
    await expect(matchupsOf({ rpgmaker, troop: 'Reef Brute' })).rejects.toThrow('one of: reefBrute#1, reefBrute#2');
    expect((await matchupsOf({ rpgmaker, troop: 'reefBrute#2' }))[0].boss).toBe('Reef Brute #2');
  });

  it('gives the party, its levels, gear, skills and items', async () => {
    const { party, items } = await battleOf({
      level: 20,
      party: { Pell: { level: 2, gear: ['Fog Robe'], skills: 'Mend' }, Brannoch: { gear: { head: 'none' } } },
      items: { 'Kelp Tonic': 3 },
      policy: { Pell: ['Kelp Tonic'], '*': 'attack' },
    });
    expect(party.map(({ name, level, equips }) => [name, level, equips])).toEqual([
      ['Pell', 2, [0, 0, 0, 6, 0]],
      ['Brannoch', 20, [1, 1, 0, 4, 0]],
    ]);
    expect([party[1].params[0], party[1].skills, party[1].policy]).toEqual([1066, [4, 5, 16, 27], 'attack']);
    expect(items.map(({ name, count }) => [name, count])).toEqual([['Kelp Tonic', 3]]);
  });

  it("lets a flag's level replace a member's own", async () => {
    const { party } = await battleOf({ party: { Pell: { level: 2 } } }, { level: 7 });
    expect(party[0].level).toBe(7);
  });

  it('says when it holds a level to the maximum, and when a change reaches no battle', async () => {
    const rpgmaker = projectWith(({ Actors }) => Object.assign(Actors[1], { maxLevel: 15 }));
    const notes = await notesOf({ rpgmaker, troop: 1, level: 20, enemies: { Siren: { atk: 1 } } });
    expect(notes).toContain('Brannoch cannot pass level 15');
    expect(notes).toContain('No battle here reaches enemies.siren');
  });

  it('changes numbers by name or id, and reports what they came to', async () => {
    const set = { 'enemies.Reef Brute.atk': 50, 'enemies.3.atk': '+10%', 'skills.thrash.formula': '-50%' };
    const [{ definition, params }] = await matchupsOf({ troop: 1 }, set);
    expect(definition.rpgmaker.enemies[0].params[2]).toBe(55);
    expect(params).toEqual({ 'enemies.3.atk': 55, 'skills.thrash.formula': '(a.atk * 3.5 - b.def * 2) * 0.5' });
    expect(rowNamed((await battleOf({})).skills, 'Thrash').damage.formula.text).toBe('a.atk * 3.5 - b.def * 2');
  });

  it('can set every number that it lists, and no other changes', async () => {
    const scenario = await loadScenario({ scenario: { rpgmaker: SAMPLE, troop: 3 } });
    const { settings } = scenario.matchups[0];
    const numbers = settings.filter(({ path, value }) => typeof value === 'number' && !path.endsWith('level'));
    const moved = numbers.map(({ path, value, type }) => [path, type === 'whole' ? (value === 3 ? 4 : 3) : 0.125]);
    const [changed] = await matchupsOf(
      { troop: 3 },
      Object.fromEntries(moved.filter(([path]) => !/partyLevel/.test(path))),
    );
    const values = new Map(changed.settings.map(({ path, value }) => [path, value]));
    expect(numbers.length).toBeGreaterThan(300);
    expect(moved.filter(([path, value]) => !/partyLevel/.test(path) && values.get(path) !== value)).toEqual([]);
  });

  it.each([
    [{ troop: 99 }, 'the project has no troop "99"'],
    [{ policy: 'careful' }, 'has no policy "careful"'],
    [{ policy: { Pell: ['Embr'] } }, 'no skill or item "Embr". Did you mean "Ember"?'],
    [{ party: { Pell: { gear: ['Harbour Blade'] } } }, 'Pell cannot wear Harbour Blade: no trait allows its type'],
    [{ party: ['Pell'], set: { 'party.oriel.level': 3 } }, '"oriel" is not in the party'],
    [{ set: { 'enemies.siren.hp': 3 } }, 'Did you mean "enemies.siren.mhp"?'],
    [{ set: { 'boss.hp': 3 } }, 'an RPG Maker battle has no "boss"'],
    [{ skills: { Ember: { formula: 'b.addState(4)' } } }, 'skills.ember.formula cannot be "b.addState(4)"'],
    [{ ignore: 'plugins' }, 'cannot be "plugins"'],
  ])('refuses %j', (keys, message) => expect(matchupsOf(keys)).rejects.toThrow(message));
});
