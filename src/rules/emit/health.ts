// Writes the changes to a unit's HP. They are written out in place, since they run on nearly every turn.
import { Measure, MemberMeasure, Outcome } from '../../model/measures.js';
import type { Role } from '../form/expr.js';
import { Side } from '../form/form.js';
import { fire } from './events.js';
import { IS_OPEN, OUTCOME, type Writer, when } from './writer.js';

/** What causes a loss of HP. Each is code: `by` is the unit that deals it directly, and `credit` whom results credit. */
export interface Cause {
  readonly source: string;
  readonly by: string;
  readonly credit: string;
}

/** Writes code for a unit that may be on either side. */
export function onItsSide(writer: Writer, role: Role, code: (role: Role) => string): string {
  const { partySize } = writer.form;
  const [members, enemies] = [true, false].map((isMember) =>
    role.kinds.filter((kind) => kind < partySize === isMember),
  );
  if (members.length === 0 || enemies.length === 0) return code(role);
  return `if (${writer.unit(role)} < ${partySize}) { ${code({ ...role, kinds: members })} } else { ${code({ ...role, kinds: enemies })} }`;
}

/** Deals damage that has been through the formulas and resistances, and leaves the HP lost in the variable `lost`. */
export function hurt(writer: Writer, victim: Role, amount: string, cause: Cause): string {
  const { by, source } = cause;
  return `let lost = 0; ${onItsSide(writer, victim, (to) => {
    const unit = writer.unit(to);
    const absorb = `if (shield[${unit}] > 0 && lost > 0) {
      const absorbed = Math.min(shield[${unit}], lost);
      shield[${unit}] -= absorbed;
      lost -= absorbed;
      ${writer.log(`note(${unit}, 'takes ' + absorbed + ' on the shield')`)}
    }`;
    const answer = fire(writer, 'hurt', to, by, 'lost');
    return `if ${writer.isVulnerable(to)} {
      lost = ${amount};
      ${when(writer.hasHook(to, 'adjustDamage'), `lost = host.adjustDamage(${unit}, lost, ${by}, ${source});`)}
      ${when(writer.sideForm(to).canHaveShield, absorb)}
      ${lose(writer, to, cause)}
      ${when(writer.hasHook(to, 'onDamaged'), `if (hp[${unit}] > 0) { host.onDamaged(${unit}, lost, ${by}); ${writer.changed()} }`)}
      ${when(answer, `if (lost > 0) { ${answer} }`)}
    }`;
  })}`;
}

/** Adds the variable `lost` to the totals of a unit's side. */
export function countLoss(writer: Writer, to: Role, { source, credit }: Omit<Cause, 'by'>): string {
  const { encounter, partySize } = writer.form;
  const unit = writer.unit(to);
  // The worst spike rises unpredictably, so it is updated without a branch.
  const partyLoss = `const spike = ledger[${Measure.Spike}] + lost, rise = spike - ledger[${Measure.WorstSpike}];
    ledger[${source}] += lost;
    ledger[${Measure.HpLost}] += lost;
    ledger[${Measure.Spike}] = spike;
    ledger[${Measure.WorstSpike}] += (rise + Math.abs(rise)) / 2;
    ${when(encounter, `${writer.memberSlot(unit, MemberMeasure.Taken)} += lost;`)}`;
  const enemyLoss = `ledger[${Measure.DamageDealt}] += lost;
    ${when(encounter, `if (${credit} >= 0 && ${credit} < ${partySize}) ${writer.memberSlot(credit, MemberMeasure.Dealt)} += lost;`)}`;
  return writer.sideOf(to) === Side.Party ? partyLoss : enemyLoss;
}

/** Takes the variable `lost` off a unit's HP, and lowers it to what the unit really lost. */
export function lose(writer: Writer, to: Role, cause: Cause): string {
  const { source } = cause;
  const unit = writer.unit(to);
  const isMember = writer.sideOf(to) === Side.Party;
  return `const before = hp[${unit}];
    if (before > 0 && ${IS_OPEN}) {
      if (lost > before) lost = before;
      hp[${unit}] = before - lost;
      ${writer.log(`harm(${unit}, lost, ${source})`)}
      ${countLoss(writer, to, cause)}
      if (lost === before) { ${fall(writer, to, cause)} } else { ${isMember ? writer.changed() : writer.review()} }
    } else lost = 0;`;
}

function fall(writer: Writer, fallen: Role, { source, by }: Cause): string {
  const unit = writer.unit(fallen);
  const isMember = writer.sideOf(fallen) === Side.Party;
  if (writer.hasRosters) return `${isMember ? 'fallMember' : 'fallEnemy'}(${unit}, ${source}, ${by});`;
  const end = isMember
    ? `ledger[${Measure.Killer}] = ${source}; ${OUTCOME} = ${Outcome.Loss};`
    : `${OUTCOME} = ${Outcome.Win};`;
  return `${writer.log(`note(${unit}, 'dies')`)} ${end}`;
}

export interface Healing {
  readonly amount: string;
  readonly cause: string;
  /** The unit that results credit. */
  readonly credit?: string | undefined;
  /** Whether it gets a unit up from 0 HP. */
  readonly raises?: boolean | undefined;
}

/** Adds the variable `gained` to a unit's HP, and to the totals. */
export function countGain(writer: Writer, to: Role, { cause, credit }: Pick<Healing, 'cause' | 'credit'>): string {
  const { encounter, partySize } = writer.form;
  const unit = writer.unit(to);
  // HP only falls between heals, so the lowest HP comes just before a heal or at the end.
  const lowest = `if (${unit} < ${partySize}) ledger[${Measure.LowestHp}] = Math.min(ledger[${Measure.LowestHp}], ${writer.partyHp()});`;
  const credited = (healer: string): string =>
    `if (${healer} >= 0 && ${healer} < ${partySize}) ${writer.memberSlot(healer, MemberMeasure.Healed)} += gained;`;
  return `${when(to.kinds[0] < partySize, lowest)}
    hp[${unit}] += gained;
    ${encounter && credit !== undefined ? credited(credit) : ''}
    ${writer.log(`heal(${unit}, gained, ${cause})`)}`;
}

/** Heals a unit up to its max HP, and leaves what it gained in the constant `gained`. */
export function heal(writer: Writer, to: Role, healing: Healing): string {
  const { amount, raises } = healing;
  const unit = writer.unit(to);
  return `const gained = ${raises ? 'true' : `hp[${unit}] > 0`} ? Math.max(0, Math.min(${amount}, maxHp[${unit}] - hp[${unit}])) : 0;
    if (gained > 0) {
      ${countGain(writer, to, healing)}
      ${when(raises && writer.form.encounter, `if (down[${unit}] === 1) rise(${unit});`)}
      ${writer.review()}
    }`;
}
