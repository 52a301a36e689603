// The expression language of conditions (`hpPct < 30 and not threatened`) and formulas. Text is split by tokens.ts,
// parsed by parse.ts, and type-checked and translated to JavaScript here; program.ts then compiles that code. The
// language knows nothing of fights: its caller supplies the variables.
import { readOrStandIn } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import type { SourceText } from '../model/origin.js';
import { findName, suggest } from '../model/suggest.js';
import { type Callable, FUNCTIONS, type ValueType } from './functions.js';
import { parseExpression } from './parse.js';
import { Program } from './program.js';
import { sourceError } from './source-error.js';
import type { BinaryOperator, Expression } from './syntax.js';

/** A named value that a condition can read, which the manual calls a "word". `Target` is what a rule is aimed at. */
export type Variable<Target> = {
  readonly about: string;
  /** If set, `read` is always passed this in place of the target. */
  readonly subject?: unknown;
} & (
  | { readonly type: 'number'; readonly read: (target: Target) => number }
  | { readonly type: 'boolean'; readonly read: (target: Target) => boolean }
);

export type Variables<Target> = ReadonlyMap<string, Variable<Target>>;

const OPERATORS: Readonly<Record<BinaryOperator, readonly [code: string, takes: ValueType, gives: ValueType]>> = {
  or: ['||', 'boolean', 'boolean'],
  and: ['&&', 'boolean', 'boolean'],
  '<': ['<', 'number', 'boolean'],
  '<=': ['<=', 'number', 'boolean'],
  '>': ['>', 'number', 'boolean'],
  '>=': ['>=', 'number', 'boolean'],
  '==': ['===', 'number', 'boolean'],
  '!=': ['!==', 'number', 'boolean'],
  '+': ['+', 'number', 'number'],
  '-': ['-', 'number', 'number'],
  '*': ['*', 'number', 'number'],
  '/': ['/', 'number', 'number'],
};

/** The random functions and dice that a formula can use, and a condition cannot. */
export interface RandomFunctions<Target> {
  readonly functions: Readonly<Record<string, Callable>>;
  dice(count: number, sides: number): (target: Target) => number;
}

/** Type-checks a condition and returns its JavaScript, which reads a variable named `target`. */
export function conditionCode<Target>(source: SourceText, variables: Variables<Target>, program: Program): string {
  return readOrStandIn(() => formulaCode(source, variables, program, 'boolean')[0], 'false');
}

/** Type-checks a formula, and returns its JavaScript and its type. With no `wanted` type, either type is allowed. */
export function formulaCode<Target>(
  source: SourceText,
  variables: Variables<Target>,
  program: Program,
  wanted?: ValueType,
  random?: RandomFunctions<Target>,
): [code: string, type: ValueType] {
  function typed(expression: Expression, needed: ValueType): string {
    const [code, type] = translate(expression);
    if (type === needed) return code;
    const subject = expression.kind === 'word' ? `"${expression.name}"` : 'this part';
    const reason =
      needed === 'boolean'
        ? `${subject} is a number, not a yes or no. Compare it with something, as in "> 0".`
        : `${subject} is a yes or no, not a number. Use it alone, or with "and", "or" and "not".`;
    throw sourceError(source, expression.at, reason);
  }

  function translate(expression: Expression): [code: string, type: ValueType] {
    switch (expression.kind) {
      case 'number':
        return [program.bind(expression.value), 'number'];
      case 'dice':
        return translateDice(expression);
      case 'call':
        return translateCall(expression);
      case 'word':
        return translateVariable(expression.name, expression.at);
      case 'unary':
        return expression.operator === 'not'
          ? [`!${typed(expression.operand, 'boolean')}`, 'boolean']
          : [`(-${typed(expression.operand, 'number')})`, 'number'];
      case 'binary': {
        const [code, takes, gives] = OPERATORS[expression.operator];
        return [`(${typed(expression.left, takes)} ${code} ${typed(expression.right, takes)})`, gives];
      }
    }
  }

  function translateVariable(name: string, at: number): [code: string, type: ValueType] {
    if (/^(true|false)$/i.test(name)) return [program.bind(name.toLowerCase() === 'true'), 'boolean'];
    const variable = variables.get(findName(name, variables.keys()) ?? name);
    if (variable === undefined)
      throw sourceError(source, at, `unknown word "${name}". ${suggest(name, variables.keys())}`);
    const subject = variable.subject === undefined ? 'target' : program.bind(variable.subject);
    return [`${program.bind(variable.read)}(${subject})`, variable.type];
  }

  function translateDice({ count, sides, at }: Expression & { kind: 'dice' }): [code: string, type: ValueType] {
    if (random === undefined)
      throw sourceError(source, at, 'a condition cannot roll dice. For moves by chance, use "pick".');
    if (count < 1 || sides < 1 || count > LIMITS.dice || count * sides > LIMITS.stat)
      throw sourceError(source, at, `there can be 1 to ${LIMITS.dice} dice, with a total of ${LIMITS.stat} at most.`);
    return [`${program.bind(random.dice(count, sides))}(target)`, 'number'];
  }

  function translateCall({
    name: written,
    operands,
    at,
  }: Expression & { kind: 'call' }): [code: string, type: ValueType] {
    const functions = { ...FUNCTIONS, ...random?.functions };
    const names = ['if', ...Object.keys(functions)];
    const name = findName(written, names);
    if (name === undefined) throw sourceError(source, at, `unknown function "${written}". ${suggest(written, names)}`);
    const needed = functions[name]?.operands ?? 3;
    if (operands.length !== needed)
      throw sourceError(source, at, `${name} takes ${needed} values, but has ${operands.length}.`);
    if (name === 'if') {
      const [then, type] = translate(operands[1]);
      return [`(${typed(operands[0], 'boolean')} ? ${then} : ${typed(operands[2], type)})`, type];
    }
    const { run, gives } = functions[name];
    return [
      `${program.bind(run)}(${[...operands.map((operand) => typed(operand, 'number')), 'target'].join(', ')})`,
      gives,
    ];
  }

  const expression = parseExpression(source);
  return wanted === undefined ? translate(expression) : [typed(expression, wanted), wanted];
}

/** Compiles conditions into one function, whose result has a bit set for each that holds. */
export function compileConditionBits<Target>(
  sources: readonly SourceText[],
  variables: Variables<Target>,
  target: Target,
): () => number {
  const program = new Program();
  const bits = sources.map((source, bit) => `(${conditionCode(source, variables, program)} ? ${1 << bit} : 0)`);
  return program.link(
    `function conditionBits() { const target = ${program.bind(target)}; return ${bits.join(' | ')}; }`,
  );
}
