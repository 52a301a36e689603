import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from 'bossrush';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { toCsv } from '#src/report/formats/csv.js';
import { toMarkdown } from '#src/report/formats/markdown.js';
import { toTerminal } from '#src/report/formats/terminal.js';
import { presentCheck } from '#src/report/pages/check.js';
import { CLI, folderWith } from '../support/cli.js';
import { onGitHub, shell } from '../support/shell.js';

/** `commands` are the lines of the log that GitHub's runner would obey. */
async function step(args, files, folder = '.') {
  const root = folderWith(files);
  const summary = join(folderWith({ summary: '' }), 'summary');
  const result = await shell(`node ${CLI} ${args}`, join(root, folder), onGitHub(root, summary));
  const commands = `${result.stdout}\n${result.stderr}`.split(/[\r\n]/).filter((line) => /^\s*::|##\[/.test(line));
  return { ...result, commands, summary: readFileSync(summary, 'utf8') };
}

const FAILING = 'extends: duel\nexpect:\n  - { winRate: 90%.. }\n  - { turns: ..5, warnOnly: true }\n';

describe('on GitHub', () => {
  it("marks a failure and a warning on their lines, by paths from the repository's root", async () => {
    const { code, stdout, commands, summary } = await step('check . --format json', { 'a,b/5%:.yaml': FAILING }, 'a,b');
    expect([code, JSON.parse(stdout).passed]).toEqual([1, false]);
    expect(commands).toEqual([
      expect.stringMatching(
        /^::error file=a%2Cb\/5%25%3A.yaml,line=3,title=[^:,]+::winRate is .*at least 90%25.%0A\(cd a,b && /,
      ),
      expect.stringMatching(/^::warning file=a%2Cb\/5%25%3A.yaml,line=4,title=[^:,]+::turns is /),
    ]);
    expect(summary).toMatch(/^# Check failed.*\(cd a,b && npx .*replay/s);
  });

  it.each([
    ['check a.yaml', 'game: plain\nboss: { hp: -3, damage: 1 }', 'file=a.yaml,line=2,col=13', 'boss.hp is -3'],
    ['run a.yaml', 'boss: [', 'file=a.yaml,line=1,col=8', 'a.yaml:1:8'],
    ['check a.yaml --baseline b.json', FAILING, 'file=b.json,line=1', 'check a.yaml --baseline b.json --update'],
    ['run duel --fights many', '', '', '--fights: the value must be a whole number'],
    ['run --queu redis://:secret@host', '', '', 'Unknown argument'],
  ])('%s gets an annotation and a summary', async (args, text, place, cause) => {
    const { code, commands, summary } = await step(args, { 'a.yaml': text });
    expect([code, commands.map((line) => line.split('::')[1])]).toEqual([2, [`error ${place}`.trim()]]);
    expect(summary).toContain(cause);
    expect(summary).not.toContain('secret');
  });

  it('marks all that validate finds', async () => {
    const { commands, summary } = await step('validate', {
      'bosses/bad.yaml': 'game: plain\nhp: -3\nacuracy: 4\ndamage: 5',
      'heroes/policies/idle.yaml': 'rules:\n  - wait\n  - approach',
      'scenarios/fight.yaml': 'extends: duel\npolicy: idle',
    });
    expect(commands.map((line) => /^::(.*?),col/.exec(line)[1])).toEqual([
      'error file=bosses/bad.yaml,line=2',
      'error file=bosses/bad.yaml,line=3',
      'warning file=heroes/policies/idle.yaml,line=3',
    ]);
    expect(summary).toMatch(/^# Validation failed.*acuracy/s);
  });

  it('writes the summary once when the report is sent there too', async () => {
    const { summary } = await step('check a.yaml --format md >> "$GITHUB_STEP_SUMMARY"', { 'a.yaml': FAILING });
    expect(summary.match(/# Check failed/g)).toHaveLength(1);
  });

  it("keeps users' text from being read as a command, and JSON as it was", async () => {
    const name = '::notice::a ##[group]b';
    const files = {
      'a.yaml': `game: plain\nboss: { name: '${name}', hp: 9, damage: 1 }`,
      'b.yaml': '"x\\n::notice::y": 1',
    };
    const [table, json, bad] = await Promise.all(
      ['run a.yaml --fights 9', 'run a.yaml --fights 9 --format json --log-level warn', 'run b.yaml'].map((args) =>
        step(args, files),
      ),
    );
    expect([table.code, table.commands, json.commands]).toEqual([0, [], []]);
    expect(JSON.parse(json.stdout).results[0].boss).toBe(name);
    expect(bad.commands).toEqual([expect.stringMatching(/^::error file=b.yaml/)]);
  });
});

it('shows a baseline before and after an update, in every format', async () => {
  const fight = (hp) => `game: plain
boss: { hp: ${hp}, damage: 1, accuracy: 0, evasion: 0 }
hero: { hp: 100, damage: 10, accuracy: 100 }
policy: brawler`;
  const folder = folderWith({ 'a.yaml': fight(100) });
  const options = { scenarios: join(folder, 'a.yaml'), baseline: join(folder, 'base.json'), update: true };
  const first = presentCheck(await check(options), options);
  expect(toTerminal(first.document('terminal'))).toMatch(/turns +none +10 ± 0 +new/);
  writeFileSync(options.scenarios, fight(150));
  const { document, tables, junit } = presentCheck(await check(options), options);
  expect(toTerminal(document('terminal'))).toMatch(/turns +10 ± 0 +15 ± 0 +\+5\n/);
  expect(toMarkdown(document('page'))).toContain('| turns | 10 ± 0 | 15 ± 0 | +5 |');
  expect(junit()).toContain('turns 10 ± 0 → 15 ± 0, +5');
  expect(parse(toCsv(tables.checks()), { columns: true, bom: true })).toContainEqual(
    expect.objectContaining({ kind: 'update', subject: 'turns', baseline: '10', value: '15' }),
  );
});
