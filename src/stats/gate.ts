// The statistics behind `check`, which tests its intervals several times as the fights grow. Each such time is a
// "look".
import { probit } from 'simple-statistics';
import { rate } from './intervals.js';

const FIRST_LOOK = 2000;
const MOST_LOOKS = 10;
/** The chance that any interval of a whole suite misses, at any look. */
const FALSE_ALARMS = 0.01;
/** The final standard error is under this share of the tolerance, or smaller where a large suite needs it. */
const FINEST = 1 / 7;
/**
 * The standard errors by which a change of twice the tolerance clears the interval, so that it is caught over 99 times
 * in 100.
 */
const POWER = 2.6;

export type Range = readonly [low: number, high: number];

/** An estimate with its standard error. `within` returns its interval at any z-score. */
export interface Sample {
  readonly value: number;
  readonly error: number;
  within(z: number): Range;
}

export function meanSample(value: number, error: number): Sample {
  return { value, error, within: (z) => [value - z * error, value + z * error] };
}

/** Returns the sample of a rate. The standard error is Agresti and Coull's, which is never 0. */
export function rateSample(successes: number, trials: number): Sample {
  const share = (successes + 2) / (trials + 4);
  return {
    value: successes / trials,
    error: Math.sqrt((share * (1 - share)) / (trials + 4)),
    within(z) {
      const { low, high } = rate(successes, trials, z);
      return [low, high];
    },
  };
}

/** Returns the sample of `one` minus `other`, with the errors of both. */
export function gapSample(one: Sample, other: Sample): Sample {
  const value = one.value - other.value;
  return {
    value,
    error: Math.hypot(one.error, other.error),
    within(z) {
      const [[oneLow, oneHigh], [otherLow, otherHigh]] = [one.within(z), other.within(z)];
      return [
        value - Math.hypot(one.value - oneLow, otherHigh - other.value),
        value + Math.hypot(oneHigh - one.value, other.value - otherLow),
      ];
    },
  };
}

export class Gate {
  readonly z: number;
  /**
   * The standard error, as a share of the tolerance, at which a baseline or a check has played enough. The errors of
   * the two combine to at most `FINEST`.
   */
  readonly targetErrorShare: number;

  /** `tests` is how many intervals the suite has at each look. */
  constructor(tests: number) {
    this.z = -probit(FALSE_ALARMS / (2 * MOST_LOOKS * Math.max(1, tests)));
    this.targetErrorShare = Math.min(FINEST, 1 / (this.z + POWER)) / Math.SQRT2;
  }

  /** Returns the total of fights at each look: 2,000, 4,000, 8,000 and so on. */
  looks(mostFights = Infinity): number[] {
    return [...new Set(Array.from({ length: MOST_LOOKS }, (_, look) => Math.min(mostFights, FIRST_LOOK * 2 ** look)))];
  }

  /** Says where a sample's interval lies. Returns undefined while the interval straddles an end of the range. */
  judge(sample: Pick<Sample, 'within'>, [least, most]: Range): 'inside' | 'outside' | undefined {
    const [low, high] = sample.within(this.z);
    return high < least || low > most ? 'outside' : low >= least && high <= most ? 'inside' : undefined;
  }
}
