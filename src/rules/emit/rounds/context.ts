// What all the writers of a fight by planned rounds share.
import type { Expr, Role } from '../../form/expr.js';
import type { RoundsForm, SkillForm } from '../../form/rounds.js';
import { Blame } from '../../play/round-state.js';
import { withOwnNames } from '../locals.js';
import { each, type Writer } from '../writer.js';

export const [SOURCE, CREDIT, TEXT] = [Blame.Source, Blame.Credit, Blame.Text].map((field) => `blame[${field}]`);

export class RoundWriter {
  readonly writer: Writer;
  readonly rounds: RoundsForm;
  readonly partySize: number;
  readonly units: number;
  /** The unit in `u`, whatever its kind. */
  readonly anyone: Role;

  constructor(writer: Writer, rounds: RoundsForm) {
    this.writer = writer;
    this.rounds = rounds;
    this.partySize = writer.form.partySize;
    this.units = rounds.units.length;
    this.anyone = { variable: 'self', kinds: [...writer.form.kinds.keys()] };
  }

  code(expr: Expr): string {
    return this.writer.expr(expr, 'worldDice');
  }

  /** Returns the index of one of the statuses of the unit in `u`. The `| 0` spares V8 its checks for overflow. */
  status(id: number | string): string {
    return `(u * ${this.rounds.statuses.length} + ${id} | 0)`;
  }

  /** Writes a `switch` on `skill`. */
  onSkill(code: (skill: SkillForm, id: number) => string): string {
    return switchOn('skill', this.rounds.skills.map(code));
  }
}

/** Writes a function that has loops, and so needs its own names for the machine's arrays. */
export function looping(signature: string, body: string): string {
  return `function ${signature} { ${withOwnNames(body)} }`;
}

/** Writes a list of numbered functions. V8 compiles each once, where a `switch` would have it inline them all at every caller. */
export function functionTable(name: string, items: readonly unknown[]): string {
  return `[${items.map((_item, id) => name + id)}]`;
}

export function isStanding(unit: string): string {
  return `(down[${unit}] | away[${unit}]) === 0`;
}

/** Writes a `switch` with a case for each index. Equal cases share their code, and empty ones are left out. */
export function switchOn(key: string, cases: readonly string[]): string {
  const labels = new Map<string, string>();
  for (const [at, code] of cases.entries())
    if (code.trim() !== '') labels.set(code, `${labels.get(code) ?? ''}case ${at}: `);
  return `switch (${key}) { ${each([...labels], ([code, label]) => `${label}{ ${code} } break;`)} }`;
}
