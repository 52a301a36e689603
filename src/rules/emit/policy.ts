// Writes the hero's turn: the choice of target, the policy's rules, and the moves that they name.
import { THREAT } from '../../engine/grid/layer.js';
import { CellFlag } from '../../engine/grid/terrain.js';
import { LIMITS } from '../../model/limits.js';
import { Measure } from '../../model/measures.js';
import type { Role } from '../form/expr.js';
import { type HeroMove, Lead, type MoveGoal, type TargetChoice } from '../form/form.js';
import { Control, Meter, NO_UNIT } from '../play/state.js';
import { attack } from './attack.js';
import type { EffectWriter } from './effects.js';
import { endTurn } from './monsters.js';
import { each, type Writer, when } from './writer.js';

const HERO = Lead.Hero;

/** Writes the functions that the hero's turn calls. */
export function policyFunctions(writer: Writer, effects: EffectWriter): string {
  const { policy, hasGrid } = writer.form;
  const { rules } = policy;
  const step = `function step(to, shunned) {
    if (to < 0 || (flags[to] & (${CellFlag.NotFree} | shunned)) !== 0) return false;
    move(${HERO}, to);
    ledger[${Measure.HeroSteps}]++;
    return true;
  }`;
  return `${targetFunction(writer, 'target', policy.targets)}
    ${each(rules, ({ target }, at) => (target === undefined ? '' : targetFunction(writer, `target${at}`, [target])))}
    ${each(rules, ({ move, target }, at) => when(move.op !== 'attack', () => `function move${at}(t) { ${moveCode(writer, effects, move, target === undefined)} }`))}
    function wait() { ledger[${Measure.HeroWaits}]++; ${writer.log(`note(${HERO}, 'waits')`)} return true; }
    ${when(hasGrid, step)}`;
}

/**
 * Writes the hero's action as a block. With `takesChoice`, a `choice` from 0 up takes that rule's move whatever its
 * condition, and the block returns false if the move is impossible.
 */
export function heroAction(writer: Writer, effects: EffectWriter, takesChoice: boolean): string {
  const { policy, kinds } = writer.form;
  const { rules, firstSlot, canErr } = policy;
  const taken = (at: number): string => `ledger[${firstSlot + at}]++; ${writer.log(`rule(${firstSlot + at})`)}`;
  const reveal = when(canErr, 'mistakes.endTurn();');
  const branches = each(rules, ({ when: test, move, target }, at) => {
    const aim = target === undefined ? 't' : `target${at}()`;
    const holds = writer.expr(test, 'heroDice');
    const isChosen = takesChoice ? `(choice < 0 ? ${holds} : choice === ${at})` : holds;
    if (move.op === 'attack')
      return `if (${isChosen}) {
        const v = ${aim};
        if (v >= 0) { ${attack(writer, effects, kinds[HERO], () => `${taken(at)} break;`)} }
      }`;
    const again = `if (free === ${LIMITS.freeActions}) throw faults.policyLoops(${at});
      ${when(takesChoice, `if (choice >= 0) { ${reveal} return true; }`)}
      continue;`;
    return `if (${isChosen} && move${at}(${aim})) { ${taken(at)} ${move.op === 'note' ? again : 'break;'} }`;
  });
  return `{
    ${when(canErr, 'mistakes.beginTurn();')}
    for (let free = 1; ; free++) {
      const t = target();
      ${branches}
      ${when(takesChoice, `if (choice >= 0 && choice < ${rules.length}) { ${reveal} return false; }`)}
      wait();
      ${taken(rules.length)}
      break;
    }
    ${reveal}
  }`;
}

/** Ends the hero's turn. Every action that takes any time takes one turn. */
export function endHeroTurn(writer: Writer): string {
  return `{ const cost = 1; ${endTurn(writer, writer.form.kinds[HERO])} }`;
}

/**
 * Picks the nearest known, vulnerable enemy from the first group that has one. Ties go to reading order. With no
 * groups, the target is the boss if the hero knows where it is.
 */
function targetFunction(writer: Writer, name: string, groups: readonly TargetChoice[]): string {
  const { hasGrid, hasCover } = writer.form;
  const inPlainSight = hasGrid ? `(control[${Control.LastKnown}] = cell[${Lead.Boss}], true)` : 'true';
  const spot = hasCover ? 'arena.spotBoss()' : inPlainSight;
  if (groups.length === 0) return `function ${name}() { return ${spot} ? ${Lead.Boss} : ${NO_UNIT}; }`;
  const search = ({ kinds, isAdjacent }: TargetChoice): string => {
    if (kinds.length === 0) return '';
    const isVulnerable = writer.isVulnerable({ variable: 'other', kinds } satisfies Role);
    if (!hasGrid) return `if ${isVulnerable} return ${Lead.Boss};`;
    return `for (let age = 0; age < control[${Control.Enemies}]; age++) {
      const v = roster[age];
      if (${kinds.map((kind) => `kind[v] !== ${kind}`).join(' && ')}) continue;
      const range = ${writer.distance(`${HERO}`, 'v')};
      ${when(isAdjacent, 'if (range !== 1) continue;')}
      if ((best < 0 || range < least || (range === least && cell[v] < cell[best])) && ${isVulnerable} ${when(hasCover, '&& arena.knows(v)')}) {
        best = v;
        least = range;
      }
    }
    if (best >= 0) return best;`;
  };
  return `function ${name}() { let best = ${NO_UNIT}, least = 0; ${spot}; ${each(groups, search)} return best; }`;
}

/** Writes the body of a move, which returns false if it is impossible and has changed nothing. */
function moveCode(writer: Writer, effects: EffectWriter, move: HeroMove, searches: boolean): string {
  if (move.op === 'wait') return 'return wait();';
  if (move.op === 'note')
    return `if (notes[${move.id}] === ${+move.isSet}) return false; notes[${move.id}] = ${+move.isSet}; return true;`;
  if (move.op === 'drink') {
    if (move.effects === undefined) return 'return false;';
    return `if (meters[${Meter.Potions}] === 0) return false;
      meters[${Meter.Potions}]--;
      ledger[${Measure.Potions}]++;
      ${writer.log(`note(${HERO}, 'drinks a healing potion')`)}
      ${effects.all(move.effects, 'heroDice')}
      return true;`;
  }
  if (!writer.form.hasGrid || !('avoided' in move)) return 'return false;';
  const { avoided, shunned } = move;
  if (move.op === 'move') return `return step(${stepTo(move.to, avoided)}, ${shunned});`;
  if (move.op === 'kite') return `return t >= 0 && step(arena.stepAway(${HERO}, t, ${avoided}), 0);`;
  if (move.op === 'dodge')
    return `if (!step(arena.stepOnto(${HERO}, ${THREAT.flag}, 0, ${avoided}), 0)) return false;
      ledger[${Measure.HeroDodgeSteps}]++;
      return true;`;
  const search = searches ? `arena.searchStep(${avoided}, worldDice)` : '-1';
  return `return step(t < 0 ? ${search} : arena.stepToward(${HERO}, cell[t], ${avoided}), ${shunned | avoided});`;
}

function stepTo(to: MoveGoal, avoided: number): string {
  if (to.op === 'cell') return `arena.paths.stepToward(cell[${HERO}], ${to.cell}, ${avoided | CellFlag.Occupied})`;
  if (to.op === 'vicinity') return `arena.stepNear(${HERO}, ${to.flags}, ${to.isNear}, ${avoided})`;
  return `arena.stepOnto(${HERO}, ${to.mask}, ${to.wanted}, ${avoided})`;
}
