// Writes the functions through which a script acts on a fight. They take units of any kind.
import type { Role } from '../form/expr.js';
import type { ScriptingForm } from '../form/form.js';
import type { EffectWriter } from './effects.js';
import { heal, hurt } from './health.js';
import { give } from './statuses.js';
import { each, NOW, type Writer } from './writer.js';

export function scriptCalls(
  writer: Writer,
  effects: EffectWriter,
  { stats, statusTurns, strikes }: ScriptingForm,
): string {
  const { kinds } = writer.form;
  const anyone: Role = { variable: 'self', kinds: [...kinds.keys()] };
  const cases = <T>(key: string, items: readonly T[], code: (item: T, at: number) => string): string =>
    `switch (${key}) { ${each(items, (item, at) => `case ${at}: { ${code(item, at)} }`)} }`;
  return `{
    move, withdraw, slay,
    stat(u, id) { ${cases('id', stats, (stat) => `return ${writer.expr(stat, 'dice[u]')};`)} },
    strike(u, v, givenSource, isGiven) {
      ${cases('kind[u]', strikes, (pair) =>
        each(
          pair,
          (strike, at) => `if (isGiven === ${at === 1}) {
          const source = givenSource ?? ${strike.source};
          ${effects.strike(strike, 'source')}
          return hit === 1;
        }`,
        ),
      )}
    },
    hurt(u, amount, source, by) { ${hurt(writer, anyone, 'amount', { source: 'source', by: 'by', credit: 'by' })} },
    heal(u, amount, cause) { ${heal(writer, anyone, { amount: 'amount', cause: 'cause' })} return gained; },
    afflict(u, id, given) {
      ${cases('id', statusTurns, (turns, id) => `const turns = given ?? ${writer.expr(turns, 'worldDice')}; ${give(writer, anyone, id, 'turns', 'u')} return;`)}
    },
    isVulnerable(u) { return ${writer.isVulnerable(anyone)}; },
    reenter(u, at) {
      away[u] = 0;
      due[u] = ${NOW};
      arena.put(u, at);
      state.enlist(u);
      ${writer.queue('add(u)')}
      ${writer.log('arrive(u)')}
      ${writer.review()}
    },
    review() { ${writer.review()} },
  }`;
}
