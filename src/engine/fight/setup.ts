import type { FieldValues, Opening, RoomDefinition } from '../../model/definition.js';
import type { LayerType } from '../grid/layer.js';
import type { Terrain } from '../grid/terrain.js';
import type { Memory } from '../state/memory.js';
import type { ActorSetup } from './actor.js';
import type { Kind, MinionKind } from './kind.js';
import type { LedgerIndex, Slot } from './ledger.js';
import type { Status } from './status.js';
import type { TimerType } from './timers.js';

/** What one scenario gives a fight. */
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
  /** Those that the scripts name. Others get no room in the buffer. */
  readonly layers: readonly LayerType[];
  readonly timers: readonly TimerType[];
  readonly rooms: readonly RoomDefinition[];
  /** For the `PhaseBook`. */
  readonly firstPhaseSlot: Slot;
}

/** What one game gives a fight. */
export interface Ruleset<A> {
  readonly terrain: readonly Terrain[];
  readonly statuses: readonly Status[];
  /** Those that nothing in this fight can give. They get no room in the buffer, and rules can still name them. */
  readonly absentStatuses?: readonly Status[];
  /** Those that its own rules use. */
  readonly layers?: readonly LayerType[];
  readonly timeSnap?: number;
  createActor(setup: ActorSetup): A;
}
