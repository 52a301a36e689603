import { existsSync } from 'node:fs';
import type { Matchup } from '../../content/scenario/matchup.js';
import type { Overrides } from '../../content/scenario/overrides.js';
import { InputError } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { explainUnfinished, FightSeries, type Played, type Unfinished } from '../../session/fight-series.js';
import { readWholeOption, refuseUnknownOptions, SESSION_OPTIONS } from '../../session/options.js';
import type { Change } from '../../session/results/changes.js';
import { type SampleFights, samplesOf } from '../../session/results/result.js';
import { type Plan, Session, type SessionOptions } from '../../session/session.js';
import { STAMP, type Stamp } from '../../session/version.js';
import { Gate } from '../../stats/gate.js';
import type { Estimate } from '../../stats/intervals.js';
import {
  type BaselineEntry,
  type BaselineUpdate,
  changedInputs,
  fightName,
  inputsFor,
  makeRoomForBaseline,
  readBaseline,
  restsOnTurnCap,
  updatesBetween,
  writeBaseline,
} from './baseline.js';
import {
  bandGuard,
  baselineGuard,
  baselineSampleOf,
  type Guard,
  type Look,
  measureBaseline,
  orderingGuard,
  type Ruling,
  rule,
} from './guards.js';
import { type CheckOrigin, loadSuite, type Member, originOf, stillExists } from './suite.js';

/** About what a cell takes, to size the pool. */
const LIKELY_FIGHTS = 32_000;

export interface CheckOptions extends SessionOptions {
  /** Ids, files or folders. */
  readonly scenarios: string | readonly string[];
  readonly baseline?: string | undefined;
  /** Measures the baseline anew and saves it. Bands and orderings are still checked. */
  readonly update?: boolean | undefined;
  /** Turns every failure into a warning. */
  readonly warnOnly?: boolean | undefined;
  readonly set?: Overrides | undefined;
  /** The most for one result. */
  readonly fights?: number | string | undefined;
  readonly seed?: number | string | undefined;
}

/** `close` is too close to call, and passes. */
export type CheckStatus = 'pass' | 'close' | 'warn' | 'fail';

export interface CheckResult {
  readonly scenario: string;
  /** Its boss, hero and policy. Empty for what concerns a whole scenario. */
  readonly fight: string;
  /** `coverage` is a fault in what is checked, such as a scenario that the baseline lacks. */
  readonly kind: Guard['kind'] | 'coverage';
  readonly status: CheckStatus;
  /** A metric's name, or an ordering as written. */
  readonly subject: string;
  readonly estimate: Estimate | null;
  /** An open end is null. */
  readonly allowed: readonly [low: number | null, high: number | null] | null;
  readonly baseline: number | null;
  readonly fights: number;
  readonly remark: string | null;
  /** The line of the band, ordering or tolerance, or else the scenario's file. Null for a scenario that ships. */
  readonly origin: CheckOrigin | null;
}

export interface CheckedFight {
  readonly scenario: string;
  readonly fight: string;
  /** Its place in the scenario's matrix, from 1. */
  readonly cell: number;
  readonly seed: number;
  readonly samples: SampleFights;
  /** The cap that long fights were played on to, which a replay of them needs. Null if it was not raised. */
  readonly raisedMaxTurns: number | null;
  readonly unfinished: Unfinished | null;
  /** The inputs that differ from the baseline's. */
  readonly changes: readonly Change[];
}

export interface CheckReport extends Stamp {
  readonly passed: boolean;
  readonly checks: readonly CheckResult[];
  readonly played: readonly CheckedFight[];
  readonly fights: number;
  readonly baseline: string | null;
  readonly updated: boolean;
  /** Each metric of the old and the new baseline. Empty without `update`. */
  readonly updates: readonly BaselineUpdate[];
}

const NO_FIGURES = { estimate: null, allowed: null, baseline: null, fights: 0 };
const REMARKS: Partial<Record<Ruling['verdict'], string>> = {
  vague: 'The fights ran out before this could be told.',
  absent: 'No fight gives this number.',
  unfinished: 'There is no verdict.',
};

export async function planCheck(options: CheckOptions): Promise<Plan<CheckReport>> {
  refuseUnknownOptions(options, [
    ...SESSION_OPTIONS,
    'scenarios',
    'baseline',
    'update',
    'warnOnly',
    'set',
    'fights',
    'seed',
  ]);
  const { baseline: file, update = false, warnOnly = false } = options;
  const references = [options.scenarios ?? []].flat();
  if (references.length === 0) throw new InputError(undefined, 'name the scenarios to check, or their folder.');
  if (update && file === undefined)
    throw new InputError({ source: '--update' }, 'name the file to save, as in --baseline baseline.json.');
  const mostFights =
    options.fights === undefined ? undefined : readWholeOption('fights', options.fights, 2, LIMITS.fights);
  const session = new Session(options);
  const suite = await loadSuite(references, options);
  const stored = file === undefined || (update && !existsSync(file)) ? [] : readBaseline(file);
  const isBare = ({ bands, orderings }: Member): boolean => bands.length + orderings.length === 0;
  if (file === undefined && suite.every(isBare))
    throw new InputError(
      undefined,
      'there is nothing to check. Add "expect: { winRate: 55%..70% }" to a scenario, or give --baseline.',
    );
  const members = new Map(
    suite.flatMap((member) => member.scenario.matchups.map((matchup) => [matchup, member] as const)),
  );
  await session.prepare([...members.keys()]);
  const memberOf = (matchup: Matchup): Member => members.get(matchup) as Member;
  const entryOf = (matchup: Matchup): BaselineEntry | undefined =>
    stored.find(({ scenario, fight }) => scenario === memberOf(matchup).key && fight === fightName(matchup));
  const guarded = new Map(
    [...members].map(([matchup, { tolerances }]) => [matchup, file === undefined ? [] : tolerances]),
  );
  const stated = suite.flatMap(({ bands, orderings }) => [...bands.map(bandGuard), ...orderings.map(orderingGuard)]);
  const gate = new Gate(stated.length + [...guarded.values()].flat().length);
  const strays = stored.filter((entry) => ![...members.keys()].some((matchup) => entryOf(matchup) === entry));
  const isLeftOut = ({ scenario }: BaselineEntry): boolean =>
    !suite.some(({ key }) => key === scenario) && stillExists(scenario, file as string);
  const coverage: CheckResult[] = [];
  const gap = (scenario: string, fight: string, isSoft: boolean, remark: string): void => {
    const member = suite.find(({ name, key }) => name === scenario || key === scenario);
    coverage.push({
      scenario,
      fight,
      kind: 'coverage',
      status: isSoft || warnOnly ? 'warn' : 'fail',
      subject: 'coverage',
      ...NO_FIGURES,
      remark,
      origin: member ? originOf(member) : null,
    });
  };
  for (const member of file === undefined ? suite.filter(isBare) : [])
    gap(member.name, '', true, 'It expects nothing, so nothing was checked.');
  for (const entry of update ? [] : strays)
    gap(
      entry.scenario,
      entry.fight,
      isLeftOut(entry),
      isLeftOut(entry)
        ? 'The baseline has it, but it was not named, so it was not checked.'
        : 'The baseline has it, but no scenario does.',
    );
  const drifts = (file === undefined || update ? [] : [...members]).flatMap(([matchup, member]) => {
    const entry = entryOf(matchup);
    if (entry === undefined) gap(member.name, fightName(matchup), member.warnOnly, 'The baseline lacks it.');
    return member.tolerances.flatMap((tolerance) => {
      const { name } = tolerance.metric;
      const before = entry?.metrics[name];
      if (entry && !before) gap(member.name, fightName(matchup), member.warnOnly, `The baseline lacks its ${name}.`);
      if (entry && before && restsOnTurnCap(entry, tolerance, matchup)) {
        const remark = `The baseline's ${name} counts fights that a default turn cap stopped, so it was not checked. Set maxTurns to ${matchup.definition.maxTurns} to keep it, or measure it anew.`;
        gap(member.name, fightName(matchup), true, remark);
        return [];
      }
      if (before && before.error > 2 * gate.enough * tolerance.around(before.value))
        gap(
          member.name,
          fightName(matchup),
          true,
          `The baseline's ${name} is too rough for its tolerance, so a move could be missed.`,
        );
      return before ? [baselineGuard(matchup, tolerance, before, member.warnOnly)] : [];
    });
  });

  return session.plan(members.size * (mostFights ?? LIKELY_FIGHTS), async () => {
    if (update) makeRoomForBaseline(file as string);
    const latest = new Map<Matchup, Played>();
    const guards = [...stated, ...drifts];
    const lookAfresh = (): Look => lookWith(session, memberOf, latest);
    const rulings = await rule(guards, gate, lookAfresh(), mostFights);
    let updates: BaselineUpdate[] = [];
    if (update) {
      const measured = [...(await measureBaseline(guarded, gate, lookAfresh(), mostFights))];
      const entries = [
        ...strays.filter(isLeftOut),
        ...measured.map(([matchup, played]) => entryFor(memberOf(matchup), matchup, played)),
      ];
      for (const [matchup, played] of measured) {
        const member = memberOf(matchup);
        const remark = whyNotSaved(member, played);
        if (remark !== null) gap(member.name, fightName(matchup), member.warnOnly, remark);
      }
      writeBaseline(file as string, entries);
      updates = updatesBetween(stored, entries).map((change) => ({
        ...change,
        scenario: suite.find(({ key }) => key === change.scenario)?.name ?? change.scenario,
      }));
    }
    const checks = [
      ...guards.map((guard) => resultOf(memberOf(guard.matchups[0]), guard, rulings.get(guard) as Ruling, warnOnly)),
      ...coverage,
    ];
    const played = [...latest].map(([matchup, { tally, unfinished, matchup: asPlayed }]) => {
      const { maxTurns } = asPlayed.definition;
      const [{ name, scenario }, entry] = [memberOf(matchup), entryOf(matchup)];
      const changes = entry ? changedInputs(entry.inputs, inputsFor(matchup)) : [];
      return {
        scenario: name,
        fight: fightName(matchup),
        cell: scenario.matchups.indexOf(matchup) + 1,
        seed: scenario.seed,
        samples: samplesOf(tally),
        raisedMaxTurns: maxTurns === matchup.definition.maxTurns ? null : maxTurns,
        unfinished,
        changes,
      };
    });
    const passed = checks.every(({ status }) => status !== 'fail');
    return { ...STAMP, passed, checks, played, fights: session.done, baseline: file ?? null, updated: update, updates };
  });
}

function lookWith(session: Session, memberOf: (matchup: Matchup) => Member, latest: Map<Matchup, Played>): Look {
  const started = new Map<Matchup, FightSeries>();
  const seriesOf = (matchup: Matchup): FightSeries => {
    const { scenario, bands } = memberOf(matchup);
    const metrics = bands.filter((band) => band.matchup === matchup).map(({ metric }) => metric);
    const series = started.get(matchup) ?? new FightSeries([matchup], scenario.seed, metrics);
    started.set(matchup, series);
    return series;
  };
  return async (matchups, fights) => {
    await FightSeries.play(session, matchups.map(seriesOf), fights);
    for (const matchup of matchups) latest.set(matchup, seriesOf(matchup).played[0]);
    return new Map(matchups.map((matchup) => [matchup, latest.get(matchup) as Played]));
  };
}

function entryFor({ key, tolerances }: Member, matchup: Matchup, played: Played): BaselineEntry {
  const metrics = tolerances.flatMap((tolerance) => {
    const sample = baselineSampleOf(tolerance, played);
    if (sample === null || sample === 'unfinished') return [];
    const [value, error] = [sample.value.toPrecision(6), sample.error.toPrecision(3)].map(Number);
    return [[tolerance.metric.name, { value, error }]];
  });
  return {
    scenario: key,
    fight: fightName(matchup),
    fights: played.tally.fights,
    unfinished: played.unfinished?.fights ?? 0,
    metrics: Object.fromEntries(metrics),
    inputs: inputsFor(matchup),
  };
}

/** Null unless unfinished fights kept some metric out of the baseline. */
function whyNotSaved({ tolerances }: Member, played: Played): string | null {
  const names = tolerances
    .filter((tolerance) => baselineSampleOf(tolerance, played) === 'unfinished')
    .map(({ metric }) => metric.name);
  if (played.unfinished === null || names.length === 0) return null;
  return `Not saved: ${names.join(', ')}. ${explainUnfinished(played.unfinished, played.tally.fights)}`;
}

function remarkOn({ verdict, estimate, unfinished, fights }: Ruling): string | null {
  const isWithheld = verdict === 'unfinished' || estimate === null;
  const remarks = [REMARKS[verdict], isWithheld && unfinished && explainUnfinished(unfinished, fights)];
  return remarks.filter(Boolean).join(' ') || null;
}

function resultOf(member: Member, guard: Guard, ruling: Ruling, warnOnly: boolean): CheckResult {
  const { verdict, fights, estimate } = ruling;
  const failure = guard.warnOnly || warnOnly ? 'warn' : 'fail';
  const [low, high] = guard.allowed.map((end) => (Number.isFinite(end) ? end : null));
  return {
    scenario: member.name,
    fight: fightName(guard.matchups[0]),
    kind: guard.kind,
    status: (
      { inside: 'pass', close: 'close', vague: 'warn', outside: failure, absent: failure, unfinished: failure } as const
    )[verdict],
    subject: guard.text ?? guard.metric.name,
    estimate,
    allowed: [low, high],
    baseline: guard.baseline ?? null,
    fights,
    remark: remarkOn(ruling),
    origin: originOf(member, guard.origin),
  };
}
