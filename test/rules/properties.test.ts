// What must hold in every fight, on generated games and on one that has every kind of amount.
import { describe, expect, it } from 'vitest';
import { stepsOf } from '#src/commands/sensitivity/steps.js';
import { overridesAt } from '#src/content/scenario/overrides.js';
import { loadScenario } from '#src/content/scenario/scenario.js';
import { Measure, Outcome } from '#src/model/measures.js';
import { shapeOf } from '#src/simulation/load.js';
import { compileFight } from '#src/simulation/match/load-match.js';
import { MatchSimulation } from '#src/simulation/match/match-simulation.js';
import { isOpen, ledgerOf, playOn, playUpTo, restore, save, sourceOf, timeOf, unitsOf } from '../support/compiled.js';
import { generateScenario } from '../support/generated-games.js';
import { VARIED, VARIED_DUEL } from '../support/varied-games.js';

const SEEDS = Number(process.env.PROPERTY_SEEDS ?? 8);
const SCENARIOS = [
  ['a duel with amounts of every kind', VARIED_DUEL],
  ['a fight with amounts of every kind', VARIED],
  ['examples/d20', { extends: 'examples/d20' }],
  ...Array.from({ length: SEEDS }, (_, at) => [`generated game ${at + 1}`, generateScenario(at + 1)]),
];
const FIGHTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 2 ** 32 + 9];
/** Every name that the test's own games choose, and some of the shipped example's. */
const NAMES = /zq\w*|ogre|armorClass/gi;
const OUTCOMES = { win: Outcome.Win, loss: Outcome.Loss, timeout: Outcome.Timeout };

const played = (match, index) => [match.play(1, index), ...ledgerOf(match)];

describe.each(SCENARIOS)('%s', async (_title, written) => {
  const scenario = await loadScenario({ scenario: written });
  const [matchup] = scenario.matchups;
  const { definition } = matchup;
  const [loaded, { match: other }] = [await compileFight(definition), await compileFight(definition)];
  const { match } = loaded;

  it('keeps HP in range and one unit to a cell, while time advances to an end', () => {
    for (const index of FIGHTS.filter((index) => playUpTo(other, 1, index))) {
      let before = -1;
      playUpTo(match, 1, index);
      const outcome = playOn(match, () => {
        const units = unitsOf(match);
        const cells = units.flatMap(({ cell }) => cell ?? []);
        expect(units.filter(({ hp, maxHp }) => !(Number.isInteger(hp) && hp > 0 && hp <= maxHp))).toEqual([]);
        expect(new Set(cells).size).toBe(cells.length);
        expect(timeOf(match)).toBeGreaterThan(before);
        before = timeOf(match);
      });
      const [hero, boss] = unitsOf(match);
      expect(outcome).toBe(hero.hp === 0 ? Outcome.Loss : boss.hp === 0 ? Outcome.Win : Outcome.Timeout);
      expect(isOpen(match)).toBe(false);
    }
  });

  it('keeps books that add up', () => {
    for (const index of FIGHTS) {
      const [, ...ledger] = played(match, index);
      const total = (isCounted) =>
        match.index.entries.filter(isCounted).reduce((sum, { slot }) => sum + ledger[slot], 0);
      expect(total(({ section }) => section === 'source')).toBe(ledger[Measure.HpLost]);
      const isTurn = ({ section, name }) =>
        section === 'rule' ? !/^(remember|forget)/.test(name) : name === 'heroSkippedTurns';
      expect(total(isTurn)).toBe(ledger[Measure.Turns]);
    }
  });

  it('plays the same whole, choice by choice, and from a snapshot in another match', () => {
    for (const [actions, index] of FIGHTS.entries()) {
      const whole = played(other, index);
      if (!playUpTo(match, 1, index, actions)) {
        expect([match.finish(), ...ledgerOf(match)]).toEqual(whole);
        continue;
      }
      other.play(1, index + 1);
      restore(other, save(match));
      for (const resumed of [match, other]) expect([playOn(resumed), ...ledgerOf(resumed)]).toEqual(whole);
    }
  });

  it('replays the fight that was played, with the HP of each turn', async () => {
    const simulation = new MatchSimulation(loaded, definition);
    for (const index of FIGHTS.slice(-2)) {
      const { outcome, turns, hpLost, lowestHp, log } = await simulation.replay(1, index, index % 2 === 0);
      const [ended, ...ledger] = played(match, index);
      expect([OUTCOMES[outcome], turns, hpLost, lowestHp]).toEqual([
        ended,
        ...[Measure.Turns, Measure.HpLost, Measure.LowestHp].map((slot) => ledger[slot]),
      ]);
      const stepped = [];
      const note = () =>
        stepped.push(
          unitsOf(match)
            .slice(0, 2)
            .map(({ hp }) => hp),
        );
      if (playUpTo(match, 1, index)) playOn(match, note);
      note();
      const shown = log.filter((_turn, at) => log[at + 1]?.rules.length !== 0);
      expect(shown.map(({ hero, boss }) => [hero.hp, boss.hp])).toEqual(stepped);
    }
  });

  it('plays as a fresh match does when it is retuned', async () => {
    const first = FIGHTS.map((index) => played(match, index));
    const steps = matchup.settings.flatMap((setting) => stepsOf(matchup, setting, 0.3)[1] ?? []);
    const changes = [];
    let changed = matchup;
    // Changes pile up. Reading a definition is slow, so each game tries only some of its numbers.
    for (const { path, value } of steps.filter((_step, at) => at % Math.ceil(steps.length / 12) === steps.length % 2)) {
      const change = overridesAt(path, value, { origin: { source: path }, folder: '' });
      const next = await scenario.matchupWith(matchup, [...changes, ...change]).catch(() => undefined);
      if (next === undefined || shapeOf(next.definition) !== shapeOf(definition)) continue;
      changes.push(...change);
      changed = next;
    }
    const fresh = (await compileFight(changed.definition)).match;
    loaded.retune(changed.definition);
    const retuned = FIGHTS.map((index) => played(match, index));
    loaded.retune(definition);
    expect(changes.length).toBeGreaterThan(3);
    expect(retuned).toEqual(FIGHTS.map((index) => played(fresh, index)));
    expect(FIGHTS.map((index) => played(match, index))).toEqual(first);
  });

  it('has no name or text of the file in its code', () => {
    expect(JSON.stringify(definition)).toMatch(NAMES);
    expect(sourceOf(match).match(NAMES)).toBeNull();
  });
});
