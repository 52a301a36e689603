// Turns a tally into named figures, and compares them with recorded ones.
import { createHash } from 'node:crypto';
import { Measure } from '#src/model/measures.js';
import { histogramOf } from '#src/stats/tally.js';

const PHASE_PARTS = ['reached', 'deaths', 'turns', 'hpLost'];
const MOST_ERRORS = 4.5;

/** Tells whether the generator still gives the scenario that was measured. */
export function digestOf(scenario) {
  return createHash('sha256').update(JSON.stringify(scenario)).digest('hex').slice(0, 12);
}

/** Returns `[mean, standard error]` for each figure. A figure that is 0 in every fight is left out. */
export function figuresOf(tally, entries) {
  const { fights, histograms, sums, squares, deaths } = tally;
  const figures = {};
  const add = (name, sum, squared = sum) => {
    if (Number(squared) === 0) return;
    const mean = Number(sum) / fights;
    figures[name] = [mean, Math.sqrt(Math.max(0, Number(squared) / fights - mean ** 2) / fights)];
  };
  add('winRate', histograms.winTurns.count);
  add('timeouts', histograms.timeoutTurns.count);
  for (const name of ['turns', 'hpLost', 'netHpLost', 'worstSpike', 'lowestHpInWins', 'bossHpLeftInLosses']) {
    const histogram = histogramOf(tally, name);
    add(name, histogram.sum, histogram.squares);
  }
  for (const name of ['DamageDealt', 'HeroSideRolls', 'EnemySideRolls', 'EnemySideHits'])
    add(name[0].toLowerCase() + name.slice(1), sums[Measure[name]], squares[Measure[name]]);
  for (const { slot, section, name } of entries) {
    const repeat = entries.filter(
      (other) => other.section === section && other.name === name && other.slot < slot,
    ).length;
    const part = section === 'phase' ? ` ${PHASE_PARTS[repeat]}` : repeat > 0 ? ` ${repeat + 1}` : '';
    add(`${section} ${name}${part}`, sums[slot], squares[slot]);
    if (section === 'source') add(`killed by ${name}`, deaths[slot]);
  }
  return figures;
}

/**
 * Describes each figure that is too far from the recorded one. A rare count's own spread is often far too small, so both
 * sides take the larger of the two spreads.
 */
export function differences(recorded, recordedFights, played, playedFights) {
  return Object.keys({ ...recorded, ...played }).flatMap((name) => {
    const [[was, wasError], [is, isError]] = [recorded[name] ?? [0, 0], played[name] ?? [0, 0]];
    const variance = Math.max(wasError ** 2 * recordedFights, isError ** 2 * playedFights);
    const error = Math.sqrt(variance / recordedFights + variance / playedFights);
    if (Math.abs(is - was) <= MOST_ERRORS * error) return [];
    const errors = (Math.abs(is - was) / error).toFixed(1);
    return [`${name}: ${Number(is.toPrecision(5))}, recorded as ${was} (${errors} standard errors off)`];
  });
}
