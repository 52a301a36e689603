// The report of `replay`: one fight, turn by turn.
import type { ReplayReport } from '../../commands/replay.js';
import type { ReplayTurn } from '../../simulation/simulation.js';
import { type Block, code, heading, paragraph, type Table, tableOf } from '../document.js';
import { conditionsOf, titleOf } from './labels.js';

const VERDICTS = {
  win: 'The hero wins',
  loss: 'The hero dies',
  timeout: 'The fight times out',
  error: 'The fight fails',
} as const;

export function replayDocument(report: ReplayReport): Block[] {
  const { fight, seed, arena, outcome, turns, hpLost, lowestHp, log, legend } = report;
  const drops = Object.entries(report.drops).map(([name, count]) => `${name} × ${count}`);
  const rows = log.map((turn) => [turn.turn, turn.hero.hp, turn.boss.hp, turn.rules.join(', '), describeEvents(turn)]);
  const key = Object.entries(legend ?? {}).map(([glyph, name]) => `${glyph} ${name}`);
  return [
    heading(1, titleOf(report)),
    paragraph(`Fight ${fight} of seed ${seed}. Arena: ${arena}. ${conditionsOf(report)}`),
    ...(legend
      ? [code([key.join('   ')]), ...log.flatMap(withMap)]
      : [tableOf(['>Turn', '>Hero', '>Boss', 'Rule', 'What happened'], rows)]),
    paragraph(
      `${VERDICTS[outcome]} after turn ${turns}. HP lost: ${hpLost}. Lowest HP: ${lowestHp}.${drops.length === 0 ? '' : ` Drops: ${drops.join(', ')}.`}`,
    ),
  ];
}

export function replayTable({ log }: ReplayReport): Table {
  return tableOf(
    ['turn', 'time', 'rule', 'heroHp', 'heroX', 'heroY', 'bossHp', 'bossX', 'bossY', 'events'],
    log.map(({ turn, time, rules, hero, boss, events }) => [
      turn,
      time,
      rules.join(', '),
      hero.hp,
      hero.x,
      hero.y,
      boss.hp,
      boss.x,
      boss.y,
      events.join('. '),
    ]),
  );
}

function describeEvents({ events, turn }: ReplayTurn): string {
  return events.length === 0 && turn === 0 ? 'The fight starts.' : events.map((event) => `${event}.`).join(' ');
}

function withMap(turn: ReplayTurn): Block[] {
  const rule = turn.rules.length === 0 ? '' : ` (${turn.rules.join(', ')})`;
  return [
    paragraph(`Turn ${turn.turn}${rule}: ${describeEvents(turn)} HP: hero ${turn.hero.hp}, boss ${turn.boss.hp}.`),
    code(turn.map ?? []),
  ];
}
