// Lowers a damage formula, which is JavaScript, to an expression of the form. The text is only parsed, and never run.
import { type AnyNode, type CallExpression, type MemberExpression, parse } from 'acorn';
import { InputError } from '../../../model/errors.js';
import type { SourceText } from '../../../model/origin.js';
import { RPG_PARAMS } from '../../../model/rpgmaker.js';
import {
  assign,
  choose,
  draw,
  type Expr,
  literal,
  local,
  NATIVE_INFIX,
  NATIVE_MATH,
  NATIVE_TESTS,
  type NativeName,
  native,
  ONE,
} from '../../form/expr.js';
import { randomInt } from '../arithmetic.js';
import { UNDEFINED } from '../battler.js';
import { type BattlerReader, FIELDS, ID_METHODS, PARAM_METHODS, PLAIN_METHODS } from './fields.js';
import { FormulaLocals, UnsupportedFormula } from './locals.js';

export interface FormulaWorld {
  /** The game variables that the scenario sets, by id. */
  readonly variables: Readonly<Record<number, number>>;
  number(value: number): Expr;
  read(who: 'a' | 'b', reader: BattlerReader): Expr;
}

export interface LoweredDamage {
  readonly locals: number;
  readonly value: Expr;
}

const MOST_DEPTH = 200;
const MOST_QUOTED = 40;
const OPERATORS: readonly NativeName[] = [...NATIVE_INFIX, ...NATIVE_TESTS];
const PREFIXES = new Map<string, NativeName>([
  ['!', 'not'],
  ['-', 'negate'],
  ['+', 'toNumber'],
  ['~', 'invert'],
  ['void', 'discard'],
]);
const CONSTANTS = new Map([
  ['undefined', UNDEFINED],
  ['NaN', literal(Number.NaN)],
  ['Infinity', literal(Infinity)],
]);
const MATH_CONSTANTS = ['PI', 'E', 'LN2', 'LN10', 'LOG2E', 'LOG10E', 'SQRT2', 'SQRT1_2'] as const;

export function lowerDamageFormula({ text, origin }: SourceText, world: FormulaWorld): LoweredDamage {
  try {
    return new DamageLowerer(text, world).lower();
  } catch (error) {
    if (!(error instanceof UnsupportedFormula)) throw error;
    throw new InputError(origin, `this damage formula cannot be played, since ${error.message}.`);
  }
}

/** Its values are only ever numbers, yes or no, and undefined, so no step can throw or have another effect. */
export class DamageLowerer {
  private readonly text: string;
  private readonly world: FormulaWorld;
  private readonly locals = new FormulaLocals();
  /** The local that holds the value of the latest statement, which is the formula's. */
  private readonly result = this.locals.add();
  private depth = 0;

  constructor(text: string, world: FormulaWorld) {
    this.text = text;
    this.world = world;
  }

  lower(): LoweredDamage {
    const value = native(',', this.any(this.parsed()), local(this.result));
    return { value, locals: this.locals.count };
  }

  private parsed(): AnyNode {
    try {
      return parse(this.text, { ecmaVersion: 2020 });
    } catch (error) {
      throw new UnsupportedFormula(`it is not valid JavaScript: ${(error as Error).message}`);
    }
  }

  private any(node: AnyNode): Expr {
    if (++this.depth > MOST_DEPTH) throw new UnsupportedFormula(`it is nested more than ${MOST_DEPTH} deep`);
    const expr = this.statement(node) ?? this.expression(node);
    this.depth--;
    return expr;
  }

  private inOrder(steps: readonly Expr[]): Expr {
    return steps.length === 0 ? UNDEFINED : native(',', ...steps);
  }

  private statement(node: AnyNode): Expr | undefined {
    const { locals, result } = this;
    switch (node.type) {
      case 'Program':
      case 'BlockStatement': {
        const body: readonly AnyNode[] = node.body;
        const declared = body.flatMap((one) =>
          one.type === 'VariableDeclaration' && one.kind !== 'var'
            ? one.declarations.map(({ id }) => [this.nameOf(id), one.kind === 'const'] as const)
            : [],
        );
        return locals.inBlock(declared, () => this.inOrder(body.map((one) => this.any(one))));
      }
      case 'EmptyStatement':
        return UNDEFINED;
      case 'ExpressionStatement':
        return assign(result, this.any(node.expression));
      case 'IfStatement':
        // An `if` whose branch has no value gives undefined, and not the value of the statement before.
        return native(',', assign(result, UNDEFINED), this.conditional(node.test, node.consequent, node.alternate));
      case 'VariableDeclaration':
        return this.inOrder(
          node.declarations.map(({ id, init }) => {
            const value = init ? this.any(init) : undefined;
            const at = node.kind === 'var' ? locals.declareVar(this.nameOf(id)) : locals.initialize(this.nameOf(id));
            return value === undefined ? UNDEFINED : assign(at, value);
          }),
        );
      default:
        return undefined;
    }
  }

  private conditional(test: AnyNode, then: AnyNode, otherwise: AnyNode | null | undefined): Expr {
    const condition = this.any(test);
    const branches = this.locals.branch(
      () => this.any(then),
      () => (otherwise ? this.any(otherwise) : UNDEFINED),
    );
    return choose(condition, ...branches);
  }

  private expression(node: AnyNode): Expr {
    const { locals } = this;
    switch (node.type) {
      case 'Literal':
        if (typeof node.value === 'number' || typeof node.value === 'boolean') return literal(node.value);
        break;
      case 'Identifier':
        return CONSTANTS.get(node.name) ?? local(locals.read(node.name));
      case 'UnaryExpression': {
        const name = PREFIXES.get(node.operator);
        if (name !== undefined) return native(name, this.any(node.argument));
        break;
      }
      case 'BinaryExpression':
        return native(this.operator(node.operator), this.any(node.left), this.any(node.right));
      case 'LogicalExpression': {
        const left = this.any(node.left);
        const [right] = locals.branch(
          () => this.any(node.right),
          () => UNDEFINED,
        );
        return native(this.operator(node.operator), left, right);
      }
      case 'ConditionalExpression':
        return this.conditional(node.test, node.consequent, node.alternate);
      case 'SequenceExpression':
        return this.inOrder(node.expressions.map((one) => this.any(one)));
      case 'AssignmentExpression': {
        const name = this.nameOf(node.left);
        const value =
          node.operator === '='
            ? this.any(node.right)
            : native(this.operator(node.operator.slice(0, -1)), local(locals.read(name)), this.any(node.right));
        return assign(locals.write(name), value);
      }
      case 'UpdateExpression': {
        const [name, old] = [this.nameOf(node.argument), locals.add()];
        const keep = assign(old, native('toNumber', local(locals.read(name))));
        const step = assign(locals.write(name), native(node.operator === '++' ? '+' : '-', keep, ONE));
        return node.prefix ? step : native(',', step, local(old));
      }
      case 'MemberExpression':
        return this.member(node);
      case 'CallExpression':
        return this.call(node);
    }
    throw this.refuse('uses', node);
  }

  private member(node: MemberExpression): Expr {
    const [owner, name] = pathOf(node);
    const [field, constant] = [FIELDS.get(name), MATH_CONSTANTS.find((known) => known === name)];
    if (owner === 'v' && node.computed) return this.variable(node.property, node);
    if ((owner === 'a' || owner === 'b') && field !== undefined) return this.world.read(owner, field);
    if (owner === 'Math' && constant !== undefined) return literal(Math[constant]);
    throw this.refuse('reads', node);
  }

  private call(node: CallExpression): Expr {
    const [owner, name] = pathOf(node.callee);
    const { length, 0: first } = node.arguments;
    const ofMath = NATIVE_MATH.find((known) => known === name);
    if (owner === 'Math' && ofMath !== undefined) return native(ofMath, ...node.arguments.map((one) => this.any(one)));
    if (owner === 'Math' && name === 'random' && length === 0) return draw('random', []);
    if (owner === 'Math' && name === 'randomInt' && length === 1) return randomInt(this.any(first));
    if (owner === '$gameVariables' && name === 'value' && length === 1) return this.variable(first, node);
    if (owner !== 'a' && owner !== 'b') throw this.refuse('calls', node.callee);
    const [plain, byId] = [PLAIN_METHODS.get(name), ID_METHODS.get(name) ?? PARAM_METHODS.get(name)];
    if (plain !== undefined && length === 0) return this.world.read(owner, plain);
    if (byId === undefined || length !== 1) throw this.refuse('calls', node.callee);
    const id = this.idIn(first, node);
    if (PARAM_METHODS.has(name) && id >= RPG_PARAMS.length) throw this.refuse('asks for no known param in', node);
    return this.world.read(owner, (battler) => byId(battler, id));
  }

  private variable(index: AnyNode, whole: AnyNode): Expr {
    const id = this.idIn(index, whole);
    const value = this.world.variables[id];
    if (value === undefined) throw new UnsupportedFormula(`it reads game variable ${id}, which is not set`);
    return this.world.number(value);
  }

  private idIn(node: AnyNode, whole: AnyNode): number {
    if (node.type === 'Literal' && Number.isInteger(node.value)) return node.value as number;
    throw this.refuse('has no plain number as the id in', whole);
  }

  private nameOf(node: AnyNode): string {
    if (node.type === 'Identifier') return node.name;
    throw this.refuse('changes', node);
  }

  private operator(symbol: string): NativeName {
    const name = OPERATORS.find((known) => known === symbol);
    if (name === undefined) throw new UnsupportedFormula(`it uses the operator ${symbol}`);
    return name;
  }

  private refuse(verb: string, { start, end }: AnyNode): UnsupportedFormula {
    const quoted = this.text.slice(start, end).replace(/\s+/g, ' ');
    return new UnsupportedFormula(
      `it ${verb} ${quoted.length > MOST_QUOTED ? `${quoted.slice(0, MOST_QUOTED)}…` : quoted}`,
    );
  }
}

/** Returns the two names in `a.atk`. Each is empty where the node has something else. */
function pathOf(node: AnyNode): [owner: string, name: string] {
  if (node.type !== 'MemberExpression' || node.object.type !== 'Identifier') return ['', ''];
  return [node.object.name, !node.computed && node.property.type === 'Identifier' ? node.property.name : ''];
}
