// A policy plays the hero. It is a list of rules, and on each turn the hero takes the first whose condition holds and
// whose action is possible. This file compiles the list from the variables that conditions read (variables.ts), the
// actions (hero-actions.ts) and the choice of target (target-tracker.ts).
import type { Fight } from '../engine/fight/fight.js';
import type { LedgerIndex, Slot } from '../engine/fight/ledger.js';
import { HashLane, type Policy } from '../engine/fight/match.js';
import { THREAT } from '../engine/grid/layer.js';
import type { Memory } from '../engine/state/memory.js';
import type { Game } from '../games/game.js';
import type { Variables } from '../language/condition.js';
import { compilePriorityList } from '../language/priority-list.js';
import type { PolicyDefinition, RuleDefinition } from '../model/definition.js';
import { InputError, readOrStandIn } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { FALLBACK_RULE } from '../model/result-names.js';
import type { Script } from '../script/script.js';
import { bindAction, wait } from './hero-actions.js';
import { MistakeModel } from './mistakes.js';
import { Notes } from './notes.js';
import { TargetTracker } from './target-tracker.js';
import { heroVariables, type Target } from './variables.js';

export interface PolicyContext {
  readonly memory: Memory;
  readonly game: Game;
  readonly fight: Fight;
  readonly script: Script;
  /** The ledger slot of the first rule, as `registerRules` returned it. */
  readonly firstSlot: Slot;
}

/** Returns each rule's name in results: its `name`, or else its action. Repeated names are numbered. */
function ruleNames(rules: readonly RuleDefinition[]): string[] {
  const taken = new Set([FALLBACK_RULE]);
  return rules.map(({ name, use, target, to, note }) => {
    const plain = name ?? [use.text, target?.text, to && `to ${to.text}`, note?.text].filter(Boolean).join(' ');
    let unique = plain;
    for (let repeat = 2; taken.has(unique); repeat++) unique = `${plain} (${repeat})`;
    taken.add(unique);
    return unique;
  });
}

/** Adds consecutive ledger slots for the rules and then the fallback, and returns the first. */
export function registerRules(policy: Pick<PolicyDefinition, 'rules'>, index: LedgerIndex, prefix = ''): Slot {
  return [...ruleNames(policy.rules), FALLBACK_RULE].map((name) => index.slotOf('rule', prefix + name))[0];
}

export function loopError({ rules }: Pick<PolicyDefinition, 'rules'>, rule: number): InputError {
  return new InputError(
    rules[rule].use.origin,
    `the policy loops without spending time: rule ${rule + 1}, "${ruleNames(rules)[rule]}", was the last of ` +
      `${LIMITS.freeActions} free actions in a row. Give the rules conditions that cannot undo each other.`,
  );
}

export function compilePolicy(
  policy: PolicyDefinition,
  context: PolicyContext,
): Policy & { readonly variables: Variables<Target> } {
  const { memory, game, fight, firstSlot } = context;
  const tracker = new TargetTracker(memory, fight, policy.omniscient);
  const notes = new Notes(memory, policy.rules);
  const { mistakeRate } = policy;
  const canErr = mistakeRate > 0 && fight.effects.layers.some(({ type }) => type === THREAT);
  const mistakes = canErr
    ? new MistakeModel(memory, { grid: fight.grid, threat: fight.effects.layer(THREAT) }, mistakeRate)
    : undefined;
  const variables = new Map([...heroVariables({ ...context, mistakes }, tracker, policy.params), ...notes.variables()]);
  const act = compilePriorityList<Target>({
    rules: policy.rules.map((rule) => ({
      when: rule.when,
      action: readOrStandIn(
        () => bindAction({ game, fight, tracker, notes }, rule),
        () => 1,
      ),
    })),
    variables,
    dice: () => fight.hero.dice,
    pickTarget: tracker.targetPicker(policy.targets),
    fallback: () => wait(fight),
    onTaken(rule: number): void {
      fight.count(firstSlot + rule);
      fight.log?.rule(firstSlot + rule);
    },
    loopError: (rule) => loopError(policy, rule),
  });
  if (mistakes === undefined) return { act, variables, begin: () => tracker.begin() };
  const begin = (): void => {
    tracker.begin();
    mistakes.begin(fight.deriveHash(HashLane.PolicyLow), fight.deriveHash(HashLane.PolicyHigh), 0);
  };
  const actErring = (): number => {
    mistakes.beginTurn();
    const cost = act();
    mistakes.endTurn();
    return cost;
  };
  return { act: actErring, variables, begin };
}
