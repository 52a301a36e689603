import { Measure } from '../../model/measures.js';
import type { EffectForm, StrikeEffect } from '../form/actions.js';
import type { Expr, Role } from '../form/expr.js';
import { BlowWriter } from './blows.js';
import { fire } from './events.js';
import { heal, hurt } from './health.js';
import { cure, give, statusCause } from './statuses.js';
import { each, IS_OPEN, NOW, type Writer, when } from './writer.js';

/** Writes effects as statements. */
export class EffectWriter {
  readonly blows: BlowWriter;
  private readonly writer: Writer;

  constructor(writer: Writer) {
    this.writer = writer;
    this.blows = new BlowWriter(writer);
  }

  /** `dice` is the code for the stream that the effects draw from. */
  all(effects: readonly EffectForm[], dice: string): string {
    return each(effects, (effect) => `{ ${this.one(effect, dice)} }`);
  }

  /** Makes a blow, and leaves 1 or 0 in the constant `hit`. `source` replaces the effect's own. */
  strike(
    strike: StrikeEffect,
    source = typeof strike.source === 'number' ? `${strike.source}` : `(${this.writer.expr(strike.source, '')} | 0)`,
  ): string {
    const { writer } = this;
    const { by, to, isCounted, dealsDamage, onHit } = strike;
    const [attacker, victim] = [writer.unit(by), writer.unit(to)];
    const { attacks, hits } = writer.form.kinds[by.kinds[0]].counts;
    const hook = when(strike.isOrdinary && writer.hasHook(by, 'onHit'), `host.onHit(${attacker}, ${victim});`);
    const harm = dealsDamage
      ? hurt(writer, to, 'damage', { source, by: attacker, credit: attacker })
      : 'const lost = 0;';
    const rest = `${this.all(onHit, writer.diceOf(by))}${fire(writer, 'hit', by, victim, 'lost')}`;
    // Whether a blow lands is unpredictable. So where nobody is listening, a miss deals its 0 without a branch.
    const isHeard = writer.isLogged || writer.form.scripting !== undefined;
    return `${this.blows.roll(strike)}
      ${when(isCounted, `ledger[${attacks}]++; ledger[${hits}] += hit;`)}
      ${when(isCounted, writer.log(`attack(${attacker}, ${victim}, hit === 1, ${source})`))}
      ${when(isHeard, 'if (hit === 1 || damage > 0)')} {
        ${when(hook, `if (hit === 1) ${hook}`)}
        ${harm}
        ${when(rest, `if (hit === 1) { ${rest} }`)}
      }`;
  }

  /** Applies what a unit's statuses do as its turn starts, and sets the variable `skips` if it loses the turn. */
  statusesOfTurn(bearer: Role, isStopped: Expr): string {
    const { writer } = this;
    const unit = writer.unit(bearer);
    const active = writer
      .sideForm(bearer)
      .statuses.filter(({ eachTurn, skipsTurn }) => eachTurn.length > 0 || skipsTurn);
    return `let skips = ${writer.expr(isStopped, writer.diceOf(bearer))};
      ${each(
        active,
        ({ id, eachTurn, skipsTurn }) => `if (turnsLeft[${writer.statusAt(bearer, id)}] > 0) {
          ${this.all(eachTurn, 'worldDice')}
          ${when(skipsTurn, 'skips = true;')}
        }`,
      )}
      ${when(writer.isLogged, `if (skips && hp[${unit}] > 0) log.note(${unit}, 'loses its turn');`)}`;
  }

  private one(effect: EffectForm, dice: string): string {
    const { writer } = this;
    const code = (expr: Expr): string => writer.expr(expr, dice);
    const unit = 'to' in effect ? writer.unit(effect.to) : '';
    switch (effect.op) {
      case 'strike':
        return this.strike(effect);
      case 'if':
        return `if (${code(effect.test)}) { ${this.all(effect.effects, dice)} }`;
      case 'hurt':
        return hurt(
          writer,
          effect.to,
          code(effect.amount),
          statusCause(writer, effect.to, effect.status, effect.source),
        );
      case 'heal': {
        const { to, by, amount, cause, raises } = effect;
        const credit = typeof by === 'number' ? statusCause(writer, to, by, 0).credit : by && writer.unit(by);
        return heal(writer, to, { amount: code(amount), cause: `texts[${cause}]`, credit, raises });
      }
      case 'afflict':
        return give(writer, effect.to, effect.status, code(effect.turns), writer.unit(effect.by));
      case 'cure':
        return cure(writer, effect.to, effect.statuses);
      case 'setResource':
        return `${writer.resourceAt(effect.to, effect.id)} = ${code(effect.value)}; ${writer.changed()}`;
      case 'setItem':
        return `items[${effect.id}] = ${code(effect.value)}; ${writer.changed()}`;
      case 'shield':
        return `shield[${unit}] = Math.max(shield[${unit}], ${code(effect.points)}); ${writer.changed()}`;
      case 'guard':
        return `const until = ${NOW} + ${writer.ticks(code(effect.turns))};
          if (until > ${NOW} && until > guardedUntil[${unit}]) {
            guardedUntil[${unit}] = until;
            ${writer.log(`note(${unit}, 'becomes invulnerable')`)}
          }`;
      case 'summon':
        return `let left = ${IS_OPEN} ? ${code(effect.count)} : 0;
          for (; left > 0; left--) {
            const at = ${writer.form.hasGrid ? `arena.drawCellNear(${writer.unit(effect.by)}, ${dice})` : 0};
            if (at < 0 || spawn${effect.kind}(at) < 0) break;
          }
          ledger[${Measure.SummonsRefused}] += left;`;
      case 'teleport':
        return `const at = arena.listLandings(${writer.unit(effect.from)}, ${code(effect.least)}, ${code(effect.most)}).draw(${dice});
          if (at >= 0) move(${unit}, at);`;
    }
  }
}
