// The typed expressions of the intermediate form. Every name has been resolved to a number by now, so an expression
// holds none of the user's text.
import type { ValueType } from '../../language/functions.js';

/** A unit that an expression or an effect is about. */
export interface Role {
  readonly variable: 'self' | 'other' | 'target';
  /** The kinds that the unit can be of. */
  readonly kinds: readonly number[];
  /** The unit's slot, if it is always the same. */
  readonly slot?: number | undefined;
}

export type RollPart = 'whole' | 'dice' | 'flat' | 'min' | 'max';

export const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='] as const;
export type Comparator = (typeof COMPARISONS)[number];

export type Operator =
  | Comparator
  | ('and' | 'or' | 'not' | '+' | '-' | '*' | '/' | 'negate')
  | ('min' | 'max' | 'clamp' | 'floor' | 'ceil' | 'round' | 'abs' | 'sqrt' | 'pow')
  /** The chance that `random() * a >= random() * b`, and that `>` holds. */
  | ('oddsAtLeast' | 'oddsAbove');

/** JavaScript's own operations, which allow for no floating-point error, and take values of any type. */
export const NATIVE_INFIX = [
  '+',
  '-',
  '*',
  '/',
  '%',
  '**',
  '&',
  '|',
  '^',
  '<<',
  '>>',
  '>>>',
  '&&',
  '||',
  '??',
  ',',
] as const;
export const NATIVE_TESTS = [...COMPARISONS, '===', '!=='] as const;
export const NATIVE_PREFIX = { not: '!', negate: '-', toNumber: '+', invert: '~', discard: 'void' } as const;
export const NATIVE_MATH = [
  ...(['abs', 'ceil', 'floor', 'round', 'trunc', 'sign', 'fround', 'min', 'max', 'imul', 'clz32'] as const),
  ...(['pow', 'sqrt', 'cbrt', 'hypot', 'exp', 'expm1', 'log', 'log1p', 'log2', 'log10'] as const),
  ...([
    'sin',
    'cos',
    'tan',
    'asin',
    'acos',
    'atan',
    'atan2',
    'sinh',
    'cosh',
    'tanh',
    'asinh',
    'acosh',
    'atanh',
  ] as const),
] as const;
export type NativeName =
  (typeof NATIVE_INFIX | typeof NATIVE_TESTS | typeof NATIVE_MATH)[number] | keyof typeof NATIVE_PREFIX;

/** The random steps. `count` rounds a fraction up with that chance, and `spread` is `between` with a fractional end. */
export type DrawName = 'chance' | 'random' | 'between' | 'spread' | 'count';

/** The faults that a value is checked for during play. */
export type ValueCheck = 'number' | 'finite' | 'speed' | 'inTable';

/** What an expression can read from the fight, with the type of each. */
export const READINGS = {
  hp: 'number',
  maxHp: 'number',
  ownMaxHp: 'number',
  shield: 'number',
  has: 'boolean',
  stacks: 'number',
  attribute: 'number',
  isKind: 'boolean',
  isMember: 'boolean',
  isDown: 'boolean',
  isAway: 'boolean',
  inPhase: 'boolean',
  phaseVariant: 'number',
  isVulnerable: 'boolean',
  isCooled: 'boolean',
  uses: 'number',
  resource: 'number',
  item: 'number',
  standing: 'number',
  fallen: 'number',
  stage: 'number',
  turn: 'number',
  potions: 'number',
  note: 'boolean',
  living: 'number',
  exists: 'boolean',
  knows: 'boolean',
  distance: 'number',
  isAdjacent: 'boolean',
  searchDistance: 'number',
  sees: 'boolean',
  isLineClear: 'boolean',
  isInBurst: 'boolean',
  isOn: 'boolean',
  isNear: 'boolean',
  hasSafeStep: 'boolean',
  adjacent: 'number',
  inView: 'number',
  crowd: 'number',
  hasRoomNear: 'boolean',
  hasLanding: 'boolean',
  factHolds: 'boolean',
  factCount: 'number',
  isMissingAny: 'boolean',
} as const satisfies Record<string, ValueType>;
export type Reading = keyof typeof READINGS;

export type Expr = { readonly type: ValueType; readonly operands: readonly Expr[] } & (
  | { readonly op: 'literal'; readonly value: number | boolean }
  /** A run-time parameter. With `of`, there is one for each kind, from `id` on. */
  | { readonly op: 'number'; readonly id: number; readonly of?: Role | undefined }
  | { readonly op: 'roll'; readonly id: number; readonly part: RollPart; readonly of?: Role | undefined }
  | { readonly op: 'local'; readonly id: number }
  /** A value that is worked out once for each use of an ability. The first is the `amount` of a trigger's event. */
  | { readonly op: 'held'; readonly id: number; readonly isWhole?: boolean }
  /** Gives its first operand, after adding it to the local `id`, and its product with the second to the next local. */
  | { readonly op: 'weigh'; readonly id: number }
  /** Sets a local to its operand, and gives that. */
  | { readonly op: 'assign'; readonly id: number }
  | { readonly op: 'if' }
  | { readonly op: 'native'; readonly name: NativeName }
  | { readonly op: 'apply'; readonly name: Operator }
  | { readonly op: 'draw'; readonly name: DrawName; readonly site: number }
  | { readonly op: 'check'; readonly name: ValueCheck; readonly site: number }
  | { readonly op: 'read'; readonly name: Reading; readonly of: readonly Role[]; readonly ids: readonly number[] }
);

export function literal(value: number | boolean): Expr {
  return { op: 'literal', type: typeof value as ValueType, operands: [], value };
}

export const [TRUE, FALSE, ZERO, ONE] = [true, false, 0, 1].map(literal);

export function isLiteral(expr: Expr, value: number | boolean): boolean {
  return expr.op === 'literal' && expr.value === value;
}

export function local(id: number, type: ValueType = 'number'): Expr {
  return { op: 'local', type, operands: [], id };
}

export function held(id: number, type: ValueType = 'number'): Expr {
  return { op: 'held', type, operands: [], id };
}

const LOGIC: readonly Operator[] = ['and', 'or', 'not', ...COMPARISONS];

export function apply(name: Operator, ...operands: Expr[]): Expr {
  return { op: 'apply', type: LOGIC.includes(name) ? 'boolean' : 'number', operands, name };
}

export function native(name: NativeName, ...operands: Expr[]): Expr {
  const isTest = name === 'not' || NATIVE_TESTS.some((test) => test === name);
  return { op: 'native', type: isTest ? 'boolean' : 'number', operands, name };
}

export function assign(id: number, value: Expr): Expr {
  return { op: 'assign', type: value.type, operands: [value], id };
}

export function read(name: Reading, of: readonly Role[] = [], ids: readonly number[] = [], ...operands: Expr[]): Expr {
  return { op: 'read', type: READINGS[name], operands, name, of, ids };
}

export function draw(name: DrawName, operands: readonly Expr[], site = 0): Expr {
  return { op: 'draw', type: name === 'chance' ? 'boolean' : 'number', operands, name, site };
}

export function check(name: ValueCheck, value: Expr, site: number): Expr {
  return { op: 'check', type: 'number', operands: [value], name, site };
}

export function choose(test: Expr, then: Expr, otherwise: Expr): Expr {
  if (test.op === 'literal') return test.value ? then : otherwise;
  return { op: 'if', type: then.type, operands: [test, then, otherwise] };
}

function joined(name: Operator, neutral: number | boolean, operands: readonly Expr[]): Expr {
  const rest = operands.filter((operand) => !isLiteral(operand, neutral));
  return rest.length === 0 ? literal(neutral) : rest.reduce((left, right) => apply(name, left, right));
}

export function all(...tests: Expr[]): Expr {
  return tests.some((test) => isLiteral(test, false)) ? FALSE : joined('and', true, tests);
}

export function any(...tests: Expr[]): Expr {
  return tests.some((test) => isLiteral(test, true)) ? TRUE : joined('or', false, tests);
}

export function sum(...terms: Expr[]): Expr {
  return joined('+', 0, terms);
}

export function product(...factors: Expr[]): Expr {
  return joined('*', 1, factors);
}

/** Lists an expression and all that is under it. */
export function partsOf(expr: Expr, into: Expr[] = []): Expr[] {
  into.push(expr);
  for (const operand of expr.operands) partsOf(operand, into);
  return into;
}

export function contains(expr: Expr, test: (part: Expr) => boolean): boolean {
  return test(expr) || expr.operands.some((operand) => contains(operand, test));
}

export function isRandom(expr: Expr): boolean {
  return contains(expr, (part) => part.op === 'draw' || (part.op === 'roll' && ['whole', 'dice'].includes(part.part)));
}

/** Returns true if an expression reads the unit in a variable, and not one whose slot is known outright. */
export function readsVariable(expr: Expr, name: Role['variable']): boolean {
  return contains(expr, (part) => {
    const roles = 'of' in part ? [part.of ?? []].flat() : [];
    const isExistence = part.op === 'read' && part.name === 'exists';
    return roles.some(({ variable, slot }) => variable === name && (slot === undefined || isExistence));
  });
}

/** Returns true if an expression is sure to give a whole number. */
export function isWhole(expr: Expr): boolean {
  switch (expr.op) {
    case 'literal':
      return Number.isInteger(expr.value);
    case 'read':
      return !['factCount', 'resource', 'item', 'attribute'].includes(expr.name);
    case 'roll':
      return expr.part !== 'flat';
    case 'held':
      return expr.isWhole === true;
    case 'if':
      return expr.operands.slice(1).every(isWhole);
    case 'check':
      return expr.name !== 'speed' && isWhole(expr.operands[0]);
    case 'apply':
      return (
        ['floor', 'ceil', 'round'].includes(expr.name) ||
        (['+', '-', '*', 'min', 'max'].includes(expr.name) && expr.operands.every(isWhole))
      );
    default:
      return false;
  }
}
