// Completes the form of a fight by planned rounds, which has no grid, clock, phases or stages.
import type { AttackForm } from '../form/actions.js';
import { FALSE, ONE, type Role, TRUE, ZERO } from '../form/expr.js';
import { type EncounterForm, type Form, type KindForm, Side, type SideForm } from '../form/form.js';
import type { RoundsForm } from '../form/rounds.js';

interface RoundsSetting
  extends Pick<Form, 'maxTurns' | 'resourceCount' | 'skippedTurns' | 'ledgerSize'>,
    Pick<EncounterForm, 'items' | 'anyDown' | 'firstMemberSlot'> {
  readonly kinds: readonly Pick<KindForm, 'side' | 'summary' | 'counts'>[];
}

export function formAround(rounds: RoundsForm, setting: RoundsSetting): Form {
  const { kinds, items, anyDown, firstMemberSlot, ...common } = setting;
  const sideOf = (side: Side): SideForm => ({
    self: { variable: 'self', kinds: [...kinds.keys()].filter((kind) => kinds[kind].side === side) },
    ...{ statuses: [], maxHp: undefined, canHaveShield: false, canBeGuarded: false, canRise: true },
  });
  const kindOf = (kind: RoundsSetting['kinds'][number], id: number): KindForm => {
    const self: Role = { variable: 'self', kinds: [id] };
    return {
      ...kind,
      ...{ self, isBoss: false, isSummoned: false, limit: undefined, hooks: [], triggers: [] },
      ...{ hp: rounds.maxHp, startHp: undefined, potions: ZERO },
      resources: rounds.resources.map(({ id, start }) => ({ id, start, refillsEachTurn: false, regen: undefined })),
      ...{ turnTicks: ONE, isStopped: FALSE, isSteady: true, order: undefined },
      ...{ attack: noAttack(self), rules: [], targets: undefined, fallback: undefined },
    };
  };
  return {
    ...common,
    rounds,
    kinds: kinds.map(kindOf),
    partySize: kinds.filter(({ side }) => side === Side.Party).length,
    statusCount: rounds.statuses.length,
    sides: [sideOf(Side.Party), sideOf(Side.Enemies)],
    encounter: { items, anyDown, firstMemberSlot, stages: [], between: [], keepsCooldowns: false },
    phases: { bosses: [], watchesAll: false, recorded: -1, firstSlot: 0 },
    ...{ blows: [], abilities: [], noteCount: 0, scripting: undefined },
    ...{ ticksPerTurn: ONE, isPartyFirst: TRUE, orderEach: undefined },
    ...{ hasGrid: false, hasCover: false, isOmniscient: true, canErr: false, hasDrops: false },
  };
}

/** The units attack with their usual skill, so their ordinary attack is never ready. */
function noAttack(self: Role): AttackForm {
  const strike = { by: self, to: self, blow: -1, source: 0, isCounted: false, dealsDamage: false, isOrdinary: false };
  return {
    isReady: FALSE,
    pay: [],
    isFree: false,
    isInReach: FALSE,
    blows: ZERO,
    strike: { op: 'strike', ...strike, onHit: [] },
  };
}
