// Compares bossrush with each case that was measured in a real game. Arguments pick cases by a part of their id.
import { run } from '../src/index.js';
import { paragraph, tableOf } from '../src/report/document.js';
import { toTerminal } from '../src/report/formats/terminal.js';
import { formatCount } from '../src/report/numbers.js';
import { type Comparison, compareDetails, compareHeadlines, isOff, loadCases } from './reference-cases.js';

/** A case plays twice as many fights as the real game did, and no fewer than this. */
const LEAST_FIGHTS = 50_000;

function describe({ name, real, ours, tolerance }: Comparison): string {
  const [scale, unit] = name === 'winRate' ? [100, '%'] : [1, ''];
  const decimals = real < 1 && scale === 1 ? 4 : 2;
  const show = (value: number): string => (scale * value).toFixed(decimals);
  return `${show(real)}${unit} / ${show(ours)}${unit} (±${show(tolerance)})`;
}

const filters = process.argv.slice(2);
const cases = loadCases().filter(({ id }) => filters.length === 0 || filters.some((part) => id.includes(part)));
const rows: string[][] = [];
const notes: string[] = [];
let misses = 0;
for (const real of cases) {
  process.stderr.write(`${real.id}\n`);
  const [ours] = (await run({ scenario: `reference/${real.id}`, fights: Math.max(LEAST_FIGHTS, 2 * real.fights) }))
    .results;
  const headlines = compareHeadlines(real, ours);
  const details = compareDetails(real, ours);
  const off = details.filter(isOff);
  misses += headlines.some(isOff) ? 1 : 0;
  rows.push([
    real.id,
    ...headlines.map(describe),
    `${details.length - off.length} of ${details.length}`,
    headlines.some(isOff) ? 'NO' : 'yes',
  ]);
  notes.push(...off.map((detail) => `${real.id}: ${detail.name} is off, ${describe(detail)}`));
}
process.stdout.write(
  toTerminal([
    paragraph(`Real game / bossrush (tolerance), with at least ${formatCount(LEAST_FIGHTS)} fights a case.`),
    tableOf(['Case', 'Wins', 'Turns', 'HP lost', 'Counts agree', 'Matches'], rows),
    ...notes.map(paragraph),
    paragraph(`${cases.length - misses} of ${cases.length} cases match.`),
  ]),
);
process.exitCode = misses === 0 && cases.length > 0 ? 0 : 1;
