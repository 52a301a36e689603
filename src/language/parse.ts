import { LIMITS } from '../model/limits.js';
import type { SourceText } from '../model/origin.js';
import { sourceError } from './source-error.js';
import type { BinaryOperator, Expression } from './syntax.js';
import { type Token, tokenize } from './tokens.js';

const enum Precedence {
  Any,
  Or,
  And,
  Not,
  Comparison,
  Sum,
  Product,
  Sign,
}

const PRECEDENCES = new Map<string, Precedence>([
  ['or', Precedence.Or],
  ['and', Precedence.And],
  ...['<', '<=', '>', '>=', '==', '!='].map((operator) => [operator, Precedence.Comparison] as const),
  ['+', Precedence.Sum],
  ['-', Precedence.Sum],
  ['*', Precedence.Product],
  ['/', Precedence.Product],
]);

export function parseExpression(source: SourceText): Expression {
  if (source.text.length > LIMITS.conditionLength) {
    throw sourceError(source, 0, `a condition can have ${LIMITS.conditionLength} characters at most. Split the rule.`);
  }
  return new Parser(source).parseAll();
}

/** A precedence-climbing parser. */
class Parser {
  private readonly source: SourceText;
  private readonly tokens: Token[];
  private position = 0;

  constructor(source: SourceText) {
    this.source = source;
    this.tokens = tokenize(source);
  }

  parseAll(): Expression {
    const expression = this.expression(Precedence.Any, 0);
    const rest = this.tokens[this.position];
    if (rest.kind !== 'end') throw this.unexpected(rest, 'an operator such as "and" or "<"');
    return expression;
  }

  private expression(floor: Precedence, depth: number): Expression {
    let left = this.operand(depth);
    for (;;) {
      const { text, at } = this.tokens[this.position];
      const precedence = PRECEDENCES.get(text);
      if (precedence === undefined || precedence <= floor) return left;
      this.position++;
      left = { kind: 'binary', at, operator: text as BinaryOperator, left, right: this.expression(precedence, depth) };
    }
  }

  private operand(depth: number): Expression {
    const token = this.tokens[this.position++];
    const { kind, text, at } = token;
    if (depth > LIMITS.nesting) {
      throw sourceError(this.source, at, `a condition can nest ${LIMITS.nesting} deep at most. Split the rule.`);
    }
    if (kind === 'number') return { kind, at, value: Number(text) };
    if (kind === 'dice') {
      const [count, sides] = text.split(/d/i);
      return { kind, at, count: Number(count || 1), sides: Number(sides) };
    }
    if (kind === 'word' && this.tokens[this.position].text === '(')
      return { kind: 'call', at, name: text, operands: this.operands(depth + 1) };
    if (kind === 'word') return { kind, at, name: text };
    if (text === 'not')
      return { kind: 'unary', at, operator: 'not', operand: this.expression(Precedence.Not, depth + 1) };
    if (text === '-')
      return { kind: 'unary', at, operator: 'negate', operand: this.expression(Precedence.Sign, depth + 1) };
    if (text !== '(') throw this.unexpected(token, 'a word or a number');
    const inner = this.expression(Precedence.Any, depth + 1);
    const closer = this.tokens[this.position++];
    if (closer.text !== ')') throw this.unexpected(closer, '")"');
    return inner;
  }

  /** Parses a call's operands, from its opening bracket to its closing one. */
  private operands(depth: number): Expression[] {
    const operands: Expression[] = [];
    if (this.tokens[this.position + 1].text === ')') this.position++;
    else {
      do {
        this.position++;
        operands.push(this.expression(Precedence.Any, depth));
      } while (this.tokens[this.position].text === ',');
    }
    const closer = this.tokens[this.position++];
    if (closer.text !== ')') throw this.unexpected(closer, '"," or ")"');
    return operands;
  }

  private unexpected({ kind, text, at }: Token, expected: string): Error {
    const found = kind === 'end' ? 'the condition ends' : `found "${text}"`;
    const advice = text === ',' ? ' Join conditions with "and", and write decimals with a point.' : '';
    return sourceError(this.source, at, `expected ${expected}, but ${found}.${advice}`);
  }
}
