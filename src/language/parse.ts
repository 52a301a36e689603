import { LIMITS } from '../model/limits.js';
import type { SourceText } from '../model/origin.js';
import { rollEnd } from '../model/roll.js';
import { describeRollLimit, parseDice } from './dice.js';
import { rangeAt } from './ranges.js';
import { sourceError } from './source-error.js';
import type { BinaryOperator, Expression } from './syntax.js';
import { numberOf, type Token, tokenize } from './tokens.js';

const enum Precedence {
  Any,
  Choice,
  Or,
  And,
  Not,
  Comparison,
  Sum,
  Product,
  Sign,
  Power,
}

const PRECEDENCES = new Map<string, Precedence>([
  ['?', Precedence.Choice],
  ['or', Precedence.Or],
  ['and', Precedence.And],
  ...['<', '<=', '>', '>=', '==', '!='].map((operator) => [operator, Precedence.Comparison] as const),
  ['+', Precedence.Sum],
  ['-', Precedence.Sum],
  ['*', Precedence.Product],
  ['/', Precedence.Product],
  ['**', Precedence.Power],
]);

/** Parses a condition, or with `isFormula` a formula, which can also have percentages and ranges. */
export function parseExpression(source: SourceText, { isFormula = false }: { isFormula?: boolean } = {}): Expression {
  return new Parser(source, isFormula).parseAll();
}

/** A precedence-climbing parser. */
class Parser {
  private readonly source: SourceText;
  private readonly tokens: Token[];
  private readonly isFormula: boolean;
  private position = 0;

  constructor(source: SourceText, isFormula: boolean) {
    this.source = source;
    this.isFormula = isFormula;
    if (source.text.length > LIMITS.conditionLength)
      throw this.pastLimit(0, `have ${LIMITS.conditionLength} characters`);
    this.tokens = tokenize(source, isFormula);
  }

  parseAll(): Expression {
    const expression = this.expression(Precedence.Any, 0);
    const rest = this.tokens[this.position];
    if (rest.kind !== 'end')
      throw this.unexpected(rest, `an operator such as ${this.isFormula ? '"+" or "*"' : '"and" or "<"'}`);
    return expression;
  }

  private expression(floor: Precedence, depth: number): Expression {
    let left = this.operand(depth);
    for (;;) {
      const { text, at } = this.tokens[this.position];
      const precedence = PRECEDENCES.get(text);
      if (precedence === undefined || precedence <= floor) return left;
      this.position++;
      if (text === '?') left = { kind: 'call', at, name: 'if', operands: [left, ...this.branches(depth + 1)] };
      else if (text === '**')
        left = { kind: 'call', at, name: 'pow', operands: [left, this.expression(Precedence.Sign, depth + 1)] };
      else
        left = {
          kind: 'binary',
          at,
          operator: text as BinaryOperator,
          left,
          right: this.expression(precedence, depth),
        };
    }
  }

  /** Parses the `b : c` of `a ? b : c`. */
  private branches(depth: number): Expression[] {
    const then = this.expression(Precedence.Any, depth);
    const colon = this.tokens[this.position++];
    if (colon.text !== ':') throw this.unexpected(colon, '":"');
    return [then, this.expression(Precedence.Any, depth)];
  }

  private operand(depth: number): Expression {
    const token = this.tokens[this.position++];
    const { kind, text, at } = token;
    if (depth > LIMITS.nesting) throw this.pastLimit(at, `nest ${LIMITS.nesting} deep`);
    if (kind === 'number') return this.numberOrRange(token);
    if (kind === 'dice') return this.dice(token);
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

  private numberOrRange(token: Token): Expression {
    const [value, { at, text }] = [numberOf(token), token];
    if (!Number.isFinite(value)) throw sourceError(this.source, at, `"${text}" is too large a number.`);
    const range = this.isFormula ? rangeAt(this.source, this.tokens, this.position - 1) : undefined;
    if (range !== undefined) this.position += 2;
    return range ?? { kind: 'number', at, value };
  }

  private dice({ text, at }: Token): Expression {
    const term = parseDice(text, (reason) => sourceError(this.source, at, reason));
    const roll = { terms: [term] };
    if ((term.dice ?? 1) > LIMITS.dice || !(Math.max(term.max, rollEnd(roll, 'max')) <= LIMITS.amount))
      throw sourceError(this.source, at, `"${text}" is past ${describeRollLimit(LIMITS.amount)}.`);
    return { kind: 'dice', at, roll };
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

  private pastLimit(at: number, limit: string): Error {
    const reason = this.isFormula
      ? `a formula can ${limit} at most. Simplify it.`
      : `a condition can ${limit} at most. Split the rule.`;
    return sourceError(this.source, at, reason);
  }

  private unexpected({ kind, text, at }: Token, expected: string): Error {
    const found = kind === 'end' ? `the ${this.isFormula ? 'formula' : 'condition'} ends` : `found "${text}"`;
    const advice = text === ',' ? ' Join conditions with "and", and write decimals with a point.' : '';
    return sourceError(this.source, at, `expected ${expected}, but ${found}.${advice}`);
  }
}
