// Type-checks a formula or a condition, and resolves its words.
import type { ValueType } from '../../language/functions.js';
import { FUNCTIONS } from '../../language/functions.js';
import { checkOperandCount } from '../../language/operands.js';
import { parseExpression } from '../../language/parse.js';
import { sourceError } from '../../language/source-error.js';
import type { Expression } from '../../language/syntax.js';
import type { SourceText } from '../../model/origin.js';
import { type RollShape, rangeRoll } from '../../model/roll.js';
import { findName, suggest } from '../../model/suggest.js';
import {
  apply,
  COMPARISONS,
  type Comparator,
  check,
  choose,
  contains,
  draw,
  type Expr,
  literal,
  type Operator,
} from '../form/expr.js';
import type { Parameters } from './parameters.js';

export interface Word {
  readonly about: string;
  /** `refuse` builds an error that points at the word. */
  lower(refuse: (reason: string) => Error): Expr;
}

export type Scope = Pick<ReadonlyMap<string, Word>, 'get' | 'keys'>;

/** A formula can roll dice, a rule can call `chance`, and a phase's condition can do neither. */
export type Usage = 'formula' | 'rule' | 'phase';

export interface FormulaContext {
  readonly parameters: Parameters;
  readonly ranges: RollShape;
}

const RANDOM_FUNCTIONS: Readonly<Record<Usage, readonly string[]>> = {
  formula: ['chance', 'random', 'between'],
  rule: ['chance'],
  phase: [],
};
const CAN_FAIL: readonly Operator[] = ['/', 'sqrt', 'pow'];
const MIRRORED: Readonly<Partial<Record<Comparator, Comparator>>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

export function lowerFormula(
  source: SourceText,
  scope: Scope,
  { parameters, ranges }: FormulaContext,
  usage: Usage,
  wanted?: ValueType,
): Expr {
  const site = parameters.site(source.origin, usage === 'formula' ? 'this formula' : 'this condition');

  function typed(node: Expression, needed: ValueType): Expr {
    const expr = lower(node);
    if (expr.type === needed) return expr;
    const subject = node.kind === 'word' ? `"${node.name}"` : 'this part';
    const reason =
      needed === 'boolean'
        ? `${subject} is a number, not a yes or no. Compare it with something, as in "> 0".`
        : `${subject} is a yes or no, not a number. Use it alone, or with "and", "or" and "not".`;
    throw sourceError(source, node.at, reason);
  }

  /** A test of "not a number" would quietly fail, so an operand that can be one is checked first. */
  function tested(expr: Expr): Expr {
    return contains(expr, canFail) ? check('number', expr, site) : expr;
  }

  function lower(node: Expression): Expr {
    switch (node.kind) {
      case 'number':
        return literal(node.value);
      case 'range':
        return parameters.roll(rangeRoll(node.min, node.max, ranges));
      case 'dice':
        if (usage === 'formula') return parameters.roll(node.roll);
        throw sourceError(
          source,
          node.at,
          `a condition cannot roll dice.${usage === 'rule' ? ' Use chance(0.25).' : ''}`,
        );
      case 'word':
        return lowerWord(node.name, node.at);
      case 'call':
        return lowerCall(node);
      case 'unary':
        return apply(node.operator, typed(node.operand, node.operator === 'not' ? 'boolean' : 'number'));
      case 'binary': {
        const { operator } = node;
        const takes = operator === 'and' || operator === 'or' ? 'boolean' : 'number';
        const [left, right] = [typed(node.left, takes), typed(node.right, takes)];
        const comparison = COMPARISONS.find((name) => name === operator);
        return comparison === undefined ? apply(operator, left, right) : compare(comparison, left, right);
      }
    }
  }

  /** Comparisons of `random()` have closed forms, which take one draw and let a blow be folded into a table. */
  function compare(name: Comparator, left: Expr, right: Expr): Expr {
    // Comparing a share of HP with a whole number needs neither a division nor a slack.
    const [top, bottom] = left.op === 'apply' && left.name === '/' ? left.operands : [];
    if (
      bottom?.op === 'read' &&
      bottom.name === 'maxHp' &&
      right.op === 'literal' &&
      Number.isInteger(right.value) &&
      !contains(top, canFail)
    )
      return apply(name, top, apply('*', right, bottom));
    const [first, second] = [scaleOfRandom(left), scaleOfRandom(right)];
    const mirrored = MIRRORED[name];
    if (mirrored !== undefined && first !== undefined && second !== undefined) {
      const scales = name.startsWith('>') ? [first, second] : [second, first];
      return draw('chance', [apply(name.endsWith('=') ? 'oddsAtLeast' : 'oddsAbove', ...scales.map(tested))]);
    }
    if (mirrored !== undefined && isBareRandom(right)) return compare(mirrored, right, left);
    if (mirrored === undefined || !isBareRandom(left)) return apply(name, tested(left), tested(right));
    const isBelow = draw('chance', [tested(right)]);
    return name.startsWith('<') ? isBelow : apply('not', isBelow);
  }

  function lowerWord(name: string, at: number): Expr {
    if (/^(true|false)$/i.test(name)) return literal(name.toLowerCase() === 'true');
    const word = scope.get(name) ?? scope.get(findName(name, scope.keys()) ?? name);
    if (word === undefined) throw sourceError(source, at, `unknown word "${name}". ${suggest(name, scope.keys())}`);
    return word.lower((reason) => sourceError(source, at, reason));
  }

  function lowerCall(node: Expression & { kind: 'call' }): Expr {
    const names = ['if', ...Object.keys(FUNCTIONS), ...RANDOM_FUNCTIONS[usage]];
    const name = findName(node.name, names);
    if (name === undefined && findName(node.name, ['chance']))
      throw sourceError(
        source,
        node.at,
        'only a rule can use chance(). A phase is tested too often for one to mean anything.',
      );
    if (name === undefined)
      throw sourceError(source, node.at, `unknown function "${node.name}". ${suggest(node.name, names)}`);
    checkOperandCount(source, node, name);
    const [first] = node.operands;
    if (name === 'chance' && first.kind === 'number' && first.value > 1)
      throw sourceError(source, first.at, `a chance is a share from 0 to 1, such as 0.25, but this is ${first.value}.`);
    if (name === 'if') {
      const [test, then] = [typed(node.operands[0], 'boolean'), lower(node.operands[1])];
      return choose(test, then, typed(node.operands[2], then.type));
    }
    const operands = node.operands.map((operand) => typed(operand, 'number'));
    if (name === 'chance' || name === 'random') return draw(name, operands.map(tested));
    if (name !== 'between') return apply(name as Operator, ...operands);
    const hasFraction = operands.some((end) => end.op === 'literal' && !Number.isInteger(end.value));
    return draw(hasFraction ? 'spread' : 'between', operands, site);
  }

  const node = parseExpression(source, { isFormula: usage === 'formula' });
  return wanted === undefined ? lower(node) : typed(node, wanted);
}

function canFail(part: Expr): boolean {
  return part.op === 'local' || part.op === 'held' || (part.op === 'apply' && CAN_FAIL.includes(part.name));
}

function isBareRandom(expr: Expr): boolean {
  return expr.op === 'draw' && expr.name === 'random';
}

/** Returns `a` for an expression of the form `random() * a`. */
function scaleOfRandom(expr: Expr): Expr | undefined {
  if (isBareRandom(expr)) return literal(1);
  if (expr.op !== 'apply' || expr.name !== '*') return undefined;
  const at = expr.operands.findIndex(isBareRandom);
  return at < 0 ? undefined : expr.operands[1 - at];
}
