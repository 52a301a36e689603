// Measures how often `check` raises a false alarm, and how often it catches a real change. Each trial has its own
// baseline and seeds.

import { readExpectations } from '../src/commands/check/expectations.js';
import {
  bandGuard,
  baselineGuard,
  baselineSampleOf,
  decideGuards,
  type Guard,
  measureBaseline,
  type PlayUpTo,
} from '../src/commands/check/guards.js';
import type { Matchup } from '../src/content/scenario/matchup.js';
import { loadScenario } from '../src/content/scenario/scenario.js';
import { tableOf } from '../src/report/document.js';
import { toTerminal } from '../src/report/formats/terminal.js';
import { formatCount, formatRate } from '../src/report/numbers.js';
import type { Played } from '../src/session/fight-series.js';
import { FightPlayer } from '../src/simulation/match/fight-player.js';
import { compileFight } from '../src/simulation/match/load-match.js';
import { Gate, type Sample } from '../src/stats/gate.js';
import { rate } from '../src/stats/intervals.js';
import { emptyTally, mergeTally } from '../src/stats/tally.js';

const TRIALS = Number(process.argv[2] ?? 500);
/** Each guard is judged as one of this many, as in a suite of the nine bosses played two ways. */
const SUITE = 100;
/** The duel's exact answers: boss HP 150 wins 0.499630 in 23.9705 turns, and 153 wins 0.4689. */
const EXACT = { 'boss.hp': 150, winRate: 0.49963, winRateAt153: 0.4689 };

const load = (boss: number, more: object = {}) =>
  loadScenario({ scenario: { extends: 'duel', ...more }, set: { 'boss.hp': boss } });
const base = await load(EXACT['boss.hp'], { expect: { winRate: `${EXACT.winRate}..` } });
const [matchup] = base.matchups;
const compiled = await compileFight(matchup.definition);
const player = new FightPlayer(compiled, 0);
const gate = new Gate(SUITE);
let ids = 0;

function playerFor(played: Matchup, seed: number): PlayUpTo {
  const tally = emptyTally();
  player.switchTo(++ids, played.definition);
  return async (matchups, fights) => {
    if (matchups.length === 0) return new Map();
    mergeTally(tally, player.play(seed, tally.fights, fights));
    return new Map([[matchup, { matchup: played, tally, unfinished: null }]]);
  };
}

const toleranceAt = async (tolerance: object) =>
  readExpectations(await load(EXACT['boss.hp'], { tolerance })).tolerances;
const off = { winRate: 'off', timeoutRate: 'off', turns: 'off', hpLost: 'off' };
const { tolerances: defaults, bands } = readExpectations(base);
const moved = (await load(153)).matchups[0];
const halfOfMove = await toleranceAt({ ...off, winRate: (EXACT.winRate - EXACT.winRateAt153) / 2 });
// Boss HP 125 takes 21.53 turns, which is 10.2% fewer.
const shorter = (await load(125)).matchups[0];
const CASES = [
  { title: 'Nothing changed', played: matchup, tolerances: defaults, stated: [] },
  {
    title: 'Nothing changed, and a band ends at the exact win rate',
    played: matchup,
    tolerances: [],
    stated: bands.map(bandGuard),
  },
  { title: 'The win rate moves by twice its tolerance', played: moved, tolerances: halfOfMove, stated: [] },
  {
    title: 'Mean turns move by twice their tolerance',
    played: shorter,
    tolerances: await toleranceAt({ ...off, turns: '5.1%' }),
    stated: [],
  },
].map((trial) => ({ ...trial, failures: 0, fights: 0 }));

player.play(0, 0, 20_000);
player.specialize();
for (let trial = 0; trial < TRIALS; trial++) {
  for (const one of CASES) {
    const measured =
      one.tolerances.length === 0
        ? undefined
        : await measureBaseline(new Map([[matchup, one.tolerances]]), gate, playerFor(matchup, 2 * trial));
    const drifts = one.tolerances.map((tolerance) =>
      baselineGuard(matchup, tolerance, baselineSampleOf(tolerance, measured?.get(matchup) as Played) as Sample, false),
    );
    const guards: Guard[] = [...one.stated, ...drifts];
    const decisions = [...(await decideGuards(guards, gate, playerFor(one.played, 2 * trial + 1))).values()];
    one.failures += decisions.some(({ verdict }) => verdict === 'outside') ? 1 : 0;
    one.fights += Math.max(...decisions.map(({ fights }) => fights));
  }
}
const rows = CASES.map(({ title, failures, fights }) => [
  title,
  `${failures} of ${TRIALS}`,
  formatRate(rate(failures, TRIALS)),
  formatCount(Math.round(fights / TRIALS)),
]);
process.stdout.write(toTerminal([tableOf(['Case', '>Failed', 'Rate', '>Mean fights'], rows)]));
