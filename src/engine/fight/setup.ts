import type { FieldValues, Opening, RoomDefinition } from '../../model/definition.js';
import type { LayerType } from '../grid/layer.js';
import type { Terrain } from '../grid/terrain.js';
import type { Memory } from '../state/memory.js';
import type { ActorSetup } from './actor.js';
import type { Kind, MinionKind } from './kind.js';
import type { LedgerIndex, Slot } from './ledger.js';
import type { Status } from './status.js';
import type { TimerType } from './timers.js';

/** The inputs that a matchup gives to a fight. */
export interface FightSetup {
  readonly memory: Memory;
  readonly index: LedgerIndex;
  readonly settings: FieldValues;
  readonly opening: Opening;
  readonly hero: Kind;
  readonly boss: Kind;
  readonly minions: readonly MinionKind[];
  readonly width: number;
  readonly height: number;
  /** The layers that the scripts and abilities use. A layer that nothing lists gets no room in the buffer. */
  readonly layers: readonly LayerType[];
  readonly timers: readonly TimerType[];
  readonly rooms: readonly RoomDefinition[];
  /** The first of the ledger slots that `PhaseRecorder` fills, or 0 for a boss with no phases. */
  readonly firstPhaseSlot: Slot;
}

/** The inputs that a game gives to a fight. */
export interface Ruleset<A> {
  readonly terrain: readonly Terrain[];
  readonly statuses: readonly Status[];
  /** Statuses that nothing in this fight can apply. They get no room in the buffer, but conditions can name them. */
  readonly absentStatuses?: readonly Status[];
  /** The layers that the game's own rules use. */
  readonly layers?: readonly LayerType[];
  /** The `snap` tolerance of the `Schedule`. */
  readonly timeSnap?: number;
  createActor(setup: ActorSetup): A;
}
