// Holds the sample project's battles to those that were measured in RPG Maker MV's own code.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { joinWords } from '#src/rules/rpgmaker/names.js';
import { resultOf } from '../../support/figures.js';
import { SAMPLE } from '../../support/rpgmaker.js';

const FIGHTS = 1000;
const { cases } = JSON.parse(readFileSync(join(SAMPLE, '../cases.json'), 'utf8'));

it.each(cases)('matches $id', async (real) => {
  const ours = await resultOf({ rpgmaker: SAMPLE, troop: real.troop, policy: real.policy }, FIGHTS);
  const expectNear = (name, value, wanted, slack, sd) =>
    expect(Math.abs(value - wanted), `${name} is ${value}, and not ${wanted}`).toBeLessThanOrEqual(
      slack + 3 * sd * Math.sqrt(1 / FIGHTS + 1 / real.fights),
    );
  for (const [name, count] of [
    ['winRate', real.wins],
    ['anyDownRate', real.anyDown],
  ]) {
    const rate = count / real.fights;
    expectNear(name, ours[name].value, rate, 0.01, Math.sqrt(rate * (1 - rate)));
  }
  for (const name of ['turns', 'hpLost'])
    expectNear(name, ours[name].mean, real[name].mean, 0.02 * real[name].mean, real[name].sd);
  const uses = Object.fromEntries(Object.entries(real.uses).map(([name, mean]) => [`used${joinWords(name)}`, mean]));
  for (const name of new Set([
    ...Object.keys(uses),
    ...Object.keys(ours.counts).filter((key) => key.startsWith('used')),
  ])) {
    // The cases give no spread for uses, so ours stands in. A rare count's variance is about its mean.
    const [value, wanted] = [ours.counts[name], uses[name] ?? 0];
    const sd = ((ours.intervals.counts[name].high - value) / 1.96) * Math.sqrt(FIGHTS);
    expectNear(name, value, wanted, 0.02 * wanted, wanted < 0.1 ? Math.max(sd, Math.sqrt(wanted)) : sd);
  }
});
