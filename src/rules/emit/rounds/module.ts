// Writes the module of a fight by planned rounds. The whole party chooses at once, so one `act` plays a whole round.
import { HashLane } from '../../../engine/fight/match.js';
import { Measure, Outcome } from '../../../model/measures.js';
import type { RoundsForm } from '../../form/rounds.js';
import { mostActionsOf } from '../../play/round-state.js';
import { Control, Meter, NO_UNIT } from '../../play/state.js';
import { finishFunction, zeroes } from '../start.js';
import { countTurn } from '../turns.js';
import { DiceStream } from '../units.js';
import { each, IS_OPEN, NOW, OUTCOME, type Writer, when } from '../writer.js';
import { refreshFunctions } from './attributes.js';
import { isStanding, RoundWriter, switchOn } from './context.js';
import { healthFunctions } from './health.js';
import { planFunctions } from './plans.js';
import { skillFunctions } from './skills.js';
import { countedStatusFunctions } from './statuses.js';
import { targetFunctions } from './targets.js';

/** Each unit has a new stream in each round, so that compared variants fall back in step however many draws they make. */
const STREAMS_PER_ROUND = 1 << 11;

export function roundsModule(writer: Writer, rounds: RoundsForm): string {
  const context = new RoundWriter(writer, rounds);
  const { kinds } = writer.form;
  const firstOfKind = kinds.map((_kind, id) => rounds.units.findIndex(({ kind }) => kind === id));
  const describe = kinds.map(({ summary }) => `return [${summary.map((value) => context.code(value))}];`);
  return `${refreshFunctions(context)}
    ${healthFunctions(context)}
    ${countedStatusFunctions(context)}
    ${targetFunctions(context)}
    ${skillFunctions(context)}
    ${planFunctions(context)}
    ${roundFunctions(context)}
    ${resetFunction(context)}
    ${finishFunction(writer)}
    return {
      reset, finish, sampleBlow,
      advance() { return ${IS_OPEN}; },
      act(choice) { if (choice >= 0) return false; playRound(); return true; },
      play(seed, index) { reset(seed, index); while (${IS_OPEN}) playRound(); return finish(); },
      summon() { return ${NO_UNIT}; },
      replaceLead(which) { return [${firstOfKind}][which]; },
      describe(u) { ${switchOn('kind[u]', describe)} },
    };`;
}

function resetFunction(context: RoundWriter): string {
  const { writer, rounds, units, anyone } = context;
  const { ledgerSize, kinds, resourceCount, encounter } = writer.form;
  // A unit starts with 1 HP, so that the first refresh does not fell it.
  return `function reset(seed, index) {
    hashes[0] = hashFight(seed, index, ${HashLane.Low});
    hashes[1] = hashFight(seed, index, ${HashLane.High});
    ${zeroes('ledger', ledgerSize)}
    ${zeroes('control', Control.Count)}
    ${zeroes('living', kinds.length)}
    ${each(['stacks', 'turnsLeft', 'giver'], (array) => zeroes(array, units * rounds.statuses.length))}
    ${zeroes('resource', units * resourceCount)}
    control[${Control.Seated}] = control[${Control.Extent}] = ${units};
    ${NOW} = meters[${Meter.Turn}] = 0;
    ${each(encounter?.items ?? [], (count, id) => `items[${id}] = ${context.code(count)};`)}
    ${each(rounds.units, ({ kind, serial, isAway }, u) => `kind[${u}] = ${kind}; serial[${u}] = ${serial}; away[${u}] = ${+isAway};`)}
    for (let u = 0; u < ${units}; u++) {
      dice[u].seed(hashes[0], hashes[1], ${DiceStream.FirstMember} + u);
      down[u] = 0;
      hp[u] = 1;
      refresh(u);
      hp[u] = maxHp[u];
      ${each(rounds.resources, ({ id, start }) => `${writer.resourceAt(anyone, id)} = ${context.code(start)};`)}
      if (away[u] === 0) state.enlist(u);
    }
    ledger[${Measure.LowestHp}] = ledger[${Measure.NetHpLost}] = ${writer.partyHp()};
    isOver();
  }`;
}

function roundFunctions({ writer, rounds, units }: RoundWriter): string {
  const place = `u * ${mostActionsOf(rounds)} + at`;
  return `function isOver() {
      if (control[${Control.Party}] === 0) ${OUTCOME} = ${Outcome.Loss};
      else if (control[${Control.Enemies}] === 0) ${OUTCOME} = ${Outcome.Win};
      return !(${IS_OPEN});
    }
    function playRound() {
      ${NOW} = meters[${Meter.Turn}];
      ${countTurn(writer)}
      ledger[${Measure.Spike}] = 0;
      const streams = (meters[${Meter.Turn}] | 0) * ${STREAMS_PER_ROUND} + ${DiceStream.FirstMember};
      for (let u = 0; u < ${units}; u++) {
        dice[u].seed(hashes[0], hashes[1], streams + u);
        plan(u);
        let at = u;
        for (; at > 0 && speeds[lineup[at - 1]] < speeds[u]; at--) lineup[at] = lineup[at - 1];
        lineup[at] = u;
      }
      for (let next = 0; next < ${units}; next++) {
        const u = lineup[next];
        if (!(${isStanding('u')})) continue;
        for (let at = 0; at < plans[u]; at++) {
          perform(u, plannedSkill[${place}], plannedAim[${place}]);
          if (${when(rounds.endsActionBeforeOutcome, 'at + 1 < plans[u] &&')} isOver()) return;
        }
        endAction(u);
        if (isOver()) return;
      }
      for (let u = 0; u < ${units}; u++) endRound(u);
      if (!isOver() && meters[${Meter.Turn}] >= ${writer.expr(writer.form.maxTurns, '')}) ${OUTCOME} = ${Outcome.Timeout};
    }`;
}
