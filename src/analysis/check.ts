import { existsSync } from 'node:fs';
import type { Cell } from '../content/cell.js';
import type { Overrides } from '../content/overrides.js';
import { InputError } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { Gate } from '../stats/gate.js';
import type { Estimate } from '../stats/intervals.js';
import { emptyTally, mergeTally, type Tally } from '../stats/tally.js';
import {
  type BaselineEntry,
  type BaselineUpdate,
  changedInputs,
  fightName,
  inputsFor,
  makeRoomForBaseline,
  readBaseline,
  updatesBetween,
  writeBaseline,
} from './baseline.js';
import type { Change } from './compare.js';
import {
  bandGuard,
  baselineGuard,
  type Guard,
  type Look,
  measureBaseline,
  orderingGuard,
  type Ruling,
  rule,
  sampleOf,
} from './guards.js';
import { readWholeOption, refuseUnknownOptions, SESSION_OPTIONS } from './options.js';
import type { RunResult, SampleFights } from './result.js';
import { type Plan, Session, type SessionOptions } from './session.js';
import { type CheckOrigin, loadSuite, type Member, originOf, stillExists } from './suite.js';
import { STAMP, type Stamp } from './version.js';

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
  const members = new Map(suite.flatMap((member) => member.scenario.cells.map((cell) => [cell, member] as const)));
  await session.admit([...members.keys()]);
  const memberOf = (cell: Cell): Member => members.get(cell) as Member;
  const entryOf = (cell: Cell): BaselineEntry | undefined =>
    stored.find(({ scenario, fight }) => scenario === memberOf(cell).key && fight === fightName(cell));
  const guarded = new Map([...members].map(([cell, { tolerances }]) => [cell, file === undefined ? [] : tolerances]));
  const stated = suite.flatMap(({ bands, orderings }) => [...bands.map(bandGuard), ...orderings.map(orderingGuard)]);
  const gate = new Gate(stated.length + [...guarded.values()].flat().length);
  const strays = stored.filter((entry) => ![...members.keys()].some((cell) => entryOf(cell) === entry));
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
  const drifts = (file === undefined || update ? [] : [...members]).flatMap(([cell, member]) => {
    const entry = entryOf(cell);
    if (entry === undefined) gap(member.name, fightName(cell), member.warnOnly, 'The baseline lacks it.');
    return member.tolerances.flatMap((tolerance) => {
      const { name } = tolerance.metric;
      const before = entry?.metrics[name];
      if (entry && !before) gap(member.name, fightName(cell), member.warnOnly, `The baseline lacks its ${name}.`);
      if (before && before.error > 2 * gate.enough * tolerance.around(before.value))
        gap(
          member.name,
          fightName(cell),
          true,
          `The baseline's ${name} is too rough for its tolerance, so a move could be missed.`,
        );
      return before ? [baselineGuard(cell, tolerance, before, member.warnOnly)] : [];
    });
  });

  return session.plan(members.size * (mostFights ?? LIKELY_FIGHTS), async () => {
    if (update) makeRoomForBaseline(file as string);
    const latest = new Map<Cell, RunResult>();
    const guards = [...stated, ...drifts];
    const lookAfresh = (): Look => lookWith(session, (cell) => memberOf(cell).scenario.seed, latest);
    const rulings = await rule(guards, gate, lookAfresh(), mostFights);
    let updates: BaselineUpdate[] = [];
    if (update) {
      const measured = [...(await measureBaseline(guarded, gate, lookAfresh(), mostFights))];
      const entries = [
        ...strays.filter(isLeftOut),
        ...measured.map(([cell, result]) => entryFor(memberOf(cell), cell, result)),
      ];
      writeBaseline(file as string, entries);
      updates = updatesBetween(stored, entries).map((change) => ({
        ...change,
        scenario: suite.find(({ key }) => key === change.scenario)?.name ?? change.scenario,
      }));
    }
    const checks = [
      ...guards.map((guard) => resultOf(memberOf(guard.cells[0]), guard, rulings.get(guard) as Ruling, warnOnly)),
      ...coverage,
    ];
    const played = [...latest].map(([cell, { samples }]) => {
      const [{ name, scenario }, entry] = [memberOf(cell), entryOf(cell)];
      const changes = entry ? changedInputs(entry.inputs, inputsFor(cell)) : [];
      return {
        scenario: name,
        fight: fightName(cell),
        cell: scenario.cells.indexOf(cell) + 1,
        seed: scenario.seed,
        samples,
        changes,
      };
    });
    const passed = checks.every(({ status }) => status !== 'fail');
    return { ...STAMP, passed, checks, played, fights: session.done, baseline: file ?? null, updated: update, updates };
  });
}

function lookWith(session: Session, seedOf: (cell: Cell) => number, latest: Map<Cell, RunResult>): Look {
  const tallies = new Map<Cell, Tally>();
  return async (cells, fights) => {
    const played = await session.play(
      cells.map((cell) => ({ cells: [cell], seed: seedOf(cell), from: tallies.get(cell)?.fights, to: fights })),
    );
    for (const [at, cell] of cells.entries()) {
      const tally = mergeTally(tallies.get(cell) ?? emptyTally(), played[at][0]);
      tallies.set(cell, tally);
      latest.set(cell, session.summarize(cell, tally));
    }
    return new Map(cells.map((cell) => [cell, latest.get(cell) as RunResult]));
  };
}

function entryFor({ key, tolerances }: Member, cell: Cell, result: RunResult): BaselineEntry {
  const metrics = tolerances.flatMap(({ metric }) => {
    const sample = sampleOf(metric, result);
    return sample
      ? [[metric.name, { value: Number(sample.value.toPrecision(6)), error: Number(sample.error.toPrecision(3)) }]]
      : [];
  });
  return {
    scenario: key,
    fight: fightName(cell),
    fights: result.fights,
    metrics: Object.fromEntries(metrics),
    inputs: inputsFor(cell),
  };
}

function resultOf(member: Member, guard: Guard, { verdict, fights, estimate }: Ruling, warnOnly: boolean): CheckResult {
  const failure = guard.warnOnly || warnOnly ? 'warn' : 'fail';
  const [low, high] = guard.allowed.map((end) => (Number.isFinite(end) ? end : null));
  return {
    scenario: member.name,
    fight: fightName(guard.cells[0]),
    kind: guard.kind,
    status: ({ inside: 'pass', close: 'close', vague: 'warn', outside: failure, absent: failure } as const)[verdict],
    subject: guard.text ?? guard.metric.name,
    estimate,
    allowed: [low, high],
    baseline: guard.baseline ?? null,
    fights,
    remark: REMARKS[verdict] ?? null,
    origin: originOf(member, guard.origin),
  };
}
