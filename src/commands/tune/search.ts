// Finds the step of a series at which a noisy response meets a target.
import { sum } from 'simple-statistics';
import type { BoundedEstimate } from '../../session/bounds.js';
import { Z } from '../../stats/intervals.js';

const SCAN_POINTS = 9;
/** The closer look halves the scan's gaps until it has this many evenly spaced steps. */
const CLOSER_POINTS = 1025;
export const FIRST_LOOK = 2000;
/** The closer look has many steps, most of them far from the target, so each starts with few fights. */
const GLANCE = 100;
/** The closer look starts no finer pass once it has spent ten times a step's most fights, or this many if that is more. */
const LEAST_CLOSER_FIGHTS = 200_000;
const GROWTH = 4;
/** A search looks many times, and one wrong turn loses it. So it wants this many standard errors, not two. */
const SURE = 3.5;

export interface Reading extends BoundedEstimate {
  readonly step: number;
  readonly fights: number;
  readonly unfinished: number;
}

/** Plays each step on to a total of fights, on one seed. */
export type MeasureStep = (steps: readonly number[], fights: number) => Promise<Reading[]>;

export interface Goal {
  readonly value: number;
  /** The value is a rate of 0% or 100%. No step can pass it, and a single fight can show that a step misses it. */
  readonly isExtreme: boolean;
}

export interface SearchResult {
  /** The step that is nearest to the target. */
  readonly step: number;
  /** The response meets the target at this step, or passes it between this step and the next. */
  readonly isCrossed: boolean;
  readonly isMonotonic: boolean;
  /** Evenly spaced, from the first step to the last. */
  readonly scan: readonly Reading[];
  /** Every step that was played, in order. */
  readonly readings: readonly Reading[];
}

export function scanSteps(length: number, mostPoints = SCAN_POINTS): number[] {
  const points = Math.min(mostPoints, length);
  return Array.from({ length: points }, (_, at) => Math.round((at * (length - 1)) / Math.max(1, points - 1)));
}

/** Whether unfinished fights hide which side of the target a step is on. */
export function isHidden({ isFigure, least, most }: Reading, target: number): boolean {
  return !isFigure && least <= target && target <= most;
}

/** Whether a step's fights so seldom end that nothing can be learned near it. */
export function isStalled(reading: Reading, target: number): boolean {
  return isHidden(reading, target) || reading.unfinished > reading.fights / 2;
}

/**
 * Scans the whole series, and then halves the first gap that holds the target. If none does, it looks closer, for a bump
 * between the scanned steps. A step gets fights only while its side of the target is in doubt.
 */
export function search(length: number, goal: Goal, mostFights: number, measure: MeasureStep): Promise<SearchResult> {
  return new Search(length, goal, mostFights, measure).run();
}

type Gap = readonly [before: Reading, after: Reading];

class Search {
  private readonly byStep = new Map<number, Reading>();
  /** The fights that a step must have before the search turns on it. */
  private readonly fullLook: number;

  constructor(
    private readonly length: number,
    private readonly goal: Goal,
    private readonly mostFights: number,
    private readonly measure: MeasureStep,
  ) {
    this.fullLook = Math.min(FIRST_LOOK, mostFights);
  }

  async run(): Promise<SearchResult> {
    await this.settle(scanSteps(this.length));
    const crossing = (await this.narrowCrossing()) ?? (await this.lookCloser());
    if (crossing !== undefined)
      await this.play(
        crossing.map(({ step }) => step),
        this.mostFights,
      );
    const { readings } = this;
    const { step } = this.nearestOf(crossing?.map((end) => this.byStep.get(end.step) as Reading) ?? readings);
    const trusted = readings.filter(({ isFigure, fights }) => isFigure && fights >= this.fullLook);
    const isMonotonic = !(movesIn(trusted, 1) && movesIn(trusted, -1));
    const scan = scanSteps(this.length).map((scanned) => this.byStep.get(scanned) as Reading);
    return { step, isCrossed: crossing !== undefined, isMonotonic, scan, readings };
  }

  /** Halves the first gap that holds the target, down to two steps side by side. */
  private async narrowCrossing(): Promise<Gap | undefined> {
    for (;;) {
      const crossing = this.gaps.find(
        (gap) => !gap.some((end) => this.isHidden(end)) && this.missOf(gap[0]) * this.missOf(gap[1]) <= 0,
      );
      if (crossing === undefined) return undefined;
      const glanced = crossing.filter(({ fights }) => fights < this.fullLook).map(({ step }) => step);
      const next = glanced.length > 0 ? glanced : middlesOf([crossing]);
      if (next.length === 0) return crossing;
      await this.settle(next);
    }
  }

  private async lookCloser(): Promise<Gap | undefined> {
    // A crossing can lie just short of where fights stop ending.
    const atEdge = await this.halveWhile(([before, after]) => this.isHidden(before) !== this.isHidden(after));
    if (atEdge !== undefined) return atEdge;
    const budget = this.fights + Math.max(LEAST_CLOSER_FIGHTS, 10 * this.mostFights);
    for (let points = 2 * SCAN_POINTS - 1; points <= CLOSER_POINTS && this.fights < budget; points = 2 * points - 1) {
      // Between two steps whose fights do not end, more such fights would cost the most and tell nothing.
      const gaps = this.gaps.filter((gap) => !gap.every((end) => isStalled(end, this.goal.value)));
      const isInGap = (step: number): boolean =>
        gaps.some(([before, after]) => before.step < step && step < after.step);
      await this.settle(scanSteps(this.length, points).filter(isInGap), GLANCE);
      const crossing = await this.narrowCrossing();
      if (crossing !== undefined) return crossing;
    }
    // The top of a smooth bump can be narrower than the finest pass, but its slopes lead to it.
    const { step } = this.nearestOf(this.readings);
    const beside = this.gaps.filter((gap) => gap.some((end) => end.step === step)).flat();
    const [from, to] = [beside[0]?.step, beside.at(-1)?.step ?? step];
    const isBeside = (end: Reading): boolean => end.step >= from && end.step <= to && !isStalled(end, this.goal.value);
    return this.halveWhile((gap, nearest) => gap.includes(nearest) && gap.every(isBeside));
  }

  /** Halves the chosen gaps until none is left to halve, or the target is crossed. */
  private async halveWhile(isChosen: (gap: Gap, nearest: Reading) => boolean): Promise<Gap | undefined> {
    for (;;) {
      const nearest = this.nearestOf(this.readings);
      const middles = middlesOf(this.gaps.filter((gap) => isChosen(gap, nearest)));
      if (middles.length === 0) return undefined;
      await this.settle(middles);
      const crossing = await this.narrowCrossing();
      if (crossing !== undefined) return crossing;
    }
  }

  /** Plays each step until its side of the target is sure, or it has had the most fights. */
  private async settle(steps: readonly number[], firstLook = FIRST_LOOK): Promise<void> {
    for (let open = steps, fights = firstLook; open.length > 0; fights *= GROWTH) {
      const played = await this.play(open, Math.min(fights, this.mostFights));
      open =
        fights >= this.mostFights ? [] : played.filter((reading) => this.isInDoubt(reading)).map(({ step }) => step);
    }
  }

  private async play(steps: readonly number[], fights: number): Promise<Reading[]> {
    const played = await this.measure(steps, fights);
    for (const reading of played) this.byStep.set(reading.step, reading);
    return played;
  }

  private isInDoubt(reading: Reading): boolean {
    const { value, isExtreme } = this.goal;
    if (this.isHidden(reading)) return reading.fights < this.fullLook;
    if (isExtreme) return this.missOf(reading) === 0;
    return Math.max(reading.least - value, value - reading.most) <= sureReach(reading);
  }

  private isHidden(reading: Reading): boolean {
    return isHidden(reading, this.goal.value);
  }

  private missOf({ estimate }: Reading): number {
    return estimate.value - this.goal.value;
  }

  private nearestOf(readings: readonly Reading[]): Reading {
    const distance = (reading: Reading): number => (this.isHidden(reading) ? Infinity : Math.abs(this.missOf(reading)));
    return readings.reduce((best, other) => (distance(other) < distance(best) ? other : best));
  }

  private get readings(): Reading[] {
    return [...this.byStep.values()].sort((one, other) => one.step - other.step);
  }

  private get gaps(): Gap[] {
    const { readings } = this;
    return readings.slice(1).map((after, at) => [readings[at], after]);
  }

  private get fights(): number {
    return sum(this.readings.map(({ fights }) => fights));
  }
}

function middlesOf(gaps: readonly Gap[]): number[] {
  return gaps
    .filter(([before, after]) => after.step - before.step > 1)
    .map(([before, after]) => Math.floor((before.step + after.step) / 2));
}

/** How far chance could have moved a reading. The room that unfinished fights leave is no part of that. */
function sureReach({ estimate: { low, high }, least, most }: Reading): number {
  const below = Number.isFinite(least) ? least - (low ?? -Infinity) : 0;
  const above = Number.isFinite(most) ? (high ?? Infinity) - most : 0;
  return (Math.max(below, above) * SURE) / Z;
}

/** Whether some step is surely above an earlier one, or for a `direction` of −1 below it. */
function movesIn(readings: readonly Reading[], direction: number): boolean {
  return readings.some((later, at) =>
    readings
      .slice(0, at)
      .some(
        (earlier) =>
          direction * (later.estimate.value - earlier.estimate.value) >
          Math.hypot(sureReach(earlier), sureReach(later)),
      ),
  );
}
