// The expression language of conditions (`hpPct < 30 and not threatened`) and formulas. Text is split by tokens.ts,
// parsed by parse.ts, and type-checked and translated to JavaScript here; program.ts then compiles that code. The
// language knows nothing of fights: its caller supplies the variables.
import { readOrStandIn } from '../model/errors.js';
import type { SourceText } from '../model/origin.js';
import { findName, suggest } from '../model/suggest.js';
import { COMPARISONS } from './comparisons.js';
import { type Callable, FUNCTIONS, type ValueType } from './functions.js';
import { checkOperandCount } from './operands.js';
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

const CAUSES_OF_NAN = 'It may have divided 0 by 0, or taken the root of a negative number.';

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

/** Returns the random numbers that a rule's `chance` draws on. */
export type DiceOf<Target> = (target: Target) => { next(): number };

/** Type-checks a condition and returns its JavaScript, which reads a variable named `target`. */
export function conditionCode<Target>(
  source: SourceText,
  variables: Variables<Target>,
  program: Program,
  dice?: DiceOf<Target>,
): string {
  const random = dice && { chance: chanceFunction(source, dice) };
  return readOrStandIn(() => formulaCode(source, variables, program, 'boolean', random), 'false');
}

function chanceFunction<Target>(source: SourceText, dice: DiceOf<Target>): Callable {
  const run = (share: number, target: Target): boolean => {
    if (Number.isNaN(share)) throw sourceError(source, 0, `this chance is no number. ${CAUSES_OF_NAN}`);
    return dice(target).next() >= 1 - share;
  };
  return { operands: 1, gives: 'boolean', run };
}

/** A word and a whole number carry no floating-point error, so comparing them needs no slack. */
function isExactPair(word: Expression, literal: Expression): boolean {
  return word.kind === 'word' && literal.kind === 'number' && Number.isInteger(literal.value);
}

/** Type-checks a formula that rolls no dice, and returns its JavaScript. `random` adds the functions that draw. */
export function formulaCode<Target>(
  source: SourceText,
  variables: Variables<Target>,
  program: Program,
  wanted: ValueType,
  random?: Readonly<Record<string, Callable>>,
): string {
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
      case 'range':
        throw sourceError(
          source,
          expression.at,
          'a condition cannot roll dice. A rule can use chance(), as in "chance(0.25)".',
        );
      case 'call':
        return translateCall(expression);
      case 'word':
        return translateVariable(expression.name, expression.at);
      case 'unary':
        return expression.operator === 'not'
          ? [`!${typed(expression.operand, 'boolean')}`, 'boolean']
          : [`(-${typed(expression.operand, 'number')})`, 'number'];
      case 'binary':
        return translateBinary(expression);
    }
  }

  function translateBinary({
    operator,
    left,
    right,
    at,
  }: Expression & { kind: 'binary' }): [code: string, type: ValueType] {
    const [code, takes, gives] = OPERATORS[operator];
    const [first, second] = [typed(left, takes), typed(right, takes)];
    const compare = COMPARISONS[operator];
    if (compare === undefined || isExactPair(left, right) || isExactPair(right, left))
      return [`(${first} ${code} ${second})`, gives];
    const onNaN = (): never => {
      throw sourceError(source, at, `one side of this comparison is no number. ${CAUSES_OF_NAN}`);
    };
    return [`${program.bind(compare)}(${first}, ${second}, ${program.bind(onNaN)})`, gives];
  }

  function translateVariable(name: string, at: number): [code: string, type: ValueType] {
    if (/^(true|false)$/i.test(name)) return [program.bind(name.toLowerCase() === 'true'), 'boolean'];
    const variable = variables.get(findName(name, variables.keys()) ?? name);
    if (variable === undefined)
      throw sourceError(source, at, `unknown word "${name}". ${suggest(name, variables.keys())}`);
    const subject = variable.subject === undefined ? 'target' : program.bind(variable.subject);
    return [`${program.bind(variable.read)}(${subject})`, variable.type];
  }

  function translateCall(call: Expression & { kind: 'call' }): [code: string, type: ValueType] {
    const { name: written, operands, at } = call;
    const functions = { ...FUNCTIONS, ...random };
    const names = ['if', ...Object.keys(functions)];
    const name = findName(written, names);
    if (name === undefined && findName(written, ['chance']))
      throw sourceError(
        source,
        at,
        'only a rule can use chance(). A phase is tested too often for one to mean anything.',
      );
    if (name === undefined) throw sourceError(source, at, `unknown function "${written}". ${suggest(written, names)}`);
    checkOperandCount(source, call, name);
    const [first] = operands;
    if (name === 'chance' && first.kind === 'number' && first.value > 1)
      throw sourceError(source, first.at, `a chance is a share from 0 to 1, such as 0.25, but this is ${first.value}.`);
    if (name === 'if') {
      const [then, type] = translate(operands[1]);
      return [`(${typed(operands[0], 'boolean')} ? ${then} : ${typed(operands[2], type)})`, type];
    }
    const { run, gives } = functions[name];
    const values = [...operands.map((operand) => typed(operand, 'number')), ...(name in FUNCTIONS ? [] : ['target'])];
    return [`${program.bind(run)}(${values.join(', ')})`, gives];
  }

  return typed(parseExpression(source), wanted);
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
