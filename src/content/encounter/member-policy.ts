// Gives a hero of a YAML game its policy: its own rules, or the scenario's with rules for its abilities.
import { resolve } from 'node:path';
import type { FieldValues, PolicyDefinition, RuleDefinition } from '../../model/definition.js';
import { InputError, reportError } from '../../model/errors.js';
import type { SourceText } from '../../model/origin.js';
import { findName, foldName, suggest } from '../../model/suggest.js';
import { heroActions } from '../../policy/hero-actions.js';
import { heroAbilityRules } from '../definitions/default-rules.js';
import { needsArena } from '../definitions/kit.js';
import { abilitiesIn } from '../definitions/monster.js';
import { generalPolicies, isShippedFile } from '../lookup/shipped.js';

const MOVES = ['approach', 'dodge', 'kite', 'move'];
const ADJACENT = /^adjacent\s+/i;

export interface PolicySetting {
  readonly policy: PolicyDefinition;
  /** The abilities of the whole party. */
  readonly abilities: readonly string[];
  readonly hasCells: boolean;
  readonly facesGroup: boolean;
  readonly facesLoneEnemy: boolean;
}

export function policyOfMember(
  values: FieldValues,
  own: readonly RuleDefinition[],
  setting: PolicySetting,
): PolicyDefinition {
  const { policy } = setting;
  const names = Object.keys(abilitiesIn(values));
  const spell = (rule: RuleDefinition): RuleDefinition => ({
    ...rule,
    use: { ...rule.use, text: findName(rule.use.text, names) ?? rule.use.text },
  });
  if (own.length > 0) {
    const rules = own.filter((rule) => isKnown(rule, names)).map(spell);
    return { ...policy, rules: setting.hasCells ? rules : withoutCells(rules) };
  }
  const rules = policy.rules
    .filter(({ use }) => findName(use.text, names) !== undefined || findName(use.text, setting.abilities) === undefined)
    .map(spell);
  const unnamed = names.filter((name) => !rules.some(({ use }) => use.text === name));
  // Rules in a shipped file raise no warning if they are never taken, and neither should these.
  const added = heroAbilityRules(values, unnamed, setting, { source: generalPolicies().get('careful') as string });
  const attack = rules.findIndex(({ use }) => foldName(use.text) === 'attack');
  return { ...policy, rules: rules.toSpliced(Math.max(0, attack), 0, ...added) };
}

/** Fits a policy to a fight with no positions. A shipped rule that needs them is dropped, and a user's is refused. */
export function policyWithoutCells(policy: PolicyDefinition): PolicyDefinition {
  return { ...policy, targets: policy.targets.map(withoutAdjacent), rules: withoutCells(policy.rules) };
}

function withoutCells(rules: readonly RuleDefinition[]): RuleDefinition[] {
  return rules.flatMap((rule) => {
    const { use, target } = rule;
    if (findName(use.text, MOVES) === undefined) return [{ ...rule, target: target && withoutAdjacent(target) }];
    return isShipped(use) ? [] : (reportError(new InputError(use.origin, needsArena(`"${use.text}"`))) ?? []);
  });
}

function withoutAdjacent(target: SourceText): SourceText {
  if (ADJACENT.test(target.text) && !isShipped(target))
    reportError(new InputError(target.origin, needsArena('"adjacent"')));
  return { ...target, text: target.text.replace(ADJACENT, '') };
}

function isShipped({ origin }: SourceText): boolean {
  return origin.line !== undefined && isShippedFile(resolve(origin.source));
}

function isKnown({ use }: RuleDefinition, abilities: readonly string[]): boolean {
  const known = [...abilities, ...Object.keys(heroActions({}))];
  if (findName(use.text, known) !== undefined) return true;
  reportError(new InputError(use.origin, `unknown action or ability "${use.text}". ${suggest(use.text, known)}`));
  return false;
}
