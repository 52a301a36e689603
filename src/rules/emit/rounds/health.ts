// Writes how HP changes, and how units fall, get up and leave.
import { Measure, MemberMeasure } from '../../../model/measures.js';
import { countGain, countLoss, onItsSide } from '../health.js';
import { when } from '../writer.js';
import { CREDIT, type RoundWriter, SOURCE, switchOn, TEXT } from './context.js';
import { AMOUNT, effectsCode } from './effects.js';

export function healthFunctions(context: RoundWriter): string {
  const { writer, rounds, anyone, partySize } = context;
  const { kinds, encounter } = writer.form;
  const cause = { source: SOURCE, credit: CREDIT };
  const killed = kinds.map(({ counts }) => when(counts.killed, `ledger[${counts.killed}]++;`));
  return `function setHp(u, after) {
      const lost = hp[u] - after, gained = after - hp[u];
      if (gained > 0) { ${countGain(writer, anyone, { cause: `texts[${TEXT}]`, credit: CREDIT })} return; }
      hp[u] = after;
      ${writer.log(`harm(u, lost, ${SOURCE})`)}
      ${onItsSide(writer, anyone, (to) => countLoss(writer, to, cause))}
    }
    function gainHp(u, amount) {
      setHp(u, Math.max(0, Math.min(hp[u] + amount, maxHp[u])));
      if (hp[u] === 0 || down[u] === 1) matchHp(u);
    }
    function matchHp(u) {
      if (hp[u] === 0) give(u, ${rounds.downStatus}); else if (down[u] === 1) lift(u, ${rounds.downStatus});
    }
    function afterBlow(u, ${AMOUNT}) { ${effectsCode(context, rounds.afterBlow)} }
    function clear(u) {
      for (let at = ${context.status(0)}, end = at + ${rounds.statuses.length}; at < end; at++) stacks[at] = turnsLeft[at] = 0;
      plans[u] = 0;
    }
    function fall(u) {
      if (hp[u] > 0) setHp(u, 0);
      clear(u);
      down[u] = 1;
      state.strikeOff(u);
      ${writer.log("note(u, 'falls')")}
      if (u < ${partySize}) {
        ${writer.memberSlot('u', MemberMeasure.Fell)} = ledger[${encounter?.anyDown}] = 1;
        ledger[${Measure.Killer}] = ${SOURCE};
      } else ${switchOn('kind[u]', killed)}
    }
    function rise(u) {
      if (hp[u] === 0) setHp(u, 1);
      down[u] = 0;
      state.enlist(u);
      ${writer.log("note(u, 'gets up')")}
    }
    function leave(u) {
      if (away[u] === 1) return;
      if (down[u] === 0) state.strikeOff(u);
      down[u] = 0;
      away[u] = 1;
      clear(u);
      gather(u);
      ${writer.log("note(u, 'flees')")}
      if (u < ${partySize} && ledger[${Measure.Killer}] === 0) ledger[${Measure.Killer}] = ${SOURCE};
    }`;
}
