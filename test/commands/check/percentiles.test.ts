import { join } from 'node:path';
import { check, tune } from 'bossrush';
import { expect, it } from 'vitest';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { Measure } from '#src/model/measures.js';
import { compileFight } from '#src/simulation/match/load-match.js';
import { bossrush, folderWith } from '../../support/cli.js';
import { launchBossrush, startRedis } from '../../support/running.js';

/** The hero takes one blow and wins, so the true p5 of HP lost is 1,000,150 and its p95 is 1,002,850. */
const ONE_BLOW = `game: plain\npolicy: brawler\nfirst: boss\nhero: { hp: 10000000, damage: 10 }
boss: { name: B, hp: 10, damage: 1000000-1003000 }\n`;
const fileOf = (text) => join(folderWith({ 's.yaml': text }), 's.yaml');

it('judges either end of a band by exact counts, and prints a figure on the same side', async () => {
  const bands = {
    'hpLost.p5: ..1001000': 'pass',
    'hpLost.p5: 1001000..': 'fail',
    'hpLost.p95: 1002500..': 'pass',
    'netHpLostInWins.p95: ..1002500': 'fail',
    'worstSpike.p50: 1001300..1001700': 'pass',
    'lowestHpInWins.p5: 8997000..8997300': 'pass',
  };
  const { checks } = await check({
    scenarios: fileOf(`${ONE_BLOW}expect: [${Object.keys(bands).map((band) => `{ ${band} }`)}]`),
  });
  expect(checks.map(({ status }) => status)).toEqual(Object.values(bands));
  const isInBand = ({ estimate: { value }, allowed: [low, high] }) => value >= (low ?? 0) && value <= (high ?? value);
  expect(checks.map((each) => (isInBand(each) ? 'pass' : 'fail'))).toEqual(Object.values(bands));
});

it('gives the very percentile of the fights that were played', async () => {
  const scenarios = fileOf(`${ONE_BLOW}expect: { hpLost.p5: ..1001000 }`);
  const [{ estimate, fights }] = (await check({ scenarios })).checks;
  const { match } = await compileFight((await loadScenario({ scenario: scenarios })).matchups[0].definition);
  const lost = Array.from({ length: fights }, (_, index) => {
    match.play(1, index);
    return match.fight.ledger[Measure.HpLost];
  });
  expect(estimate.value).toBe(lost.sort((left, right) => left - right)[fights / 20 - 1]);
});

it("counts exactly for a boss with a script of the user's", async () => {
  const folder = folderWith({
    's.yaml': `${ONE_BLOW.replace('name: B,', 'name: B, script: ./b.ts,')}expect: { hpLost.p5: 1001000.. }`,
    'b.ts': "import { defineScript } from 'bossrush/script/plain';\nexport default defineScript({ params: {} }, {});",
  });
  expect((await check({ scenarios: join(folder, 's.yaml') })).checks[0].status).toBe('fail');
});

it('keeps the counts exact through --resume and a queue', async (context) => {
  const folder = folderWith({ 's.yaml': `${ONE_BLOW}expect: { hpLost.p5: 1000100..1000250 }` });
  const checksOf = async (flags) =>
    JSON.parse((await bossrush(`check s.yaml --format json ${flags}`, folder)).stdout).checks;
  const plain = await checksOf('--out o');
  expect(plain[0].status).toBe('pass');
  expect(await checksOf('--out o --resume')).toEqual(plain);
  const { url } = await startRedis(context);
  await launchBossrush(`worker --queue ${url} --workers 1`).says('is serving');
  expect(await checksOf(`--queue ${url}`)).toEqual(plain);
});

it('tunes a percentile to the unit', async () => {
  // The fight is one blow of up to 1,003,000, less the armor. A bin there is 4,096 wide.
  const options = { scenario: fileOf(ONE_BLOW), param: 'hero.armor=0..3000:100', fights: 2000 };
  const { tuned, results } = await tune({ ...options, target: 'hpLost.p95=1001850' });
  expect(tuned).toEqual({ 'hero.armor': '1000' });
  expect(results[0].hpLost.histogram.length).toBeLessThan(3);
});
