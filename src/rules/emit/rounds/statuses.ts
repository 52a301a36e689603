// Writes how counted statuses are gained, counted down and lost.
import type { CountedStatusForm } from '../../form/rounds.js';
import { each, when } from '../writer.js';
import { CREDIT, isStanding, type RoundWriter, SOURCE, switchOn, TEXT } from './context.js';
import { effectsCode } from './effects.js';

export function countedStatusFunctions(context: RoundWriter): string {
  const { writer, rounds } = context;
  const { statuses, downStatus, canRegainAtOnce } = rounds;
  const cases = statuses.map(
    ({ isImmune, endsIfHindered, hinders, turns }) =>
      `if (${context.code(isImmune)} ${when(endsIfHindered, '|| isHindered')}) return;
      turns = ${context.code(turns)};
      hinders = ${hinders};`,
  );
  const tell = (isGained: boolean): string =>
    when(writer.isLogged, `if (id !== ${downStatus}) log.status(u, id, ${isGained});`);
  return `function give(u, id) {
      const at = ${context.status('id')};
      if (!(${isStanding('u')}) ${when(!canRegainAtOnce, '|| lostAt[at] === moment[0]')}) return;
      const isHindered = ${context.code(rounds.isHindered)};
      let turns = 0, hinders = false;
      ${switchOn('id', cases)}
      if (stacks[at] === 0) {
        if (id === ${downStatus}) fall(u);
        stacks[at] = 1;
        ${tell(true)}
        if (hinders && !isHindered) {
          plans[u] = 0;
          ${each(statuses, ({ endsIfHindered }, id) => when(endsIfHindered, `lift(u, ${id});`))}
        }
        refresh(u);
      }
      if (stacks[at] !== 0) { turnsLeft[at] = turns; giver[at] = ${CREDIT}; }
    }
    function erase(u, id) {
      stacks[${context.status('id')}] = turnsLeft[${context.status('id')}] = 0;
      if (id === ${downStatus}) rise(u);
      ${tell(false)}
    }
    function lift(u, id) {
      if (stacks[${context.status('id')}] === 0) return;
      erase(u, id);
      refresh(u);
      lostAt[${context.status('id')}] = moment[0];
    }
    function shift(u, id, step, most, turns) {
      if (!(${isStanding('u')})) return;
      const at = ${context.status('id')};
      stacks[at] = Math.max(-most, Math.min(stacks[at] + step, most));
      if (stacks[at] * step > 0) turnsLeft[at] = Math.max(turnsLeft[at], turns);
      ${writer.log('level(u, id, stacks[at])')}
      refresh(u);
    }
    ${endFunctions(context)}`;
}

/** Writes `endAction(u)`, which follows all of a unit's actions, and `endRound(u)`. */
function endFunctions(context: RoundWriter): string {
  const { statuses, atRoundEnd, otherSource } = context.rounds;
  const begin = `moment[0]++; ${SOURCE} = ${otherSource}; ${CREDIT} = -1; ${TEXT} = 0;`;
  const expire = (timing: CountedStatusForm['endsAfter']): string =>
    each(statuses, ({ endsAfter }, id) =>
      when(
        endsAfter === timing,
        `if (stacks[${context.status(id)}] !== 0 && turnsLeft[${context.status(id)}] <= 0) lift(u, ${id});`,
      ),
    );
  const blame = each(statuses, ({ source }, id) =>
    when(
      source,
      `if (stacks[${context.status(id)}] !== 0) { ${SOURCE} = ${source}; ${CREDIT} = giver[${context.status(id)}]; } else`,
    ),
  );
  const countDown = each(statuses, ({ endsAfter }, id) =>
    when(endsAfter, `if (turnsLeft[${context.status(id)}] > 0) turnsLeft[${context.status(id)}]--;`),
  );
  return `function endAction(u) { ${begin} ${expire('action')} }
    function endRound(u) {
      ${begin}
      if (${isStanding('u')}) { ${blame} {} ${effectsCode(context, atRoundEnd)} ${SOURCE} = ${otherSource}; }
      ${countDown}
      ${expire('round')}
    }`;
}
