// Finds what can happen to each side at all, so that no code is written for the rest.
import { parseAbilityTarget } from '../../games/plain/ability-target.js';
import type { AbilityTarget, TriggerValues } from '../../games/plain/values.js';
import type { FieldValues } from '../../model/definition.js';
import type { Side } from '../form/form.js';
import type { Lowering } from './context.js';

type AnyAbility = Partial<TriggerValues>;

/** Lists every way in which a side's abilities and triggers are written, phases included. */
export function abilitiesOf(lowering: Lowering, side: Side): AnyAbility[] {
  return lowering.kindsBySide[side].flatMap((kind) =>
    (['abilities', 'triggers'] as const).flatMap((key) =>
      lowering.namesAt(kind, key).flatMap((name) => {
        const layers = lowering.layersAt(kind, [key, name]).map(({ value }) => value as AnyAbility);
        return layers.map((layer) => ({ ...layer, target: layers[0].target, on: layers[0].on }));
      }),
    ),
  );
}

export function writtenTarget({ target, on }: AnyAbility): AbilityTarget | undefined {
  return target && parseAbilityTarget(target, on);
}

/** Returns true for an ability whose damage and status go to its user's own side. */
export function isFriendly(ability: AnyAbility): boolean {
  const among = writtenTarget(ability)?.among ?? 'enemies';
  return among === 'other' ? ability.on === 'ally falls' : among !== 'enemies';
}

export function statusesFor(lowering: Lowering, side: Side): number[] {
  const inflicted = lowering.kindsBySide[1 - side].flatMap((kind) =>
    lowering.layersAt(kind, []).map(({ value }) => (value as FieldValues).inflicts),
  );
  const givers = [
    ...abilitiesOf(lowering, side).filter(isFriendly),
    ...abilitiesOf(lowering, 1 - side).filter((one) => !isFriendly(one)),
  ];
  const named = new Set([...inflicted, ...givers.map(({ status }) => status)]);
  return lowering.rulebook.statuses.flatMap((name, id) => (lowering.isScripted || named.has(name) ? [id] : []));
}

export function canRise(lowering: Lowering, side: Side): boolean {
  return abilitiesOf(lowering, side).some(
    (ability) =>
      ability.on === 'fallen turn' || ability.on === 'ally falls' || writtenTarget(ability)?.among === 'fallen',
  );
}

export function canBeInvulnerable(lowering: Lowering, side: Side): boolean {
  const hasPhase = lowering.kindsBySide[side].some((kind) =>
    lowering.cast[kind].phases.some(({ invulnerable }) => invulnerable),
  );
  return hasPhase || abilitiesOf(lowering, side).some(({ invulnerable }) => invulnerable !== undefined);
}
