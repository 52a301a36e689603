// Numbers that `where` compares exactly. A float has about 16 digits, so it would take two long ids for the same one.

/** A fraction, whose denominator is above 0. */
export interface ExactNumber {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** A text with a longer exponent, such as `12e45678`, is a code and no number. */
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i;

function decimalIn(text: string): ExactNumber | undefined {
  const match = DECIMAL.exec(text);
  if (match === null) return undefined;
  const [, sign, whole, decimals = '', exponent = '0'] = match;
  const digits = BigInt(sign + whole + decimals);
  const shift = BigInt(Number(exponent) - decimals.length);
  if (shift < 0n) return { numerator: digits, denominator: 10n ** -shift };
  return { numerator: digits * 10n ** shift, denominator: 1n };
}

/** Returns the value of a plain number, a percentage or a fraction such as `1/4`. */
export function exactNumberIn(plain: string): ExactNumber | undefined {
  const parts = plain.replace(/^[−–]/, '-').replace(/%$/, '/100').split('/');
  if (parts.length === 1) return decimalIn(parts[0]);
  const [top, bottom] = parts.map(decimalIn);
  if (parts.length > 2 || top === undefined || bottom === undefined || bottom.numerator <= 0n) return undefined;
  return { numerator: top.numerator * bottom.denominator, denominator: top.denominator * bottom.numerator };
}

export function isAtMost(one: ExactNumber, other: ExactNumber): boolean {
  return one.numerator * other.denominator <= other.numerator * one.denominator;
}
