// Finds rules and phases that can never come into play, without playing a fight.

import { resolve } from 'node:path';
import { parseExpression } from '../../language/parse.js';
import { isSatisfiable, type VariableBounds } from '../../language/satisfiable.js';
import type { BossDefinition, CreatureDefinition, RuleDefinition } from '../../model/definition.js';
import { InputError } from '../../model/errors.js';
import type { Origin, SourceText } from '../../model/origin.js';
import { findName, foldName } from '../../model/suggest.js';
import { whyUnavailable } from '../../policy/hero-actions.js';
import { isShippedFile } from '../lookup/shipped.js';
import type { Matchup } from '../scenario/matchup.js';
import { abilitiesIn } from './monster.js';

type VariableRanges = Readonly<Record<string, readonly [least: number, most: number]>>;

export function deadRulesOf({ definition, game }: Matchup): InputError[] {
  const { boss, hero, policy, maxTurns, encounter } = definition;
  const [party, enemies] = encounter ? [encounter.party, encounter.enemies] : [[{ ...hero, policy }], [boss]];
  // A script can give a creature any HP.
  const health = (prefix: string, { hp, hpFormula }: CreatureDefinition): VariableRanges => {
    const most = game.canOutgrowHp || boss.scriptUrl !== undefined || hpFormula !== undefined ? Infinity : hp;
    return { [`${prefix}hp`]: [1, most], [`${prefix}maxHp`]: [1, most], [`${prefix}hpPct`]: [1e-9, 100] };
  };
  // In an encounter, these words mean different creatures at different times.
  const shared: VariableRanges = encounter
    ? {}
    : { minions: [0, boss.minions.reduce((total, { limit = Infinity }) => total + limit, 0)], turn: [0, maxTurns] };
  const ofOpponent = (prefix: string, creature: CreatureDefinition): VariableRanges =>
    encounter ? {} : health(prefix, creature);
  const ofMonster = (monster: CreatureDefinition, { params }: BossDefinition): VariableBounds =>
    boundsOf(
      {
        ...shared,
        ...health('', monster),
        ...ofOpponent('hero.', hero),
        distance: [game.canShareCell ? 0 : 1, Infinity],
      },
      params,
    );
  const byMember = party.map((member) => {
    const potions = Number(member.values.potions ?? 0);
    const ranges: VariableRanges = {
      ...shared,
      ...health('', member),
      ...ofOpponent('boss.', boss),
      potions: [0, potions],
    };
    const dead = deadRulesIn(member.policy.rules, boundsOf(ranges, member.policy.params), (use) =>
      foldName(use) === 'drinkhealing' && potions === 0
        ? 'the hero has no potions'
        : whyUnavailable(game, member.values, use) === 'item'
          ? 'the hero lacks the item for it'
          : whyUnusable(use, member, []),
    );
    const live = member.policy.rules
      .map(({ use }) => use.origin)
      .filter((origin) => !dead.some((error) => error.origin === origin));
    return { dead, live };
  });
  // Members share the scenario's policy, whose rule is dead only if it is so for each of them.
  const live = new Set(byMember.flatMap((member) => member.live));
  const found = [
    ...byMember.flatMap(({ dead }) => dead).filter(({ origin }) => !live.has(origin as Origin)),
    ...enemies.flatMap((enemy) => [
      ...[enemy, ...enemy.minions].flatMap((monster) =>
        deadRulesIn(monster.rules, ofMonster(monster, enemy), (use) =>
          whyUnusable(use, monster, monster === enemy ? enemy.phases : []),
        ),
      ),
      ...enemy.phases.flatMap(({ name, when }) =>
        canEverHold(when, ofMonster(enemy, enemy))
          ? []
          : [new InputError(when.origin, `the phase "${name}" can never begin: its condition never holds.`)],
      ),
    ]),
  ];
  // A shipped policy has rules for every case, so its dead rules are no mistake.
  return found.filter(({ origin }) => !isShippedFile(resolve(origin?.source ?? '')));
}

function boundsOf(ranges: VariableRanges, params: Readonly<Record<string, number>>): VariableBounds {
  return (name) => {
    const param = findName(name, Object.keys(params));
    return param === undefined
      ? (ranges[findName(name, Object.keys(ranges)) ?? ''] ?? [-Infinity, Infinity])
      : [params[param], params[param]];
  };
}

/** Tests whether `when` can hold while none of `unless` does. A condition that cannot be parsed passes, since it has its own error. */
function canEverHold(when: SourceText, bounds: VariableBounds, unless: readonly SourceText[] = []): boolean {
  try {
    const others = unless.map(({ text }) => ` and not (${text})`).join('');
    return isSatisfiable(parseExpression({ ...when, text: `(${when.text})${others}` }), bounds);
  } catch {
    return true;
  }
}

function deadRulesIn(
  rules: readonly RuleDefinition[],
  bounds: VariableBounds,
  whyNot: (use: string) => string | undefined,
): InputError[] {
  const actionOf = ({ use, target, to, avoid, shortOf, note }: RuleDefinition): string =>
    foldName([use, target, to, avoid, shortOf, note].map((part) => part?.text).join('|'));
  return rules.flatMap((rule, at) => {
    const conditionOf = ({ when, use }: RuleDefinition): SourceText => when ?? { ...use, text: 'true' };
    const earlier = rules
      .slice(0, at)
      .filter((other) => foldName(other.use.text) === 'wait' || actionOf(other) === actionOf(rule));
    const cause =
      whyNot(rule.use.text) ??
      (!canEverHold(conditionOf(rule), bounds)
        ? 'its condition never holds'
        : canEverHold(conditionOf(rule), bounds, earlier.map(conditionOf))
          ? undefined
          : 'an earlier rule always comes first');
    // A monster's default rules share one origin. Nobody wrote them, so they get no warning.
    const isWritten = rules.every((other) => other === rule || other.use.origin !== rule.use.origin);
    return cause && isWritten
      ? [new InputError(rule.use.origin, `the rule "${rule.use.text}" can never fire: ${cause}.`)]
      : [];
  });
}

function whyUnusable(use: string, creature: CreatureDefinition, phases: BossDefinition['phases']): string | undefined {
  const own = abilitiesIn(creature.values)[use];
  const versions = [own, ...phases.map(({ patch }) => abilitiesIn(patch)[use])];
  if (own === undefined) return undefined;
  if (!versions.some((version) => version?.enabled)) return 'the ability is never enabled';
  return own.uses === 0 && !versions.some((version) => version?.uses) ? 'the ability has no uses' : undefined;
}
