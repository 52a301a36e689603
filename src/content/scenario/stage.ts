import { resolve } from 'node:path';
import type { Terrain } from '../../engine/grid/terrain.js';
import { FIRST_CHOICES, type FightDefinition, START_STATES, type StartState } from '../../model/definition.js';
import { InputError } from '../../model/errors.js';
import { choice, whole } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { foldName } from '../../model/suggest.js';
import { OPEN_ROOM, placeFighters, readRoom, START_CELLS } from '../definitions/room.js';
import { type FileIndex, isShippedFile } from '../lookup/shipped.js';
import { resolveSource } from '../lookup/source.js';
import { refuseUnknownKeys } from '../read/keys.js';
import { itemsOf, type Node, nestAtPath, valuesUnder, withoutKeys } from '../read/node.js';
import type { Reader } from '../read/reader.js';
import { either, type KeySpecs, keys, oneOrMore, reference } from '../schemas/specs.js';

const STAGE = {
  first: choice('who acts first', FIRST_CHOICES, 'hero'),
  maxTurns: whole('a fight still open after this many turns is a timeout', {
    min: 1,
    max: LIMITS.turns,
    fallback: 10_000,
  }),
};

const stateField = (states: readonly StartState[] = START_STATES) =>
  choice('what the boss is doing at the start', states, 'hunting');
const START_KEYS = { state: stateField(), ...START_CELLS };

/** The keys that a scenario shares with a boss's `defaults`. */
export const STAGE_KEYS: KeySpecs = {
  arena: oneOrMore("an arena's id, file or definition, a list to draw from, or none", reference('arena')),
  start: either(
    "the boss's state at the start, or that and the two first cells",
    START_KEYS.state,
    keys('', START_KEYS),
  ),
  ...STAGE,
};

export interface StageInput {
  /** The boss's `defaults`. */
  readonly defaults: readonly Node[];
  readonly scenario: readonly Node[];
  readonly arenas: FileIndex;
  readonly terrain: readonly Terrain[];
  readonly starts: readonly StartState[] | undefined;
}

/** Reads where and how a fight starts, and the turn at which it is stopped. */
export function readStage(reader: Reader, input: StageInput): Pick<FightDefinition, 'rooms' | 'opening' | 'maxTurns'> {
  const { scenario, terrain } = input;
  const arena = valuesUnder([...input.defaults, ...scenario], 'arena').at(-1);
  const isBare = arena === undefined || (arena.kind === 'scalar' && foldName(arena.text) === 'none');
  // `arena: none` also drops the boss's default `start`, which was written for its arena.
  const defaults =
    isBare && arena !== undefined ? input.defaults.map((layer) => withoutKeys(layer, ['start'])) : input.defaults;
  const layers = [...defaults, ...scenario];
  const starts = valuesUnder(layers, 'start').map((start) =>
    start.kind === 'scalar' ? nestAtPath(['state'], start) : start,
  );
  refuseUnknownKeys(starts, Object.keys(START_KEYS), 'start');
  const rooms = isBare ? [placeFighters(OPEN_ROOM, terrain, starts)] : readRooms(arena, input, starts);
  const names = rooms.map(({ name }) => name).join(', ');
  reader.settings.push({
    path: 'arena',
    value: rooms.length > 1 ? `[${names}]` : names,
    about: `each fight draws one of a list: ${['none', ...input.arenas.keys()].join(', ')}, or a file`,
  });
  for (const side of ['hero', 'boss'] as const) {
    const cells = new Set(rooms.map((room) => `[${room[side].join(', ')}]`));
    reader.settings.push({ path: `start.${side}`, value: [...cells].join(' or '), about: `the ${side}'s first cell` });
  }
  const state = reader.read(stateField(input.starts), {
    path: 'start.state',
    layers: valuesUnder(starts, 'state'),
    origin: undefined,
  });
  const { first, maxTurns } = reader.readFields(STAGE, { path: '', layers, origin: undefined });
  return { rooms, opening: { first, state }, maxTurns };
}

/** Returns true if the scenario, a flag or the user's own boss gives `maxTurns`. Any other cap only stops an endless run. */
export function setsTurnCap({ defaults, scenario }: Pick<StageInput, 'defaults' | 'scenario'>): boolean {
  const isShipped = ({ origin }: Node): boolean => origin.line !== undefined && isShippedFile(resolve(origin.source));
  return valuesUnder(scenario, 'maxTurns').length > 0 || !valuesUnder(defaults, 'maxTurns').every(isShipped);
}

function readRooms(arena: Node, { arenas, terrain }: StageInput, starts: readonly Node[]): FightDefinition['rooms'] {
  const references = itemsOf(arena);
  if (references.length === 0 || references.length > LIMITS.rooms) {
    throw new InputError(arena.origin, `arena must list 1 to ${LIMITS.rooms} rooms, or be none.`);
  }
  return references.map((room) =>
    readRoom(resolveSource(room, { noun: 'arena', index: () => arenas, folders: ['arenas'] }), terrain, starts),
  );
}
