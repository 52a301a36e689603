// In most encounters everyone takes one turn a round. A whole fight then needs no clock for each unit and no queue, and
// runs in about two thirds of the time. It makes the same draws as the turn loop would.
import { Outcome } from '../../model/measures.js';
import { isLiteral } from '../form/expr.js';
import type { Form } from '../form/form.js';
import { Control, Meter } from '../play/state.js';
import { countTurn } from './turns.js';
import { each, IS_OPEN, NOW, OUTCOME, onKind, type Writer, when } from './writer.js';

/** The rounds of a fight in lockstep are counted in whole ticks, which stay exact up to this many. */
const MOST_TICKS = 2 ** 50;

export function isLockstep({ encounter, kinds, abilities }: Form): boolean {
  const isInstant = abilities.every(({ variants }) =>
    variants.every(({ time, telegraph }) => time.op === 'literal' && isLiteral(telegraph, 0)),
  );
  return encounter !== undefined && isInstant && kinds.every(({ isSteady, isSummoned }) => isSteady && !isSummoned);
}

/** Writes the loop over rounds, which calls `beat<kind>(u)` for each turn. */
export function lockstepLoop(writer: Writer): string {
  const { kinds, sides, partySize, orderEach, isPartyFirst, ticksPerTurn } = writer.form;
  const hasTurn = (unit: string | number, canRise: boolean | string): string => `(${canRise} || hp[${unit}] > 0)`;
  const over = `if (!(${IS_OPEN})) break rounds;`;
  const turnOf = (some: Form['kinds']): string => onKind(some, ({ self }) => `beat${self.kinds[0]}(u);`);
  const listed = `${each(kinds.slice(0, partySize), (_member, slot) => `if ${hasTurn(slot, sides[0].canRise)} { beat${slot}(${slot}); ${over} }`)}
    for (let u = ${partySize}; u < control[${Control.Seated}]; u++) if ${hasTurn('u', sides[1].canRise)} { ${turnOf(kinds.slice(partySize))} ${over} }`;
  const inOrder = `for (let at = 0, size = queue.list(); at < size; at++) {
    const u = queue.units[at];
    if ${hasTurn('u', `(u < ${partySize} ? ${sides[0].canRise} : ${sides[1].canRise})`)} { ${turnOf(kinds)} ${over} }
  }`;
  return `do rounds: while (${IS_OPEN}) {
    if (meters[${Meter.Turn}] >= meters[${Meter.MaxTurns}]) { ${OUTCOME} = ${Outcome.Timeout}; break; }
    ${NOW} = meters[${Meter.RoundEnd}];
    meters[${Meter.RoundEnd}] += ${writer.expr(ticksPerTurn, '')};
    if (${NOW} > ${MOST_TICKS}) ticksGone[0] += state.setClockBack();
    ${countTurn(writer)}
    ${when(orderEach === 'round', 'reorder();')}
    ${orderEach === undefined && isLiteral(isPartyFirst, true) ? listed : inOrder}
  } while (nextFight());`;
}
