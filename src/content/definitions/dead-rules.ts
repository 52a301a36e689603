// Finds rules and phases that can never come into play, without playing a fight.

import { resolve } from 'node:path';
import { parseExpression } from '../../language/parse.js';
import { canHold, type VariableBounds } from '../../language/satisfiable.js';
import type { BossDefinition, CreatureDefinition, RuleDefinition, ScriptedDefinition } from '../../model/definition.js';
import { InputError } from '../../model/errors.js';
import type { SourceText } from '../../model/origin.js';
import { findName, foldName } from '../../model/suggest.js';
import { whyUnavailable } from '../../policy/hero-actions.js';
import { isInstalled } from '../lookup/shipped.js';
import type { Matchup } from '../scenario/matchup.js';
import { abilitiesIn } from './monster.js';

type Limits = Readonly<Record<string, readonly [least: number, most: number]>>;

export function deadRulesOf({ definition: { boss, hero, policy, maxTurns }, game }: Matchup): InputError[] {
  // A script can give a creature any HP.
  const health = (prefix: string, { hp }: CreatureDefinition): Limits => {
    const most = game.canOutgrowHp || boss.scriptUrl !== undefined ? Infinity : hp;
    return { [`${prefix}hp`]: [1, most], [`${prefix}maxHp`]: [1, most], [`${prefix}hpPct`]: [1e-9, 100] };
  };
  const potions = Number(hero.values.potions ?? 0);
  const shared: Limits = {
    minions: [0, boss.minions.reduce((total, { limit }) => total + limit, 0)],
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
    ...deadIn(policy.rules, ofHero, (use) =>
      foldName(use) === 'drinkhealing' && potions === 0
        ? 'the hero has no potions'
        : whyUnavailable(game, hero.values, use) === 'item'
          ? 'the hero lacks the item for it'
          : undefined,
    ),
    ...[boss, ...boss.minions].flatMap((monster) =>
      deadIn(monster.rules, ofMonster(monster), (use) => whyUnusable(use, monster, boss)),
    ),
    ...boss.phases.flatMap(({ name, when }) =>
      canEverHold(when, ofMonster(boss))
        ? []
        : [new InputError(when.origin, `the phase "${name}" can never begin: its condition never holds.`)],
    ),
  ];
  // The general policies have rules for every case.
  return found.filter(({ origin }) => !isInstalled(resolve(origin?.source ?? '')));
}

function boundsOf(limits: Limits, params: Readonly<Record<string, number>>): VariableBounds {
  return (word) => {
    const param = findName(word, Object.keys(params));
    return param === undefined
      ? (limits[findName(word, Object.keys(limits)) ?? ''] ?? [-Infinity, Infinity])
      : [params[param], params[param]];
  };
}

/** A condition that cannot be read has an error of its own. */
function canEverHold(when: SourceText, bounds: VariableBounds, unless: readonly SourceText[] = []): boolean {
  try {
    const others = unless.map(({ text }) => ` and not (${text})`).join('');
    return canHold(parseExpression({ ...when, text: `(${when.text})${others}` }), bounds);
  } catch {
    return true;
  }
}

function deadIn(
  rules: readonly RuleDefinition[],
  bounds: VariableBounds,
  whyNot: (use: string) => string | undefined,
): InputError[] {
  const actionOf = ({ use, target, to, avoid, shortOf, note }: RuleDefinition): string =>
    foldName([use, target, to, avoid, shortOf, note].map((part) => part?.text).join('|'));
  return rules.flatMap((rule, at) => {
    const conditionOf = ({ when, use }: RuleDefinition): SourceText => when ?? { ...use, text: 'true' };
    const rivals = rules
      .slice(0, at)
      .filter((other) => foldName(other.use.text) === 'wait' || actionOf(other) === actionOf(rule));
    const cause =
      whyNot(rule.use.text) ??
      (!canEverHold(conditionOf(rule), bounds)
        ? 'its condition never holds'
        : canEverHold(conditionOf(rule), bounds, rivals.map(conditionOf))
          ? undefined
          : 'an earlier rule always comes first');
    // The rules that a monster gets by default were written by nobody.
    const isWritten = rules.every((other) => other === rule || other.use.origin !== rule.use.origin);
    return cause && isWritten
      ? [new InputError(rule.use.origin, `the rule "${rule.use.text}" can never fire: ${cause}.`)]
      : [];
  });
}

function whyUnusable(use: string, monster: ScriptedDefinition, boss: BossDefinition): string | undefined {
  const own = abilitiesIn(monster.values)[use];
  const forms = [own, ...(monster === boss ? boss.phases : []).map(({ patch }) => abilitiesIn(patch)[use])];
  if (own === undefined) return undefined;
  if (!forms.some((form) => form?.enabled)) return 'the ability is never enabled';
  return own.uses === 0 && !forms.some((form) => form?.uses) ? 'the ability has no uses' : undefined;
}
