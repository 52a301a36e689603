import { LIMITS } from '../model/limits.js';
import type { SourceText } from '../model/origin.js';
import { sourceError } from './source-error.js';
import type { BinaryOperator, Expression } from './syntax.js';
import { type Token, tokenize } from './tokens.js';

const enum Binding {
  Any,
  Or,
  And,
  Not,
  Comparison,
  Sum,
  Product,
  Sign,
}

const BINDINGS = new Map<string, Binding>([
  ['or', Binding.Or],
  ['and', Binding.And],
  ...['<', '<=', '>', '>=', '==', '!='].map((operator) => [operator, Binding.Comparison] as const),
  ['+', Binding.Sum],
  ['-', Binding.Sum],
  ['*', Binding.Product],
  ['/', Binding.Product],
]);

export function parseExpression(phrase: SourceText): Expression {
  if (phrase.text.length > LIMITS.conditionLength) {
    throw sourceError(phrase, 0, `a condition can have ${LIMITS.conditionLength} characters at most. Split the rule.`);
  }
  return new Parser(phrase).whole();
}

/** A precedence-climbing parser. */
class Parser {
  private readonly phrase: SourceText;
  private readonly tokens: Token[];
  private position = 0;

  constructor(phrase: SourceText) {
    this.phrase = phrase;
    this.tokens = tokenize(phrase);
  }

  whole(): Expression {
    const expression = this.expression(Binding.Any, 0);
    const rest = this.tokens[this.position];
    if (rest.kind !== 'end') throw this.unexpected(rest, 'an operator such as "and" or "<"');
    return expression;
  }

  private expression(floor: Binding, depth: number): Expression {
    let left = this.operand(depth);
    for (;;) {
      const { text, at } = this.tokens[this.position];
      const binding = BINDINGS.get(text);
      if (binding === undefined || binding <= floor) return left;
      this.position++;
      left = { kind: 'binary', at, operator: text as BinaryOperator, left, right: this.expression(binding, depth) };
    }
  }

  private operand(depth: number): Expression {
    const token = this.tokens[this.position++];
    const { kind, text, at } = token;
    if (depth > LIMITS.nesting) {
      throw sourceError(this.phrase, at, `a condition can nest ${LIMITS.nesting} deep at most. Split the rule.`);
    }
    if (kind === 'number') return { kind, at, value: Number(text) };
    if (kind === 'dice') {
      const [count, sides] = text.split(/d/i);
      return { kind, at, count: Number(count || 1), sides: Number(sides) };
    }
    if (kind === 'word' && this.tokens[this.position].text === '(')
      return { kind: 'call', at, name: text, operands: this.operands(depth + 1) };
    if (kind === 'word') return { kind, at, name: text };
    if (text === 'not') return { kind: 'unary', at, operator: 'not', operand: this.expression(Binding.Not, depth + 1) };
    if (text === '-')
      return { kind: 'unary', at, operator: 'negate', operand: this.expression(Binding.Sign, depth + 1) };
    if (text !== '(') throw this.unexpected(token, 'a word or a number');
    const inner = this.expression(Binding.Any, depth + 1);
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
        operands.push(this.expression(Binding.Any, depth));
      } while (this.tokens[this.position].text === ',');
    }
    const closer = this.tokens[this.position++];
    if (closer.text !== ')') throw this.unexpected(closer, '"," or ")"');
    return operands;
  }

  private unexpected({ kind, text, at }: Token, expected: string): Error {
    const found = kind === 'end' ? 'the condition ends' : `found "${text}"`;
    const advice = text === ',' ? ' Join conditions with "and", and write decimals with a point.' : '';
    return sourceError(this.phrase, at, `expected ${expected}, but ${found}.${advice}`);
  }
}
