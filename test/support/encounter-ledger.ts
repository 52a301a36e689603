// Hand-made runs of an encounter, so that results can be checked against figures worked out on paper.
import { LedgerIndex } from '#src/engine/fight/ledger.js';
import { Measure, MemberMeasure, Outcome, StageMeasure } from '#src/model/measures.js';
import { summarize } from '#src/session/results/result.js';
import { TallyBuilder } from '#src/stats/tally.js';

/**
 * `ends` has, for each run, the index of the stage in which it is lost, or null for a win. Each stage that is reached
 * takes two fights and three rounds. The first member falls in every other run, and the rest fall only in a loss.
 */
export function handMadeRuns({ members = ['knight', 'cleric'], stages = ['gate', 'crypt', 'throne'], ends }) {
  const index = new LedgerIndex();
  const source = index.slotOf('source', 'ogre');
  const party = index.runOf('party', 'party', 1);
  const memberSlots = members.map((name) => index.runOf('member', name, MemberMeasure.Count));
  const stageSlots = stages.map((name) => index.runOf('stage', name, StageMeasure.Count));
  const builder = new TallyBuilder(index.size);
  for (const [run, end] of ends.entries()) {
    const ledger = new Float64Array(index.size);
    const isLost = end !== null;
    for (const [at, slot] of memberSlots.entries()) {
      const fell = isLost || (at === 0 && run % 2 === 0);
      ledger.set([10 * (at + 1) + run, 7, at, isLost ? 0 : 20, Number(fell), Number(isLost)], slot);
      if (fell) ledger[party] = 1;
    }
    for (const [at, slot] of stageSlots.slice(0, isLost ? end + 1 : undefined).entries()) {
      ledger.set([1, Number(at === end), 0, 2, 3, 5, 100 - (at % 20) * 5], slot);
      ledger[Measure.Turns] += 3;
    }
    ledger[Measure.HpLost] = ledger[source] = 7 * members.length;
    ledger[Measure.Killer] = source;
    builder.add(run, isLost ? Outcome.Loss : Outcome.Win, ledger);
  }
  const { entries } = index;
  const tally = builder.drain();
  const game = { id: 'plain', title: 'Plain', version: '' };
  const subject = { boss: 'floor', hero: 'party', policy: 'brawler', game, variants: [], params: {}, notes: [] };
  const concerns = { maxTurns: 100, abilities: [], mootRules: [], hiddenChanges: [] };
  // A rest comes first, so that a stage's number is not its place among the fights.
  const stageNames = ['camp', ...stages];
  const matchup = { definition: { encounter: { stages: stageNames.map((name) => ({ name })) } } };
  return { matchup, entries, tally, result: summarize({ subject, entries, exp: 0, concerns, stageNames }, tally) };
}
