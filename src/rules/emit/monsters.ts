// Writes each monster's turn. An action returns the turns spent, or −1 if it is impossible.
import { LIMITS } from '../../model/limits.js';
import { Outcome } from '../../model/measures.js';
import { type KindForm, Lead, type MoveForm, type SingleMove } from '../form/form.js';
import { byPhases } from './abilities.js';
import { attack } from './attack.js';
import type { EffectWriter } from './effects.js';
import { countDown } from './statuses.js';
import { each, NOW, OUTCOME, type Writer, when } from './writer.js';

/** Ends a unit's turn, which took the variable `cost`. The unit's speed is read before its statuses count down. */
export function endTurn(writer: Writer, { self, turnTicks }: KindForm): string {
  return `const ticks = ${writer.expr(turnTicks, writer.diceOf(self))};
    due[${writer.unit(self)}] = ${NOW} + (cost === 1 ? ticks : Math.ceil(Math.round(cost * ticks) || cost));
    ${writer.queue(`postpone(${writer.unit(self)})`)}
    ${countDown(writer, self)}`;
}

/** Writes a monster's turn as a block, for the turn loop to hold in place. A minion's slot is in `u`. */
export function monsterTurn(writer: Writer, effects: EffectWriter, monster: KindForm): string {
  const { self, rules, isStopped } = monster;
  const [[kind], unit] = [self.kinds, writer.unit(self)];
  const isScripted = writer.form.scripting !== undefined;
  const branches = each(rules, ({ when: test, move }) => {
    const holds = writer.expr(test, writer.diceOf(self));
    if (move.op === 'attack')
      return `if (${holds}) { ${attack(writer, effects, monster, (cost) => `cost = ${cost}; break chosen;`)} }`;
    const action =
      move.op === 'cycle' || move.op === 'pick' ? `${move.op}${kind}(${unit})` : single(writer, monster, move);
    return `if (${holds} && (cost = ${action}) >= 0) break chosen;`;
  });
  const once = `${writer.changed()}
    ${when(writer.hasHook(self, 'upkeep'), `host.upkeep(${unit}); ${writer.changed()}`)}
    ${effects.statusesOfTurn(self, isStopped)}
    ${when(isScripted || writer.sideOf(self).statuses.length > 0, `if (hp[${unit}] === 0 ${when(isScripted, `|| away[${unit}] === 1`)}) break turn;`)}
    let cost = 1;
    if (!skips ${when(writer.hasHook(self, 'act'), `&& (cost = host.act(${unit})) === undefined`)}) chosen: {
      ${branches}
      cost = 1;
    }
    ${when(isScripted, `if (hp[${unit}] === 0 || away[${unit}] === 1) break turn;`)}
    ${endTurn(writer, monster)}`;
  if (!isScripted) return `turn: { ${once} }`;
  // Only a script can give an action that takes no time.
  return `turn: for (let free = 1; ${OUTCOME} === ${Outcome.Open}; free++) {
      ${once}
      if (cost > 0) break;
      if (free === ${LIMITS.freeActions}) throw faults.spendsNoTime(${unit});
    }
    ${writer.changed()}`;
}

/** Writes the functions that a monster's turn calls. */
export function monsterFunctions(writer: Writer, effects: EffectWriter, monster: KindForm): string {
  const patterns = new Map(
    monster.rules.flatMap(({ move }) => (move.op === 'cycle' || move.op === 'pick' ? [[move.op, move]] : [])),
  );
  const attackFunction = (): string =>
    `function attack${monster.self.kinds[0]}(u) { ${attack(writer, effects, monster, (cost) => `return ${cost};`)} return -1; }`;
  return `${approachFunction(writer, monster)}
    ${when(patterns.size > 0, attackFunction)}
    ${each([...patterns.values()], (move) => patternFunction(writer, monster, move))}`;
}

function single(writer: Writer, { self }: KindForm, move: SingleMove): string {
  const unit = writer.unit(self);
  if (move.op === 'ability') return `use${move.id}(${unit})`;
  return move.op === 'wait' ? '1' : `${move.op}${self.kinds[0]}(${unit}, ${Lead.Hero})`;
}

/** A monster with no step to take waits. */
function approachFunction(writer: Writer, { self }: KindForm): string {
  const unit = writer.unit(self);
  const step = `const to = arena.stepToward(${unit}, cell[v], 0);
    if (to >= 0 && grid.isFree(to)) move(${unit}, to);`;
  return `function approach${self.kinds[0]}(u, v) {
    ${when(writer.hasHook(self, 'move'), `const own = host.move(${unit}); if (own !== undefined && own !== -1) return own;`)}
    ${when(writer.form.hasGrid, step)}
    return 1;
  }`;
}

/**
 * Both patterns pass over an ability that cannot be used. With an attack that is out of reach they are impossible, so
 * that a later rule closes in.
 */
function patternFunction(writer: Writer, monster: KindForm, pattern: MoveForm): string {
  const [[kind], unit] = [monster.self.kinds, writer.unit(monster.self)];
  const tryMove = (moves: readonly SingleMove[], which: string): string =>
    `switch (${which}) { ${each(
      moves,
      (move, at) =>
        `case ${at}: cost = ${single(writer, monster, move)}; ${when(move.op === 'attack', 'isFinal = true;')} break;`,
    )} }`;
  if (pattern.op === 'cycle') {
    const tryEach = (moves: readonly SingleMove[]): string => `for (let tried = 0; tried < ${moves.length}; tried++) {
      const position = (cycle[${unit}] + tried) % ${moves.length};
      ${tryMove(moves, 'position')}
      if (cost < 0 && !isFinal) continue;
      cycle[${unit}] = cost < 0 ? position : position + 1;
      break;
    }`;
    return `function cycle${kind}(u) { let cost = -1, isFinal = false; ${byPhases(writer, pattern.cycles, tryEach)} return cost; }`;
  }
  if (pattern.op !== 'pick') return '';
  const { options } = pattern;
  return `const weights${kind} = new Float64Array(${options.length});
    function pick${kind}(u) {
      let cost = -1, isFinal = false;
      ${each(options, ({ weight }, at) => `weights${kind}[${at}] = ${writer.expr(weight, '')};`)}
      while (cost < 0 && !isFinal) {
        const drawn = drawWeighted(weights${kind}, ${writer.diceOf(monster.self)});
        if (drawn < 0) break;
        weights${kind}[drawn] = 0;
        ${tryMove(
          options.map(({ move }) => move),
          'drawn',
        )}
      }
      return cost;
    }`;
}
