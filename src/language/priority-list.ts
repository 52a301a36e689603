import { LIMITS } from '../model/limits.js';
import type { SourceText } from '../model/origin.js';
import { conditionCode, type DiceOf, type Variables } from './condition.js';
import { Program } from './program.js';

export interface Rule<Target> {
  readonly when: SourceText | undefined;
  /** Returns the time spent, or a negative number if the action is impossible and has changed nothing. */
  readonly action: (target: Target) => number;
}

export interface PriorityList<Target, Subject> {
  readonly rules: readonly Rule<Target>[];
  readonly variables: Variables<Target>;
  /** If given, the conditions can use `chance`. */
  readonly dice?: DiceOf<Target>;
  /** Picks the target, once for each pass down the list. */
  readonly pickTarget: (subject: Subject) => Target;
  /** The action taken when no rule applies. It must spend time, and is numbered as the rule after the last. */
  readonly fallback: () => number;
  readonly onTaken?: (rule: number) => void;
  /**
   * Builds the error for a list that keeps taking this rule without spending time. Required if an action can be free.
   */
  readonly loopError?: (rule: number) => Error;
}

/**
 * Compiles a list to one function, which takes the first rule whose condition holds and whose action is possible. After
 * an action that takes no time, the function starts again from the top, so it always returns a time above 0.
 */
export function compilePriorityList<Target, Subject = void>(
  list: PriorityList<Target, Subject>,
): (subject: Subject) => number {
  const program = new Program();
  const branches = list.rules.map(({ when, action }, rule) => {
    const guard = when === undefined ? '' : `${conditionCode(when, list.variables, program, list.dice)} && `;
    return `if (${guard}(cost = ${program.bind(action)}(target)) >= 0) rule = ${rule}; else`;
  });
  return program.link(`function decide(subject) {
    for (let free = 1; ; free++) {
      const target = ${program.bind(list.pickTarget)}(subject);
      let cost = 0, rule = ${list.rules.length};
      ${branches.join('\n')} cost = ${program.bind(list.fallback)}();
      ${program.bind(list.onTaken)}?.(rule);
      if (cost > 0) return cost;
      if (free === ${LIMITS.freeActions}) throw ${program.bind(list.loopError)}(rule);
    }
  }`);
}
