import { expect, it } from 'vitest';
import { bossrush } from '../../support/cli.js';

it.each([
  ['boss.hp=145,155', 'No cell clearly differs from another.'],
  ['boss.hp=50,250', 'at boss.hp=250 to'],
])('names the ends of the sweep %s only if their intervals are apart', async (vary, words) => {
  expect((await bossrush(`sweep duel --vary ${vary} --fights 60`)).stdout).toContain(words);
});
