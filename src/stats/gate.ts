// The statistics of a gate that looks at a growing number of fights.
import { probit } from 'simple-statistics';
import { rate } from './intervals.js';

const FIRST_LOOK = 2000;
const MOST_LOOKS = 10;
/** The chance that any interval of a whole suite misses, at any look. */
const FALSE_ALARMS = 0.01;
/** The error ends under this share of the tolerance, or less where a large suite needs it. */
const FINEST = 1 / 7;
/** Standard errors by which a move of twice the tolerance clears the interval: over 99 times in 100. */
const POWER = 2.6;

export type Range = readonly [low: number, high: number];

/** An estimate whose interval can be had at any level. */
export interface Sample {
  readonly value: number;
  readonly error: number;
  within(z: number): Range;
}

export function meanSample(value: number, error: number): Sample {
  return { value, error, within: (z) => [value - z * error, value + z * error] };
}

/** Its error is Agresti and Coull's, which is never 0. */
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

/** One less the other, with the errors of both. */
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
  /** Of a tolerance: the error at which a baseline or a check has played enough. The two add up to the finest share. */
  readonly enough: number;

  /** `tests` is how many intervals the suite has at each look. */
  constructor(tests: number) {
    this.z = -probit(FALSE_ALARMS / (2 * MOST_LOOKS * Math.max(1, tests)));
    this.enough = Math.min(FINEST, 1 / (this.z + POWER)) / Math.SQRT2;
  }

  /** 2,000, 4,000, 8,000 and so on. */
  looks(mostFights = Infinity): number[] {
    return [...new Set(Array.from({ length: MOST_LOOKS }, (_, look) => Math.min(mostFights, FIRST_LOOK * 2 ** look)))];
  }

  /** Undefined while the interval lies across an end of the range. */
  judge(sample: Pick<Sample, 'within'>, [least, most]: Range): 'inside' | 'outside' | undefined {
    const [low, high] = sample.within(this.z);
    return high < least || low > most ? 'outside' : low >= least && high <= most ? 'inside' : undefined;
  }
}
