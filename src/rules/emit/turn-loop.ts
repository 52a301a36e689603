// Writes how a fight starts, who acts next, and how the fight ends.
import { HashLane } from '../../engine/fight/match.js';
import { Order } from '../../engine/fight/schedule.js';
import { Measure, Outcome } from '../../model/measures.js';
import { Lead } from '../form/form.js';
import { Control, Meter } from '../play/state.js';
import type { EffectWriter } from './effects.js';
import { monsterTurn } from './monsters.js';
import { endHeroTurn } from './policy.js';
import { create, DiceStream } from './units.js';
import { each, NOW, OUTCOME, PHASES, type Writer, when } from './writer.js';

/** A telegraph lands after every creature that acts at the same time, so that a warning of two turns gives two actions. */
const TELEGRAPH_ORDER = -30 * Order.Ranks;
/** The clock is set back to 0 past this many ticks, so that every time stays an exact whole number. */
const LATEST_TICK = 2 ** 50;

/** The things other than units that can come next. */
const enum Upcoming {
  Telegraph = -1,
  Timer = -2,
}

export function resetFunction(writer: Writer): string {
  const { kinds, hasGrid, abilities, policy, scripting, ledgerSize, phases, isHeroFirst } = writer.form;
  const zeroes = (array: string, length: number): string =>
    each([...Array(length).keys()], (at) => `${array}[${at}] = 0;`);
  // Whoever is first wins every tie in time, and minions lose them.
  return `function reset(seed, index, room) {
    const low = hashFight(seed, index, ${HashLane.Low}), high = hashFight(seed, index, ${HashLane.High});
    worldDice.seed(low, high, ${DiceStream.World});
    heroDice.seed(low, high, ${DiceStream.Hero});
    bossDice.seed(low, high, ${DiceStream.Boss});
    ${zeroes('ledger', ledgerSize)}
    ${zeroes('notes', policy.noteCount)}
    ${OUTCOME} = ${Outcome.Open};
    ${PHASES} = 0;
    control[${Control.Extent}] = ${Lead.Count};
    ${NOW} = meters[${Meter.Turn}] = ticksGone[0] = 0;
    meters[${Meter.Potions}] = ${writer.expr(policy.potions, '')};
    ${each(kinds.slice(0, Lead.Count), (kind) => create(writer, kind))}
    ${when(
      hasGrid,
      `hashes[0] = low;
      hashes[1] = high;
      control[${Control.Enemies}] = control[${Control.Telegraphs}] = 0;
      ${zeroes('living', kinds.length)}
      ${zeroes('spawned', kinds.length)}
      state.enlist(${Lead.Boss});
      arena.reset(room);`,
    )}
    ${when(abilities.length > 0, `meters[${Meter.NextTelegraph}] = Infinity;`)}
    ${when(scripting, 'host.resetTimers();')}
    ${when(policy.canErr, `mistakes.begin(low, high, ${DiceStream.Policy});`)}
    const heroFirst = ${writer.expr(isHeroFirst, 'worldDice')} ? 1 : 0;
    order[${Lead.Hero}] = (1 + heroFirst) * ${Order.Ranks};
    order[${Lead.Boss}] = (2 - heroFirst) * ${Order.Ranks};
    due[${Lead.Hero}] = due[${Lead.Boss}] = 0;
    ${writer.queue(`begin(${Lead.Hero})`)}
    ${writer.queue(`add(${Lead.Boss})`)}
    ledger[${Measure.LowestHp}] = ledger[${Measure.NetHpLost}] = hp[${Lead.Hero}];
    ${writer.review()}
    ${when(writer.hasHook(kinds[Lead.Boss].self, 'onSpawn'), `host.onSpawn(${Lead.Boss}); ${writer.changed()}`)}
    ${when(phases.conditions.length > 0, `phaseRecorder.open(${PHASES});`)}
  }`;
}

export function phaseFunctions(writer: Writer): string {
  const { conditions } = writer.form.phases;
  if (conditions.length === 0) return '';
  const told = each(
    conditions,
    (_test, bit) => `if ((bits ^ ${PHASES}) & ${1 << bit}) log.phase(${bit}, (bits & ${1 << bit}) !== 0);`,
  );
  return `function review() {
    const bits = ${conditions.map((test, bit) => `(${writer.expr(test, '')} ? ${1 << bit} : 0)`).join(' | ')};
    if (bits === ${PHASES} || ${OUTCOME} !== ${Outcome.Open}) return;
    ${when(writer.isLogged, told)}
    ${PHASES} = bits;
    phaseRecorder.switchTo(bits);
  }`;
}

/** Writes the loop over turns, which ends with the fight. `onChoice` runs whenever the hero must choose. */
export function turnLoop(writer: Writer, effects: EffectWriter, onChoice: string): string {
  const { kinds, abilities, scripting, maxTurns, skippedTurns, hasGrid } = writer.form;
  const [hero, boss, ...minions] = kinds;
  const offer = (who: number | string, time: string, rank: number | string): string =>
    `if (${time} < at || (${time} === at && ${rank} > rank)) { next = ${who}; at = ${time}; rank = ${rank}; }`;
  const first = minions.length > 0 ? 'queue.first' : Lead.Hero;
  const setBack = hasGrid ? 'state.setClockBack();' : `at; due[${Lead.Boss}] -= at; due[${Lead.Hero}] = ${NOW} = 0;`;
  // The phases see a new turn before the ledger does, so that the turn counts for the phase that it brings.
  const heroTurn = `if (meters[${Meter.Turn}] >= ${writer.expr(maxTurns, '')}) { ${OUTCOME} = ${Outcome.Timeout}; break; }
    if (at > ${LATEST_TICK}) { ticksGone[0] += ${setBack} }
    ${effects.statusesOfTurn(hero.self, hero.isStopped)}
    ${when(writer.sideOf(hero.self).statuses.length > 0, `if (${OUTCOME} !== ${Outcome.Open}) break;`)}
    ${writer.log('turn()')}
    meters[${Meter.Turn}]++;
    ${writer.changed()}
    ledger[${Measure.Turns}]++;
    if (skips) ledger[${skippedTurns}]++;
    else {
      ledger[${Measure.Spike}] = 0;
      ${onChoice}
    }
    ${endHeroTurn(writer)}`;
  const minionTurns = (): string => `else {
    const u = next;
    switch (kind[u]) { ${each(minions, ({ self }) => `case ${self.kinds[0]}: turn${self.kinds[0]}(u); break;`)} }
  }`;
  return `while (${OUTCOME} === ${Outcome.Open}) {
    let next = ${first}, at = due[${first}], rank = order[${first}];
    ${when(minions.length === 0, offer(Lead.Boss, `due[${Lead.Boss}]`, `order[${Lead.Boss}]`))}
    ${when(abilities.length > 0, offer(Upcoming.Telegraph, `meters[${Meter.NextTelegraph}]`, TELEGRAPH_ORDER))}
    ${when(scripting, offer(Upcoming.Timer, `meters[${Meter.NextTimer}]`, `control[${Control.NextTimerOrder}]`))}
    ${NOW} = at;
    if (next === ${Lead.Hero}) { ${heroTurn} }
    else if (next === ${Lead.Boss}) { const u = ${Lead.Boss}; ${monsterTurn(writer, effects, boss)} }
    ${when(abilities.length > 0, `else if (next === ${Upcoming.Telegraph}) landNext();`)}
    ${when(scripting, `else if (next === ${Upcoming.Timer}) { host.tickTimer(); ${writer.changed()} }`)}
    ${when(minions.length > 0, minionTurns)}
  }`;
}

/** Writes `finish()`, which rolls the loot, completes the ledger and returns the outcome. */
export function finishFunction(writer: Writer): string {
  const { hasDrops, phases } = writer.form;
  return `function finish() {
    const outcome = ${OUTCOME};
    ${when(hasDrops, `if (outcome === ${Outcome.Win}) rollLoot();`)}
    ${when(phases.conditions.length > 0, `phaseRecorder.close(outcome === ${Outcome.Loss});`)}
    ledger[${Measure.NetHpLost}] -= hp[${Lead.Hero}];
    ledger[${Measure.LowestHp}] = Math.min(ledger[${Measure.LowestHp}], hp[${Lead.Hero}]);
    ledger[${Measure.BossHpLeft}] = hp[${Lead.Boss}];
    sumSideTotals(ledger);
    if (Math.max(ledger[${Measure.HpLost}], ledger[${Measure.DamageDealt}]) > ${Number.MAX_SAFE_INTEGER}) throw faults.totalTooLarge();
    return outcome;
  }`;
}
