import { Action } from '../engine/fight/fight.js';
import type { Time } from '../engine/fight/schedule.js';
import type { Memory } from '../engine/state/memory.js';
import type { RuleDefinition } from '../model/definition.js';
import { foldName } from '../model/suggest.js';
import { flagVariable, type NamedVariable, type Target } from './variables.js';

export function noteNames(rules: readonly RuleDefinition[]): string[] {
  const written = rules.flatMap(({ note }) => (note === undefined ? [] : [note.text]));
  return [...new Map(written.map((name) => [foldName(name), name])).values()];
}

/** A policy's memory: named yes-or-no notes, which let a plan outlast the condition that began it. */
export class Notes {
  private readonly names: readonly string[];
  private readonly values: Uint8Array;

  constructor(memory: Memory, rules: readonly RuleDefinition[]) {
    this.names = noteNames(rules);
    this.values = memory.take(Uint8Array, this.names.length);
  }

  variables(): NamedVariable[] {
    return this.names.map((name, at) =>
      flagVariable<Target>(`note.${name}`, 'the policy has set it', () => this.values[at] === 1),
    );
  }

  /** Builds the `remember` or `forget` action, which takes no time and is impossible if it would change nothing. */
  setter({ note }: RuleDefinition, isSet: boolean): () => Time | Action.Impossible {
    const at = this.names.map(foldName).indexOf(foldName(note?.text ?? ''));
    const wanted = isSet ? 1 : 0;
    return () => {
      if (this.values[at] === wanted) return Action.Impossible;
      this.values[at] = wanted;
      return 0;
    };
  }
}
