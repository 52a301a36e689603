// Makes up the rules of a creature that has abilities and no rules of its own.
import type { AbilityValues, ResourceValues } from '../../games/plain/values.js';
import type { FieldValues, RuleDefinition } from '../../model/definition.js';
import type { Origin } from '../../model/origin.js';
import { type AbilitiesByName, type KitContext, targetOf } from './kit.js';

type Purpose = 'revive' | 'heal' | 'support' | 'area' | 'attack';

interface PlainRule {
  readonly use: string;
  readonly target?: string | undefined;
  readonly when?: string;
}

const HURT_BELOW = 50;

/**
 * Returns a monster's rules: revival, then each of `names` in turn, then its patterns, and then it attacks or
 * approaches. Returns none if the ordinary rules will do.
 */
export function monsterRules(
  values: FieldValues,
  names: readonly string[],
  patterns: readonly string[],
  kit: KitContext | undefined,
  origin: Origin,
): RuleDefinition[] {
  const abilities = (values.abilities ?? {}) as AbilitiesByName;
  const target = kit?.hasCells === false ? 'random' : undefined;
  if (names.length + patterns.length === 0 && target === undefined) return [];
  const usable = usableAlone(abilities, names);
  const isRevival = (use: string): boolean => purposeOf(abilities[use]) === 'revive';
  const own = [...usable.filter(isRevival), ...usable.filter((use) => !isRevival(use))].map((use): PlainRule => {
    const ability = abilities[use];
    const purpose = purposeOf(ability);
    // A lone boss uses a plain heal whenever it is hurt.
    if (purpose === 'heal' && (kit?.isEncounter || ability.target !== undefined)) return healRule(use, ability);
    const reach = targetOf(ability);
    const isAimed = (purpose === 'attack' || purpose === 'area') && reach?.count !== 'all' && !reach?.isRandom;
    return { use, target: isAimed ? target : undefined };
  });
  const last = [...patterns, 'attack'].map((use) => ({ use, target }));
  return [...own, ...last, ...(target ? [] : [{ use: 'approach' }])].map((rule) => withOrigin(rule, origin));
}

/** Returns the rules for a hero's abilities, most urgent first. `facesLoneEnemy` lets it use an area attack on one. */
export function heroAbilityRules(
  values: FieldValues,
  names: readonly string[],
  { facesGroup, facesLoneEnemy }: { readonly facesGroup: boolean; readonly facesLoneEnemy: boolean },
  origin: Origin,
): RuleDefinition[] {
  const abilities = (values.abilities ?? {}) as AbilitiesByName;
  const price = (name: string): number => priceOf(abilities[name], values.resources);
  const usable = usableAlone(abilities, names);
  const having = (purpose: Purpose): string[] => usable.filter((name) => purposeOf(abilities[name]) === purpose);
  const dearestFirst = (purpose: Purpose): string[] =>
    having(purpose).sort((left, right) => price(right) - price(left));
  const rules: PlainRule[] = [
    ...having('revive').map((use) => ({ use })),
    ...having('heal').map((use) => healRule(use, abilities[use])),
    ...having('support').map((use) => ({ use })),
    ...(facesGroup ? dearestFirst('area').map((use) => ({ use, when: 'enemies >= 2' })) : []),
    ...dearestFirst('attack').map((use) => ({ use })),
    ...(facesLoneEnemy ? dearestFirst('area').map((use) => ({ use })) : []),
  ];
  return rules.map((rule) => withOrigin(rule, origin));
}

export function stepsIn(abilities: AbilitiesByName): Set<string> {
  return new Set(Object.values(abilities).flatMap((ability) => ability.do ?? []));
}

/** A step of a sequence is also an ability in its own right only if it has a price. It then comes after the others. */
function usableAlone(abilities: AbilitiesByName, names: readonly string[]): string[] {
  const steps = stepsIn(abilities);
  const hasPrice = (name: string): boolean => abilities[name].cost !== undefined || isRationed(abilities[name]);
  return [...names.filter((name) => !steps.has(name)), ...names.filter((name) => steps.has(name) && hasPrice(name))];
}

function isRationed({ cooldown, recharge, uses }: AbilityValues): boolean {
  return cooldown !== 0 || recharge !== undefined || uses !== undefined;
}

function purposeOf(ability: AbilityValues): Purpose {
  const { among = 'enemies', count = 1 } = targetOf(ability) ?? {};
  if (among === 'fallen') return 'revive';
  if (among === 'enemies' && (ability.damage ?? ability.status ?? ability.restore ?? ability.do) !== undefined)
    return count === 1 ? 'attack' : 'area';
  return ability.heal === undefined ? 'support' : 'heal';
}

function healRule(use: string, ability: AbilityValues): PlainRule {
  return targetOf(ability)?.among === 'allies'
    ? { use, target: 'lowest hpPct', when: `target.hpPct < ${HURT_BELOW}` }
    : { use, when: `hpPct < ${HURT_BELOW}` };
}

/** Ranks an ability by what it uses up. What comes back each turn is free, and a rolled or worked-out cost counts as 1. */
function priceOf(ability: AbilityValues, resources: unknown): number {
  const refillsEachTurn = (name: string): boolean =>
    (resources as Record<string, ResourceValues | undefined> | undefined)?.[name]?.refill.includes('turn') === true;
  const costs = Object.entries(ability.cost ?? {}).filter(([name]) => !refillsEachTurn(name));
  const total = costs.reduce((sum, [, amount]) => sum + (typeof amount === 'number' ? amount : 1), 0);
  return total + (isRationed(ability) ? 0.5 : 0) + (ability.do === undefined ? 0 : 0.25);
}

function withOrigin({ use, target, when }: PlainRule, origin: Origin): RuleDefinition {
  return {
    use: { text: use, origin },
    ...(target && { target: { text: target, origin } }),
    ...(when && { when: { text: when, origin } }),
  };
}
