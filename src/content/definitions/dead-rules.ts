// Finds rules and phases that can never come into play, without playing a fight.

import { resolve } from 'node:path';
import { parseExpression } from '../../language/parse.js';
import { isSatisfiable, type VariableBounds } from '../../language/satisfiable.js';
import type { BossDefinition, CreatureDefinition, RuleDefinition, ScriptedDefinition } from '../../model/definition.js';
import { InputError } from '../../model/errors.js';
import type { SourceText } from '../../model/origin.js';
import { findName, foldName } from '../../model/suggest.js';
import { whyUnavailable } from '../../policy/hero-actions.js';
import { isShippedFile } from '../lookup/shipped.js';
import type { Matchup } from '../scenario/matchup.js';
import { abilitiesIn } from './monster.js';

type VariableRanges = Readonly<Record<string, readonly [least: number, most: number]>>;

export function deadRulesOf({ definition: { boss, hero, policy, maxTurns }, game }: Matchup): InputError[] {
  // A script can give a creature any HP.
  const health = (prefix: string, { hp }: CreatureDefinition): VariableRanges => {
    const most = game.canOutgrowHp || boss.scriptUrl !== undefined ? Infinity : hp;
    return { [`${prefix}hp`]: [1, most], [`${prefix}maxHp`]: [1, most], [`${prefix}hpPct`]: [1e-9, 100] };
  };
  const potions = Number(hero.values.potions ?? 0);
  const shared: VariableRanges = {
    minions: [0, boss.minions.reduce((total, { limit = Infinity }) => total + limit, 0)],
    turn: [0, maxTurns],
  };
  const ofHero = boundsOf(
    { ...shared, ...health('', hero), ...health('boss.', boss), potions: [0, potions] },
    policy.params,
  );
  const ofMonster = (monster: CreatureDefinition): VariableBounds =>
    boundsOf(
      {
        ...shared,
        ...health('', monster),
        ...health('hero.', hero),
        distance: [game.canShareCell ? 0 : 1, Infinity],
      },
      boss.params,
    );
  const found = [
    ...deadRulesIn(policy.rules, ofHero, (use) =>
      foldName(use) === 'drinkhealing' && potions === 0
        ? 'the hero has no potions'
        : whyUnavailable(game, hero.values, use) === 'item'
          ? 'the hero lacks the item for it'
          : undefined,
    ),
    ...[boss, ...boss.minions].flatMap((monster) =>
      deadRulesIn(monster.rules, ofMonster(monster), (use) => whyUnusable(use, monster, boss)),
    ),
    ...boss.phases.flatMap(({ name, when }) =>
      canEverHold(when, ofMonster(boss))
        ? []
        : [new InputError(when.origin, `the phase "${name}" can never begin: its condition never holds.`)],
    ),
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

function whyUnusable(use: string, monster: ScriptedDefinition, boss: BossDefinition): string | undefined {
  const own = abilitiesIn(monster.values)[use];
  const versions = [own, ...(monster === boss ? boss.phases : []).map(({ patch }) => abilitiesIn(patch)[use])];
  if (own === undefined) return undefined;
  if (!versions.some((version) => version?.enabled)) return 'the ability is never enabled';
  return own.uses === 0 && !versions.some((version) => version?.uses) ? 'the ability has no uses' : undefined;
}
