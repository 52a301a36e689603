// Turns expressions into JavaScript. All code is made of fixed fragments and numbers, so no user text can get into it.
// In generated code, `u` is the slot of the unit that acts, `v` of the one acted on, and `t` of the policy's target.
import { CellFlag } from '../../engine/grid/terrain.js';
import type { Comparator, Expr, Operator, Reading, Role } from '../form/expr.js';
import { type Form, Lead, type SideForm } from '../form/form.js';
import { Control, Meter } from '../play/state.js';

export const NOW = `meters[${Meter.Now}]`;
export const PHASES = `control[${Control.Phases}]`;
export const OUTCOME = `control[${Control.Outcome}]`;

const VARIABLES = { self: 'u', other: 'v', target: 't' };
const INFIX: Partial<Record<Operator, string>> = {
  and: '&&',
  or: '||',
  '+': '+',
  '-': '-',
  '*': '*',
  '/': '/',
  pow: '**',
};
const OF_MATH: readonly Operator[] = ['min', 'max', 'abs', 'sqrt'];
/** Each comparison between whole numbers, and between values that may carry floating-point error. */
const COMPARED: Record<Comparator, readonly [exact: string, tolerant: string]> = {
  '<': ['<', 'below'],
  '<=': ['<=', 'atMost'],
  '>': ['>', '!atMost'],
  '>=': ['>=', '!below'],
  '==': ['===', 'equals'],
  '!=': ['!==', '!equals'],
};

/** Returns `code` if it is wanted, and otherwise nothing. */
export function when(isWanted: unknown, code: string | (() => string)): string {
  return isWanted ? (typeof code === 'string' ? code : code()) : '';
}

export function each<T>(items: readonly T[], code: (item: T, at: number) => string): string {
  return items.map(code).join('\n');
}

export class Writer {
  readonly form: Form;
  /** True for the module that a replay plays. It makes the same draws, and also tells of each event. */
  readonly isLogged: boolean;
  readonly abilitiesPerUnit: number;

  constructor(form: Form, isLogged: boolean) {
    this.form = form;
    this.isLogged = isLogged;
    this.abilitiesPerUnit = Math.max(0, ...form.abilities.map(({ index }) => index + 1));
  }

  unit({ variable, kinds }: Role): string {
    return kinds.length === 1 && kinds[0] < Lead.Count ? `${kinds[0]}` : VARIABLES[variable];
  }

  kindOf(role: Role): string {
    return role.kinds.length === 1 ? `${role.kinds[0]}` : `kind[${this.unit(role)}]`;
  }

  diceOf(role: Role): string {
    const unit = this.unit(role);
    return ['heroDice', 'bossDice'][Number(unit)] ?? `dice[${unit}]`;
  }

  sideOf({ kinds }: Role): SideForm {
    return this.form.sides[kinds.includes(Lead.Hero) ? 0 : 1];
  }

  statusAt(role: Role, status: number): string {
    return cellIn(this.unit(role), this.form.statusCount, status);
  }

  abilityAt(role: Role, index: number): string {
    return cellIn(this.unit(role), this.abilitiesPerUnit, index);
  }

  hasHook({ kinds }: Role, name: string): boolean {
    return kinds.some((kind) => this.form.kinds[kind].hooks.includes(name));
  }

  log(call: string): string {
    return when(this.isLogged, `log.${call};`);
  }

  /** Tests the phases again, after a change to the boss's HP or its minions. */
  review(): string {
    return when(this.form.phases.conditions.length > 0, 'review();');
  }

  /** Tests the phases again after any other change, if their conditions can see such changes. */
  changed(): string {
    return when(this.form.phases.watchesAll, 'review();');
  }

  /** Converts a span of turns to ticks. */
  ticks(turns: string): string {
    return `Math.round(${turns} * ${this.expr(this.form.ticksPerTurn, '')})`;
  }

  /** Writes a call on the turn queue. Two units need none, since their times are simply compared. */
  queue(call: string): string {
    return when(this.form.kinds.length > Lead.Count, `queue.${call};`);
  }

  distance(unit: string, other: string): string {
    return `Math.max(Math.abs(x[${unit}] - x[${other}]), Math.abs(y[${unit}] - y[${other}]))`;
  }

  isVulnerable(role: Role): string {
    const unit = this.unit(role);
    const { invulnerableBits } = this.form.phases;
    const tests = [
      when(this.form.scripting ?? this.sideOf(role).canBeGuarded, `guardedUntil[${unit}] < ${NOW}`),
      when(
        invulnerableBits && role.kinds.includes(Lead.Boss),
        `(${unit} !== ${Lead.Boss} || (${PHASES} & ${invulnerableBits}) === 0)`,
      ),
      when(this.hasHook(role, 'isInvulnerable'), `!host.isInvulnerable(${unit})`),
    ];
    return `(${tests.filter(Boolean).join(' && ') || 'true'})`;
  }

  /** `dice` is the code for the stream that the expression draws from. */
  expr(expr: Expr, dice: string): string {
    const operands = expr.operands.map((operand) => this.expr(operand, dice));
    switch (expr.op) {
      case 'literal':
        return `(${expr.value})`;
      case 'number':
        return `numbers[${this.parameter(expr)}]`;
      case 'roll': {
        const part = `rolls[${this.parameter(expr)}].${expr.part}`;
        return expr.part === 'whole' || expr.part === 'dice' ? `${dice}.roll(${part})` : part;
      }
      case 'local':
        return `x${expr.id}`;
      case 'weigh':
        return `(part = ${operands[0]}, x${expr.id} += part, x${expr.id + 1} += part * ${operands[1]}, part)`;
      case 'if':
        return `(${operands[0]} ? ${operands[1]} : ${operands[2]})`;
      case 'apply':
        return applied(expr.name, operands, expr.operands.every(isWhole));
      case 'check':
        return `${expr.name}(${operands[0]}, ${expr.site})`;
      case 'draw':
        if (expr.name === 'chance') return `${dice}.passes(${operands[0]})`;
        return expr.name === 'random' ? `${dice}.fraction()` : `${expr.name}(${dice}, ${operands}, ${expr.site})`;
      case 'read':
        return this.reading(expr, operands);
    }
  }

  private parameter({ id, of }: { readonly id: number; readonly of?: Role | undefined }): string {
    return of === undefined ? `${id}` : cellIn(this.kindOf(of), 1, id);
  }

  private reading({ name, of, ids }: Expr & { op: 'read' }, operands: readonly string[]): string {
    const [[role], [unit, other], [id, second]] = [of, of.map((one) => this.unit(one)), ids];
    // With no grid, the hero and the boss stand side by side on bare floor.
    const onMap = (code: string, otherwise: number | boolean): string => (this.form.hasGrid ? code : `${otherwise}`);
    const readings: Record<Reading, () => string> = {
      hp: () => `hp[${unit}]`,
      maxHp: () => `maxHp[${unit}]`,
      ownMaxHp: () => `ownMaxHp[${unit}]`,
      shield: () => `shield[${unit}]`,
      has: () => `(turnsLeft[${this.statusAt(role, id)}] > 0)`,
      stacks: () => `stacks[${this.statusAt(role, id)}]`,
      isKind: () => `(${this.kindOf(role)} === ${id})`,
      inPhase: () => `((${PHASES} & ${1 << id}) !== 0)`,
      phaseVariant: () => `('${ids.map(escaped).join('')}'.charCodeAt(${PHASES} & ${ids.length - 1}))`,
      isVulnerable: () => this.isVulnerable(role),
      isCooled: () => `(readyAt[${this.abilityAt(role, id)}] <= ${NOW})`,
      uses: () => `uses[${this.abilityAt(role, id)}]`,
      turn: () => `meters[${Meter.Turn}]`,
      potions: () => `meters[${Meter.Potions}]`,
      note: () => `(notes[${id}] === 1)`,
      living: () => `(${ids.map((kind) => `living[${kind}]`).join(' + ') || 0})`,
      exists: () => `(${VARIABLES[role.variable]} >= 0)`,
      knows: () => (this.form.hasCover ? `arena.knows(${unit})` : 'true'),
      distance: () => onMap(this.distance(unit, other), 1),
      searchDistance: () => onMap(`grid.distance(cell[${Lead.Hero}], control[${Control.LastKnown}])`, 1),
      sees: () => (this.form.hasCover ? `arena.sees(${unit}, ${other})` : 'true'),
      isAdjacent: () =>
        onMap(
          `((((x[${unit}] - x[${other}] + 1) >>> 0 < 3) & ((y[${unit}] - y[${other}] + 1) >>> 0 < 3)) !== 0)`,
          true,
        ),
      isLineClear: () => `arena.isLineClear(${unit}, ${other})`,
      isInBurst: () => `arena.reach.covers(cell[${unit}], ${operands[0]}, cell[${other}])`,
      isOn: () => onMap(`((flags[cell[${unit}]] & ${id}) === ${second})`, second === CellFlag.None),
      isNear: () => `grid.isNear(cell[${unit}], ${id})`,
      hasSafeStep: () => `arena.hasSafeStep(${unit})`,
      adjacent: () => onMap('arena.countAdjacent()', 1),
      inView: () => onMap('arena.countKnown()', 1),
      crowd: () => onMap(`arena.countKnown(${unit})`, 0),
      hasRoomNear: () => `arena.hasRoomNear(${unit})`,
      hasLanding: () => `arena.hasListed(arena.listLandings(${operands}))`,
      factHolds: () => `host.fact(${unit}, ${id})`,
      factCount: () => `host.fact(${unit}, ${id})`,
      isMissingAny: () => 'mistakes.isMissingAny',
    };
    return readings[name]();
  }
}

/** Returns the index of a cell in a row of a table, as a number if the row is known. */
function cellIn(row: string, width: number, column: number): string {
  return /^\d+$/.test(row) ? `${Number(row) * width + column}` : `${row} * ${width} + ${column}`;
}

/** A string is the one table that code can hold as a literal, without building it at each use. */
function escaped(value: number): string {
  return `\\x${value.toString(16).padStart(2, '0')}`;
}

function applied(name: Operator, operands: readonly string[], areWhole: boolean): string {
  const [exact, tolerant] = COMPARED[name as Comparator] ?? [];
  if (exact !== undefined) return areWhole ? `(${operands.join(` ${exact} `)})` : `${tolerant}(${operands})`;
  if (name === 'not' || name === 'negate') return `(${name === 'not' ? '!' : '0 - '}${operands[0]})`;
  if (INFIX[name] !== undefined) return `(${operands.join(` ${INFIX[name]} `)})`;
  return `${OF_MATH.includes(name) ? 'Math.' : ''}${name}(${operands})`;
}

function isWhole(expr: Expr): boolean {
  if (expr.op === 'literal') return Number.isInteger(expr.value);
  if (expr.op === 'read') return expr.name !== 'factCount';
  if (expr.op === 'if') return expr.operands.slice(1).every(isWhole);
  if (expr.op !== 'apply') return expr.op === 'roll' && expr.part !== 'flat';
  return (
    ['floor', 'ceil', 'round'].includes(expr.name) ||
    (['+', '-', '*'].includes(expr.name) && expr.operands.every(isWhole))
  );
}
