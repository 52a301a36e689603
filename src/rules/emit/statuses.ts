// Writes how statuses are given, run out and are cured. Only the statuses that a side can get have any code.
import type { Role } from '../form/expr.js';
import type { SideForm, StatusForm } from '../form/form.js';
import { NO_UNIT } from '../play/state.js';
import { type Cause, lose, onItsSide } from './health.js';
import { each, type Writer, when } from './writer.js';

function suffixOf({ self }: SideForm, { id }: StatusForm): string {
  return `${self.kinds[0] === 0 ? 'Member' : 'Enemy'}${id}`;
}

/** What a status does is credited to whoever gave it. */
export function statusCause(writer: Writer, bearer: Role, id: number, source: number): Cause {
  return { source: `${source}`, by: `${NO_UNIT}`, credit: `giver[${writer.statusAt(bearer, id)}]` };
}

export function statusFunctions(writer: Writer, side: SideForm): string {
  const { self, maxHp } = side;
  const unit = writer.unit(self);
  return each(side.statuses, (status) => {
    const at = writer.statusAt(self, status.id);
    // HP above a lowered max is lost to the status that lowered it.
    const refit = when(
      maxHp,
      () => `if (hp[${unit}] > 0) {
        maxHp[${unit}] = ${writer.expr(maxHp as NonNullable<typeof maxHp>, 'worldDice')};
        let lost = hp[${unit}] - maxHp[${unit}];
        if (lost > 0) { ${lose(writer, self, statusCause(writer, self, status.id, status.source))} }
        ${writer.review()}
      }`,
    );
    // Giving a status again keeps the longer duration.
    return `function give${suffixOf(side, status)}(u, turns, by) {
      if (turns <= 0 || hp[${unit}] === 0 || !${writer.isVulnerable(self)} || ${writer.expr(status.isImmune, '')}) return;
      turnsLeft[${at}] = Math.max(turnsLeft[${at}], turns);
      stacks[${at}] = ${status.stacks === undefined ? 1 : `Math.min(stacks[${at}] + 1, ${writer.expr(status.stacks, '')})`};
      ${when(writer.form.encounter, `giver[${at}] = by;`)}
      ${writer.log(`status(${unit}, ${status.id}, true)`)}
      ${refit}
      ${writer.changed()}
    }
    function end${suffixOf(side, status)}(u) {
      turnsLeft[${at}] = 0;
      stacks[${at}] = 0;
      ${when(writer.isLogged, `if (hp[${unit}] > 0) log.status(${unit}, ${status.id}, false);`)}
      ${refit}
      ${writer.changed()}
    }`;
  });
}

export function give(writer: Writer, bearer: Role, id: number, turns: string, by: string): string {
  return onItsSide(writer, bearer, (to) => {
    const side = writer.sideForm(to);
    const status = side.statuses.find((known) => known.id === id) as StatusForm;
    return `give${suffixOf(side, status)}(${writer.unit(to)}, ${turns}, ${by});`;
  });
}

/** Ends some of a unit's statuses, and by default all. */
export function cure(writer: Writer, bearer: Role, ids?: readonly number[]): string {
  const side = writer.sideForm(bearer);
  return each(
    side.statuses.filter(({ id }) => ids?.includes(id) ?? true),
    (status) =>
      `if (turnsLeft[${writer.statusAt(bearer, status.id)}] > 0) end${suffixOf(side, status)}(${writer.unit(bearer)});`,
  );
}

/** Counts a unit's statuses down, as its turn ends. */
export function countDown(writer: Writer, bearer: Role): string {
  const side = writer.sideForm(bearer);
  return each(side.statuses, (status) => {
    const left = `turnsLeft[${writer.statusAt(bearer, status.id)}]`;
    return `if (${left} > 0 && --${left} <= 0) end${suffixOf(side, status)}(${writer.unit(bearer)});`;
  });
}
