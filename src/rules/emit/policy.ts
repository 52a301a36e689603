// Writes the hero's turn: the choice of target, the policy's rules, and the moves that they name.
import { THREAT } from '../../engine/grid/layer.js';
import { CellFlag } from '../../engine/grid/terrain.js';
import { LIMITS } from '../../model/limits.js';
import { Measure } from '../../model/measures.js';
import type { Role } from '../form/expr.js';
import { type HeroMove, Lead, type MoveGoal, type TargetChoice } from '../form/form.js';
import { Control, Meter, NO_UNIT } from '../play/state.js';
import type { EffectWriter } from './effects.js';
import { endTurn } from './monsters.js';
import { each, type Writer, when } from './writer.js';

const HERO = Lead.Hero;

/** Writes `act(choice)`. A choice from 0 up takes that rule's move whatever its condition, and −1 leaves it to the policy. */
export function policyFunctions(writer: Writer, effects: EffectWriter): string {
  const { policy, kinds, hasGrid } = writer.form;
  const { rules, firstSlot, canErr } = policy;
  const taken = (at: number): string => `ledger[${firstSlot + at}]++; ${writer.log(`rule(${firstSlot + at})`)}`;
  const branches = each(rules, ({ when: test, move, target }, at) => {
    const aim = target === undefined ? 't' : `target${at}()`;
    const loop = `if (free === ${LIMITS.freeActions}) throw faults.policyLoops(${at});`;
    return `if ((choice < 0 ? ${writer.expr(test, 'heroDice')} : choice === ${at}) && move${at}(${aim})) {
      ${taken(at)}
      ${move.op === 'note' ? `${loop} if (choice < 0) continue; ${when(canErr, 'mistakes.endTurn();')} return true;` : 'break;'}
    }`;
  });
  return `${targetFunction(writer, 'target', policy.targets)}
    ${each(rules, ({ target }, at) => (target === undefined ? '' : targetFunction(writer, `target${at}`, [target])))}
    ${each(rules, ({ move, target }, at) => `function move${at}(t) { ${moveCode(writer, effects, move, target === undefined)} }`)}
    function wait() { ledger[${Measure.HeroWaits}]++; ${writer.log(`note(${HERO}, 'waits')`)} return true; }
    ${when(
      hasGrid,
      `function step(to, shunned) {
        if (to < 0 || (flags[to] & (${CellFlag.NotFree} | shunned)) !== 0) return false;
        move(${HERO}, to);
        ledger[${Measure.HeroSteps}]++;
        return true;
      }`,
    )}
    function endHeroTurn() { const cost = 1; ${endTurn(writer, kinds[HERO])} }
    function act(choice) {
      ${when(canErr, 'mistakes.beginTurn();')}
      for (let free = 1; ; free++) {
        const t = target();
        ${branches}
        if (choice >= 0 && choice < ${rules.length}) { ${when(canErr, 'mistakes.endTurn();')} return false; }
        wait();
        ${taken(rules.length)}
        break;
      }
      ${when(canErr, 'mistakes.endTurn();')}
      endHeroTurn();
      return true;
    }`;
}

/**
 * Picks the nearest known, vulnerable enemy from the first group that has one. Ties go to reading order. With no
 * groups, the target is the boss if the hero knows where it is.
 */
function targetFunction(writer: Writer, name: string, groups: readonly TargetChoice[]): string {
  const { hasGrid } = writer.form;
  const spot = hasGrid ? 'arena.spotBoss()' : 'true';
  if (groups.length === 0) return `function ${name}() { return ${spot} ? ${Lead.Boss} : ${NO_UNIT}; }`;
  const search = ({ kinds, isAdjacent }: TargetChoice): string => {
    if (kinds.length === 0) return '';
    const isVulnerable = writer.isVulnerable({ variable: 'other', kinds } satisfies Role);
    if (!hasGrid) return `if ${isVulnerable} return ${Lead.Boss};`;
    return `for (let age = 0; age < control[${Control.Enemies}]; age++) {
      const v = roster[age];
      if (${kinds.map((kind) => `kind[v] !== ${kind}`).join(' && ')}) continue;
      const range = arena.distance(${HERO}, v);
      ${when(isAdjacent, 'if (range !== 1) continue;')}
      if ((best < 0 || range < least || (range === least && cell[v] < cell[best])) && ${isVulnerable} && arena.knows(v)) {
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
  if (move.op === 'attack') return `return t >= 0 && attack${HERO}(${HERO}, t) >= 0;`;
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
