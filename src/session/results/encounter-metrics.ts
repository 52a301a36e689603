// The metrics of an encounter: `anyDownRate`, and paths such as `members.cleric.downRate` and `stages.2.turns`.
import type { Encounter } from '../../model/encounter.js';
import { InputError } from '../../model/errors.js';
import type { LedgerEntry } from '../../model/measures.js';
import type { Origin } from '../../model/origin.js';
import { findName, suggest } from '../../model/suggest.js';
import type { Estimate } from '../../stats/intervals.js';
import {
  ANY_DOWN,
  type EncounterSection,
  firstEntriesOf,
  type LedgerFigure,
  MEMBER_FIGURES,
  STAGE_FIGURES,
} from './encounter-results.js';
import type { RunResult } from './result.js';

const GROUPS = {
  members: { section: 'member', figures: MEMBER_FIGURES, example: 'members.cleric.downRate' },
  stages: { section: 'stage', figures: STAGE_FIGURES, example: 'stages.2.lossRate' },
} as const;

export const FIGURE_NAMES = { members: Object.keys(MEMBER_FIGURES), stages: Object.keys(STAGE_FIGURES) };

export const ENCOUNTER_HEADS = ['anyDownRate', ...Object.keys(GROUPS)];

/** Where one of an encounter's metrics lies. */
export interface FigurePath {
  readonly section: EncounterSection;
  /** The member's key, or the stage's name or number. Empty for the whole party. */
  readonly owner: string;
  /** The field of the result that holds the figure. */
  readonly key: string;
  readonly figure: LedgerFigure;
}

/** Reads a metric whose first key, `head`, is one of `ENCOUNTER_HEADS`. A stage's name may itself have dots. */
export function readFigurePath(head: string, keys: readonly string[], origin: Origin | undefined): FigurePath {
  if (!(head in GROUPS)) return { section: 'party', owner: '', key: head, figure: ANY_DOWN };
  const { section, figures, example } = GROUPS[head as keyof typeof GROUPS];
  const [owner, last] = [keys.slice(0, -1).join('.'), keys.at(-1) ?? ''];
  if (owner === '') throw new InputError(origin, `name a ${section} and one of its figures, as in ${example}.`);
  const key = findName(last, Object.keys(figures));
  if (key === undefined)
    throw new InputError(origin, `a ${section} has no figure "${last}". ${suggest(last, Object.keys(figures))}`);
  return { section, owner, key, figure: figures[key as keyof typeof figures] };
}

export function nameOfFigure({ section, owner, key }: FigurePath): string {
  return section === 'party' ? key : `${section}s.${owner}.${key}`;
}

/** Returns the path with its owner spelled as the encounter spells it, or else an error that says what is missing. */
export function locateFigure(
  path: FigurePath,
  encounter: Encounter | undefined,
  origin: Origin | undefined,
): FigurePath | InputError {
  const { section, owner } = path;
  if (section === 'stage' && !encounter?.hasStages)
    return new InputError(origin, `${nameOfFigure(path)} needs a scenario with "stages", and this one has none.`);
  if (encounter === undefined)
    return new InputError(
      origin,
      `${nameOfFigure(path)} needs a scenario with "party", "enemies" or "stages". For a hero against a boss, use a metric such as lossRate or hpLost.`,
    );
  if (section === 'party') return path;
  const names =
    section === 'member'
      ? encounter.party.map(({ key }) => key)
      : encounter.stages.flatMap((stage) => ('rest' in stage ? [] : stage.name));
  if (section === 'stage' && names.includes(stageNameOf(owner, encounter))) return path;
  const found = names.includes(owner) ? owner : findName(owner, names);
  if (found !== undefined) return { ...path, owner: found };
  const missing = section === 'member' ? 'the party has no member' : 'no stage with fights has the name or number';
  return new InputError(origin, `${missing} "${owner}". ${suggest(owner, names)}`);
}

/** A stage can be given by its number, since a name that is made up from its enemies changes with them. */
function stageNameOf(owner: string, { stages }: Encounter): string {
  const isNumber = /^[1-9]\d*$/.test(owner) && !stages.some(({ name }) => name === owner);
  return (isNumber ? stages[Number(owner) - 1]?.name : undefined) ?? owner;
}

export function figureIn(result: RunResult, { section, owner, key }: FigurePath): Estimate | null {
  const { members = {}, stages = [] } = result;
  const stage = stages.find(({ name }) => name === owner) ?? stages.find(({ number }) => `${number}` === owner);
  const holders = { party: result, member: members[owner], stage };
  return (holders[section] as unknown as Readonly<Record<string, Estimate | null>> | undefined)?.[key] ?? null;
}

/** Returns the first ledger slot of a figure's owner, if the ledger has it. */
export function slotOfFigure(
  entries: readonly LedgerEntry[],
  { section, owner }: FigurePath,
  encounter: Encounter | undefined,
): number | undefined {
  const wanted = section === 'stage' && encounter ? stageNameOf(owner, encounter) : owner;
  return firstEntriesOf(entries, section).find(({ name }) => section === 'party' || name === wanted)?.slot;
}
