import { itemsOf, type Node } from '../../content/read/node.js';
import { readChance, textOf } from '../../content/read/scalars.js';
import type { Setting } from '../../content/read/settings.js';
import type { Matchup } from '../../content/scenario/matchup.js';
import { overridesAt } from '../../content/scenario/overrides.js';
import { fightsOf, loadScenario, type Scenario } from '../../content/scenario/scenario.js';
import { sectionOf } from '../../content/scenario/section.js';
import { InputError } from '../../model/errors.js';
import { foldName, suggest } from '../../model/suggest.js';
import { areIdentical, type Differences, differencesOf, isUnchanged } from '../../session/results/differences.js';
import { pickMatchup } from '../../session/results/subject.js';
import { type Plan, type PlayOptions, type Session, sessionFor } from '../../session/session.js';
import { STAMP } from '../../session/version.js';
import { emptyTally, mergeTally, type Tally } from '../../stats/tally.js';
import type { Results } from '../run.js';
import { partsOf, type RemovablePart, type Step, type StepChange, stepsOf } from './steps.js';

const DEFAULT_FIGHTS = 10_000;
const DEFAULT_STEP = 0.1;
/** A number whose steps alter none of the first tenth of the fights gets no more. That first part has a least size. */
const SCREENING_SHARE = 0.1;
const LEAST_SCREENING_FIGHTS = 1000;
/** The base is played again for each group of this many changes. */
const GROUP = 15;

export interface SensitivityOptions extends PlayOptions {
  /** As a share of each number: 10%, if not given. A number that is written whole moves by whole numbers. */
  readonly step?: number | string | undefined;
  /** Keeps to the paths under these, such as `boss` or `hero.weapon`. */
  readonly only?: string | readonly string[] | undefined;
  /** Which result of a matrix, from 1. */
  readonly cell?: number | string | undefined;
}

export interface Effect {
  /** What the path was set to. */
  readonly value: string | number;
  /** The values that phases give the same stat, which took the step too, by path. */
  readonly inPhases: Readonly<Record<string, string | number>>;
  readonly fights: number;
  readonly differences: Differences;
}

export interface NumberEffect {
  readonly path: string;
  readonly value: Setting['value'];
  /** Null for a step that the number cannot take. */
  readonly down: Effect | null;
  readonly up: Effect | null;
}

/** What taking a part away does. */
export interface PartEffect extends Effect {
  readonly name: string;
  readonly about: string;
  readonly path: string;
}

export interface SensitivityReport extends Results {
  readonly step: number;
  /** Both lists have the largest effect on the win rate first. */
  readonly numbers: readonly NumberEffect[];
  readonly parts: readonly PartEffect[];
  /** The numbers whose steps changed none of the first `idleFights` fights. */
  readonly idle: readonly string[];
  readonly idleFights: number;
  /** What those fights show of each such step. Null where no number is idle. */
  readonly idleDifferences: Differences | null;
  /** The numbers that can step neither way, and the parts that cannot be taken away. */
  readonly untried: readonly string[];
}

/** A trial that the fight accepts, with its fights so far and the base's. */
interface Candidate {
  readonly trial: StepChange;
  readonly inPhases: readonly StepChange[];
  readonly matchup: Matchup;
  readonly base: Tally;
  readonly tally: Tally;
}

export async function planSensitivity(options: SensitivityOptions): Promise<Plan<SensitivityReport>> {
  const session = sessionFor(options, ['step', 'only', 'cell']);
  const scenario = await loadScenario(options, { fights: options.fights, seed: options.seed });
  const section = sectionOf(scenario, 'sensitivity', { step: options.step, only: options.only });
  const step = readStep(section.step);
  const matchup = pickMatchup(scenario, options.cell);
  await session.prepare([matchup]);
  const allParts = partsOf(matchup);
  const isWanted = filterOf(section.only, [
    ...matchup.settings.map(({ path }) => path),
    ...allParts.map(({ name }) => name),
  ]);
  const numbers = matchup.settings.flatMap((setting) => {
    const steps = isWanted(setting.path) ? stepsOf(matchup, setting, step) : [];
    return steps.length === 0 ? [] : [{ ...setting, steps }];
  });
  const parts = allParts.filter(({ name }) => isWanted(name));
  const candidates = await admitTrials(session, scenario, matchup, [
    ...numbers.flatMap(({ steps }) => steps),
    ...parts,
  ]);
  const { seed } = scenario;
  const fights = fightsOf(scenario, matchup) ?? DEFAULT_FIGHTS;
  const idleFights = Math.min(fights, Math.max(LEAST_SCREENING_FIGHTS, Math.ceil(fights * SCREENING_SHARE)));
  session.dependOn({ 'the step': step });
  return session.plan(fights * (candidates.length + 1), async () => {
    const [[base]] = await session.play([{ matchups: [matchup], seed, to: fights }]);
    await playPaired(session, matchup, candidates, { seed, from: 0, to: idleFights });
    const candidatesOf = (trials: readonly StepChange[]): Candidate[] =>
      candidates.filter(({ trial }) => trials.includes(trial));
    const effectOf = (trial: StepChange): Effect | null =>
      candidatesOf([trial]).map((found) => effectFrom(matchup, found))[0] ?? null;
    const tried = numbers.filter(({ steps }) => candidatesOf(steps).length > 0);
    const idle = tried.filter(({ steps }) => candidatesOf(steps).every(({ tally }) => isUnchanged(tally)));
    const idleCandidates = candidatesOf(idle.flatMap(({ steps }) => steps));
    const live = candidates.filter((candidate) => !idleCandidates.includes(candidate));
    await playPaired(session, matchup, live, { seed, from: idleFights, to: fights });
    const ranked = tried
      .filter((number) => !idle.includes(number))
      .map(({ path, value, steps }) => ({ path, value, down: effectOf(steps[0]), up: effectOf(steps[1]) }));
    const worth = parts.flatMap((part) => (effectOf(part) ? [{ ...part, ...(effectOf(part) as Effect) }] : []));
    return {
      ...STAMP,
      seed,
      results: [session.summarize(matchup, base)],
      step,
      numbers: largestFirst(ranked, ({ down, up }) => [down, up]),
      parts: largestFirst(worth, (part) => [part]),
      idle: idle.map(({ path }) => path),
      idleFights,
      idleDifferences: idle.length === 0 ? null : differencesOf(idleCandidates[0].base, idleCandidates[0].tally),
      untried: [
        ...numbers.filter((number) => !tried.includes(number)).map(({ path }) => path),
        ...parts.filter((part) => !effectOf(part)).map(({ name }) => name),
      ],
    };
  });
}

function effectFrom(baseCell: Matchup, { trial, inPhases, matchup, base, tally }: Candidate): Effect {
  return {
    value: trial.value,
    inPhases: Object.fromEntries(inPhases.map(({ path, value }) => [path, value])),
    fights: tally.fights,
    differences: differencesOf(base, tally, areIdentical(baseCell.definition, matchup.definition)),
  };
}

function readStep(node: Node | undefined): number {
  if (node === undefined) return DEFAULT_STEP;
  const step = readChance(node, 'step');
  if (step === 0 || step === 1) throw new InputError(node.origin, 'the step must be between 0 and 100%. Try 10%.');
  return step;
}

function filterOf(only: Node | undefined, paths: readonly string[]): (path: string) => boolean {
  if (only === undefined) return () => true;
  const isUnder = (path: string, prefix: string): boolean => `${foldName(path)}.`.startsWith(`${foldName(prefix)}.`);
  const prefixes = itemsOf(only).flatMap((item) =>
    textOf(item, 'only', 'a path')
      .split(',')
      .map((written) => {
        const prefix = written.trim().replace(/\.\*?$/, '');
        if (paths.some((path) => isUnder(path, prefix))) return prefix;
        throw new InputError(
          item.origin,
          `no path starts with "${prefix}". ${suggest(prefix, ['boss', 'hero', 'policy', 'game', ...paths])}`,
        );
      }),
  );
  return (path) => prefixes.some((prefix) => isUnder(path, prefix));
}

/** A trial that the fight refuses, such as a min above its max, is left out. So is a phase's part in a step. */
async function admitTrials(
  session: Session,
  scenario: Scenario,
  base: Matchup,
  trials: readonly (Step | RemovablePart)[],
): Promise<Candidate[]> {
  const cellWith = async (changes: readonly StepChange[]): Promise<Matchup | undefined> => {
    try {
      const overrides = changes.flatMap(({ path, value }) =>
        overridesAt(path, value, { origin: { source: path }, folder: '' }),
      );
      const matchup = await scenario.matchupWith(base, overrides);
      await session.prepare([matchup]);
      return matchup;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
  const candidates: Candidate[] = [];
  for (const trial of trials) {
    let matchup = await cellWith([trial]);
    if (matchup === undefined) continue;
    const inPhases: StepChange[] = [];
    for (const inPhase of 'inPhases' in trial ? trial.inPhases : []) {
      const withPhase = await cellWith([trial, ...inPhases, inPhase]);
      if (withPhase === undefined) continue;
      inPhases.push(inPhase);
      matchup = withPhase;
    }
    candidates.push({ trial, inPhases, matchup, base: emptyTally(), tally: emptyTally() });
  }
  return candidates;
}

async function playPaired(
  session: Session,
  base: Matchup,
  candidates: readonly Candidate[],
  range: { seed: number; from: number; to: number },
): Promise<void> {
  if (range.from === range.to) return;
  const groups = Array.from({ length: Math.ceil(candidates.length / GROUP) }, (_, at) =>
    candidates.slice(at * GROUP, (at + 1) * GROUP),
  );
  const tallies = await session.play(
    groups.map((group) => ({ ...range, matchups: [base, ...group.map(({ matchup }) => matchup)] })),
  );
  for (const [at, group] of groups.entries()) {
    for (const [place, candidate] of group.entries()) {
      mergeTally(candidate.base, tallies[at][0]);
      mergeTally(candidate.tally, tallies[at][place + 1]);
    }
  }
}

/** Where the win rate does not move, HP lost decides. */
function largestFirst<T>(items: readonly T[], effectsOf: (item: T) => readonly (Effect | null)[]): T[] {
  const size = (item: T, metric: keyof Differences): number =>
    Math.max(...effectsOf(item).map((effect) => Math.abs(effect?.differences[metric].value ?? 0)));
  return items.toSorted(
    (left, right) => size(right, 'winRate') - size(left, 'winRate') || size(right, 'hpLost') - size(left, 'hpLost'),
  );
}
