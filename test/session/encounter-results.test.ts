import { describe, expect, it } from 'vitest';
import { Outcome } from '#src/model/measures.js';
import { boundedEstimateOf } from '#src/session/bounds.js';
import { differencesOf } from '#src/session/results/differences.js';
import { metricNamed } from '#src/session/results/metrics.js';
import { pairedRateChange, rate } from '#src/stats/intervals.js';
import { Pairing } from '#src/stats/pairing.js';
import { handMadeRuns } from '../support/encounter-ledger.js';

const ENDS = [null, null, null, null, null, 0, 1, 1];

describe("an encounter's result", () => {
  const { result } = handMadeRuns({ ends: ENDS });

  it('counts a run in which anyone fell, won or lost', () => {
    expect(result.winRate).toEqual(rate(5, 8));
    expect(result.anyDownRate).toEqual(rate(6, 8));
  });

  it("gives each member's figures over all runs", () => {
    expect(result.members.knight).toMatchObject({ downRate: rate(6, 8), downAtEndRate: rate(3, 8) });
    expect(result.members.cleric).toMatchObject({
      damageDealt: { value: 23.5 },
      hpLost: { value: 7, low: 7, high: 7 },
      healing: { value: 1 },
      hpLeft: { value: 12.5 },
      downRate: rate(3, 8),
    });
  });

  it("gives each stage's figures over the runs that reach it", () => {
    expect(result.stages.map(({ fights }) => fights)).toEqual([8, 7, 5]);
    expect(result.stages[1]).toMatchObject({
      name: 'crypt',
      reachRate: rate(7, 8),
      lossRate: rate(2, 7),
      timeoutRate: rate(0, 7),
      endShare: rate(2, 8),
      turns: { value: 3 },
      hpLost: { value: 5 },
      hpAtStart: { value: 95 },
      meanFights: { value: 2 },
    });
  });

  it('has no means for a stage that no run reached, and no stages without them', () => {
    const [, crypt] = handMadeRuns({ ends: [0, 0] }).result.stages;
    expect(crypt).toMatchObject({ fights: 0, reachRate: rate(0, 2), lossRate: null, turns: null, meanFights: null });
    expect(handMadeRuns({ stages: [], ends: [null] }).result).not.toHaveProperty('stages');
  });
});

describe("an encounter's metrics", () => {
  const runs = handMadeRuns({ stages: ['gate', 'St. Mary', 'throne'], ends: ENDS });

  it.each([
    ['any_down_rate', 6 / 8],
    ['members.cleric.downRate', 3 / 8],
    ['members.cleric.damageDealt', 23.5],
    ['stages.St. Mary.lossRate', 2 / 7],
    ['stages.3.endShare', 2 / 8],
    ['stages.throne.hpAtStart', 90],
  ])('read %s alike from a result and from a tally', (name, value) => {
    const metric = metricNamed(name);
    expect(metric.of(runs.result).value).toBe(value);
    expect(boundedEstimateOf(metric, { ...runs, unfinished: null }).estimate).toEqual(metric.of(runs.result));
  });

  it.each([
    ['members.cleric', 'name a member and one of its figures'],
    ['members.cleric.downRat', 'Did you mean "downRate"?'],
    ['anyDownRate.p95', 'anyDownRate has no "p95"'],
  ])('refuse %s', (name, message) => {
    expect(() => metricNamed(name)).toThrow(message);
  });

  it('leave room for what unfinished runs could still do', () => {
    const played = { ...runs, unfinished: { fights: 1, maxTurns: 100 } };
    const boundsOf = (name) => boundedEstimateOf(metricNamed(name), played);
    expect(boundsOf('anyDownRate')).toMatchObject({ least: 6 / 8, most: 7 / 8, isFigure: false });
    expect(boundsOf('members.knight.downAtEndRate')).toMatchObject({ least: 2 / 8, most: 4 / 8 });
    expect(boundsOf('members.knight.hpLost')).toMatchObject({ most: Infinity, isFigure: false });
  });
});

describe('the paired change in anyDownRate', () => {
  const { tally } = handMadeRuns({ ends: [null, null, null, null, null] });
  const ledgerWithPartyAt = (slot) => [{ slot, section: 'party', name: 'party' }];

  function gapsOf(sides) {
    const pairing = new Pairing(
      10,
      15,
      sides.map(({ slot }) => (slot ? ledgerWithPartyAt(slot) : [])),
    );
    return sides.map(({ slot = 0, downs }) => {
      for (const [at, down] of downs.entries())
        pairing.add(10 + at, Outcome.Win, new Float64Array(50).fill(down, slot || 50, slot + 1));
      return pairing.drain();
    });
  }

  it('comes from the fights that differ, wherever each side keeps its slot', () => {
    const [, gaps] = gapsOf([
      { slot: 40, downs: [1, 1, 0, 0, 0] },
      { slot: 45, downs: [1, 0, 1, 1, 1] },
    ]);
    expect(differencesOf(tally, { ...tally, gaps }).anyDownRate).toEqual(pairedRateChange(3, 1, 5));
  });

  it('is left out unless both sides have a party', () => {
    const downs = [1, 1, 0, 0, 0];
    for (const sides of [
      [{ slot: 40, downs }, { downs }],
      [{ downs }, { slot: 40, downs }],
    ])
      expect(differencesOf(tally, { ...tally, gaps: gapsOf(sides)[1] })).not.toHaveProperty('anyDownRate');
  });
});
