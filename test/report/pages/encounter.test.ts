import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { toCsv } from '#src/report/formats/csv.js';
import { toTerminal } from '#src/report/formats/terminal.js';
import { mayWrite } from '#src/report/output/file-names.js';
import { renderFiles } from '#src/report/output/report-files.js';
import { replayDocument, replayTable } from '#src/report/pages/replay.js';
import { presentRun } from '#src/report/pages/run.js';
import { handMadeRuns } from '../../support/encounter-ledger.js';

function present(runs) {
  return presentRun({ version: '1', seed: 1, results: [handMadeRuns(runs).result], matrix: [] }, null);
}

describe("an encounter's report", () => {
  it('speaks of rounds, runs and the party', () => {
    const text = toTerminal(present({ ends: [null, null, null, 1] }).document('terminal'));
    expect(text).toMatch(/Anyone down +3 +75%/);
    expect(text).toMatch(/cleric +25% .* 21.5 ± 2.1/);
    expect(text).toMatch(/crypt +100% \S+ +25%/);
    expect(text).toContain('Enemies: floor. Party: party. Runs: 4.');
    expect(text).not.toMatch(/hero|boss\b|turn/i);
  });

  it('shows the deadliest of 200 stages in a terminal, and all of them on a page', () => {
    const stages = Array.from({ length: 200 }, (_, at) => `room ${at + 1}`);
    const ends = [null, ...Array(60).fill(149), ...Array.from({ length: 39 }, (_, at) => at + 1)];
    const { document } = present({ stages, ends });
    const [terminal, page] = ['terminal', 'page'].map((destination) => toTerminal(document(destination)));
    const rooms = (text) => text.match(/^ {2}room \d+/gm).map((row) => Number(row.slice(7)));
    expect(rooms(terminal)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 150, 200]);
    expect(terminal).toMatch(/30% \S+ of runs end in the other 188\./);
    expect(rooms(page)).toHaveLength(200);
    expect(page).toContain('More runs end in the stage "room 150" than in any other: 60%');
  });

  it("keeps users' names as text in every file, and writes only files that --out expects", async () => {
    const files = await renderFiles(
      present({ members: ['<b>x</b>', 'y'], stages: ['=A1', '*b*'], ends: [null, 0, 1] }),
    );
    expect([...files.keys()].filter((name) => !mayWrite('run', name))).toEqual([]);
    expect(files.get('report.html')).not.toContain('<b>x');
    expect(files.get('report.md')).toContain('| \\*b\\* |');
    expect(parse(files.get('stages.csv'), { columns: true })).toMatchObject([
      { stage: "'=A1", fights: '3' },
      { stage: '*b*', fights: '2', lossRate: '0.5' },
    ]);
    const [summary] = parse(files.get('summary.csv'), { columns: true });
    expect(summary).toMatchObject({ anyDownRate: '1', 'members.y.damageDealt': '21' });
    expect(files.get('breakdown.csv')).toContain(',memberHealing,y,1,1,1,3\n');
  });
});

describe("an encounter's replay", () => {
  const creature = (name, side, hp, more = {}) => ({
    name,
    side,
    hp,
    maxHp: 30,
    statuses: [],
    resources: {},
    turnResources: [],
    ...more,
  });
  const party = [
    creature('knight', 'party', 0, { resources: { action: 1, rage: 0 }, turnResources: ['action'] }),
    creature('cleric', 'party', 12, { resources: { mp: 5 }, statuses: ['burn'] }),
  ];
  const rats = Array.from({ length: 20 }, (_, at) => creature(`rat ${at + 1}`, 'enemies', at === 19 ? 4 : 0));
  const round = (turn, stage, enemies) => ({
    turn,
    stage,
    rules: [],
    events: ['A hit'],
    creatures: [...party, ...enemies],
  });
  const log = [round(1, 'gate', rats), round(2, 'gate', rats), round(3, 'crypt', [creature('ogre', 'enemies', 9)])];
  const report = {
    ...handMadeRuns({ ends: [1] }).result,
    fight: 0,
    seed: 1,
    arena: 'none',
    outcome: 'loss',
    turns: 3,
    hpLost: 9,
    lowestHp: 0,
    log,
  };

  it('has one heading for each stage, and one line of state for each round', () => {
    const text = toTerminal(replayDocument(report));
    expect(text.match(/^(Stage: \w+|Round \d)$/gm)).toEqual([
      'Stage: gate',
      'Round 1',
      'Round 2',
      'Stage: crypt',
      'Round 3',
    ]);
    expect(text).toContain('knight down, cleric 12/30 (mp 5, burn)  |  rat 20 4/30, 19 down\n');
    expect(text).toContain('knight down, cleric 12/30 (burn)  |  ogre 9/30\n');
    expect(text).toContain('The party falls after round 3, in the stage "crypt".');
  });

  it('has a CSV row for each creature in each round', () => {
    const rows = parse(toCsv(replayTable(report)), { columns: true });
    expect(rows).toHaveLength(22 + 22 + 3);
    expect(rows.at(-2)).toMatchObject({ round: '3', stage: 'crypt', name: 'cleric', hp: '12', resources: 'mp 5' });
  });
});
