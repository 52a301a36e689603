import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, validate } from 'bossrush';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { folderWith } from '../../support/cli.js';
import { bossesIn, readSheet } from '../../support/sheets.js';

describe('columns', () => {
  const row = {
    name: 'A',
    level: 6,
    count: 3,
    faces: 6,
    bonus: -1,
    none: 0,
    Attack: '1d8',
    'Move cost': 50,
    'HP (base)': 7,
    'Level 1': 99,
    Life: '30 - 34 (36 - 40)',
    Text: 'Hit: 2d6 fire',
    params: [40, 0, 6],
    moves: [{}, { hit: 7 }],
  };
  const read = (damage, rows = [row]) =>
    readSheet('a.json', JSON.stringify(rows), { columns: { hp: 'params.0', damage }, defaults: { damage: 77 } }, [
      'damage',
    ]);

  it.each([
    ['params.2', '6'],
    ['params[2]', '6'],
    ['moves.1.hit', '7'],
    ['moves.*.hit', '7'],
    ['level * 8', '48'],
    ['level - 1', '5'],
    ['params.0-params.2', '34'],
    ['moves.*.hit * 2', '14'],
    ['100 / Move cost', '2'],
    ['max(1, [HP (base)] * 2)', '14'],
    ['if(level > 5 and not (count == 2), round(level * 1.3), 1)', '8'],
    ['level * 0.1 * 10', '6'],
    [['count', 'faces'], '3-6'],
    [[1, 'level * 2'], '1-12'],
    [{ dice: 'count', sides: 'faces' }, '3d6'],
    [{ dice: 'count', sides: 'faces', plus: 'level' }, '3d6 + 6'],
    [{ dice: 'level + 1', sides: 8 }, '7d8'],
    [{ dice: 'none', sides: 'none', plus: 'level' }, '6'],
    [{ dice: 'Attack', plus: 'bonus' }, '1d8 - 1'],
    [{ column: 'Life', before: '(' }, '30-34'],
    [{ column: 'Life', after: '(', before: ')' }, '36-40'],
    [{ column: 'Attack', before: '(' }, '1d8'],
    [{ column: 'Text', match: '(\\d+d\\d+) fire' }, '2d6'],
  ])('reads %j as %s', async (mapping, damage) => expect((await read(mapping)).bosses).toEqual([`A ${damage}`]));

  it.each([
    ['levl * 8', 'has no column "levl". Did you mean "level"?'],

    ['level *', 'the formula ends'],
    ['level / 4', 'gives 1.5 in row 1'],
    ['level / none', 'gives Infinity'],
    ['Attack * 2', 'need a number here, but the cell is "1d8"'],
    ['level + 2d6', '{ dice: level, sides: 8 }'],
    ['params.3', 'no row has anything at params.3'],
    [3, 'this names no column'],
    [{ dice: 'count' }, 'add "sides"'],
    [{ dice: 'count', side: 'faces' }, 'Did you mean "sides"?'],
    [{ column: 'Text', match: '(' }, '"match" cannot use this pattern'],
  ])('refuses %j', (mapping, message) => expect(read(mapping)).rejects.toThrow(message));

  it('gives the default where a formula meets an empty cell, and says so', async () => {
    const { bosses, notes } = await read('level * 2', [row, { ...row, name: 'B', level: '' }]);
    expect(bosses).toEqual(['A 12', 'B 77']);
    expect(notes[1]).toBe('empty cells took their defaults: level * 2 in row 1.');
  });

  it('still reads a column by its name when a formula uses it', async () => {
    const text = 'name,level,armor,damage\nRat,1,1,2\nReaver,6,3,7';
    const bosses = await bossesIn('a.csv', text, { columns: { hp: 'level * 8 + armor' } }, ['hp', 'armor']);
    expect(bosses).toEqual(['Rat 9 1', 'Reaver 51 3']);
  });

  it('says in the results which column was read as what', async () => {
    const sheet = join(folderWith({ 'a.csv': 'Name,Hits,n,d,Sprite\nA,5,1,4,a.png' }), 'a.csv');
    const boss = { sheet, columns: { hp: 'Hits', damage: { dice: 'n', sides: 'd' } } };
    const [{ notes }] = (await run({ boss, fights: 1 })).results;
    expect(notes).toEqual([
      `${sheet}: read Hits as hp, n dice of d sides as damage; read Name by name; ignored the columns Sprite.`,
    ]);
  });

  it('maps and filters heroes too', async () => {
    const sheet = join(folderWith({ 'h.csv': 'name,rank,damage\nSquire,1,3\nKnight,4,8' }), 'h.csv');
    const hero = { sheet, columns: { hp: 'rank * 25' }, where: { rank: '2..' } };
    const scenario = { game: 'plain', boss: { hp: 5, damage: 1 }, hero };
    expect((await loadScenario({ scenario })).matchups.map(({ definition }) => definition.hero.hp)).toEqual([100]);
    await expect(loadScenario({ scenario: { ...scenario, hero: sheet } })).rejects.toThrow(/"hero: .*columns: { hp: /);
  });
});

describe('where', () => {
  const text = `name,hp,damage,tier,kind,floors
A,1,1,-1,Mini Boss,1-12
B,1,1,1.00,mob,11-2
C,1,1,2.00,A-,1 - 12
D,1,1,5,A,112
E,1,1,1/4,,3
F,1,1,?,mob,3`;
  const read = (where) => readSheet('a.csv', text, { where }, []);

  it.each([
    [{ tier: 1 }, 'B'],
    [{ tier: -1 }, 'A'],
    [{ tier: 0.25 }, 'E'],
    [{ floors: '1-12' }, 'AC'],
    [{ kind: 'mini_boss' }, 'A'],
    [{ kind: 'a' }, 'D'],
    [{ kind: '' }, 'E'],
    [{ tier: '2..5' }, 'CD'],
    [{ tier: '0.25..1.5' }, 'BE'],
    [{ tier: '..0' }, 'A'],
    [{ tier: ['2..', -1] }, 'ACD'],
    [{ kind: { not: 'mob' } }, 'ACDE'],
    [{ kind: { not: ['mob', ''] }, tier: { not: '2..3' } }, 'AD'],
  ])('%j keeps %s', async (where, kept) => expect((await read(where)).bosses.join('')).toBe(kept));

  it('tells of values that no row has, and of cells that no range can hold', async () => {
    expect((await read({ kind: { not: 'mop' }, tier: '0..' })).notes.slice(1)).toEqual([
      '"where" names mop, which no row has in kind.',
      'these values of tier are no numbers, and so lie in no range: ?.',
    ]);
  });

  it.each([
    [{ tier: '5..2' }, 'Did you mean 2..5?'],
    [{ kind: 'not mob' }, '{ not: boss }'],
    [{ tier: { min: 2 } }, 'a range such as 2..5'],
  ])('refuses %j', (where, message) => expect(read(where)).rejects.toThrow(message));

  it('looks into a JSON list', async () => {
    const rows = [['a', 'boss'], ['boss'], []].map((tags, at) => ({ name: `N${at}`, hp: 1, damage: 1, tags }));
    expect(await bossesIn('a.json', JSON.stringify(rows), { where: { tags: 'boss' } }, [])).toEqual(['N0', 'N1']);
    expect(await bossesIn('a.json', JSON.stringify(rows), { where: { 'tags.0': 'boss' } }, [])).toEqual(['N1']);
  });
});

describe('an error shows a way out that works', () => {
  const failureOf = (...parameters) => bossesIn(...parameters).catch(({ message }) => message);
  const examplesIn = (message) =>
    [...message.matchAll(/"((?:boss|columns|ignore): [^"]+)"/g)].map(([, yaml]) => {
      const { sheet: _sheet, ...options } = parse(yaml).boss ?? parse(yaml);
      return options;
    });

  it.each([
    ['name,hp,damage,speed\nMite,20,2,6', 'speed', ['Mite 6', 'Mite 1', 'Mite 1']],
    ['name,hp,damage,Attacks\nMite,20,2,70', 'attacks', ['Mite 70', 'Mite 1', 'Mite 1']],
    ['name,hp,damage,drops\nTough,12,1d4,coin:3', 'hp', ['Tough 12']],
    ['name,hp,damage\nHound,30 - 34 (36 - 40),5\nAbbot,88 (95),7', 'hp', ['Hound 30-34 Abbot 88']],
    ['name,hp,damage,range\nImp,8,1,5 ft.', 'range', ['Imp 5', 'Imp 1']],
    ['[{"name":"Imp","hp":8,"damage":1,"armor":[{"type":"hide","value":3}]}]', 'armor', ['Imp 3', 'Imp 0']],
    ['[{"name":{"str":"Imp"},"hp":8,"damage":1}]', 'hp', ['Imp 8', 'a, row 1 8']],
  ])('for %j', async (text, path, outcomes) => {
    const file = text.startsWith('[') ? 'a.json' : 'a.csv';
    const mended = examplesIn(await failureOf(file, text)).map((options) => bossesIn(file, text, options, [path]));
    expect((await Promise.all(mended)).map((bosses) => bosses.join(' '))).toEqual(outcomes);
  });

  it('for a missing column, in validate too', async () => {
    const file = join(folderWith({ 'a.csv': 'name,hp,atk,def\nGolem,28,6,1' }), 'a.csv');
    const [{ message }] = (await validate({ files: [file] })).findings;
    expect(message).toMatch(
      /a\.csv:2:1: boss\.damage is missing .*columns: { damage: .* unused columns are atk, def\.$/,
    );
  });

  it('refuses a rating in a row that is filtered out, but not a 4, a total or the ticks of Omega', async () => {
    const text = 'name,hp,damage,speed\nSlug,5,1,2\nHare,5,1,4\n';
    expect(await failureOf('a.csv', `${text}Bat,5,1,9`, { where: { name: 'Slug' } })).toContain(
      '9 looks like a rating',
    );
    expect(await bossesIn('a.csv', `${text}Total,10,2,6`, {}, ['speed'])).toEqual(['Slug 2', 'Hare 4']);
    const omega = { defaults: { extends: 'omega/goblin' } };
    expect(await bossesIn('a.csv', 'name,speed\nSlug,9', omega, ['speed'], 'omega')).toEqual(['Slug 9']);
  });
});

describe('numbers', () => {
  const read = (separator, cells, options) => {
    const text = [
      ['name', 'hp', 'damage', 'armor', 'critFactor'],
      ['A', ...cells.map((cell) => `"${cell}"`)],
    ];
    const csv = text.map((row) => row.join(separator)).join('\n');
    return bossesIn('a.csv', csv, options, ['hp', 'damage', 'armor', 'critFactor'], 'percent');
  };

  it.each([
    [';', ['300', '6-14', '1.200', '1,5'], '300 6-14 1200 1.5'],
    [';', ['300', '6', '1,200', '1.5'], '300 6 1200 1.5'],
    [';', ['2.500', '6', '7', '2'], '2500 6 7 2'],
    [';', ['2.000', '6', '1.200,5', '2'], '2000 6 1200.5 2'],
    [',', ['2,500', '1,000 - 1,200', '1.200', '150%'], '2500 1000-1200 1.2 1.5'],
    [',', ['60.000', '6', '1,200.5', '2'], '60 6 1200.5 2'],
    ['\t', ['1,250,000', "1'000", '1\u00a0200', '１．５'], '1250000 1000 1200 1.5'],
  ])('between %j reads %j', async (separator, cells, values) =>
    expect(await read(separator, cells)).toEqual([`A ${values}`]),
  );

  it.each([
    [';', '1.200', 'comma'],
    [',', '1,200', 'point'],
  ])('between %j refuses an armor of %s until the mark is stated', async (separator, armor, decimal) => {
    await expect(read(separator, ['5', '6', armor, '2'])).rejects.toThrow('could mark thousands or decimals');
    expect(await read(separator, ['5', '6', armor, '2'], { decimal })).toEqual(['A 5 6 1200 2']);
  });

  it('reads a point as decimal where the path cannot hold thousands', async () => {
    expect(await bossesIn('a.csv', 'name;hp;damage;speed\nA;5;1;1.125', {}, ['speed'])).toEqual(['A 1.125']);
  });

  it('takes no hint from a column that is not read', async () => {
    const text = 'name,hp,damage,speed,floors\nA,5,1,1.125,"1,2"';
    expect(await bossesIn('a.csv', text, {}, ['speed'])).toEqual(['A 1.125']);
  });
});

describe('files', () => {
  const rat = '{"name":"Rat","hp":10,"damage":2}';

  it.each([
    ['a.json', `[\nnull,\n${rat},null]`],
    ['a.json', `// Made by hand.\n[${rat},]`],
    ['a.json', '[{"name":"Rat","hp":10,"damage":2,"weight":NaN,"//":1,"//":2}]'],
    ['a.json', `{"data":{"items":[{"id":1}],"monsters":[${rat}]}}`],
    ['a.json', '{"version":1,"monsters":{"Rat":{"hp":10,"damage":2}}}'],
    ['a.json', '[["name","hp","damage"],["Rat",10,2]]'],
    ['a.yaml', '- { name: Rat, hp: 10, damage: 2 }'],
    ['a.csv', 'name,hp,damage\nstring,int,int\n,-,-\nRat,10,2\nGrand total,10,2'],
    ['a.csv', 'size,name,hp,damage\nAverage,Rat,10,2\n,Total,10,2'],
  ])('reads %s: %j', async (name, text) => expect(await bossesIn(name, text)).toEqual(['Rat 10 2']));

  it.each([
    ['a.json', `[\n${rat}\n${rat}]`, 'a.json:3:1: this is not valid JSON: comma expected'],
    ['a.json', '[{"hp":1,"hp":2,"damage":1}]', 'this key is given twice'],
    ['a.json', `[${rat},5]`, 'item 2 of the list is no row'],
    ['a.json', `{"a":[${rat}],"b":[${rat}]}`, 'several keys could hold the rows: a, b'],
    ['a.csv', 'name,hp,damage\n"a\nb",1,1\n"Rat,10,2\nOx,1,1', 'a.csv:4:1: this is not valid CSV'],
    ['a.csv', 'name,hp,damage\nRat,10,2\nname,damage,hp\nOx,3,50', 'a.csv:3:1: this is a second header'],
    ['a.csv', `name,hp,damage\n${'Rat,10,2\n'.repeat(1001)}`, 'past the limit of 1000 rows'],
  ])('refuses %s, case %#', (name, text, message) => expect(bossesIn(name, text)).rejects.toThrow(message));

  it('reads a JSON file of 12 MB', async () => {
    const rows = Array.from({ length: 3000 }, (_, at) => ({
      name: `Grub ${at}`,
      hp: 16,
      damage: 2,
      text: 'lore '.repeat(800),
    }));
    expect(await bossesIn('a.json', JSON.stringify(rows), { where: { name: 'Grub 7' } })).toEqual(['Grub 7 16 2']);
  });

  it.each(['a.csv', 'a.json', 'a.xlsx'])('refuses %s past 50 MB', async (name) => {
    const boss = join(folderWith({ [name]: '' }), name);
    truncateSync(boss, 53e6);
    await expect(loadScenario({ boss })).rejects.toThrow('(50 MB)');
  });

  it('sees a change of the file in the same process', async () => {
    const boss = join(folderWith({}), 'a.csv');
    for (const hp of [10, 20]) {
      writeFileSync(boss, `name,hp,damage\nRat,${hp},2`);
      expect((await loadScenario({ boss })).matchups[0].definition.boss.hp).toBe(hp);
    }
  });
});
